// What the proof finds in a flow, and how a zone's own fields serve its flows.

import { splitAddress } from '../../data/address.ts';
import { lowest } from '../../math/rng.ts';
import type { Warning } from '../../project/kind.ts';
import type { Flow } from '../flows/schema.ts';
import { nestedTableId, rowsOf } from '../tables/tables.ts';
import { type ProofContent, proveFlow } from './flow-proof.ts';
import { flowIdsOf } from './home.ts';
import type { Zone } from './schema.ts';

export const checkFlow = (content: ProofContent, id: string): Warning<Flow>[] =>
  proveFlow(content, id).findings.map(({ check, path, message }) => ({
    check,
    path,
    message,
    ...(check === 'cannot-finish' && { severity: 'error' }),
  }));

/** Whether every roll of a table gives a flow. It errs toward no. */
function alwaysGivesFlow(
  content: ProofContent,
  address: string | undefined,
  zone: Zone,
  known = new Map<string, boolean>(),
): boolean {
  const id = nestedTableId(address);
  if (id === undefined) return splitAddress(address ?? '').kind === 'flows';
  if (!known.has(id)) {
    known.set(id, false);
    const { certain, pool } = rowsOf(content, id, { zone: zone.id });
    const gives = ({ item, quantity }: (typeof pool)[number]) =>
      lowest(quantity) > 0 && alwaysGivesFlow(content, item, zone, known);
    const isPicked = pool.some(({ weight }) => weight > 0) && lowest(content.tables[id]!.rolls) > 0;
    known.set(id, certain.some(gives) || (isPicked && pool.every(gives)));
  }
  return known.get(id)!;
}

/**
 * `path` is the zone's field.
 * @check {dungeons} no-boss A zone has a boss and its flow has no room for one, or the other way round.
 */
export function checkZoneFlows(content: ProofContent, zone: Zone): Warning<object>[] {
  const asking = (key: 'boss' | 'chest') =>
    flowIdsOf(content, zone).find((id) => {
      const { rooms, sideRooms } = content.flows[id]!;
      return [...rooms, ...sideRooms].some((room) => room[key]);
    });
  const [withBoss, withChest] = [asking('boss'), asking('chest')];
  return [
    !alwaysGivesFlow(content, zone.flow, zone) && {
      check: 'wrong-source',
      path: 'flow',
      message: 'must be a flow, or a table that gives a flow every time',
    },
    withBoss !== undefined &&
      zone.boss === undefined && {
        check: 'no-boss',
        path: 'boss',
        message: `is not set, though flows/${withBoss} has a room for one`,
      },
    withBoss === undefined &&
      zone.boss !== undefined && {
        check: 'no-boss',
        path: 'boss',
        message: "never appears, since no room of the zone's flow holds a boss",
      },
    withChest !== undefined &&
      zone.chestTable === undefined && {
        check: 'empty-chests',
        path: 'chestTable',
        message: "is not set, so the zone's chests are empty",
      },
  ].filter((warning) => warning !== false);
}
