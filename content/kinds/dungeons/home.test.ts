import { expect, test } from 'vitest';
import { starterPack } from '../../../tests/packs.ts';
import { withRoomsTaken } from './home.ts';
import { ballOf, dungeonOdds } from './odds.ts';

test.each(['descent', 'keep'])(
  'the odds of %s are the same without the rooms that it does not take',
  (id) => {
    const pack = starterPack();
    const dungeon = pack.dungeons[id];
    const zones = dungeon.zones.slice(0, 1);
    const fewer = withRoomsTaken(pack, zones);
    expect(Object.keys(fewer.rooms).length).toBeLessThan(Object.keys(pack.rooms).length);
    expect(dungeonOdds(fewer, zones, ballOf(dungeon), 10)).toEqual(
      dungeonOdds(pack, zones, ballOf(dungeon), 10),
    );
  },
);
