import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame } from '../runtime/index.ts';
import { ensureSimulateWorker } from '../scripts/ensure-built.js';
import { scratchFolder } from '../tests/command-line.ts';
import { starterPack } from '../tests/packs.ts';
import { playOut } from '../tests/play.ts';

const { at, cli, json } = scratchFolder();
for (const copy of ['starter', 'broken']) cpSync('content/starter', at(copy), { recursive: true });
await ensureSimulateWorker();

test('the result is the same for any number of workers, and for any split of the seeds', () => {
  const line = 'simulate starter dungeons/descent --bot novice --max-seconds 30';
  const whole = json(`${line} --seeds 1..6 --workers 1`);
  expect(whole.summary).toMatchObject({ runs: 6, timeout: expect.toSatisfy((count) => count > 0) });
  expect(json(`${line} --seeds 1..6 --workers 3`)).toEqual(whole);
  expect(json(`${line} --seeds 5..6`).runs).toEqual(whole.runs.slice(4));
});

test('an idle run is the game that nobody touches, and a missed threshold exits with 1', () => {
  const game = playOut(createGame(starterPack(), { play: 'boards/classic', seed: 9 }));
  const { status, stdout } = cli(
    'simulate starter boards/classic --bot idle --seeds 9 --min-win-rate 10% --max-timeouts 0 --json',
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
    'simulate starter rounds/set-a --bot idle --seeds 1..2 --min-win-rate 1 --max-score 0',
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/2 won, 0 lost[^]*bots, not players/)]);
});

// Here and not beside the bots, since the bundle plays several times faster than modules under test do.
test.each([
  ['novice', '10%', '40%'],
  ['expert', '70%', '95%'],
])('the %s wins %s to %s of runs in the starter dungeon', (bot, least, most) => {
  const limits = `--min-win-rate ${least} --max-win-rate ${most} --max-timeouts 0`;
  expect(cli(`simulate starter dungeons/descent --bot ${bot} --seeds 1..50 ${limits}`)).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('errors stop it only where the game reads', () => {
  rmSync(at('broken/attacks/quake.json'));
  expect(cli('simulate broken patterns/rain --seeds 1').status).toBe(0);
  const { status, stderr } = cli('simulate broken dungeons/descent');
  expect([status, stderr]).toEqual([1, expect.stringContaining('attacks/quake, which does not exist')]);
  expect(json('simulate starter dungeons/nowhere').problems).toMatchObject([
    { item: 'dungeons/nowhere', message: 'does not exist' },
  ]);
});

test.each([
  ['sprites/ball', /something to play/],
  ['rounds/set-a --seeds 1..10001', /limit is 10,000 seeds/],
  ['rounds/set-a --seeds 5..1', /comes before/],
  ['rounds/set-a --min-win-rate 40', /such as 40%/],
])('"%s" is bad usage', (line, message) => {
  expect(cli(`simulate starter ${line}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
