// A zone's chain of rooms, written out as a flow.

import { fitting, poolOf, roomsOnWay } from '../../../content/kinds/dungeons/plan.ts';
import type { Zone } from '../../../content/kinds/dungeons/schema.ts';
import type { Content } from '../../../content/pack/content.ts';

/**
 * The fields of a flow with a zone's rooms, chests and branches. What the chain leaves to chance is settled: the rooms
 * that it must have, the chests and the longer branches are spread evenly along the way.
 */
export function flowOfZone(templates: Content['rooms'], zones: Zone[], zoneIndex: number) {
  const zone = zones[zoneIndex]!;
  const { mustHave, boss, chests, branches } = zone;
  const ids = new Set<string>();
  function roomOf(stem: string, tags: string[], more?: { boss?: boolean; chance?: number }) {
    let number = stem === 'room' ? 1 : 0;
    while (ids.has(number ? `${stem}-${number}` : stem)) number = (number || 1) + 1;
    const id = number ? `${stem}-${number}` : stem;
    ids.add(id);
    return { id, tags, chest: false, boss: false, chance: 100, ...more };
  }
  type Planned = ReturnType<typeof roomOf>;
  /** Where the `nth` of `count` things stands among `length` places. */
  const spread = (nth: number, count: number, length: number) => Math.floor(((nth + 0.5) * length) / count);

  const ordinary = roomsOnWay(zone) - mustHave.length - Number(!!boss);
  const way = Array.from({ length: ordinary }, () => roomOf('room', []));
  mustHave.forEach((tag, nth) =>
    way.splice(
      Math.max(Math.min(1, ordinary), spread(nth, mustHave.length, ordinary)) + nth,
      0,
      roomOf(tag.slice(0, 190) || 'room', [tag]),
    ),
  );
  if (boss) way.push(roomOf('boss', [], { boss: true }));
  const links = way.slice(1).map(({ id }, index) => ({ from: way[index]!.id, to: id }));

  const isFinal = zoneIndex === zones.length - 1;
  const doorsOf = (room: Planned) =>
    links.filter(({ from, to }) => from === room.id || to === room.id).length +
    Number(room === way[0] && zoneIndex > 0) +
    Number(room === way.at(-1) && !isFinal);
  const couldMeet = (room: Planned, doors: number, chest: boolean) =>
    fitting(templates, {
      pool: poolOf(templates, zone, room.tags.length > 0 ? room.tags : zone.tags, room.boss),
      doors,
      chest,
    }).length > 0;
  /** The chance that a roll within a range reaches `wanted`, given that it reaches `given`. */
  const reaches = ({ min, max }: { min: number; max: number }, wanted: number, given = 0) =>
    Math.round((100 * (max - Math.max(wanted, min) + 1)) / (max - Math.max(given, min) + 1));

  const [rooms, sideRooms]: [Planned[], Planned[]] = [[...way], []];
  const hosts = way.filter((room) => !room.boss && !(isFinal && room === way.at(-1)));
  const stem = branches.tags[0]?.slice(0, 190) || 'side';
  for (let branch = 0; branch < branches.count.max && hosts.length > 0; branch++) {
    const chance = reaches(branches.count, branch + 1);
    if (branches.length.max === 1) {
      sideRooms.push(roomOf(stem, branches.tags, { chance }));
      continue;
    }
    const able = hosts.filter((room) => couldMeet(room, doorsOf(room) + 1, false));
    let from = able[spread(branch, branches.count.max, able.length)] ?? hosts[0]!;
    for (let depth = 1; depth <= branches.length.max; depth++) {
      const room = roomOf(stem, branches.tags, {
        chance: depth > 1 ? reaches(branches.length, depth, depth - 1) : chance,
      });
      rooms.push(room);
      links.push({ from: from.id, to: room.id });
      from = room;
    }
  }

  // The run ends with its last fight, so a chest there comes last.
  const holders = [...rooms, ...sideRooms].filter(
    (room) => room.chance === 100 && couldMeet(room, doorsOf(room), true),
  );
  const useful =
    holders.length > chests ? holders.filter((room) => !isFinal || room !== way.at(-1)) : holders;
  const count = Math.min(chests, useful.length);
  for (let nth = 0; nth < count; nth++) useful[spread(nth, count, useful.length)]!.chest = true;
  return { start: way[0]!.id, goal: way.at(-1)!.id, rooms, links, sideRooms };
}
