// Every way to get an item, with its odds.

import { mapValues } from 'es-toolkit';
import { type Address, MANIFEST, splitAddress } from '../data/address.ts';
import { cached } from '../data/memo.ts';
import { isSame, type Path } from '../data/path.ts';
import { rowsUnder } from '../kinds/tables/rows.ts';
import { oddsOfOutcome } from '../kinds/tables/table-odds.ts';
import { nestedTableId, type TableContent, type TableContext } from '../kinds/tables/tables.ts';
import { type Content, itemAt, nameAt } from '../pack/content.ts';
import { withOwnKinds } from '../pack/own-kinds.ts';
import { allReferences, referencesIn } from '../pack/references.ts';
import type { Handout } from '../project/course.ts';
import { kindAt, type Kinds } from '../project/kind.ts';
import { isUnplayed } from '../recording/changes.ts';
import { type InRun, inRun, type RunOdds } from './in-a-run.ts';
import {
  canGive,
  gamesWithCourse,
  handoutKey,
  layOutRuns,
  tableRolledBy,
  USUAL_COURSE_SEEDS,
} from './runs.ts';
import { tablesGiving, waysFrom } from './ways.ts';

/** Of one go: one kill, one chest, one roll. */
export interface GoOdds {
  /** Of at least one. With pity, this is in the long run. */
  chance: number;
  expectedCount: number;
  isExact: boolean;
  /** The zone, upgrades and variables that it takes, if it takes any. */
  when?: TableContext;
}

export interface Source extends GoOdds {
  from: Address;
  how: string;
  /** The tables that lie between it and the item, for each way through them. */
  through: Address[][];
  /** Under other conditions. */
  otherwise: GoOdds[];
  /** By game, for those whose runs have it. */
  inRun: Record<Address, RunOdds & { times: number }>;
}

export interface Sources {
  address: Address;
  /** Those that hand it out, the likeliest first, and then tables. */
  sources: Source[];
  /** By game, for those whose runs can give it. */
  runs: Record<Address, Omit<InRun, 'byHandout'>>;
  /** Items that name it in a field of the project's own. Only the game knows whether they hand it out. */
  namedBy: Address[];
  /** Tables that can give it too, but were too many to work out. What rolls them is not listed either. */
  unworked: Address[];
  /** Games whose runs could not be worked out, and why. */
  skipped: Record<Address, string>;
}

const MOST_CASES = 12;
/** Under all the tables, once for each case: a few seconds. */
const MOST_ROWS = 2_000_000;
/** So many tables get all the effort that one table's odds do. More share it. */
const FULL_EFFORT_TABLES = 20;
const FULL_EFFORT_GAMES = 4;
const MOST_GAMES = 20;

/** A table is never an outcome, so to ask how often one is rolled, rows give a token in its place. */
function asOutcome(content: Content, address: Address): { tables: TableContent; item: Address } {
  if (nestedTableId(address) === undefined) return { tables: content, item: address };
  const item = `rolled-${address}`;
  const tables = mapValues(content.tables, (table) => ({
    ...table,
    entries: table.entries.map((row) => (row.item === address ? { ...row, item } : row)),
  }));
  return { tables: { tables, upgrades: content.upgrades }, item };
}

/** Whatever else names a table is taken to roll it. */
function handoutsIn(kinds: Kinds, content: Content, address: Address) {
  const handouts = new Map<string, Handout>();
  const namedBy = new Set<Address>();
  const isRow = (from: Address, path: Path) => nestedTableId(from) !== undefined && !path.includes('custom');
  for (const { from, path, to } of allReferences(kinds, content, content)) {
    if (from === MANIFEST || isRow(from, path)) continue;
    const kind = kindAt(kinds, from);
    if (isUnplayed(kinds, from, itemAt(content, from)!, path)) continue;
    const isDeclared = kind.isOwn || path.includes('custom');
    const rolling = nestedTableId(to) !== undefined && path[0] !== 'plays' && !path.includes('needs');
    const handing =
      (!isDeclared && kind.handsOut?.(itemAt(content, from)!, path)) || (rolling && { how: 'roll' });
    if (handing) handouts.set(handoutKey({ ...handing, from, gives: to }), { ...handing, from, gives: to });
    else if (isDeclared && to === address) namedBy.add(from);
  }
  return { handouts: [...handouts.values()], namedBy: [...namedBy] };
}

/** A stage that a campaign plays counts as part of that. */
function wholeGames(kinds: Kinds, content: Content): Address[] {
  const games = gamesWithCourse(kinds, content);
  const parts = games.flatMap((game) =>
    referencesIn(itemAt(content, game)!, kinds, game, content.customFields),
  );
  return games.filter((game) => !parts.some(({ to, path }) => to === game && !path.includes('custom')));
}

export function findSources(
  known: Kinds,
  content: Content,
  address: Address,
  seeds = USUAL_COURSE_SEEDS,
): Sources {
  const kinds = withOwnKinds(known, content);
  const { tables, item } = asOutcome(content, address);
  const giving = tablesGiving(tables, item);
  let [rowsLeft, sampled] = [MOST_ROWS, 0];
  const unworked = new Set<Address>();
  function oddsIn(id: string, when: TableContext): GoOdds {
    // Odds that are out of reach take the longest, so each leaves less for the next.
    const effort = Math.min(1, FULL_EFFORT_TABLES / giving.size) / (1 + sampled);
    const odds = oddsOfOutcome(tables, id, when, item, effort);
    if (!odds.isExact) sampled++;
    return { ...odds, ...(!isSame(when, {}) && { when }) };
  }

  type Rolling = Omit<Source, 'from' | 'how' | 'inRun'> | undefined;
  const rollings = new Map<string, Rolling>();
  function rolling(id: string, zone: string | undefined): Rolling {
    if (rowsLeft < 0) return void unworked.add(`tables/${id}`);
    const rows = rowsUnder(tables, [id]);
    const ways = waysFrom(tables, giving, id, item, zone);
    const zones = zone ? [] : rows.flatMap(({ when }) => (when.zone ? { zone: when.zone } : []));
    const contexts = [zone ? { zone } : {}, ...ways.map(({ needs }) => needs), ...zones];
    const cases = [...new Map(contexts.map((context) => [JSON.stringify(context), context])).values()]
      .slice(0, MOST_CASES)
      .map((when) => oddsIn(id, when));
    rowsLeft -= rows.length * cases.length;
    const differs = (each: GoOdds) =>
      each.chance !== cases[0]!.chance || each.expectedCount !== cases[0]!.expectedCount;
    const [first, ...otherwise] = cases.filter(
      (each, at) => (each.chance > 0 || !each.isExact) && (at === 0 || differs(each)),
    );
    const through = [...new Map(ways.map((way) => [way.tables.join(), way.tables])).values()];
    return first && ways[0] && { ...first, through, otherwise };
  }
  const rollingOf = (id: string, zone?: string) => cached(rollings, `${id} ${zone}`, () => rolling(id, zone));

  const { handouts, namedBy } = handoutsIn(kinds, content, address);
  const handed = handouts.flatMap((handout) => {
    const { gives, zone } = handout;
    const table = tableRolledBy(handout) ?? '';
    const outright = {
      chance: 1,
      expectedCount: 1,
      isExact: true,
      ...(zone && { when: { zone } }),
      through: [],
      otherwise: [],
    };
    const odds =
      gives === address
        ? (canGive(handout, address) || table) && outright
        : canGive(handout, address) && giving.has(table) && rollingOf(table, zone);
    return odds ? { handout, odds } : [];
  });

  const result: Sources = { address, sources: [], runs: {}, namedBy, unworked: [], skipped: {} };
  const byGame = new Map<Address, InRun['byHandout']>();
  const games = wholeGames(kinds, content);
  const share = Math.min(1, FULL_EFFORT_GAMES / Math.min(games.length, MOST_GAMES));
  games.forEach((play, index) => {
    const laidOut = index < MOST_GAMES ? layOutRuns(kinds, content, play, seeds, share) : undefined;
    if (!laidOut?.runs[0]) {
      result.skipped[play] = laidOut?.failure ?? `only the first ${MOST_GAMES} games are looked at`;
      return;
    }
    const { byHandout, ...whole } = inRun(tables, giving, { item, address }, laidOut, share);
    byGame.set(play, byHandout);
    if (whole.expectedCount > 0) result.runs[play] = whole;
  });

  const likeliestFirst = (a: Source, b: Source) => b.chance - a.chance;
  const ofItems = handed.map(({ handout, odds }): Source => {
    const inGames = [...byGame].flatMap(([play, byHandout]) => {
      const inGame = byHandout[handoutKey(handout)];
      return inGame?.expectedCount ? [[play, inGame] as const] : [];
    });
    return { from: handout.from, how: handout.how, ...odds, inRun: Object.fromEntries(inGames) };
  });
  const ofTables = [...giving].flatMap((id): Source[] => {
    const odds = rollingOf(id);
    const through =
      odds?.through.map((way) => way.slice(1)).filter((way, _at, all) => way[0] || all[1]) ?? [];
    return odds ? [{ from: `tables/${id}`, how: 'roll', ...odds, through, inRun: {} }] : [];
  });
  return {
    ...result,
    unworked: [...unworked],
    sources: [...ofItems.sort(likeliestFirst), ...ofTables.sort(likeliestFirst)],
  };
}

/** Such as "in earth, holding Magnet". */
export const conditionText = (
  content: Content,
  { zone, upgrades = {}, variables = {} }: TableContext = {},
): string =>
  [
    ...(zone ? [`in ${zone}`] : []),
    ...Object.keys(upgrades).map((id) => `holding ${nameAt(content, `upgrades/${id}`)}`),
    ...Object.entries(variables).map(([name, value]) => `with ${name} at ${Number(value)}`),
  ].join(', ');

/** Whether something names its table in a way that only the game can tell the number of rolls of. */
export const isUncounted = (source: Source): boolean => source.how === 'roll' && !isTable(source);

export const isTable = ({ from }: Source): boolean => splitAddress(from).kind === 'tables';
