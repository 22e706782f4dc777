// The pictures of the layer of decoration that is held: finding one under the pointer, and dragging it.

import { DECOR_LIMITS } from '../../../../content/data/limits.ts';
import { tidy } from '../../../../content/kinds/rooms/decor.ts';
import type { DecorPicture, Room } from '../../../../content/kinds/rooms/schema.ts';
import { DEGREE, rotate } from '../../../../content/math/trig.ts';
import { add, centreOf, clamp, type Point, roundTo, subtract } from '../../../../content/math/vector.ts';
import type { Gesture, Pointer } from '../../../canvas/tool.ts';
import type { RoomScene } from './scene.ts';

export const middleOf = (picture: DecorPicture): Point => add(picture, centreOf(picture));

export const cornersOf = (picture: DecorPicture): Point[] =>
  [-1, 1].flatMap((down) =>
    [down, -down].map((across) =>
      add(
        middleOf(picture),
        rotate({ x: (across * picture.width) / 2, y: (down * picture.height) / 2 }, picture.angle * DEGREE),
      ),
    ),
  );

function covers(picture: DecorPicture, at: Point): boolean {
  const { x, y } = rotate(subtract(at, middleOf(picture)), -picture.angle * DEGREE);
  return Math.abs(x) <= picture.width / 2 && Math.abs(y) <= picture.height / 2;
}

/** Nothing unless the press is on one. With Shift, it moves by whole cells. */
export function dragPicture(scene: RoomScene, press: Pointer): Gesture<Room> | undefined {
  const { room, decor } = scene;
  const layer = decor && room.decor[decor.layer]!;
  const index = layer?.pictures?.findLastIndex((picture) => covers(picture, press.at)) ?? -1;
  if (!decor || !layer?.pictures || index < 0) return undefined;
  const { pictures } = layer;
  const picture = pictures[index]!;
  scene.hold({ decor: { ...decor, picture: index } });
  function move({ at, shift }: Pointer) {
    const moved = (axis: 'x' | 'y') =>
      clamp(
        tidy(picture[axis] + roundTo(at[axis] - press.at[axis], shift ? 1 : 16)),
        -DECOR_LIMITS.reach,
        DECOR_LIMITS.reach,
      );
    const next = pictures.with(index, { ...picture, x: moved('x'), y: moved('y') });
    return { item: { ...room, decor: room.decor.with(decor!.layer, { ...layer!, pictures: next }) } };
  }
  return { label: 'Move a picture', selection: [], move };
}
