import { Copy, Trash2 } from 'lucide-react';
import type { Room } from '../../../content/kinds/rooms/schema.ts';
import type { Orientation } from '../../../content/kinds/rooms/shape.ts';
import { clamp, type Size } from '../../../content/math/vector.ts';
import { actionsOn, arrowSteps, FLIP_ACROSS, FLIP_OVER, TURN } from '../../actions/edit-open-item.ts';
import { chooseTool, toolState } from '../../canvas/tool-host.ts';
import type { EditorDocument } from '../../document/document.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { kitState, openScene, roomTool } from './kit.ts';
import { lift, movedBy, oriented } from './tools/pieces.ts';
import { orientRoom, RESIZE, uncutRoom, withSize } from './tools/resize.ts';
import {
  boxKey,
  hasSelection,
  type Kit,
  LEFT_RIGHT,
  type RoomScene,
  SYMMETRIES,
  TOP_BOTTOM,
} from './tools/scene.ts';
import { doorMovedBy, loneDoor, selectTool } from './tools/select.ts';

export const MOST_BRUSH = 15;

const onScene = actionsOn<RoomScene, Room>((_state, document) => openScene(document));
const always = () => true;

const isWhole = ({ box, size }: RoomScene) => box?.width === size.width && box.height === size.height;

/** With nothing selected, or everything, the whole room turns. */
const orient = (action: Omit<Action, 'run'>, orientation: Orientation) =>
  onScene(action, always, (scene) =>
    hasSelection(scene) && !isWhole(scene)
      ? oriented(scene, lift(scene), orientation)
      : { item: orientRoom(scene.room, orientation), selection: [] },
  );

export const orientActions = [
  orient(FLIP_ACROSS, LEFT_RIGHT),
  orient(FLIP_OVER, TOP_BOTTOM),
  orient(TURN, { mirrored: false, turns: 1 }),
];

export const deleteSelection = onScene(
  { label: 'Delete the selection', icon: Trash2, keys: ['Delete', 'Backspace'] },
  hasSelection,
  (scene) => ({
    item: lift(scene).under,
    selection: [],
  }),
);

export const duplicateSelection = onScene(
  { label: 'Duplicate the selection', icon: Copy, keys: ['Mod+D'] },
  hasSelection,
  (scene) => movedBy(scene, { ...lift(scene), under: scene.room }, { x: 1, y: 1 }),
);

export const selectAll: Action = {
  label: 'Select the whole room',
  keys: ['Mod+A'],
  run({ document }) {
    document.select([boxKey({ x: 0, y: 0, ...openScene(document).size })]);
    chooseTool(document, selectTool.id);
  },
};

const selectNothing: Action = {
  label: 'Select nothing',
  keys: ['Escape'],
  unlisted: true,
  run: ({ document }) =>
    document.state.place.selection.length > 0 ? document.select([]) : chooseTool(document, selectTool.id),
};

const nudges = arrowSteps(1, 5).map(({ length, by, action }) =>
  onScene(
    { ...action, label: `Nudge the selection by ${length}` },
    (scene, { document }) =>
      roomTool(document.view(toolState).getState()) === selectTool && hasSelection(scene),
    (scene) => {
      const door = loneDoor(scene);
      return door ? doorMovedBy(scene, door, by) : movedBy(scene, lift(scene), by);
    },
  ),
);

const sizeBrush = (label: string, key: string, by: number): Action => ({
  label,
  keys: [key],
  repeats: true,
  run: ({ document }) =>
    document
      .view(kitState)
      .setState(({ brushSize }) => ({ brushSize: clamp(brushSize + by, 1, MOST_BRUSH) })),
});

export const symmetryActions = Object.entries(SYMMETRIES).map(([symmetry, { label }]): Action => ({
  label: symmetry === 'none' ? label : `Symmetry: ${label.toLowerCase()}`,
  checked: ({ document }) => document.view(kitState).getState().symmetry === symmetry,
  run: ({ document }) => document.view(kitState).setState({ symmetry: symmetry as Kit['symmetry'] }),
}));

export const roomActions: Action[] = [
  selectNothing,
  selectAll,
  deleteSelection,
  duplicateSelection,
  ...orientActions,
  ...nudges,
  sizeBrush('Larger brush', ']', 1),
  sizeBrush('Smaller brush', '[', -1),
  ...symmetryActions,
];

/** Cells that a smaller size cut off come back with a larger one, until the room is edited in another way. */
export function resizeRoom(document: EditorDocument, size: Size): void {
  const { past, place } = document.state;
  const room = withSize(uncutRoom(past, place.address, openScene(document).room), size);
  document.commit(RESIZE, { [place.address]: room }, { selection: [] });
}
