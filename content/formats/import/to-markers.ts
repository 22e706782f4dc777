// A level's objects as markers and doors, and its properties as fields.
//
// A marker stands in the cell that holds its object's centre, or at the room's edge if that is outside. Its type
// is the object's class: in Tiled its own, its template's or its tile's, else its name, a `type` or `name`
// property, or its layer. Only whole names become built-in types, so BossDoor stays BossDoor. `custom.imported`
// has the class, id, layer, size in pixels, rotation and points.

import { parseJson } from '../../data/parse-json.ts';
import { refuse } from '../../data/problem.ts';
import { clamp } from '../../math/vector.ts';
import { DOOR_CLASS, JSON_FIELDS, OWN } from '../own-map.ts';
import type { Grid, Level, Thing } from './importer.ts';
import { type Json, recordOf, textOf } from './loose-json.ts';
import { isOwnMap } from './mapping.ts';
import type { CellMapping } from './to-cells.ts';

const MOST_MARKERS = 1000;
/** A file may nest 64 deep, and a pack holds a marker's properties several levels down. */
const MOST_PROPERTY_DEPTH = 48;

function checkValue(value: unknown, depth = 0): void {
  if (depth > MOST_PROPERTY_DEPTH)
    refuse(`has properties nested deeper than the limit of ${MOST_PROPERTY_DEPTH} levels`);
  if (typeof value === 'number' && !Number.isFinite(value)) refuse('has a property with too large a number');
  if (typeof value === 'object' && value)
    for (const inner of Object.values(value)) checkValue(inner, depth + 1);
}

/** Properties become `custom`, but for those that an export wrote for fields of Setpiece's own. */
export function fieldsFrom(properties: Json, ownFields: string[], more: Json = {}): Json {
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

/** The objects that do not become cells. */
export function markersOf(
  level: Level,
  grid: Grid,
  { mapping, becomesOf }: CellMapping,
  note: (message: string) => void,
): Json[] {
  const types = new Map(mapping.classes.map(({ name, becomes }) => [name, becomes]));
  const all = level.layers.flatMap((layer) =>
    layer.things.filter(
      ({ className, outline, value }) => types.get(className) && !(outline && becomesOf(layer, value)),
    ),
  );
  const things = all.length > MOST_MARKERS ? all.filter(({ isPicture }) => !isPicture) : all;
  if (things.length > MOST_MARKERS)
    refuse(`has ${things.length} objects that are not walls; the limit is ${MOST_MARKERS} markers a room`);
  if (things !== all)
    note(
      `"${level.name}" has more than ${MOST_MARKERS} objects, so those that are only pictures get no markers`,
    );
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
    ...fieldsFrom(properties, ['side']),
    x: Math.round((centre.x - origin.x) / cell.width - across / 2),
    y: Math.round((centre.y - origin.y) / cell.height - down / 2),
    width: Math.max(1, Math.round(across), Math.round(down)),
  };
}

export const doorsOf = ({ layers }: Level, grid: Grid): Json[] =>
  layers
    .flatMap(({ things }) => things)
    .filter(({ className }) => className === DOOR_CLASS)
    .map((door) => doorOf(door, grid));
