import { Command } from 'lucide-react';
import { memo } from 'react';
import { IconButton } from '../ui/buttons.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { type Action, isEnabled, shortcutOf } from './action.ts';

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
