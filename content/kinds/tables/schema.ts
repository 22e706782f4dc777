import type * as z from 'zod/mini';
import { LIMITS } from '../../data/limits.ts';
import {
  count,
  customOfPart,
  type Fault,
  flag,
  group,
  item,
  list,
  number,
  optional,
  range,
  reference,
  section,
  text,
} from '../../fields/fields.ts';
import { type KindFormat } from '../../pack/format.ts';
import { nestedTableId } from './tables.ts';

export const tableEntrySchema = group(
  {
    item: optional(reference()),
    weight: number(1, 0, 1e9),
    quantity: range(1, 1, 0, 1e6, '', true),
    guaranteed: flag(),
    pity: count(0, 0, 1000, 'misses'),
    when: section(
      {
        zone: text(''),
        holding: optional(reference('upgrades')),
        lacking: optional(reference('upgrades')),
        variable: text(''),
        atLeast: number(1, -1e9, 1e9),
        atMost: number(1e9, -1e9, 1e9),
      },
      'line',
    ),
    custom: customOfPart(),
  },
  'line',
);

export const tableSchema = item({
  rolls: range(1, 1, 0, 100, '', true),
  noRepeats: flag(),
  entries: list(tableEntrySchema, 1000),
});

export type Table = z.output<typeof tableSchema>;
export type TableEntry = z.output<typeof tableEntrySchema>;

function tableFaults({ entries }: Table): Fault[] {
  const isUsable = entries.some(({ weight, guaranteed }) => weight > 0 || guaranteed);
  return isUsable ? [] : [{ path: 'entries', message: 'needs a row with a weight above 0' }];
}

/** For one table's rows. A loop's message names every table in it. */
const MOST_FAULTS = 5;

/** Tables that contain themselves, nest too deeply, or multiply into too many picks. */
function nestingFaults(tables: Record<string, Table>): (Fault & { id: string })[] {
  const faults: (Fault & { id: string })[] = [];
  const known = new Map<string, { depth: number; picks: number }>();
  const trail: string[] = [];

  function measure(id: string): { depth: number; picks: number } {
    if (known.has(id) || !Object.hasOwn(tables, id)) return known.get(id) ?? { depth: 0, picks: 0 };
    // Far enough to know that it is too deep, and no further, so that a long chain cannot exhaust the stack.
    if (trail.length > 4 * LIMITS.tableDepth) return { depth: LIMITS.tableDepth, picks: 0 };
    const { entries, rolls } = tables[id]!;
    let [depth, certain, dearest] = [1, 0, 1];
    let reported = 0;
    trail.push(id);
    entries.forEach(({ item: address, quantity, guaranteed }, index) => {
      const inner = nestedTableId(address);
      const fault = (message: () => string) =>
        reported++ < MOST_FAULTS && faults.push({ id, path: `entries[${index}].item`, message: message() });
      const loop = inner === undefined ? -1 : trail.indexOf(inner);
      if (loop >= 0) fault(() => `makes a loop of tables: ${[...trail.slice(loop), inner].join(' → ')}`);
      const below = inner === undefined || loop >= 0 ? { depth: 0, picks: 0 } : measure(inner);
      if (below.depth === LIMITS.tableDepth)
        fault(() => `nests tables deeper than the limit of ${LIMITS.tableDepth}`);
      const picks = 1 + (below.depth && Math.max(1, below.picks) * Math.max(quantity.min, quantity.max));
      depth = Math.max(depth, below.depth + 1);
      if (guaranteed) certain += picks;
      else dearest = Math.max(dearest, picks);
    });
    trail.pop();
    const picks = certain + dearest * Math.max(rolls.min, rolls.max);
    const isTooMany = picks > LIMITS.tablePicks;
    if (isTooMany)
      faults.push({
        id,
        path: 'rolls',
        message: `can come to ${picks} picks with its nested tables; the limit is ${LIMITS.tablePicks}`,
      });
    // Once reported, it is not counted again in the tables that hold it.
    known.set(id, { depth, picks: isTooMany ? 0 : picks });
    return known.get(id)!;
  }

  Object.keys(tables).sort().forEach(measure);
  return faults;
}

export const format: KindFormat<Table> = {
  schema: tableSchema,
  customParts: ['entries'],
  faults: tableFaults,
  faultsAmong: nestingFaults,
};
