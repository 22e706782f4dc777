// A level as a room.

import { parseJson } from '../../data/parse-json.ts';
import { refuse } from '../../data/problem.ts';
import type { Room } from '../../kinds/rooms/schema.ts';
import { FLOOR, WALL } from '../../kinds/tiles/symbols.ts';
import { clamp } from '../../math/vector.ts';
import { itemAt } from '../../pack/content.ts';
import { DOOR_CLASS, JSON_FIELDS, OWN } from '../own-map.ts';
import type { Draft } from './draft.ts';
import type { Grid, Level, Thing } from './importer.ts';
import { type Json, recordOf, textOf } from './loose-json.ts';
import { BY_VALUE, isOwnMap, type Mapping, NOTHING } from './mapping.ts';
import { checkRoomSize } from './reading.ts';
import { decorOf } from './to-decor.ts';

const MOST_MARKERS = 1000;
/** A file may nest 64 deep, and a pack holds a marker's properties several levels down. */
const MOST_PROPERTY_DEPTH = 48;

export interface RoomChoices {
  withoutArt?: boolean | undefined;
  replace?: boolean | undefined;
}

/** The layers that decide cells, the lowest first, each with the symbol for a value. */
function mappedLayers({ layers }: Level, mapping: Mapping) {
  return layers.flatMap((layer) => {
    const { becomes = NOTHING, values = [] } = mapping.layers.find(({ path }) => path === layer.path) ?? {};
    if (becomes === NOTHING) return [];
    const byValue = new Map(becomes === BY_VALUE ? values.map((value) => [value.key, value.becomes]) : []);
    const symbolOf = (key: string) => (becomes === BY_VALUE ? (byValue.get(key) ?? NOTHING) : becomes);
    return { layer, symbolOf, hasWalls: becomes === WALL || [...byValue.values()].includes(WALL) };
  });
}

/** A layer's cell covers those cells of the room whose centres lie in it. */
function rowsOf(
  layers: ReturnType<typeof mappedLayers>,
  grid: Grid,
  note: (message: string) => void,
): string[] {
  const lines = Array.from({ length: grid.rows }, () => Array<string>(grid.columns).fill(FLOOR));
  for (const { layer, symbolOf } of layers) {
    const { origin, cell } = layer.grid;
    const column = (x: number) =>
      Math.ceil((origin.x - grid.origin.x + x * cell.width) / grid.cell.width - 0.5);
    const row = (y: number) =>
      Math.ceil((origin.y - grid.origin.y + y * cell.height) / grid.cell.height - 0.5);
    if (cell.width < grid.cell.width || cell.height < grid.cell.height)
      note(`"${layer.path}" has a finer grid than the room, so some of its cells are left out`);
    for (const { x, y, value } of layer.cells) {
      const symbol = symbolOf(value.key);
      if (symbol === NOTHING) continue;
      if (column(x) < 0 || row(y) < 0 || column(x) >= grid.columns || row(y) >= grid.rows)
        note(`cells of "${layer.path}" that lie outside the room are left out`);
      for (let at = Math.max(0, row(y)); at < Math.min(grid.rows, row(y + 1)); at++)
        lines[at]!.fill(symbol, Math.max(0, column(x)), Math.max(0, column(x + 1)));
    }
  }
  return lines.map((line) => line.join(''));
}

function checkValue(value: unknown, depth = 0): void {
  if (depth > MOST_PROPERTY_DEPTH)
    refuse(`has properties nested deeper than the limit of ${MOST_PROPERTY_DEPTH} levels`);
  if (typeof value === 'number' && !Number.isFinite(value)) refuse('has a property with too large a number');
  if (typeof value === 'object' && value)
    for (const inner of Object.values(value)) checkValue(inner, depth + 1);
}

/** Properties become `custom`, but for those that an export wrote for fields of Setpiece's own. */
function fieldsFrom(properties: Json, ownFields: string[], more: Json = {}): Json {
  const fields: Json = {};
  const custom: Json = {};
  for (const [key, value] of Object.entries(properties)) {
    const field = key.slice(OWN.length);
    if (!key.startsWith(OWN) || ![...ownFields, 'custom'].includes(field)) custom[key] = value;
    else fields[field] = JSON_FIELDS.includes(field) ? parseJson(textOf(value)).value : value;
  }
  const { custom: nested, ...rest } = fields;
  const all = { ...more, ...recordOf(nested), ...custom };
  checkValue(all);
  return Object.keys(all).length > 0 ? { ...rest, custom: all } : rest;
}

function cellOf({ centre, isPoint }: Thing, { origin, cell, columns, rows }: Grid) {
  const index = (cells: number) => (isPoint ? Math.floor(cells + 1e-9) : Math.ceil(cells - 1e-9) - 1);
  const [x, y] = [index((centre.x - origin.x) / cell.width), index((centre.y - origin.y) / cell.height)];
  const at = { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
  return { at, isOutside: at.x !== x || at.y !== y };
}

function markersOf(level: Level, grid: Grid, mapping: Mapping, note: (message: string) => void): Json[] {
  const types = new Map(mapping.classes.map(({ name, becomes }) => [name, becomes]));
  const things = level.things.filter(({ className }) => types.get(className));
  if (things.length > MOST_MARKERS)
    refuse(`has ${things.length} objects; the limit is ${MOST_MARKERS} markers a room`);
  const outside = things.filter((thing) => cellOf(thing, grid).isOutside).length;
  if (outside > 0) note(`objects outside "${level.name}" are moved to its edge: ${outside}`);
  return things.map((thing) => {
    const facts = Object.entries({ class: thing.className, ...thing.facts }).filter(
      ([key, value]) => value || (key === 'id' && thing.facts.id === 0),
    );
    const more = isOwnMap(level) ? {} : { imported: Object.fromEntries(facts) };
    return {
      type: types.get(thing.className),
      ...cellOf(thing, grid).at,
      ...fieldsFrom(thing.properties, ['type', 'item', 'chance', 'pull', 'reach'], more),
    };
  });
}

/** A door is a rectangle over its cells. */
function doorOf({ centre, facts, properties }: Thing, { origin, cell }: Grid): Json {
  const [across, down] = [Number(facts.width ?? 0) / cell.width, Number(facts.height ?? 0) / cell.height];
  return {
    side: properties[`${OWN}side`],
    x: Math.round((centre.x - origin.x) / cell.width - across / 2),
    y: Math.round((centre.y - origin.y) / cell.height - down / 2),
    width: Math.max(1, Math.round(across), Math.round(down)),
  };
}

/** A symbol that an export wrote gets a tile again if this project has none for it. */
function addOwnTiles(draft: Draft, { layers, file }: Level, rows: string[]): void {
  const values = new Set(layers.flatMap(({ cells }) => cells.map(({ value }) => value)));
  for (const { symbol, label, tileJson } of values) {
    const isKnown = Object.values(draft.project.items.tiles).some((tile) => tile.symbol === symbol);
    if (!symbol || !tileJson || isKnown || !rows.some((row) => row.includes(symbol))) continue;
    draft.put(draft.addressFor('tiles', label), { ...recordOf(parseJson(tileJson).value), symbol }, file);
  }
}

export function addRoom(draft: Draft, level: Level, mapping: Mapping, choices: RoomChoices): void {
  const note = (message: string) => draft.note(level.file, message);
  const layers = mappedLayers(level, mapping);
  const walls = layers.findLast(({ hasWalls }) => hasWalls);
  const grid = walls?.layer.grid ?? level.grid;
  checkRoomSize(grid.columns, grid.rows);
  if (!walls && !isOwnMap(level)) {
    const names = level.layers.map(({ path }) => `"${path}"`).join(', ');
    note(
      names
        ? `no layer is taken for walls; choose one of ${names}`
        : 'has no layer of cells, so there are no walls',
    );
  }
  const own = fieldsFrom(level.properties, ['name', 'tags', 'weight', 'mayBe', 'muted']);
  const address = draft.addressFor('rooms', level.name, choices.replace);
  const old = itemAt(draft.before.items, address) as Room | undefined;
  const doors = level.things
    .filter(({ className }) => className === DOOR_CLASS)
    .map((door) => doorOf(door, grid));
  const decor = choices.withoutArt ? [] : decorOf(draft, level, grid);
  const rows = rowsOf(layers, grid, note);
  const markers = markersOf(level, grid, mapping, note);
  const fields = {
    name: level.name.slice(0, 200),
    ...old,
    ...own,
    ...(old?.custom && { custom: { ...old.custom, ...recordOf(own.custom) } }),
    rows,
    markers,
    ...((doors[0] ?? isOwnMap(level)) && { doors }),
    ...(decor[0] && { decor }),
  };
  draft.put(address, fields, level.file);
  addOwnTiles(draft, level, rows);
}
