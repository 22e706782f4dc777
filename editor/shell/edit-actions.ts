import { ClipboardCopy, ClipboardPaste, Redo2, Scissors, Undo2 } from 'lucide-react';
import { describeProblem, problemsOf } from '../../content/data/problem.ts';
import { offerText } from '../import/offer.tsx';
import { isSheetOpen, sheetState } from '../sheet/open-sheet.ts';
import type { Editor } from '../ui/editor-context.ts';
import { type Action, editorAt } from '../ui/kind-editor.ts';
import { notify } from '../ui/notices.tsx';

export const undo: Action = {
  label: 'Undo',
  icon: Undo2,
  keys: ['Mod+Z'],
  repeats: true,
  enabled: ({ document: { state } }) => state.past.length > 0 || state.inGesture,
  run: ({ document }) => document.undo(),
};

export const redo: Action = {
  label: 'Redo',
  icon: Redo2,
  keys: ['Mod+Shift+Z', 'Mod+Y'],
  repeats: true,
  enabled: ({ document }) => document.state.future.length > 0,
  run: ({ document }) => document.redo(),
};

/** The commands and the clipboard of what is in view: the sheet, or the open item. */
export function controlsOf(editor: Editor) {
  const { isOpen, controls } = editor.document.view(sheetState).getState();
  return isOpen ? controls : editorAt(editor, editor.document.state.place.address);
}

export const clipboardOf = (editor: Editor) => controlsOf(editor)?.clipboard;

export function pasteText(editor: Editor, text: string): void {
  try {
    if (!clipboardOf(editor)?.paste(editor, text) && !offerText(text, editor.document.state.place.address))
      notify('The clipboard holds nothing that can be pasted here.');
  } catch (thrown) {
    notify(`This cannot be pasted. ${describeProblem(problemsOf(thrown)[0]!)}`);
  }
}

/** From the palette, the clipboard needs the browser's permission. From its keys it does not. */
const clipboardAction = (
  action: Omit<Action, 'run'>,
  work: (editor: Editor) => Promise<unknown>,
): Action => ({
  keysAreNative: true,
  enabled: (editor) => isSheetOpen(editor.document) || clipboardOf(editor)?.copy(editor) !== undefined,
  ...action,
  run: (editor) =>
    void work(editor).catch(() =>
      notify('The browser keeps the clipboard from this page. Use the keys instead.'),
    ),
});

/** Tells whether there was anything to copy. */
async function copy(editor: Editor): Promise<boolean> {
  const text = clipboardOf(editor)?.copy(editor);
  if (text !== undefined) await navigator.clipboard.writeText(text);
  return text !== undefined;
}

export const clipboardActions = [
  clipboardAction({ label: 'Copy', icon: ClipboardCopy, keys: ['Mod+C'] }, copy),
  clipboardAction({ label: 'Cut', icon: Scissors, keys: ['Mod+X'] }, (editor) =>
    copy(editor).then((isCopied) => isCopied && clipboardOf(editor)?.cut(editor)),
  ),
  clipboardAction(
    { label: 'Paste', icon: ClipboardPaste, keys: ['Mod+V'], enabled: () => true },
    async (editor) => pasteText(editor, await navigator.clipboard.readText()),
  ),
];

export const editActions = [undo, redo, ...clipboardActions];
