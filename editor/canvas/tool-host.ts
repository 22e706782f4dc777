import { Hand } from 'lucide-react';
import type { Point } from '../../content/math/vector.ts';
import { type EditorDocument, viewState } from '../document/document.ts';
import type { Action } from '../ui/kind-editor.ts';
import type { Draft, Gesture, Mark, Pointer, Tool, ToolInfo } from './tool.ts';

export const toolState = viewState<{ toolId: string; marks: Mark[]; cursor?: string | undefined }>(() => ({
  toolId: '',
  marks: [],
}));

export const chooseTool = (document: EditorDocument, toolId: string): void =>
  document.view(toolState).setState({ toolId, marks: [], cursor: undefined });

export const toolAction = ({ id, label, icon, key }: ToolInfo): Action => ({
  label,
  icon,
  keys: [key],
  heading: 'Tools',
  run: ({ document }) => chooseTool(document, id),
});

export const handTool: Tool<unknown, never> = {
  id: 'hand',
  label: 'Hand',
  icon: Hand,
  key: 'H',
  hint: 'Drag to pan · two fingers or the wheel pan too · pinch or Ctrl + wheel zooms',
  cursor: 'grab',
  press: () => undefined,
};

/** Plays a tool's gesture on the open item, as one undo step. */
export function runGesture<Item extends object>(document: EditorDocument, gesture: Gesture<Item>) {
  const { address = document.state.place.address } = gesture;
  const open = document.begin(gesture.label);
  let latest: Draft<Item> = gesture;
  const show = (draft: Draft<Item>) => {
    const { item, also, selection, marks = [] } = (latest = draft);
    open.update(item ? { ...also, [address]: item } : {}, selection && { selection });
    document.view(toolState).setState({ marks });
  };
  show(gesture);
  return {
    move: (pointer: Pointer) => show({ ...gesture, ...gesture.move?.(pointer) }),
    release(hasMoved: boolean) {
      show({ ...latest, ...gesture.release?.(hasMoved), marks: [] });
      open.finish();
      if (latest.nextTool) chooseTool(document, latest.nextTool);
    },
    cancel() {
      open.cancel();
      document.view(toolState).setState({ marks: [] });
    },
  };
}

/** The same tool, for a canvas that shows its scene stretched or moved. */
export function throughMap<Scene, Item>(
  tool: Tool<Scene, Item>,
  toScene: (point: Point) => Point,
): Tool<Scene, Item> {
  const mapped = (pointer: Pointer): Pointer => ({ ...pointer, at: toScene(pointer.at) });
  return {
    ...tool,
    hover: (scene, pointer) => tool.hover?.(scene, mapped(pointer)) ?? {},
    press(scene, press) {
      const gesture = tool.press(scene, mapped(press));
      return gesture && { ...gesture, move: (pointer) => gesture.move?.(mapped(pointer)) ?? {} };
    },
  };
}
