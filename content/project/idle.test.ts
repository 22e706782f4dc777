import { expect, test } from 'vitest';
import { packWith, projectWith, wholePack } from '../../tests/packs.ts';
import { parsePath, valueAt, withValueAt } from '../data/path.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { whyIdle } from './idle.ts';

const whole = wholePack();
const RULE = { variants: [{ rows: ['1'] }] };
const made = packWith({
  formatVersion: 2,
  enemies: { imp: {} },
  patterns: { line: { lanes: [{ path: [] }] } },
  stages: { one: { waves: [{ enemy: 'imp', pattern: 'line' }] } },
  tilesets: { one: { groups: [{ rules: [RULE] }] } },
});
const SLOTS = { 'waves[0].slots': [{ column: 0, row: 0 }] };
const RULE_AT = 'groups[0].rules[0]';

// A field, the field that wakes it, a value of that with which it is idle, and one with which it is not.
test.each<[string, string, string, unknown, unknown, object?]>([
  ['attacks', 'spreadDegrees', 'count', 1, 2],
  ['boards', 'botLapses', 'bots', [], [{}]],
  ['campaigns', 'bonus.every', 'bonus.rounds', [], ['a']],
  ['campaigns', 'drops.fallSpeed', 'drops.table', undefined, 'a'],
  ['campaigns', 'drops.box', 'order', [], ['stages/a'], { 'drops.table': undefined }],
  ['campaigns', 'formation.swaySeconds', 'formation.sway', 0, 1],
  ['campaigns', 'aliens[0].swoopPoints', 'swoops.patterns', [], ['a']],
  ['campaigns', 'fire.aimDegrees', 'fire.shotsPerSecond', 0, 1],
  ['campaigns', 'ufo.points', 'ufo.everySeconds', 0, 1],
  ['campaigns', 'rise.ratePercent', 'rise.untilLevel', 1, 2],
  ['campaigns', 'rise.levelsPerColumn', 'rise.maxColumns', 1, 24],
  ['campaigns', 'texts.won', 'levels', 0, 1],
  ['campaigns', 'sounds.extraLife', 'extraLifePoints', 0, 1],
  ['dungeons', 'zones[0].chestTable', 'zones[0].chests', 0, 1],
  ['enemies', 'movement', 'speed', { min: 0, max: 0 }, { min: 0, max: 1 }],
  ['menus', 'texts.tutorial', 'tutorial', [], [{}]],
  ['patterns', 'lanes[0].entry', 'staggerSeconds', 0, 1],
  ['pickups', 'effect.ghost', 'effect.seconds', 0, 1],
  ['pickups', 'onBoard.growth', 'onBoard.growsByValue', true, false, { 'onBoard.valueTable': 'a' }],
  ['rooms', 'mayBe', 'weight', 0, 1],
  ['rounds', 'look.starSpeed', 'look.stars', 0, 1],
  ['rounds', 'look.shimmerColor', 'look.shimmerSeconds', 0, 1],
  ['sprites', 'animations[0].repeat', 'animations[0].lastFrame', 1, 2, { animations: [{ firstFrame: 1 }] }],
  ['stages', 'formation', 'waves[0].slots', [], [{}]],
  ['stages', 'formation.breatheSeconds', 'formation.breathePercent', 0, 1, SLOTS],
  ['stages', 'formation.turnRadius', 'waves[0].pattern', undefined, 'a', SLOTS],
  ['tables', 'rolls', 'entries', [{ guaranteed: true }], [{ guaranteed: false }]],
  ['tilesets', 'joins', 'layout', 'single', 'blob-47'],
  ['tilesets', `${RULE_AT}.every.fromColumn`, `${RULE_AT}.every.columns`, 1, 2],
  ['tilesets', `${RULE_AT}.mayOverlap`, `${RULE_AT}.variants[0].rows`, ['1'], ['1 2']],
])('%s: %s is idle by %s', (kind, field, cause, idle, awake, more = {}) => {
  const [first] = [whole, made].flatMap((pack) => Object.values((valueAt(pack, [kind]) ?? {}) as object));
  const why = (value: unknown) =>
    builtInKinds[kind].whyIdle(
      Object.entries({ ...more, [cause]: value }).reduce(
        (item, [path, each]) => withValueAt(item, parsePath(path), each),
        first,
      ),
      parsePath(field),
    );
  expect(why(idle)).toEqual(expect.any(String));
  expect(why(awake)).toBeFalsy();
});

const ONE_STAGE = { one: { waves: [{ enemy: 'imp' }] } };
const IMP = { imp: { attacks: [{ attack: 'spit' }] } };
const SCRIPT = (step) => ({ shape: 'script', script: [{ do: 'fire', ...step }] });
const ROOM = (...markers) => ({
  hall: { rows: ['.~.'], markers: markers.map((each) => ({ x: 0, y: 0, ...each })) },
});
const FLOW = (chest) => ({ plan: { start: 'a', goal: 'a', rooms: [{ id: 'a', chest }] } });

// An item's field, the content in which it is idle, and the other items that wake it.
test.each<[string, string, object, object]>([
  [
    'enemies/imp',
    'speed',
    { enemies: { imp: {} }, stages: ONE_STAGE },
    { rooms: ROOM({ type: 'enemy', item: 'enemies/imp' }) },
  ],
  ['attacks/spit', 'pull', { attacks: { spit: {} }, enemies: IMP, stages: ONE_STAGE }, { stages: {} }],
  [
    'attacks/spit',
    'windUpSeconds',
    { attacks: { spit: {}, all: SCRIPT({ do: 'run', attack: 'spit' }) } },
    { enemies: IMP },
  ],
  [
    'attacks/spit',
    'when',
    { attacks: { spit: {}, all: SCRIPT({ do: 'run', attack: 'spit' }) } },
    { enemies: IMP },
  ],
  [
    'stages/one',
    'rank',
    { attacks: { spit: SCRIPT({}) }, enemies: IMP, stages: ONE_STAGE },
    { attacks: { spit: SCRIPT({ speed: '90 * rank' }) } },
  ],
  [
    'stages/one',
    'title',
    { enemies: { imp: {} }, stages: ONE_STAGE },
    { campaigns: { all: { order: ['stages/one'] } } },
  ],
  [
    'rounds/a',
    'laterCycles',
    { rounds: { a: {} }, campaigns: { all: { levels: 7, bonus: { every: 4, rounds: ['a'] } } } },
    { campaigns: { all: { levels: 8, bonus: { every: 4, rounds: ['a'] } } } },
  ],
  [
    'pickups/a',
    'onBoard',
    { pickups: { a: {} }, tables: { t: { entries: [{ item: 'pickups/a' }] } } },
    { boards: { b: { rules: [{ pickup: 'a' }] } } },
  ],
  [
    'pickups/a',
    'effect.extraBullets',
    { pickups: { a: {} }, boards: { b: { rules: [{ pickup: 'a' }] } } },
    { tables: { t: { entries: [{ item: 'pickups/a' }] } } },
  ],
  [
    'sprites/a',
    'scale',
    { sprites: { a: {} }, enemies: { imp: { sprite: 'a' } } },
    { ships: { one: { sprite: 'a' } } },
  ],
  ['tiles/mud', 'damage', { tiles: { mud: { symbol: '~' } } }, { rooms: ROOM() }],
  ['rooms/hall', 'weight', { rooms: ROOM() }, { dungeons: { a: {} } }],
  ['dungeons/b', 'testRoom', { dungeons: { a: {}, b: {} } }, { dungeons: { b: {} } }],
  [
    'dungeons/a',
    'wells.pull',
    { dungeons: { a: {} }, rooms: ROOM({ type: 'well', pull: 5 }) },
    { rooms: ROOM({ type: 'well' }) },
  ],
  ['dungeons/a', 'rewards.bossHeals', { dungeons: { a: {} } }, { rooms: ROOM({ type: 'boss' }) }],
  [
    'dungeons/a',
    'zones[0].enemyTable',
    { dungeons: { a: {} }, rooms: ROOM() },
    { rooms: ROOM({ type: 'enemy' }) },
  ],
  [
    'dungeons/a',
    'zones[0].chestTable',
    { dungeons: { a: { zones: [{ flow: 'flows/plan' }] } }, flows: FLOW(false) },
    { flows: FLOW(true) },
  ],
  [
    'dungeons/a',
    'zones[0].walls',
    { dungeons: { a: { zones: [{ tilesets: [{ tileset: 't' }] }] } }, tilesets: { t: { cells: '#' } } },
    { tilesets: { t: { cells: '.' } } },
  ],
])('%s: %s is idle by other items', (address, field, idle, waking) => {
  const why = (content, hasOwnGame = false) =>
    whyIdle(projectWith({ formatVersion: 2, ...content }), address, parsePath(field), hasOwnGame);
  expect(why(idle)).toEqual(expect.any(String));
  expect(why({ ...idle, ...waking })).toBeUndefined();
  expect(why(idle, true)).toBeUndefined();
});
