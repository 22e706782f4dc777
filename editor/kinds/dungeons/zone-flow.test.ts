import { expect, test } from 'vitest';
import { generateDungeon } from '../../../content/kinds/dungeons/dungeon.ts';
import { packWith } from '../../../tests/packs.ts';
import { newRoom } from '../rooms/new-room.ts';
import { flowOfZone } from './zone-flow.ts';

const rooms = {
  plain: newRoom({ tags: ['cave'] }),
  shop: newRoom({ tags: ['shop'] }),
  nook: newRoom({ tags: ['nook'] }),
  arena: newRoom({ tags: ['cave'], hasBoss: true }),
};

function converted(zone) {
  const items = { rooms, enemies: { king: {} }, dungeons: { run: { zones: [{ tags: ['cave'], ...zone }] } } };
  const chain = packWith(items);
  const flow = flowOfZone(chain.rooms, chain.dungeons.run.zones, 0);
  const zones = [{ ...chain.dungeons.run.zones[0], flow: 'flows/made' }];
  return { chain, flow, pack: packWith({ ...items, flows: { made: flow }, dungeons: { run: { zones } } }) };
}

function census(pack, seed) {
  const made = generateDungeon(pack, 'run', seed).rooms.filter(({ isCorridor }) => !isCorridor);
  return {
    templates: made.map(({ template }) => template).sort(),
    chests: made.flatMap(({ markers }) => markers).filter(({ type }) => type === 'chest').length,
    last: made.findLast(({ isSide }) => !isSide).template,
  };
}

const exactly = (count) => ({ min: count, max: count });

test.each([
  { rooms: 1, chests: 1 },
  { rooms: 6, mustHave: ['shop', 'shop'], chests: 3, boss: 'enemies/king' },
  { rooms: 1, mustHave: ['shop'], chests: 2, boss: 'enemies/king' },
  { rooms: 4, branches: { count: exactly(2), length: exactly(1), tags: ['nook'] } },
  { rooms: 4, branches: { count: exactly(2), length: exactly(3), tags: ['nook'] } },
])('the flow of %j gives the rooms and chests that the chain gave', (zone) => {
  const { chain, pack } = converted(zone);
  for (const seed of [1, 2]) expect(census(pack, seed)).toEqual(census(chain, seed));
});

test('a branch of 1 to 3 rooms, there half of the time, keeps those odds', () => {
  const { flow } = converted({ branches: { count: { min: 0, max: 1 }, length: { min: 1, max: 3 } } });
  // Two lengths of three reach the second room, and one of those two the third.
  expect(flow.rooms.slice(3).map(({ chance }) => chance)).toEqual([50, 67, 50]);
});
