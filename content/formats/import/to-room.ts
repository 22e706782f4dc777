// A level as a room.

import type { Room } from '../../kinds/rooms/schema.ts';
import { WALL } from '../../kinds/tiles/symbols.ts';
import { sizeOf } from '../../math/grid.ts';
import { itemAt } from '../../pack/content.ts';
import { quotedList } from './chosen-mapping.ts';
import type { Draft } from './draft.ts';
import { keepingUnchanged } from './exported-decor.ts';
import type { Level } from './importer.ts';
import { recordOf } from './loose-json.ts';
import { likelyWalls } from './mapping-report.ts';
import { isOwnMap, lookUpIn, type Mapping } from './mapping.ts';
import { checkRoomSize } from './reading.ts';
import { Sprites } from './tileset-sprites.ts';
import { type CellMapping, roomGridOf, rowsOf } from './to-cells.ts';
import { decorOf } from './to-decor.ts';
import { doorsOf, fieldsFrom, markersOf } from './to-markers.ts';
import { addExportedTiles } from './to-tile.ts';

export interface RoomChoices {
  withoutArt?: boolean | undefined;
  replace?: boolean | undefined;
}

/** A room that is all wall, or has none, has very likely been misread. */
function doubtAbout(level: Level, rows: string[]): string | undefined {
  const walls = rows.join('').split(WALL).length - 1;
  const { width, height } = sizeOf(rows);
  if (walls > 0 && walls < width * height) return undefined;
  const likely = quotedList(likelyWalls(level));
  const advice = likely
    ? `name its walls or its floor, most likely among ${likely}`
    : 'no layer has any cells or shapes';
  return `"${level.name}" comes out ${walls > 0 ? 'all wall' : 'with no walls'}; ${advice}`;
}

/** A map is a rectangle, so short rows come back longer. */
function isSamePlan(old: string[], rows: string[]): boolean {
  const { width } = sizeOf(old);
  return old.length === rows.length && old.every((row, y) => row.padEnd(width) === rows[y]);
}

function addRoom(
  draft: Draft,
  level: Level,
  cells: CellMapping,
  sprites: Sprites,
  choices: RoomChoices,
): void {
  const note = (message: string) => draft.note(level.file, message);
  const grid = roomGridOf(level, cells);
  checkRoomSize(grid.columns, grid.rows);
  const own = fieldsFrom(level.properties, ['name', 'tags', 'weight', 'mayBe', 'muted']);
  const address = draft.addressFor('rooms', level.name, choices.replace);
  const old = itemAt(draft.before.items, address) as Room | undefined;
  const rows = rowsOf(draft, level, grid, cells);
  const doubt = !isOwnMap(level) && doubtAbout(level, rows);
  if (doubt) note(doubt);
  const doors = doorsOf(level, grid);
  const art = { draft, level, grid, sprites };
  const decor = choices.withoutArt ? undefined : decorOf(art);
  const fields = {
    name: level.name.slice(0, 200),
    ...old,
    ...own,
    ...(old?.custom && { custom: { ...old.custom, ...recordOf(own.custom) } }),
    rows: old && isSamePlan(old.rows, rows) ? old.rows : rows,
    markers: markersOf(level, grid, cells, note),
    ...((doors[0] ?? isOwnMap(level)) && { doors }),
    ...(decor && { decor: old ? keepingUnchanged(old, decor, draft.project.items.sprites) : decor }),
  };
  draft.put(address, fields, level.file);
  addExportedTiles(draft, level, rows);
}

/** Gives what adds each level of one import. */
export function roomAdder(draft: Draft, mapping: Mapping, choices: RoomChoices): (level: Level) => void {
  const cells = { mapping, becomesOf: lookUpIn(mapping.layers), steps: 0 };
  const sprites = new Sprites(draft);
  return (level) => addRoom(draft, level, cells, sprites, choices);
}
