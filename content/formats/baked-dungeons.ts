import { PackError, problemsOf } from '../data/problem.ts';
import { type DungeonRoom, type GeneratedDungeon, generateDungeon } from '../kinds/dungeons/dungeon.ts';
import { templateOf } from '../kinds/dungeons/template.ts';
import { withOrientedPoints } from '../kinds/rooms/custom-points.ts';
import { placedDecor } from '../kinds/rooms/decor.ts';
import { doorBox } from '../kinds/rooms/shape.ts';
import type { RoomTile } from '../kinds/tilesets/layers.ts';
import { roomLayers } from '../kinds/tilesets/room-layers.ts';
import { sizeOf } from '../math/grid.ts';
import type { Point } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import { type Budget, type ExportOptions, refuseAsTooLarge } from './exporter.ts';

/** After this many seeds, their sizes tell well enough whether all of them are far too much. */
const SEEDS_TO_JUDGE_BY = 5;

/** The template's layers of decoration, as they lie in a room that was made from it. */
function decorOf({ rooms }: Content, room: DungeonRoom) {
  const template = templateOf(rooms, room);
  const size = sizeOf(template.rows);
  return template.decor.map((layer) => {
    const { rows: _rows, offsetX: _x, offsetY: _y, ...fields } = layer;
    const { tiles, pictures } = placedDecor(layer, size, room);
    return {
      ...fields,
      cells: tiles.map(({ x, y, frame, mirrored, angle }) => ({ x, y, frame, mirrored, turns: angle / 90 })),
      ...(layer.pictures && { pictures }),
    };
  });
}

type BakedTile = Point & Partial<RoomTile>;

/** There are thousands to a layout, so a size of 1, no flip and no turn are left out. */
const shortened = ({ width, height, flipX, flipY, angle, ...tile }: RoomTile): BakedTile => ({
  ...tile,
  ...(width !== 1 && { width }),
  ...(height !== 1 && { height }),
  ...(flipX && { flipX }),
  ...(flipY && { flipY }),
  ...(angle && { angle }),
});

const layersOf = (content: Content, room: DungeonRoom) =>
  roomLayers(content, room).map((layer) => ({ ...layer, tiles: layer.tiles.map(shortened) }));

type BakedRoom = DungeonRoom & { decor: ReturnType<typeof decorOf>; layers: ReturnType<typeof layersOf> };

const UPSIDE_DOWN = { mirrored: true, turns: 2 };

/** The same picture with rows counted from the bottom, so `rows[y][x]` is still the cell at (x, y). */
function upward(room: BakedRoom, dungeonHeight: number): BakedRoom {
  const flipped = <Cell extends Point>(cell: Cell, height = 1): Cell => ({
    ...cell,
    y: room.height - cell.y - height,
  });
  return {
    ...room,
    y: dungeonHeight - room.y - room.height,
    rows: room.rows.toReversed(),
    markers: room.markers.map((marker) => flipped(marker)),
    doors: room.doors.map((door) => flipped(door, doorBox(door).height)),
    layers: room.layers.map((layer) => ({
      ...layer,
      tiles: layer.tiles.map((tile) => flipped(tile, tile.height)),
    })),
    decor: room.decor.map((layer) => ({
      ...layer,
      cells: layer.cells.map((cell) => flipped(cell, layer.cellSize)),
      ...(layer.pictures && { pictures: layer.pictures.map((picture) => flipped(picture, picture.height)) }),
    })),
  };
}

function generate(content: Content, id: string, seed: number): GeneratedDungeon {
  try {
    return generateDungeon(content, id, seed);
  } catch (thrown) {
    throw new PackError(
      problemsOf(thrown).map((problem) => ({ ...problem, message: `with seed ${seed}, ${problem.message}` })),
    );
  }
}

export function bakeDungeon(content: Content, id: string, { seeds, yAxis }: ExportOptions, budget: Budget) {
  const count = seeds.last - seeds.first + 1;
  const before = budget.bytesLeft;
  const layouts = Array.from({ length: count }, (_, index) => {
    if (index >= SEEDS_TO_JUDGE_BY && ((before - budget.bytesLeft) / index) * count > 2 * before)
      refuseAsTooLarge();
    const seed = seeds.first + index;
    const dungeon = generate(content, id, seed);
    const rooms = dungeon.rooms.map((room) => {
      const { art: _art, ...placed } = room;
      const baked = { ...placed, decor: decorOf(content, room), layers: layersOf(content, room) };
      budget.spend(JSON.stringify(baked).length);
      return yAxis === 'up'
        ? withOrientedPoints(upward(baked, dungeon.height), UPSIDE_DOWN, content.customFields)
        : baked;
    });
    return { seed, ...dungeon, rooms };
  });
  return { ...content.dungeons[id]!, layouts };
}
