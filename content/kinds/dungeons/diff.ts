import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { isSame } from '../../data/path.ts';
import { counted } from '../../data/words.ts';
import { matchedEntries } from '../../diff/match.ts';
import { nameIn } from '../../diff/values.ts';
import { excerpt, fromTo, gainedAndLost, measured } from '../../diff/words.ts';
import { highest } from '../../math/rng.ts';
import { sumOf } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import type { Comparison, Describer } from '../../project/describer.ts';
import { placeableInFlow } from './flow-plan.ts';
import { flowIdsOf } from './home.ts';
import { hasFlows } from './layout.ts';
import { hasMarker, poolOf, roomsOnWay } from './plan.ts';
import type { Dungeon, Zone } from './schema.ts';

const idOf = (zone: Zone) => zone.id;
const titleOf = (zone: Zone) => `Zone ${excerpt(zone.name || zone.id)}`;

/** Whether any room has come, gone, or changed in what a zone picks it by. */
const haveRoomsMoved = memoByItem(({ before, after, edited }: Comparison) =>
  [...edited].some((address) => {
    const [older, newer] = [before, after].map(({ rooms }) => {
      const room = own(rooms, /^rooms\/(.*)/.exec(address)?.[1]);
      return room && [room.tags, room.weight > 0, hasMarker(room, 'boss')];
    });
    return !isSame(older, newer);
  }),
);

/** A flow picks rooms by their doors and chests too, and may come from a table. */
const mayFlowsHaveMoved = memoByItem(({ edited }: Comparison) =>
  [...edited].some((address) => /^(rooms|flows|tables|upgrades)\//.test(address)),
);

const isReached = (zone: Zone, comparison: Comparison): boolean =>
  zone.flow === undefined ? haveRoomsMoved(comparison) : mayFlowsHaveMoved(comparison);

/** Every template that the generator may take for a zone. */
function templatesOf(content: Content, zone: Zone): Set<string> {
  const { rooms, flows } = content;
  if (zone.flow !== undefined)
    return new Set(flowIdsOf(content, zone).flatMap((id) => placeableInFlow(rooms, zone, flows[id]!)));
  const { tags, mustHave, branches, boss } = zone;
  const hasBranches = highest(branches.count) > 0 && branches.tags.length > 0;
  const wishes = [tags, ...mustHave.map((tag) => [tag]), ...(hasBranches ? [branches.tags] : [])];
  return new Set([
    ...wishes.flatMap((wish) => poolOf(rooms, zone, wish)),
    ...(boss ? poolOf(rooms, zone, tags, true) : []),
  ]);
}

function poolEffects(before: Zone, after: Zone, comparison: Comparison): string[] {
  if (!isReached(after, comparison) && isSame(before, after)) return [];
  const [older, newer] = [templatesOf(comparison.before, before), templatesOf(comparison.after, after)];
  const only = (ids: Set<string>, others: Set<string>, content: Content) =>
    [...ids].filter((id) => !others.has(id)).map((id) => nameIn(content, `rooms/${id}`));
  const text = gainedAndLost(only(newer, older, comparison.after), only(older, newer, comparison.before));
  const count =
    older.size === newer.size ? counted(newer.size, 'room') : fromTo(older.size, newer.size, 'rooms');
  return text ? [`${titleOf(after)} draws from ${count}: ${text}`] : [];
}

const wayLength = ({ zones }: Dungeon): number => sumOf(zones.map(roomsOnWay));

/** A flow's way has no one length: it follows from the seed, and from the keys that must be fetched. */
const wayEffects = (before: Dungeon, after: Dungeon): string[] =>
  hasFlows(before.zones) || hasFlows(after.zones)
    ? []
    : measured('The way through is', wayLength(before), wayLength(after), 'rooms');

export const dungeonDescriber: Describer<Dungeon> = {
  lists: { zones: { key: idOf, title: titleOf, summary: (zone: Zone) => counted(zone.rooms, 'room') } },
  effects: {
    isReached: ({ zones }, comparison) => zones.some((zone) => isReached(zone, comparison)),
    describe: (before, after, comparison) => [
      ...wayEffects(before, after),
      ...matchedEntries(before.zones, after.zones, idOf).flatMap(([older, newer]) =>
        poolEffects(older, newer, comparison),
      ),
    ],
  },
};
