import type { LucideIcon } from 'lucide-react';
import type { Editor } from '../ui/editor-context.ts';
import type { MenuChoice } from '../ui/menu.tsx';
import { describeKeys } from './keys.ts';

/** One command. The same object serves its menu entry, its button, its keys and its line in the palette. */
export interface Action {
  label: string;
  icon?: LucideIcon;
  /** Such as "Mod+Shift+Z", where Mod is ⌘ on a Mac and Ctrl elsewhere. The first is the one shown. */
  keys?: readonly string[];
  /** Whether holding the key repeats it. */
  repeats?: boolean;
  /** The browser answers its keys with an event of its own, as it does for the clipboard. */
  keysAreNative?: boolean;
  /** Left out of the palette, as a key's small variations are. */
  unlisted?: boolean;
  /** Groups a kind's commands on the shortcut sheet. */
  heading?: string;
  enabled?(editor: Editor): boolean;
  checked?(editor: Editor): boolean;
  run(editor: Editor): void;
}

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
