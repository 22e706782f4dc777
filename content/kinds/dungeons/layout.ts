// The second step to a dungeon: a template and a place for each room, or else what stands in the way.

import { opposite } from '../rooms/shape.ts';
import { type DungeonLayout, layOutChains, type Placement, type Snag } from './chain-layout.ts';
import { layOutFlows } from './flow-layout.ts';
import type { Sources } from './flow-plan.ts';
import type { Zone } from './schema.ts';

export type { DungeonLayout, Placement, Snag, Sources };

export const hasFlows = (zones: Zone[]): boolean => zones.some(({ flow }) => flow !== undefined);

/** It reads only the templates' sizes, doors, tags, weights and types of marker: painting a cell never changes it. */
export const layOut = (sources: Sources, zones: Zone[], seed: number): DungeonLayout =>
  hasFlows(zones) ? layOutFlows(sources, zones, seed) : layOutChains(sources.rooms, zones, seed);

/** Names the zone, what is lacking there, and the template that would mend it. */
export function describeSnag(
  zones: Zone[],
  rooms: Placement[],
  { slot, side, cause, message }: Snag,
): string {
  const { id, name } = zones[slot.zoneIndex]!;
  const where = `in zone ${name || id}`;
  if (message) return `in zone ${name || id}${message.startsWith('with ') ? '' : ','} ${message}`;
  if (cause === 'steps')
    return `${where}, the search passes the limit of 100,000,000 steps. Use fewer rooms, templates or doors`;
  const room = `room${slot.tags[0] ? ` tagged "${slot.tags[0]}"` : ''}`;
  const doors = slot.doors > 1 ? `${slot.doors} doors` : slot.doors > 0 && 'a door';
  const markers = [slot.boss && 'a boss marker', slot.chest && 'a chest marker'];
  const having = (...features: (string | false | undefined)[]) =>
    features.some(Boolean) ? ` with ${features.filter(Boolean).join(', ')}` : '';
  if (cause === 'template') {
    const lack =
      slot.pool.length > 0
        ? `no ${room} has ${[...markers, doors].filter(Boolean).join(' and ')}`
        : `there is no ${slot.boss ? 'boss room' : `${room} to use`}`;
    return `${where}, ${lack}. Add a ${room}${having(...markers, doors)}`;
  }
  const from = rooms.find((each) => each.slot === slot.from)!;
  const features = having(`a ${side} door`, slot.doors > 1 && `${doors} in all`, ...markers);
  return `${where}, nothing joins the ${opposite(side!)} door of rooms/${from.template}. Add a ${cause === 'space' ? 'smaller ' : ''}${room}${features}`;
}
