// A mapping from what the designer names as wall and as floor: LAYER, or LAYER:NAME for some of what it holds.

import { type Problem, refuse, warningIn } from '../../data/problem.ts';
import { WALL } from '../../kinds/tiles/symbols.ts';
import type { Items } from '../../pack/content.ts';
import { guessMapping } from './guess-mapping.ts';
import type { CellValue, Level } from './importer.ts';
import {
  type LayerTally,
  type Mapping,
  mappingOf,
  NOTHING,
  ONLY_FLOOR,
  talliesOf,
  type Verdicts,
} from './mapping.ts';

const MOST_LISTED = 12;

export interface CellChoices {
  walls?: string | readonly string[] | undefined;
  floor?: string | readonly string[] | undefined;
}

interface Part {
  layer: string;
  paths: Set<string>;
  has(value: CellValue): boolean;
}

export function quotedList(all: string[]): string {
  const shown = all.slice(0, MOST_LISTED).map((name) => `"${name.slice(0, 80)}"`);
  return [...shown, ...(all.length > MOST_LISTED ? [`and ${all.length - MOST_LISTED} more`] : [])].join(', ');
}

const caseless = (text: string): string => text.trim().normalize().toLowerCase();

/** The layers of each level that a name means: by path, else by name or by a group's, else in any letter case. */
function pathsNamed(levels: Level[], wanted: string): Set<string> {
  const within = (path: string, name: string) => `/${path}/`.includes(`/${name}/`);
  const tests = [
    (path: string) => path === wanted,
    (path: string) => within(path, wanted),
    (path: string) => within(caseless(path), caseless(wanted)),
  ];
  return new Set(
    levels.flatMap(({ layers }) => {
      const paths = layers.filter(({ decor }) => !decor).map(({ path }) => path);
      return tests.map((test) => paths.filter(test)).find((found) => found.length > 0) ?? [];
    }),
  );
}

/** A layer's own name may have colons in it, so the longest one that fits is taken. */
function partNamed(levels: Level[], tallies: LayerTally[], what: string): Part {
  for (let end = what.length; end >= 0; end = end > 0 ? what.lastIndexOf(':', end - 1) : -1) {
    const [layer, name] = [what.slice(0, end), what.slice(end + 1)];
    const paths = pathsNamed(levels, layer);
    if (paths.size === 0) continue;
    if (end === what.length) return { layer, paths, has: () => true };
    const values = tallies.filter((tally) => paths.has(tally.layer.path)).flatMap((tally) => tally.values);
    const exactly = ({ names }: CellValue) => names.includes(name);
    const loosely = ({ names }: CellValue) => names.some((each) => caseless(each) === caseless(name));
    const has = [exactly, loosely].find((test) => values.some(({ value }) => test(value)));
    if (has) return { layer, paths, has };
    const known = quotedList([...new Set(values.flatMap(({ value }) => value.names.slice(0, 1)))]);
    refuse(`the layer "${layer}" has no value, class or object called "${name}"; it has ${known || 'none'}`);
  }
  const known = quotedList(tallies.map(({ layer }) => layer.path));
  return refuse(`no level has a layer called "${what}"; the layers are ${known || 'none'}`);
}

/** The guess, unless walls or floor are named. Throws a PackError for a name that no level has. */
export function chooseMapping(
  levels: Level[],
  tiles: Items['tiles'],
  choices: CellChoices,
): { mapping: Mapping; problems: Problem[] } {
  const [wallNames, floorNames] = [[choices.walls ?? []].flat(), [choices.floor ?? []].flat()];
  if (wallNames.length + floorNames.length === 0 || levels.length === 0)
    return { mapping: guessMapping(levels, tiles), problems: [] };
  const tallies = talliesOf(levels);
  const walls = wallNames.map((what) => partNamed(levels, tallies, what));
  const floors = floorNames.map((what) => partNamed(levels, tallies, what));
  const verdicts: Verdicts = new Map(
    tallies.map(({ layer: { path } }) => {
      const holds = (parts: Part[], value: CellValue) =>
        parts.some((part) => part.paths.has(path) && part.has(value));
      return [path, (value) => (holds(walls, value) ? WALL : holds(floors, value) ? ONLY_FLOOR : NOTHING)];
    }),
  );
  const distinct = new Map([...walls, ...floors].map(({ layer, paths }) => [layer, paths]));
  const problems = [...distinct].flatMap(([layer, paths]) =>
    levels
      .filter(({ layers }) => !layers.some(({ path }) => paths.has(path)))
      .map(({ file, name, layers }) => {
        const known = quotedList(layers.map(({ path }) => path));
        return warningIn(file, `"${name}" has no layer called "${layer}"; it has ${known || 'none'}`);
      }),
  );
  return { mapping: mappingOf(levels, tallies, verdicts), problems };
}
