import type { Table } from '../kinds/table.ts';
import type { Rng } from '../math/rng.ts';
import { type Address, own } from '../pack/address.ts';
import { LIMITS } from '../pack/limits.ts';
import { pickWeighted, totalWeight } from './weighted.ts';

type Tables = Record<string, Table>;

export const nestedTableId = (address: Address | undefined): string | undefined =>
  address?.startsWith('tables/') ? address.slice('tables/'.length) : undefined;

/** The address that one roll gives, through any nested tables; or nothing. */
export function rollTable(tables: Tables, id: string, rng: Rng): Address | undefined {
  let address: Address | undefined = `tables/${id}`;
  for (let depth = 0; depth < LIMITS.tableDepth; depth++) {
    address = pickWeighted(own(tables, nestedTableId(address))?.entries ?? [], rng)?.item;
    if (nestedTableId(address) === undefined) return address;
  }
  return undefined;
}

/** The exact chance of each address that a roll can give, the likeliest first. `undefined` is nothing. */
export function tableOdds(tables: Tables, id: string): [Address | undefined, number][] {
  const odds = new Map<Address | undefined, number>();
  const credit = <Key>(to: Map<Key, number>, key: Key, chance: number) =>
    chance > 0 && to.set(key, (to.get(key) ?? 0) + chance);
  // The chance of being at each table, one depth at a time, as a roll goes.
  let reached = new Map([[id, 1]]);
  for (let depth = 0; depth < LIMITS.tableDepth; depth++) {
    const next = new Map<string, number>();
    for (const [table, chance] of reached) {
      const entries = own(tables, table)?.entries ?? [];
      const total = totalWeight(entries);
      if (total === 0) credit(odds, undefined, chance);
      for (const { item, weight } of entries) {
        const inner = nestedTableId(item);
        if (inner === undefined) credit(odds, item, (chance * weight) / total);
        else credit(next, inner, (chance * weight) / total);
      }
    }
    reached = next;
  }
  for (const chance of reached.values()) credit(odds, undefined, chance);
  return [...odds].sort((a, b) => b[1] - a[1]);
}
