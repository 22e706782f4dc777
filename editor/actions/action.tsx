import { Command } from 'lucide-react';
import { memo } from 'react';
import { IconButton } from '../ui/buttons.tsx';
import { type Editor, useDocument, useEditor } from '../ui/editor-context.ts';
import type { Action } from '../ui/kind-editor.ts';
import type { MenuChoice } from '../ui/menu.tsx';
import { describeKeys } from './keys.ts';

export const ActionButton = memo(function ActionButton({
  action,
  pressed,
  side,
}: {
  action: Action;
  pressed?: boolean;
  side?: 'right' | 'top';
}) {
  const editor = useEditor();
  const enabled = useDocument(() => isEnabled(action, editor));
  return (
    <IconButton
      icon={action.icon ?? Command}
      label={action.label}
      shortcut={shortcutOf(action)}
      side={side}
      disabled={!enabled}
      aria-pressed={pressed}
      onClick={() => action.run(editor)}
    />
  );
});

export const isEnabled = (action: Action, editor: Editor): boolean => action.enabled?.(editor) ?? true;

export const shortcutOf = ({ keys }: Action): string | undefined => keys?.[0] && describeKeys(keys[0]);

const menuChoice = (action: Action, editor: Editor): MenuChoice => ({
  label: action.label,
  icon: action.icon,
  shortcut: shortcutOf(action),
  checked: action.checked?.(editor),
  disabled: !isEnabled(action, editor),
  choose: () => action.run(editor),
});

export const menuOf = (actions: readonly (Action | 'separator')[], editor: Editor) => () =>
  actions.map((action) => (action === 'separator' ? action : menuChoice(action, editor)));
