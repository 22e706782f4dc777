import type * as z from 'zod/mini';
import { LIMITS } from '../pack/limits.ts';
import { nestedTableId } from '../sample/tables.ts';
import { type Fault, group, item, list, number, optional, reference } from './fields.ts';

const entry = group({ item: optional(reference()), weight: number(1, 0, 1e9) }, 'line');

export const tableSchema = item({ entries: list(entry, 1000) });

export type Table = z.output<typeof tableSchema>;
export type TableEntry = z.output<typeof entry>;

export function tableFaults({ entries }: Table): Fault[] {
  return entries.some(({ weight }) => weight > 0)
    ? []
    : [{ path: 'entries', message: 'needs a row with a weight above 0' }];
}

/** Tables that contain themselves, or that nest too deeply. */
export function nestingFaults(tables: Record<string, Table>): (Fault & { id: string })[] {
  const faults: (Fault & { id: string })[] = [];
  const depths = new Map<string, number>();
  const trail: string[] = [];

  function depthOf(id: string): number {
    if (depths.has(id) || !Object.hasOwn(tables, id)) return depths.get(id) ?? 0;
    // Far enough to know that it is too deep, and no further, so that a long chain cannot exhaust the stack.
    if (trail.length > 4 * LIMITS.tableDepth) return LIMITS.tableDepth;
    let depth = 1;
    trail.push(id);
    tables[id]!.entries.forEach(({ item: address }, index) => {
      const inner = nestedTableId(address);
      if (inner === undefined) return;
      const path = `entries[${index}].item`;
      if (trail.includes(inner)) {
        faults.push({
          id,
          path,
          message: `makes a loop of tables: ${[...trail.slice(trail.indexOf(inner)), inner].join(' → ')}`,
        });
        return;
      }
      const below = depthOf(inner);
      if (below === LIMITS.tableDepth)
        faults.push({ id, path, message: `nests tables deeper than the limit of ${LIMITS.tableDepth}` });
      depth = Math.max(depth, below + 1);
    });
    trail.pop();
    depths.set(id, depth);
    return depth;
  }

  Object.keys(tables).sort().forEach(depthOf);
  return faults;
}
