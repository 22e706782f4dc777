// A level as a room.

import { difference, partition } from 'es-toolkit';
import { own } from '../../data/address.ts';
import type { Room } from '../../kinds/rooms/schema.ts';
import { MOST_TILESETS } from '../../kinds/tiles/schema.ts';
import { WALL } from '../../kinds/tiles/symbols.ts';
import { sizeOf } from '../../math/grid.ts';
import { itemAt } from '../../pack/content.ts';
import { quotedList } from './chosen-mapping.ts';
import type { Draft } from './draft.ts';
import { keepingUnchanged } from './exported-decor.ts';
import type { Layer, Level } from './importer.ts';
import { recordOf } from './loose-json.ts';
import { likelyWalls } from './mapping-report.ts';
import { isOwnMap, lookUpIn, type Mapping } from './mapping.ts';
import { checkRoomSize } from './reading.ts';
import { withRuleSymbols } from './rule-symbols.ts';
import type { Sprites } from './tileset-sprites.ts';
import { type CellMapping, roomGridOf, rowsOf } from './to-cells.ts';
import { decorOf } from './to-decor.ts';
import { doorsOf, fieldsFrom, markersOf } from './to-markers.ts';
import { addExportedTiles } from './to-tile.ts';
import { RuleLayers } from './to-tileset.ts';

export interface RoomChoices {
  withoutArt?: boolean | undefined;
  /** Whether LDtk's rules and Tiled's terrains become tilesets. */
  rules?: boolean | undefined;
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

/** What an earlier import chose goes, since this one brings those layers again. */
function artChoiceOf({ before }: Draft, level: Level, old: Room | undefined) {
  const groupsOf = (id: string) => own(before.items.tilesets, id)?.groups ?? [];
  const isImported = ({ tileset }: { tileset: string }) =>
    !isOwnMap(level) &&
    groupsOf(tileset).some(({ rules }) => rules.some(({ ldtkId }) => ldtkId !== undefined));
  const [gone, tilesets] = partition(old?.tilesets ?? [], isImported);
  const names = gone.flatMap(({ tileset }) => groupsOf(tileset).map(({ name }) => name));
  return { tilesets, ruleGroups: difference(old?.ruleGroups ?? [], names) };
}

function addRoom(
  draft: Draft,
  level: Level,
  cells: CellMapping,
  sprites: Sprites,
  ruleLayers: RuleLayers | undefined,
  choices: RoomChoices,
): void {
  const note = (message: string) => draft.note(level.file, message);
  const grid = roomGridOf(level, cells);
  checkRoomSize(grid.columns, grid.rows);
  const declared = fieldsFrom(level.properties, ['name', 'tags', 'weight', 'mayBe', 'muted']);
  const address = draft.addressFor('rooms', level.name, choices.replace);
  const old = itemAt(draft.before.items, address) as Room | undefined;
  const rows = rowsOf(draft, level, grid, cells);
  const doubt = !isOwnMap(level) && doubtAbout(level, rows);
  if (doubt) note(doubt);
  const doors = doorsOf(level, grid);
  const art = { draft, level, grid, sprites };
  const choice = choices.withoutArt ? undefined : artChoiceOf(draft, level, old);
  function byRules(layer: Layer, isAbove: boolean): string | undefined {
    const { auto } = layer;
    const tileset =
      auto &&
      choice!.tilesets.length < MOST_TILESETS &&
      ruleLayers?.tilesetFor(art, rows, layer, auto, isAbove);
    if (!tileset) return undefined;
    choice!.tilesets.push({ tileset, seed: auto.seed });
    choice!.ruleGroups.push(...auto.groupsOn);
    return tileset;
  }
  const decor = choice && decorOf(art, ruleLayers && byRules);
  const fields = {
    name: level.name.slice(0, 200),
    ...old,
    ...declared,
    ...(old?.custom && { custom: { ...old.custom, ...recordOf(declared.custom) } }),
    rows: old && isSamePlan(old.rows, rows) ? old.rows : rows,
    markers: markersOf(level, grid, cells, note),
    ...((doors[0] ?? isOwnMap(level)) && { doors }),
    ...(choice && {
      tilesets: choice.tilesets[0] && choice.tilesets,
      ruleGroups: choice.ruleGroups[0] && choice.ruleGroups,
    }),
    ...(decor && { decor: old ? keepingUnchanged(old, decor, draft.project.items.sprites) : decor }),
  };
  draft.put(address, fields, level.file);
  addExportedTiles(draft, level, rows);
}

/** Gives what adds each of one import's levels. */
export function roomAdder(
  draft: Draft,
  levels: Level[],
  chosen: Mapping,
  sprites: Sprites,
  choices: RoomChoices,
): (level: Level) => void {
  const ruled = choices.rules && !choices.withoutArt ? withRuleSymbols(draft, levels, chosen) : undefined;
  const mapping = ruled?.mapping ?? chosen;
  const cells = { mapping, becomesOf: lookUpIn(mapping.layers), steps: 0 };
  const ruleLayers = ruled && new RuleLayers(ruled.symbols, choices.replace);
  return (level) => addRoom(draft, level, cells, sprites, ruleLayers, choices);
}
