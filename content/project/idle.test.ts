import { expect, test } from 'vitest';
import { packWith, wholePack } from '../../tests/packs.ts';
import { parsePath, valueAt, withValueAt } from '../data/path.ts';
import { builtInKinds } from '../kinds/kinds.ts';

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
