import { expect, test } from 'vitest';
import { createGame } from '../runtime/index.ts';
import { ensureSimulateWorker } from '../scripts/ensure-built.js';
import { scratchFolder } from '../tests/command-line.ts';
import { pathOf, wholePack } from '../tests/packs.ts';
import { playOut } from '../tests/play.ts';

const { write, cli, json } = scratchFolder();
const pack = wholePack();
write('whole.json', pack);
const items = {
  setpiece: {},
  'patterns/rain': {
    lanes: [
      {
        path: pathOf([
          [300, -50],
          [300, 850],
        ]),
      },
    ],
  },
  'rounds/set-a': { waves: [{ pattern: 'rain' }] },
  'enemies/clod': { attacks: [{ attack: 'quake' }] },
};
for (const [name, item] of Object.entries(items)) write(`broken/${name}.json`, { formatVersion: 1, ...item });
await ensureSimulateWorker();

test('the result is the same for any number of workers, and for any split of the seeds', () => {
  const line = 'simulate whole.json dungeons/descent --bot novice --max-seconds 30';
  const whole = json(`${line} --seeds 1..6 --workers 1`);
  expect(whole.summary).toMatchObject({ runs: 6, timeout: expect.toSatisfy((count) => count > 0) });
  expect(json(`${line} --seeds 1..6 --workers 3`)).toEqual(whole);
  expect(json(`${line} --seeds 5..6`).runs).toEqual(whole.runs.slice(4));
});

test('an idle run is the game that nobody touches, and a missed threshold exits with 1', () => {
  const game = playOut(createGame(pack, { play: 'boards/classic', seed: 9 }));
  const { status, stdout } = cli(
    'simulate whole.json boards/classic --bot idle --seeds 9 --min-win-rate 10% --max-timeouts 0 --json',
  );
  const { runs, problems } = JSON.parse(stdout);
  expect(runs).toEqual([
    { seed: 9, outcome: 'lost', score: game.score, ticks: game.tick, hash: game.hash() },
  ]);
  expect([status, problems.map(({ message }) => message)]).toEqual([
    1,
    ['the idle bot won 0 of 1 run (0.0%), below --min-win-rate 10.0%'],
  ]);
});

test('a threshold that is just met passes', () => {
  const { status, stdout } = cli(
    'simulate broken rounds/set-a --bot idle --seeds 1..2 --min-win-rate 1 --max-score 0',
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/2 won, 0 lost[^]*bots, not players/)]);
});

test('errors stop it only where the game reads', () => {
  expect(cli('simulate broken patterns/rain --seeds 1').status).toBe(0);
  const { status, stderr } = cli('simulate broken enemies/clod');
  expect([status, stderr]).toEqual([1, expect.stringContaining('attacks/quake, which does not exist')]);
  expect(json('simulate broken dungeons/nowhere').problems).toMatchObject([
    { item: 'dungeons/nowhere', message: 'does not exist' },
  ]);
});

test.each([
  ['sprites/ball', /something to play/],
  ['rounds/set-a --seeds 1..10001', /limit is 10,000 seeds/],
  ['rounds/set-a --seeds 5..1', /comes before/],
  ['rounds/set-a --min-win-rate 40', /such as 40%/],
])('"%s" is bad usage', (line, message) => {
  expect(cli(`simulate broken ${line}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
