// Why a rule can never draw. It says so only when that is certain.

import { FLOOR, WALL } from '../tiles/symbols.ts';
import { type ReadyRule, readyRules } from './rules.ts';
import { OUTSIDE_CODE } from './scene.ts';
import type { TileRule, Tileset } from './schema.ts';

/** The neighbourhoods that match: for each place that is looked at, a bit for each symbol that may be there. */
type Picture = Map<number, bigint>;

const OWN_CELL = 0;
const placeOf = (x: number, y: number) => 16 * y + x;

/** For one tileset. Past this many comparisons, its other rules are given the benefit of the doubt. */
const MOST_STEPS = 200_000;

/** One for each flip, with those that nothing can match left out. `codes` begins with the outside's. */
function picturesOf({ tests, flips }: ReadyRule, codes: number[], any: bigint): Picture[] {
  const masks = tests.map(({ passes }) =>
    codes.reduce((mask, code, bit) => mask | (BigInt(passes[code]!) << BigInt(bit)), 0n),
  );
  return flips
    .map((flip) => {
      const picture: Picture = new Map([[OWN_CELL, any - 1n]]);
      tests.forEach(({ x, y }, at) => {
        const place = placeOf(flip & 1 ? -x : x, flip & 2 ? -y : y);
        picture.set(place, (picture.get(place) ?? any) & masks[at]!);
      });
      return picture;
    })
    .filter((picture) => ![...picture.values()].includes(0n));
}

/** Whether the earlier rule ends a cell's turn whenever its picture matches, wherever the later one may be tried. */
function alwaysStops(
  { rule, stamps, isSpaced, group }: ReadyRule,
  later: ReadyRule,
  { groups }: Tileset,
): boolean {
  const { chance, noise, every, onMatch } = rule;
  const isEverywhere =
    every.columns * every.rows === 1 || JSON.stringify(every) === JSON.stringify(later.rule.every);
  const isOn =
    !groups[group]!.isOptional ||
    (groups[later.group]!.isOptional && groups[group]!.name === groups[later.group]!.name);
  const stops = onMatch === 'stop' || stamps.every(({ covers }) => covers);
  return stops && isOn && isEverywhere && !isSpaced && chance === 100 && !noise;
}

function faultOf({ chance, noise, variants }: TileRule): string | undefined {
  if (chance === 0) return 'its chance is 0%';
  if (noise?.cover === 0) return 'its noise covers 0%';
  return variants.some(({ weight }) => weight > 0) ? undefined : 'it has nothing to draw';
}

export const ruleTitle = ({ groups }: Tileset, group: number, index: number): string => {
  const { name, rules } = groups[group]!;
  const title = rules[index]!.name;
  return title ? `“${title}”` : `rule ${index + 1}${name && ` of “${name}”`}`;
};

/** `symbols` are those of the project's tiles. Rules that are off are passed over. */
export function deadRules(
  tileset: Tileset,
  symbols: string,
): { group: number; index: number; reason: string }[] {
  const known = WALL + FLOOR + symbols;
  const codes = [OUTSIDE_CODE, ...Array.from(new Set(known), (symbol) => symbol.charCodeAt(0))];
  const any = (1n << BigInt(codes.length)) - 1n;
  const ready = readyRules(tileset).map((rule) => ({ rule, pictures: picturesOf(rule, codes, any) }));
  let steps = MOST_STEPS;

  /** Takes each blocker's neighbourhoods away in turn, and notes in `used` those that took any. */
  function isCovered(
    picture: Picture,
    blockers: [ReadyRule, Picture][],
    from: number,
    used: Set<ReadyRule>,
  ): boolean {
    const meets = ([, other]: [ReadyRule, Picture]) =>
      [...other].every(([place, mask]) => mask & (picture.get(place) ?? any));
    let at = from;
    while (steps-- > 0 && blockers[at] && !meets(blockers[at]!)) at++;
    if (steps <= 0 || !blockers[at]) return false;
    const [rule, blocker] = blockers[at]!;
    used.add(rule);
    const rest = new Map(picture);
    for (const [place, mask] of blocker) {
      const here = rest.get(place) ?? any;
      if (here & ~mask && !isCovered(new Map(rest).set(place, here & ~mask), blockers, at + 1, used))
        return false;
      rest.set(place, here & mask);
    }
    return true;
  }

  function reasonFor(at: number): string | undefined {
    const { rule, pictures } = ready[at]!;
    if (pictures.length === 0) {
      const strays = rule.rule.when.flatMap(({ cells, isNot }) => (isNot ? [] : Array.from(cells)));
      const stray = strays.find((symbol) => !known.includes(symbol));
      return stray ? `no tile has the symbol "${stray}"` : 'no cell can be all that it asks';
    }
    if (steps <= 0) return undefined;
    const blockers = ready
      .slice(0, at)
      .filter((earlier) => alwaysStops(earlier.rule, rule, tileset))
      .flatMap((earlier) => earlier.pictures.map((picture): [ReadyRule, Picture] => [earlier.rule, picture]));
    const used = new Set<ReadyRule>();
    if (!pictures.every((picture) => isCovered(picture, blockers, 0, used))) return undefined;
    const [first] = used;
    const title = ruleTitle(tileset, first!.group, first!.index);
    return `wherever it would, ${used.size > 1 ? `${title} or another earlier rule` : title} matches first and stops`;
  }

  const places = new Map(ready.map(({ rule: { group, index } }, at) => [`${group} ${index}`, at]));
  return tileset.groups.flatMap(({ rules }, group) =>
    rules.flatMap((rule, index) => {
      const reason = !rule.isOff && (faultOf(rule) ?? reasonFor(places.get(`${group} ${index}`)!));
      return reason ? { group, index, reason } : [];
    }),
  );
}
