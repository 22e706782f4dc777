// What the commands of every canvas have in common.

import { FlipHorizontal2, FlipVertical2, RotateCw } from 'lucide-react';
import { parseJson } from '../../content/data/parse-json.ts';
import { problemsOf } from '../../content/data/problem.ts';
import { isRecord } from '../../content/math/hash.ts';
import { scale } from '../../content/math/vector.ts';
import type { Edits } from '../document/change.ts';
import type { DocumentState, EditorDocument } from '../document/document.ts';
import type { Editor } from '../ui/editor-context.ts';
import type { Action } from '../ui/kind-editor.ts';

export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Each arrow key alone, and with Shift, with the way that it nudges a selection. */
export const arrowSteps = (short: number, long: number) =>
  Object.entries(ARROWS).flatMap(([key, direction]) =>
    [short, long].map((length) => ({
      length,
      by: scale(direction, length),
      action: { keys: [length === long ? `Shift+${key}` : key], repeats: true, unlisted: true },
    })),
  );

export const FLIP_ACROSS = { label: 'Flip left to right', icon: FlipVertical2, keys: ['Shift+H'] };
export const FLIP_OVER = { label: 'Flip top to bottom', icon: FlipHorizontal2, keys: ['Shift+V'] };
export const TURN = { label: 'Turn by 90°', icon: RotateCw, keys: ['Shift+T'] };

/** What a command makes of the open item. */
interface ItemEdit<Item> {
  item?: Item | undefined;
  also?: Edits | undefined;
  selection?: readonly string[] | undefined;
}

export function applyResult(
  { document }: Editor,
  label: string,
  { item, also, selection }: ItemEdit<object>,
): void {
  document.commit(
    label,
    item ? { ...also, [document.state.place.address]: item } : {},
    selection && { selection },
  );
}

/** Gives a maker of commands that edit the open item, as `sceneOf` sees it. */
export const actionsOn =
  <Scene, Item extends object>(sceneOf: (state: DocumentState, document: EditorDocument) => Scene) =>
  (
    action: Omit<Action, 'run' | 'enabled'>,
    when: (scene: Scene, editor: Editor) => boolean,
    edit: (scene: Scene) => ItemEdit<Item>,
  ): Action => ({
    ...action,
    enabled: (editor) => when(sceneOf(editor.document.state, editor.document), editor),
    run: (editor) => applyResult(editor, action.label, edit(sceneOf(editor.document.state, editor.document))),
  });

/** Pasted text, if it is a JSON object. */
export function recordIn(text: string): Record<string, unknown> | undefined {
  try {
    const raw = parseJson(text).value;
    return isRecord(raw) ? raw : undefined;
  } catch (thrown) {
    problemsOf(thrown);
    return undefined;
  }
}
