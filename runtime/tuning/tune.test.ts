import { describe, expect, test } from 'vitest';
import { createRng, nextRandom } from '../../content/math/rng.ts';
import { withChanges } from '../../content/recording/changes.ts';
import { knownGame } from '../../tests/known-games.ts';
import { refusal, wholePack } from '../../tests/packs.ts';
import { catalogue } from '../../tests/play.ts';
import { sized, SOAK } from '../../tests/soak.ts';
import { playRun } from '../balance/trial.ts';
import { planInfluence, rankNumbers } from './influence.ts';
import { allNumbers, changesAt, knobsFor, numberName, parseVary } from './knobs.ts';
import { parseTarget, readingOf } from './targets.ts';
import { planTuning } from './tune.ts';

const ALL = 'enemies/*.hitPoints=0.1x..3x';
const FEW = { seeds: 16 };

describe('on games whose answer is known', () => {
  const boss = knownGame({ boss: 80, bat: 3, rat: 5 }, ({ boss: health }, { luck }) => ({
    wins: luck > health / 100,
  }));

  test('it changes only the number that matters, to a tidy value, with any number of workers', async () => {
    const tuned = await boss.tune(ALL, 'win-rate=50%');
    expect(tuned.values).toEqual({
      boss: expect.toSatisfy((value) => Number.isInteger(value) && Math.abs(value - 50) <= 5),
    });
    expect(tuned.reached).toBe(true);
    expect(await boss.tune(ALL, 'win-rate=50%', { workers: 3 })).toEqual(tuned);
  });

  test('before and after are what the seeds that it names really give, and the search never played those', async () => {
    const played = [];
    const game = knownGame({ boss: 80 }, ({ boss: health }, { luck, seed }) => {
      played.push([seed, health]);
      return { wins: luck > health / 100 };
    });
    const { confirmedOn, targets, values } = await game.tune(ALL, 'win-rate=40%..60%', {
      first: 11,
      seeds: 200,
    });
    const unseen = played.filter(([seed]) => seed >= confirmedOn.first);
    expect([unseen.length, new Set(unseen.map(([, health]) => health))]).toEqual([
      400,
      new Set([80, values.boss]),
    ]);
    const lucks = Array.from({ length: 200 }, (_, index) => nextRandom(createRng(confirmedOn.first + index)));
    expect([targets[0].before.value, targets[0].after.value]).toEqual(
      [80, values.boss].map((health) => lucks.filter((luck) => luck > health / 100).length / 200),
    );
  });

  test('a target that is met already changes nothing', async () => {
    expect(await boss.tune(ALL, 'win-rate=10%..30%')).toMatchObject({
      changes: [],
      reached: true,
      runs: 800,
    });
  });

  test('it stops at the edge of a cliff, though no small turn shows that one is there', async () => {
    const cliff = knownGame({ boss: 60, bat: 3 }, ({ boss: health }) => ({ wins: health <= 13 }));
    expect((await cliff.tune(ALL, 'win-rate=100%', FEW)).values).toEqual({ boss: 13 });
    const near = knownGame({ boss: 20, bat: 3 }, ({ boss: health }) => ({ wins: health <= 17 }));
    expect((await near.tune(ALL, 'win-rate>=90%', FEW)).values).toEqual({ boss: 17 });
  });

  test('it finds a slope between never and always', async () => {
    const ramp = knownGame({ boss: 100 }, ({ boss: health }, { luck }) => ({
      wins: health < 20 + 10 * luck,
    }));
    expect((await ramp.tune(ALL, 'win-rate=50%', { seeds: 200 })).values).toEqual({ boss: 25 });
  });

  test('the strongest number goes to its limit before the next is touched', async () => {
    const sum = knownGame({ a: 100, b: 100, c: 100 }, ({ a, b, c }) => ({ score: 5 * a + 2 * b + c }));
    expect((await sum.tune('enemies/*.hitPoints=0.5x..2x', 'score>=1400', FEW)).values).toEqual({
      a: 200,
      b: 150,
    });
  });

  test('where each further turn gives less, it shares the change out', async () => {
    // The least sum of turns is at 200 and 200. One alone would have to be 400.
    const product = knownGame({ a: 100, b: 100 }, ({ a, b }) => ({ score: a * b }));
    const { a, b } = (await product.tune('enemies/*.hitPoints=1x..5x', 'score>=40000', FEW)).values;
    expect([a * b >= 40_000, a + b]).toEqual([true, expect.toSatisfy((total) => total <= 420)]);
  });

  test('a narrow target gets as many digits as it needs', async () => {
    const plain = knownGame({ a: 100 }, ({ a }) => ({ score: a }));
    expect((await plain.tune(ALL, 'score=123±0.4', FEW)).values).toEqual({ a: 123 });
    expect((await plain.tune(ALL, 'score=123', FEW)).values).toEqual({ a: 120 });
  });

  test('where only whole hits count, hit points stay whole', async () => {
    const hits = knownGame({ a: 3 }, ({ a }, { luck }) => ({ score: 10 * Math.ceil(a) + luck }));
    expect((await hits.tune(ALL, 'score=70±2', FEW)).values).toEqual({ a: 7 });
  });

  test('two bots each get their target', async () => {
    const chanceOf = ({ boss: health, rat }, isExpert) => 1 - health / 100 - (isExpert ? 0 : rat / 100);
    const game = knownGame({ boss: 50, rat: 20, bat: 3 }, (now, { luck, isExpert }) => ({
      wins: luck < chanceOf(now, isExpert),
    }));
    const { values, reached } = await game.tune(ALL, ['win-rate=30%', 'expert:win-rate=80%']);
    expect([reached, values.bat]).toEqual([true, undefined]);
    expect(Math.abs(chanceOf(values, false) - 0.3)).toBeLessThan(0.06);
    expect(Math.abs(chanceOf(values, true) - 0.8)).toBeLessThan(0.06);
  });

  test('no enemy is left with too many of the deaths', async () => {
    const game = knownGame({ a: 60, b: 10, c: 10, d: 10, e: 10 }, (now, { luck, emit }) => {
      let rest = luck * Object.values(now).reduce((sum, each) => sum + each);
      emit({ type: 'damage', by: `enemies/${Object.keys(now).find((id) => (rest -= now[id]) < 0)}` });
      return { wins: false };
    });
    const { values, targets, reached } = await game.tune(ALL, 'death-share=33%');
    expect([reached, targets[0].before.by, Object.keys(values)]).toEqual([true, 'enemies/a', ['a']]);
    expect(values.a / (values.a + 40)).toSatisfy((share) => share > 0.24 && share < 0.33);
  });

  test('a run whose time ran out in a zone has not left it', () => {
    const stages = ['cave', 'keep'].map((zone, index) => ({ zone, index, value: 5 + index }));
    const healthIn = (zone, outcome) =>
      readingOf({ measure: 'health', at: zone }, [{ stages, outcome }])?.value;
    expect([healthIn('cave', 'timeout'), healthIn('keep', 'timeout'), healthIn('keep', 'won')]).toEqual([
      5,
      undefined,
      6,
    ]);
  });

  test('health is aimed for by zone', async () => {
    const game = knownGame({ a: 2, b: 2 }, ({ a, b }, { emit }) => {
      emit({ type: 'stage', zone: 'cave', health: 10 });
      emit({ type: 'stage', zone: 'keep', health: 10 - a });
      emit({ type: 'damage', amount: b, health: 10 - a - b });
      return {};
    });
    expect((await game.tune(ALL, ['health@cave=7±0.05', 'health@keep=2±0.05'], FEW)).values).toEqual({
      a: 3,
      b: 5,
    });
  });

  test('a target out of reach is named, with the nearest that the ranges allow', async () => {
    const { values, reached, targets } = await boss.tune('enemies/*.hitPoints=0.75x..2x', [
      'win-rate=90%',
      'length<=5s',
    ]);
    expect([reached, values, targets.map(({ isMet }) => isMet)]).toEqual([
      false,
      { boss: 60 },
      [false, true],
    ]);
    expect(targets[0].after).toSatisfy(({ low, high }) => low < 0.4 && high > 0.4);
  });

  test('a change that helps only on the seeds of the search is not offered', async () => {
    const game = knownGame({ a: 10 }, ({ a }, { seed }) => ({ score: seed <= 16 ? a : 40 - a }));
    const { changes, reached, targets } = await game.tune(ALL, 'score=100', FEW);
    expect([changes, reached, targets[0].after.value]).toEqual([[], false, 30]);
  });

  test('numbers that move together keep their proportions, and values that break the game are passed over', async () => {
    const game = knownGame({ a: 10, b: 30 }, ({ a, b }) => ({ score: a + b }));
    const together = { ...parseVary(ALL), isTogether: true };
    expect((await game.tune(together, 'score=80±0.5', FEW)).values).toEqual({ a: 20, b: 60 });
    const brittle = knownGame({ a: 10 }, ({ a }) => ({ score: a * a }));
    brittle.catalogue.games[0].obstacle = ({ enemies }) =>
      enemies.a.hitPoints > 21 ? 'too large' : undefined;
    expect((await brittle.tune(ALL, 'score=400±10', FEW)).values).toEqual({ a: 20 });
  });

  test(
    'on random games, what is called reached is truly near, and hardly larger than it must be',
    SOAK,
    async () => {
      const rng = createRng(5);
      const verdicts = [];
      for (let game = 0; game < sized({ short: 3, long: 100 }); game++) {
        const ids = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
        const pulls = ids.map((_, at) => (at < 3 ? 0.3 + 0.5 * nextRandom(rng) : 0));
        const chanceOf = (now) =>
          0.2 + ids.reduce((sum, id, at) => sum + pulls[at] * (1 - (now[id] ?? 100) / 100), 0);
        // As in a real game, any change gives most seeds other luck.
        const luckOf = (now, seed) => nextRandom(createRng(seed, seed % 3 ? JSON.stringify(now) : ''));
        const known = knownGame(Object.fromEntries(ids.map((id) => [id, 100])), (now, { seed }) => ({
          wins: luckOf(now, seed) < chanceOf(now),
        }));
        const { values, reached } = await known.tune('enemies/*.hitPoints=0.3x..2x', 'win-rate=50%', {
          first: 1 + 5000 * game,
        });
        const size = Object.values(values).reduce((sum, value) => sum + Math.abs(value / 100 - 1), 0);
        verdicts.push({
          reached,
          off: Math.abs(chanceOf(values) - 0.5),
          excess: size / (0.3 / Math.max(...pulls)),
        });
      }
      const meanOf = (key) => verdicts.reduce((sum, verdict) => sum + verdict[key], 0) / verdicts.length;
      expect(verdicts.filter(({ reached, off }) => reached && off > 0.08)).toEqual([]);
      expect(meanOf('reached')).toBeGreaterThan(0.95);
      expect(meanOf('excess')).toBeLessThan(1.4);
    },
  );

  test('the numbers that matter are found among many, with intervals that hold their true effects', async () => {
    const crowd = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`e${index}`, 10]));
    const game = knownGame(crowd, ({ e3 }, { luck, pack }) => ({
      wins: luck < 1.5 - e3 / 10 + (pack.enemies.e7.mass - 1) / 2,
    }));
    const asked = {
      play: 'loot/coin',
      quantity: { bot: 'novice', measure: 'win-rate' },
      seeds: { first: 1, last: 160 },
    };
    const { effects, numbers } = await rankNumbers(
      planInfluence(game.catalogue, game.content, asked),
      game.poolFor(['novice']),
    );
    expect(numbers).toBeGreaterThan(90);
    expect(effects.slice(0, 2).map((each) => numberName(each.numbers[0]))).toEqual([
      'enemies/e3.hitPoints',
      'enemies/e7.mass',
    ]);
    for (const [at, truth] of [-0.25, 0.125].entries())
      expect(effects[at].effect).toSatisfy(
        ({ low, high }) => low < truth && truth < high && high - low < 0.1,
      );
  });

  test.each([
    ['health@cave=3', /no health@cave in \d+ runs.*stage events/],
    ['death-share=30%', /no death-share in \d+ runs.*damage events/],
    ['events@kill=3', /no events@kill/],
  ])('%s is refused before the search, of a game that never reports it', (target, message) =>
    expect(boss.tune(ALL, target, FEW)).rejects.toThrow(message),
  );
});

describe('what is asked', () => {
  const pack = wholePack();
  const numbers = allNumbers(catalogue, pack, 'dungeons/descent');
  const knobsOf = (...texts) => knobsFor(pack, numbers, texts.map(parseVary));
  const namesOf = (text) => knobsOf(text).map(({ members }) => members.map(numberName).join(' '));

  test('a pattern chooses by id, by a field, and through lists, and a range moves as one', () => {
    expect(namesOf('enemies/*[element=gravity].hitPoints=0.5x..2x')).toEqual([
      'enemies/black-hole.hitPoints',
      'enemies/drifter.hitPoints',
    ]);
    expect(namesOf('enemies/cl*.speed=0.5x..2x')).toEqual(['enemies/clod.speed.min enemies/clod.speed.max']);
    const weights = pack.enemies.clod.attacks.map((_, row) => `enemies/clod.attacks[${row}].weight`);
    for (const path of ['attacks[*].weight', 'attacks.weight'])
      expect(namesOf(`enemies/clod.${path}=1..99`)).toEqual(weights);
    expect(namesOf('enemies/clod.attacks[1].weight=1..99')).toEqual([weights[1]]);
  });

  test('values stay within the range and the field, whole where they must be, and a later pattern has its way', () => {
    const knobs = knobsOf('dungeons/descent.player=1x..1.01x', 'dungeons/descent.player.hearts=0.3x..100x');
    const heartsAt = (turn) =>
      withChanges(
        pack,
        changesAt(
          knobs,
          knobs.map(() => turn),
          2,
        ),
      ).dungeons.descent.player.hearts;
    expect([-9, 0, 0.33, 999].map(heartsAt)).toEqual([2, 5, 7, 40]);
  });

  test('a target is a value, a range or a bound, in its own unit', () => {
    const rangeOf = (text) => (({ low, high }) => [low, high])(parseTarget(text, 'novice'));
    expect(
      [
        'win-rate=50%',
        'win-rate=0.5',
        'win-rate=50%±2',
        'length=2:00..3min',
        'score>=7',
        'death-share=33%',
      ].map(rangeOf),
    ).toEqual([
      [0.45, 0.55],
      [0.45, 0.55],
      [0.48, 0.52],
      [120, 180],
      [7, Infinity],
      [-Infinity, 0.33],
    ]);
  });

  test('health on leaving a zone is that of its last room', () => {
    const run = playRun(
      catalogue.games,
      { content: pack, play: 'dungeons/descent', bot: 'expert', maxTicks: 3600 },
      1,
    );
    const healthAt = (at) => readingOf({ bot: 'expert', measure: 'health', at }, [run]).value;
    expect([healthAt('earth'), healthAt('2')]).toEqual([run.stages[2].value, run.stages[1].value]);
    expect(run.stages.slice(0, 4).map(({ zone }) => zone)).toEqual(['earth', 'earth', 'earth', 'solar']);
  });

  test.each([
    ['enemies/*.hitpoints=1..2', 'win-rate=50%', /matches no number: the game reads hitPoints, mass/],
    [
      'enemies/cold.hitPoints=1..2',
      'win-rate=50%',
      /no such item, but those of enemies\/black-hole, enemies\/clod/,
    ],
    ['rounds/set-a.scoring=1..2', 'win-rate=50%', /reads none of that item/],
    [
      'enemies/*[element=ice].mass=1..2',
      'win-rate=50%',
      /no item's element is "ice"; there is gravity, earth/,
    ],
    ['enemies/*.hitPoints=2x..0.5x', 'win-rate=50%', /wrong way round; write enemies\/\*.hitPoints=0.5x..2x/],
    ['enemies/*.hitPoints=1..2x', 'win-rate=50%', /both ends as factors/],
    ['attacks/pebble.homing=0.5x..2x', 'win-rate=50%', /is 0, which no factor changes/],
    ['dungeons/descent.player.hearts=50..60', 'win-rate=50%', /whole number from 1 to 40/],
    [ALL, 'fun=50%', /no game reports "fun"/],
    [ALL, 'win-rate=50', /as 40%/],
    [ALL, 'win-rate=60%..40%', /wrong way round/],
    [ALL, 'health@ice=3', /its zones are earth, solar, gravity/],
    [ALL, 'health=3', /needs a zone/],
    [ALL, 'coward:win-rate=50%', /has no coward bot/],
    [ALL, 'win-rate=50%', /never reports win-rate: a bonus round cannot be lost/, 'rounds/set-a'],
  ])('%s with %s is refused', (vary, target, message, play = 'dungeons/descent') => {
    const request = () => ({
      play,
      varies: [parseVary(vary)],
      targets: [parseTarget(target, 'novice')],
      seeds: { first: 1, last: 9 },
    });
    expect(refusal(() => planTuning(catalogue, pack, request()))[0].message).toMatch(message);
  });
});
