import { Copy, Trash2 } from 'lucide-react';
import type { Room } from '../../../content/kinds/rooms/schema.ts';
import type { Orientation } from '../../../content/kinds/rooms/shape.ts';
import { clamp, scale } from '../../../content/math/vector.ts';
import { actionsOn, ARROWS, FLIP_ACROSS, FLIP_OVER, TURN } from '../../actions/edit-open-item.ts';
import { chooseTool, toolState } from '../../canvas/tool-host.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { openScene, roomTool, useKit } from './kit.ts';
import { lift, movedBy, oriented } from './tools/pieces.ts';
import { orientRoom } from './tools/resize.ts';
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

const onScene = actionsOn<RoomScene, Room>(openScene);
const always = () => true;

const isWhole = ({ box, size }: RoomScene) => box?.width === size.width && box.height === size.height;

/** With nothing selected, or everything, the whole room turns. */
const orient = (action: Omit<Action, 'run'>, orientation: Orientation) =>
  onScene(action, always, (scene) =>
    hasSelection(scene) && !isWhole(scene)
      ? oriented(lift(scene), orientation)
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
  (scene) => movedBy({ ...lift(scene), under: scene.room }, { x: 1, y: 1 }),
);

export const selectAll: Action = {
  label: 'Select the whole room',
  keys: ['Mod+A'],
  run({ document }) {
    document.select([boxKey({ x: 0, y: 0, ...openScene(document.state).size })]);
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

const nudges = Object.entries(ARROWS).flatMap(([key, direction]) =>
  [1, 5].map((cells) =>
    onScene(
      {
        label: `Nudge the selection by ${cells}`,
        keys: [cells > 1 ? `Shift+${key}` : key],
        repeats: true,
        unlisted: true,
      },
      (scene, { document }) =>
        roomTool(document.view(toolState).getState()) === selectTool && hasSelection(scene),
      (scene) => {
        const [door, by] = [loneDoor(scene), scale(direction, cells)];
        return door ? doorMovedBy(scene, door, by) : movedBy(lift(scene), by);
      },
    ),
  ),
);

const sizeBrush = (label: string, key: string, by: number): Action => ({
  label,
  keys: [key],
  repeats: true,
  run: () => useKit.setState(({ brushSize }) => ({ brushSize: clamp(brushSize + by, 1, MOST_BRUSH) })),
});

export const symmetryActions = Object.entries(SYMMETRIES).map(([symmetry, { label }]): Action => ({
  label: symmetry === 'none' ? label : `Symmetry: ${label.toLowerCase()}`,
  checked: () => useKit.getState().symmetry === symmetry,
  run: () => useKit.setState({ symmetry: symmetry as Kit['symmetry'] }),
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
