import type { Room } from '../../../../content/kinds/rooms/schema.ts';
import type { Box } from '../../../../content/math/vector.ts';
import type { Mark, Tool } from '../../../canvas/tool.ts';
import { clipped, farCorner } from '../cells.ts';
import { type RoomScene, withCopies } from '../scene.ts';

export type RoomTool = Tool<RoomScene, Room>;

export const boxMark = (box: Box): Mark => ({
  type: 'box',
  from: { x: box.x, y: box.y },
  to: farCorner(box),
});

export const sizeMark = (box: Box): Mark => ({
  type: 'label',
  at: farCorner(box),
  text: `${box.width} × ${box.height}`,
});

/** Where a stroke would land, with its copies. */
export const landingMarks = (scene: RoomScene, box: Box): Mark[] =>
  withCopies(scene, box).flatMap((each) => {
    const inside = clipped(each, scene.size);
    return inside ? boxMark(inside) : [];
  });
