// A room's layers of decoration, at a cost that grows with what is in view.

import { own } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { type DecorTile, placedDecor } from '../../content/kinds/rooms/decor.ts';
import type { DecorLayer } from '../../content/kinds/rooms/schema.ts';
import { spriteSize } from '../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../content/kinds/sprites/schema.ts';
import type { ArtScene } from '../../content/kinds/tilesets/scene.ts';
import { sizeOf } from '../../content/math/grid.ts';
import { DEGREE } from '../../content/math/trig.ts';
import type { Box } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import type { Screen } from './screen.ts';

/** Its tiles are by the row of the room in which they begin, so that only the rows in view are looked at. */
const placedLayer = memoByItem(
  (layer: DecorLayer, width: number, height: number, mirrored: boolean, turns: number) => {
    const { tiles, pictures } = placedDecor(layer, { width, height }, { mirrored, turns });
    const lines: DecorTile[][] = [];
    for (const tile of tiles) (lines[Math.max(0, Math.floor(tile.y))] ??= []).push(tile);
    return { lines, pictures };
  },
);

/** However it is turned. */
function mayShow({ x, y, width, height }: Box, range: Box): boolean {
  const reach = (width + height) / 2;
  return (
    Math.abs(x + width / 2 - range.x - range.width / 2) < reach + range.width / 2 &&
    Math.abs(y + height / 2 - range.y - range.height / 2) < reach + range.height / 2
  );
}

/** One of the layers of a scene's template. */
export function drawDecor(
  screen: Screen,
  { sprites }: Pick<Content, 'sprites'>,
  layer: DecorLayer,
  { template, mirrored, turns }: ArtScene,
  cell: number,
  range: Box,
): void {
  const { cellSize, opacity = 100 } = layer;
  if (opacity === 0) return;
  function draw(sprite: Sprite, tile: DecorTile, isStretched: boolean): void {
    const { x, y, width, height, frame, mirrored, angle } = tile;
    const natural = spriteSize(sprite);
    screen.sprite(sprite, (x + width / 2) * cell, (y + height / 2) * cell, 0, angle * DEGREE, {
      scale: (width * cell) / natural.width,
      stretch: isStretched ? (height * natural.width) / (width * natural.height) : 1,
      alpha: opacity / 100,
      frame,
      mirrored,
      isTile: true,
    });
  }
  const size = sizeOf(template!.rows);
  const { lines, pictures } = placedLayer(layer, size.width, size.height, mirrored, turns);
  const sheet = own(sprites, layer.sprite);
  for (let y = range.y - Math.ceil(cellSize ?? 1); sheet && y < range.y + range.height; y++)
    for (const tile of lines[y] ?? [])
      if (tile.x + tile.width > range.x && tile.x < range.x + range.width && tile.y + tile.height > range.y)
        draw(sheet, tile, cellSize !== undefined);
  for (const picture of pictures) {
    const sprite = mayShow(picture, range) && own(sprites, picture.sprite);
    if (sprite) draw(sprite, picture, true);
  }
}
