// A layer of decoration may have a finer or a shifted grid. The painting tools then work in its cells.

import { gridSizeOf, inRoom, onGrid } from '../../../../content/kinds/rooms/decor.ts';
import type { DecorLayer, Room } from '../../../../content/kinds/rooms/schema.ts';
import { mapPath } from '../../../../content/math/bezier.ts';
import type { Draft, Mark, Pointer } from '../../../canvas/tool.ts';
import type { RoomScene, RoomTool } from './scene.ts';

/** The layer that is held, if its cells are not the room's. */
function ownGridOf({ room, decor }: RoomScene): DecorLayer | undefined {
  const layer = decor && room.decor[decor.layer];
  return layer && ((layer.cellSize ?? 1) !== 1 || layer.offsetX || layer.offsetY) ? layer : undefined;
}

function markInRoom(layer: DecorLayer, mark: Mark): Mark {
  if ('at' in mark) return { ...mark, at: inRoom(layer, mark.at) };
  if ('path' in mark) return { ...mark, path: mapPath(mark.path, (point) => inRoom(layer, point)) };
  return { ...mark, from: inRoom(layer, mark.from), to: inRoom(layer, mark.to) };
}

function viewOf(scene: RoomScene, layer: DecorLayer) {
  return {
    scene: { ...scene, size: gridSizeOf(layer, scene.size) },
    pointer: (pointer: Pointer): Pointer => ({ ...pointer, at: onGrid(layer, pointer.at) }),
    back: <Shown extends Draft<Room>>(shown: Shown): Shown =>
      shown.marks ? { ...shown, marks: shown.marks.map((mark) => markInRoom(layer, mark)) } : shown,
  };
}

export const onLayerGrid = (tool: RoomTool): RoomTool => ({
  ...tool,
  hover(scene, pointer) {
    const layer = ownGridOf(scene);
    if (!layer) return tool.hover?.(scene, pointer) ?? {};
    const view = viewOf(scene, layer);
    return view.back(tool.hover?.(view.scene, view.pointer(pointer)) ?? {});
  },
  press(scene, press) {
    const layer = ownGridOf(scene);
    if (!layer) return tool.press(scene, press);
    const view = viewOf(scene, layer);
    const gesture = tool.press(view.scene, view.pointer(press));
    return (
      gesture && {
        ...view.back(gesture),
        move: (next) => view.back(gesture.move?.(view.pointer(next)) ?? {}),
      }
    );
  },
});
