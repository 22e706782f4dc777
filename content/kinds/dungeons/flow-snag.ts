// Why a zone's flow cannot be laid out, and what would mend it.

import { counted } from '../../data/words.ts';
import type { Content } from '../../pack/content.ts';
import type { Arrangement } from '../flows/arrange.ts';
import type { Snag } from './chain-layout.ts';
import type { ZonePlan } from './flow-plan.ts';
import { fitting, hasMarker, hasTag, type Slot, usableDoors } from './plan.ts';

const nameOf = (slot: Slot | undefined): string =>
  slot?.marks?.node === undefined ? (slot ? 'an ordinary room' : 'another zone') : `"${slot.marks.node}"`;

function describeLack(templates: Content['rooms'], slot: Slot): string {
  const { tags, doors, boss, chest, pool } = slot;
  const room = `room${tags.length > 0 ? ` tagged ${tags.map((tag) => `"${tag}"`).join(' or ')}` : ''}`;
  const markers = [boss && 'a boss marker', chest && 'a chest marker'].filter(Boolean).join(' and ');
  const need = `${nameOf(slot)} has ${counted(doors, 'link')}`;
  const having = `${counted(doors, 'door')}${markers && ` and ${markers}`}`;
  if (fitting(templates, slot).length > 0)
    return `${need}, and no ${room} has ${doors} doors that can be used at once. Leave 2 cells of wall between doors`;
  if (pool.length > 0 && pool.every((id) => usableDoors(templates[id]!).length < doors))
    return `${need}, and no ${room} has ${having}. Add such a room, or move a link elsewhere`;
  const isForBoss = Object.values(templates).some((each) => hasTag(each, tags) && hasMarker(each, 'boss'));
  return pool.length === 0 && !boss && isForBoss
    ? `${nameOf(slot)} holds no boss, and every ${room} has a boss marker. Give it the boss, or add a ${room} with none`
    : `${nameOf(slot)} needs a ${room} with ${having}, and there is none. Add one`;
}

export function flowSnag(
  templates: Content['rooms'],
  zoneIndex: number,
  { slots, links, flow, fault, goal }: ZonePlan,
  {
    lacking,
    stuck,
    isSpent,
  }: { lacking?: Slot | undefined; stuck?: Arrangement['stuck']; isSpent?: boolean },
): Snag {
  const slot = lacking ?? {
    zoneIndex,
    from: undefined,
    isSide: false,
    tags: [],
    boss: false,
    chest: false,
    doors: 0,
    pool: [],
  };
  const snag = (
    cause: Snag['cause'],
    message: string,
    rooms: (Slot | undefined)[],
    indexes: number[] = [],
  ): Snag => ({
    slot,
    side: undefined,
    cause,
    message: flow === undefined ? message : `with flows/${flow}, ${message}`,
    ...(flow && {
      inFlow: {
        flow,
        links: indexes,
        rooms: fault?.node ? [fault.node] : rooms.flatMap((each) => each?.marks?.node ?? []),
      },
    }),
  });
  if (fault) return snag('flow', fault.message, []);
  if (lacking) return snag('template', describeLack(templates, lacking), [lacking]);
  const { cause, darts } = stuck!;
  const at = darts.flatMap((dart) => links[dart >> 1] ?? []);
  const indexes = [...new Set(at.flatMap(({ link }) => link ?? []))];
  const names = indexes.slice(0, 6).map((index) => {
    const parts = links.filter(({ link }) => link === index);
    return `${nameOf(slots[parts[0]!.from])} to ${nameOf(slots[parts.at(-1)!.to])}`;
  });
  const these = `the link${indexes.length > 1 ? 's' : ''} from ${names.join(', ')}${indexes.length > names.length ? ' and more' : ''}`;
  if (cause === 'crossing')
    return snag(
      'flow',
      `${these} cannot be drawn without crossing others. Remove ${indexes.length > 1 ? 'them' : 'it'}, or another link of the same loops`,
      [],
      indexes,
    );
  if (cause === 'shut-in')
    return snag(
      'flow',
      `a loop lies between ${nameOf(slots[0])} and ${nameOf(slots[goal])}, so the way to the next zone would cross it. Open the loop, or move the start or the goal`,
      [slots[0], slots[goal]],
    );
  if (isSpent)
    return snag('steps', 'the search passes the limit of 100,000,000 steps. Use fewer rooms or loops', []);
  const rooms = at.flatMap(({ from, to }) => [slots[from], slots[to]]);
  const what =
    indexes.length > 0
      ? these
      : at.length > 0
        ? nameOf(rooms[1])
        : 'the way between this zone and its neighbour';
  return snag(
    'flow',
    `there is no space for ${what}. Give the rooms there more doors, on more sides, or fewer links`,
    rooms,
    indexes,
  );
}
