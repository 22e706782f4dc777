import { type Address, own } from '../../data/address.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import { isSame } from '../../data/path.ts';
import { capitalised, counted } from '../../data/words.ts';
import { nameIn } from '../../diff/values.ts';
import { excerpt, figure, figures, fromTo, listed, shares } from '../../diff/words.ts';
import type { Content } from '../../pack/content.ts';
import type { Comparison, Describer } from '../../project/describer.ts';
import { rowsUnder } from './rows.ts';
import type { Table, TableEntry } from './schema.ts';
import { hintSplits, type TableOdds, tableOdds } from './table-odds.ts';
import { nestedTableId, upgradeIdOf } from './tables.ts';

const MOST_OUTCOMES = 4;
const MOST_ZONES = 8;
/** Sampled figures must lie this many standard errors apart. It is high because a table has many outcomes. */
const STANDARD_ERRORS = 4;
/** However many tables there are, each may take this share of the work for exact odds: enough for a plain one. */
const LEAST_EFFORT = 0.002;
/** Of both sides together, at full effort. Just setting out exact odds takes the square of this. */
const MOST_ROWS = 6000;
/** A roll looks at every row, so a table with more than these is sampled less. One with pity counts as several. */
const USUAL_ROWS = 20;
const PITY_COST = 10;
/** With fewer, finding no difference means little. */
const FEW_ROLLS = 500;
const TOO_COSTLY = 'its odds may have moved, but are too costly to work out here';

/** The tables whose odds may have moved, by their own rows, a nested table or an upgrade's sign or category. */
const reachedTables = memoByItem(({ before, after, edited }: Comparison) => {
  const basisOf = (content: Content, address: Address) => {
    const table = own(content.tables, nestedTableId(address));
    const upgrade = own(content.upgrades, upgradeIdOf(address));
    return [table?.rolls, table?.noRepeats, table?.entries, upgrade?.sign, upgrade?.category];
  };
  const holders = new Map<Address | undefined, Address[]>();
  for (const [id, { entries }] of Object.entries(after.tables))
    for (const { item } of entries) cached(holders, item, () => []).push(`tables/${id}`);
  const reached = new Set(
    [...edited].filter((address) => !isSame(basisOf(before, address), basisOf(after, address))),
  );
  for (const address of reached) for (const holder of holders.get(address) ?? []) reached.add(holder);
  return reached;
});

const mostRows = (share: number): number => MOST_ROWS * Math.sqrt(Math.max(LEAST_EFFORT, share));

/** A share, and the number of samples behind it: infinite where it is exact. */
interface Share {
  share: number;
  of: number;
}

function hasMoved(before: Share, after: Share): boolean {
  const mean = (before.share + after.share) / 2;
  // One more sample's worth keeps a rare outcome from counting when it came up on one side only.
  const scarcity = 1 / before.of + 1 / after.of;
  const error = Math.sqrt(Math.max(0, mean * (1 - mean)) * scarcity) + scarcity / 2;
  return Math.abs(after.share - before.share) > STANDARD_ERRORS * error + 1e-9;
}

function upgradeShares(content: Content, { odds, sampled = Infinity }: TableOdds) {
  const splits = hintSplits(content, odds);
  const total = splits.reduce((sum, { count }) => sum + count, 0);
  // The upgrades of one roll may come together, so a roll counts as one sample at most.
  const shareOf = (part: number, whole: number): Share => ({
    share: part / whole,
    of: sampled * Math.min(1, whole),
  });
  const split = (category: string) => splits.find((each) => each.category === category);
  return total > 0
    ? {
        categories: splits.map(({ category }) => category),
        debuffs: shareOf(
          splits.reduce((sum, { count, buffShare }) => sum + count * (1 - buffShare), 0),
          total,
        ),
        ofCategory: (category: string) => shareOf(split(category)?.count ?? 0, total),
        debuffsIn(category: string) {
          const found = split(category);
          return found && shareOf(found.count * (1 - found.buffShare), found.count);
        },
      }
    : undefined;
}

function upgradeEffects(before: TableOdds, after: TableOdds, comparison: Comparison): string[] {
  const [older, newer] = [upgradeShares(comparison.before, before), upgradeShares(comparison.after, after)];
  if (!older || !newer) return [];
  const moved = (label: string, from: Share | undefined, to: Share | undefined) =>
    from && to && hasMoved(from, to) ? [`${label} ${shares(from.share, to.share)}`] : [];
  const categories = [...new Set([...older.categories, ...newer.categories])].sort();
  const byCategory = (label: string, measure: 'ofCategory' | 'debuffsIn') => {
    const parts = categories.flatMap((each) =>
      moved(excerpt(each), older[measure](each), newer[measure](each)),
    );
    return parts.length > 0 && categories.length > 1 ? [`${label}: ${listed(parts)}`] : [];
  };
  return [
    ...moved('debuffs', older.debuffs, newer.debuffs).map((text) => `${text} of its upgrades`),
    ...byCategory('upgrades by category', 'ofCategory'),
    ...byCategory('debuffs behind each hint', 'debuffsIn'),
  ];
}

function outcomeEffects(before: TableOdds, after: TableOdds, comparison: Comparison): string[] {
  const [older, newer] = [before, after].map(({ odds }) => new Map(odds.map((each) => [each.outcome, each])));
  const moves = [...new Set([...newer!.keys(), ...older!.keys()])]
    .flatMap((outcome) => {
      const [from, to] = [older!, newer!].map((side) => side.get(outcome) ?? { chance: 0, expectedCount: 0 });
      const name = outcome
        ? nameIn(newer!.has(outcome) ? comparison.after : comparison.before, outcome)
        : 'nothing';
      const size = Math.abs(to!.chance - from!.chance);
      if (
        hasMoved(
          { share: from!.chance, of: before.sampled ?? Infinity },
          { share: to!.chance, of: after.sampled ?? Infinity },
        )
      )
        return [{ size, text: `chance of ${name} ${shares(from!.chance, to!.chance)}` }];
      const counts = [from!.expectedCount, to!.expectedCount] as const;
      return before.sampled || after.sampled || Math.abs(counts[1] - counts[0]) < 1e-9 * (1 + counts[0])
        ? []
        : [{ size: 1, text: `average of ${name} ${fromTo(...counts, 'a roll', 2)}` }];
    })
    .sort((a, b) => Math.round((b.size - a.size) * 1e9));
  if (moves.length <= MOST_OUTCOMES + 1) return moves.map(({ text }) => text);
  const rest = moves.slice(MOST_OUTCOMES);
  const most = rest[0]!.size < 1 ? `, by up to ${figures(0, rest[0]!.size * 100, 1)[1]} points` : '';
  return [
    ...moves.slice(0, MOST_OUTCOMES).map(({ text }) => text),
    `${counted(rest.length, 'other outcome')} moved too${most}`,
  ];
}

function describe(
  _before: Table,
  _after: Table,
  comparison: Comparison,
  id: string,
  effort: number,
): string[] {
  if (!reachedTables(comparison).has(`tables/${id}`)) return [];
  const sides = [comparison.before, comparison.after];
  const most = mostRows(effort);
  const [rowsBefore, rowsAfter] = sides
    .map((content) => rowsUnder(content, [id], most))
    .map((rows) => (rows.length > most ? undefined : rows));
  if (!rowsBefore || !rowsAfter) return [capitalised(TOO_COSTLY)];
  const rows = [...rowsBefore, ...rowsAfter];
  const zones = [...new Set(['', ...rows.map(({ when }) => when.zone)])].sort().slice(0, MOST_ZONES + 1);
  const share = effort / zones.length;
  if (rows.length > mostRows(share)) return [capitalised(TOO_COSTLY)];
  const rollCost = rows.reduce((sum, { pity }) => sum + (pity > 0 ? PITY_COST : 1), 0) / sides.length;
  const efforts = {
    // Among many tables each gets less, since all of them may spend the whole of it in vain.
    exact: Math.max(LEAST_EFFORT, share / (effort < 1 ? 6 : 2)),
    sampled: (share / 4) * Math.min(1, USUAL_ROWS / rollCost),
  };
  const [anywhere = [], ...inZones] = zones.map((zone) => {
    const [older, newer] = sides.map((content) => tableOdds(content, id, { zone }, 1, efforts));
    const rolls = Math.min(older!.sampled ?? Infinity, newer!.sampled ?? Infinity);
    const texts = [
      ...upgradeEffects(older!, newer!, comparison),
      ...outcomeEffects(older!, newer!, comparison),
    ];
    if (texts.length === 0 && rolls < FEW_ROLLS) return [TOO_COSTLY];
    return rolls < Infinity ? texts.map((text) => `${text} (sampled)`) : texts;
  });
  return [
    ...anywhere.map(capitalised),
    ...inZones.flatMap((texts, at) =>
      texts
        .filter((text) => !anywhere.includes(text))
        .map((text) => `In zone ${excerpt(zones[at + 1]!)}, ${text}`),
    ),
  ];
}

export const tableDescriber: Describer<Table> = {
  lists: {
    entries: {
      key: (row: TableEntry) => row.item,
      title: ({ item }: TableEntry, index, content) =>
        `Row ${index + 1} (${item ? nameIn(content, item) : 'nothing'})`,
      summary: (row: TableEntry) => (row.guaranteed ? 'guaranteed' : `weight ${figure(row.weight, 6)}`),
    },
  },
  effects: { isReached: (_table, comparison, id) => reachedTables(comparison).has(`tables/${id}`), describe },
};
