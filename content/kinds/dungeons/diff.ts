import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { isSame } from '../../data/path.ts';
import { counted } from '../../data/words.ts';
import { matchedEntries } from '../../diff/match.ts';
import { nameIn } from '../../diff/values.ts';
import { excerpt, fromTo, listed, measured } from '../../diff/words.ts';
import type { Content } from '../../pack/content.ts';
import type { Comparison, Describer } from '../../project/describer.ts';
import { hasMarker, poolOf } from './plan.ts';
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

/** Every template that the generator may take for a zone. */
function templatesOf({ rooms }: Content, zone: Zone): Set<string> {
  const { tags, mustHave, branches, boss } = zone;
  const hasBranches = Math.max(branches.count.min, branches.count.max) > 0 && branches.tags.length > 0;
  const wishes = [tags, ...mustHave.map((tag) => [tag]), ...(hasBranches ? [branches.tags] : [])];
  return new Set([
    ...wishes.flatMap((wish) => poolOf(rooms, zone, wish)),
    ...(boss ? poolOf(rooms, zone, tags, true) : []),
  ]);
}

function poolEffects(before: Zone, after: Zone, comparison: Comparison): string[] {
  if (!haveRoomsMoved(comparison) && isSame(before, after)) return [];
  const [older, newer] = [templatesOf(comparison.before, before), templatesOf(comparison.after, after)];
  const only = (verb: string, ids: Set<string>, others: Set<string>, content: Content) => {
    const names = [...ids].filter((id) => !others.has(id)).map((id) => nameIn(content, `rooms/${id}`));
    return names.length > 0 ? [`${verb} ${listed(names)}`] : [];
  };
  const parts = [
    ...only('gained', newer, older, comparison.after),
    ...only('lost', older, newer, comparison.before),
  ];
  const count =
    older.size === newer.size ? counted(newer.size, 'room') : fromTo(older.size, newer.size, 'rooms');
  return parts.length > 0 ? [`${titleOf(after)} draws from ${count}: ${parts.join('; ')}`] : [];
}

/** A zone grows when it is too short for the rooms that it must have. */
const wayLength = ({ zones }: Dungeon): number =>
  zones.reduce(
    (sum, { rooms, mustHave, boss }) => sum + Math.max(rooms, mustHave.length + (boss ? 1 : 0)),
    0,
  );

export const dungeonDescriber: Describer<Dungeon> = {
  lists: { zones: { key: idOf, title: titleOf, summary: (zone: Zone) => counted(zone.rooms, 'room') } },
  effects: {
    isReached: (_dungeon, comparison) => haveRoomsMoved(comparison),
    describe: (before, after, comparison) => [
      ...measured('The way through is', wayLength(before), wayLength(after), 'rooms'),
      ...matchedEntries(before.zones, after.zones, idOf).flatMap(([older, newer]) =>
        poolEffects(older, newer, comparison),
      ),
    ],
  },
};
