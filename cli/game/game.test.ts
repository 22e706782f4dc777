import { rmSync } from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isError } from '../../content/data/problem.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { contentOf } from '../../content/project/project.ts';
import { recordingBytes } from '../../content/recording/recording.ts';
import { Playback } from '../../editor/playtest/playback.ts';
import { withOwnGame } from '../../runtime/core/catalogue.ts';
import { recordingOf } from '../../runtime/replay/replay.ts';
import { Timeline } from '../../runtime/replay/timeline.ts';
import { ensureSimulateWorker } from '../../scripts/ensure-built.js';
import { scratchFolder } from '../../tests/command-line.ts';
import { OWN_GAME, withLine } from '../../tests/own-game.ts';
import { refusal } from '../../tests/packs.ts';
import { catalogue as builtIn } from '../../tests/play.ts';
import { check } from '../check.ts';
import { replay } from '../replay.ts';
import { openPath } from '../server/disk.ts';
import { bundleForTools } from './bundle.ts';
import { loadInNode } from './named-game.ts';

const { at, read, write, cli, json } = scratchFolder();
const play = 'loot/coin';
const THROWS = 'if (state.x === 60) state.nothing.here = 1;';
let content;

beforeAll(async () => {
  for (const [path, value] of Object.entries(OWN_GAME)) write(path, value);
  content = contentOf(openPath(builtInKinds, at('content')).project);
  await ensureSimulateWorker();
});

const loaded = async (source = OWN_GAME['src/game.ts']) =>
  withOwnGame(builtIn, loadInNode(await bundleForTools(write('src/other.ts', source))));

function walked(catalogue, ticks) {
  const playback = new Playback(content, new Timeline(catalogue, content, { play, seed: 1 }), () => {});
  for (let tick = 0; tick < ticks && playback.state.isLive; tick++)
    playback.step({ moveX: 1, aimY: -0.5, buttons: { dash: tick % 2 > 0 } }, () => {});
  return playback;
}

const saved = (playback) => write('run.json', recordingBytes(recordingOf(playback.runToKeep)));

describe('simulate', () => {
  const simulate = (flags) => json(`simulate content ${play} --seeds 1..2 ${flags}`);

  test('plays the game with its own bots, keeps what it prints out of the report, and holds thresholds', () => {
    write('src/loud.ts', withLine("console.log('Hello');"));
    const { runs, summary, problems } = simulate('--game src/loud.ts --bot walker --min-score 58');
    expect(runs).toMatchObject([1, 2].map((seed) => ({ seed, outcome: 'won', score: 57, ticks: 100 })));
    expect(summary.causes).toMatchObject([{ by: 'A spike', damage: 2 }]);
    expect(problems[0].message).toContain('below --min-score 58');
    expect(simulate('--game src/game.ts --bot dasher').summary.causes).toEqual([]);
  });

  test('names the seed, tick and line of an endless loop', () => {
    write('src/stuck.ts', withLine('while (state.x === 10) try { for (;;); } catch {}'));
    const { status, stderr } = cli(`simulate content ${play} --game src/stuck.ts --bot walker --seeds 3`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/seed 3 .* tick 6, step seems to be in an endless loop.* src\/stuck.ts:12: while/);
  });

  test('never passes off a built-in game as this one', () => {
    write('content/rounds/a.json', { formatVersion: 1 });
    onTestFinished(() => rmSync(at('content/rounds'), { recursive: true }));
    expect(json('simulate content rounds/a --game src/game.ts').problems[0].message).toBe(
      'is not played by src/game.ts, which starts from loot',
    );
    expect(cli(`simulate content ${play}`).status).toBe(2);
  });
});

test('check passes a fit game, with its pins, and names the tick and the path of an unfit one', async () => {
  write('content/recordings/walk.json', recordingBytes(recordingOf(walked(await loaded(), 120).runToKeep)));
  onTestFinished(() => rmSync(at('content/recordings'), { recursive: true }));
  write('src/loops.ts', withLine('for (let turn = 0; turn < 600; turn++);'));
  expect(cli('check content --game src/loops.ts --strict').stdout).toBe(
    'Checked 2 items and 1 recording, and played walk on loot/bonus, loot/coin: 0 errors, 0 warnings.\n',
  );
  const found = async (line) => check(await loaded(withLine(line)), at('content')).problems.filter(isError);
  expect(await found('state.luck = Math.random();')).toMatchObject([
    { path: 'state.luck', message: expect.stringMatching(/tick 1 of seed 1.*Math.random/s) },
  ]);
  expect(await found('state.seen = new Map();')).toMatchObject([{ path: 'state.seen' }]);
  expect(check(builtIn, at('content')).problems[0].message).toContain('name its file with --game');
});

describe('a module that is no game', () => {
  const whole = OWN_GAME['src/game.ts'];
  test.each([
    ['export const speed = 3;', /exports no game/],
    ['\nconst = 3;', /other.ts:2: Unexpected token/],
    ["import './gone';", /other.ts:1: Could not resolve '.\/gone'/],
    ["import { readFileSync } from 'node:fs'; readFileSync('a');", /other.ts:1: Could not resolve 'node:fs'/],
    ['\n\ndocument.title;', /as it was loaded, threw ReferenceError: document .*other.ts:3/],
    [whole.replace("['loot']", "'loot'"), /"plays" must be a list of kinds/],
    [whole.replace("['dash']", "['big dash']"), /"buttons" must be a list of up to 16 one-word names/],
  ])('is refused with its reason: %#', async (source, reason) => {
    await expect(loaded(source)).rejects.toThrow(reason);
  });

  test.each([
    ["emit('hurt');", /emitted something with no type.*other.ts:12/],
    ["emit({ type: 'damage', amount: '3' });", /"amount" is not a number/],
    ["state.outcome = 'win';", /must be 'won' or 'lost'/],
    ['state.score += state.bonus;', /state.score as NaN/],
    ['state.self = state;', /not plain data/],
  ])('or that breaks a rule of play, stops: %s', async (line, reason) => {
    const { fault } = walked(await loaded(withLine(line)), 3).state;
    expect(fault.message).toMatch(reason);
    expect(fault.tick).toBe(1);
  });

  test('or that keeps a function in its state, which a rewind would not take back, stops', async () => {
    const { fault } = walked(await loaded(withLine('state.next ??= () => before;')), 61).state;
    expect(fault.message).toContain('not plain data');
  });
});

describe('a recording', () => {
  test('names its game, keeps aim and buttons, and is played by no other game', async () => {
    const file = saved(walked(await loaded(), 120));
    expect(json('replay content run.json --game src/game.ts')).toMatchObject({
      matches: true,
      score: 57,
      ticks: 100,
    });
    const recording = JSON.parse(read('run.json'));
    expect(recording.game).toBe('walk');
    expect(recording.inputs).toMatch(/^1x64a0,-32 1x64a0,-32\+dash /);
    const whyNot = (catalogue) => replay(catalogue, at('content'), file).problems[0].message;
    expect(whyNot(builtIn)).toBe('is a recording of the game "walk"; name its file with --game');
    expect(whyNot(await loaded(OWN_GAME['src/game.ts'].replace("'walk'", "'run'")))).toContain(
      'not of "run"',
    );
    expect(whyNot(await loaded(withLine('if (state.x === 20) state.x++;')))).toMatch(
      /other code.*differs at tick 11 /,
    );
  });

  test('of a built-in game still plays while a game is named', async () => {
    const frozen = 'tests/frozen/format-1';
    expect(replay(await loaded(), `${frozen}/pack.json`, `${frozen}/recordings/set-a.json`).matches).toBe(
      true,
    );
  });
});

describe('an exception', () => {
  test('pauses before its tick with its line, and the run can be rewound and kept as a bug report', async () => {
    const broken = await loaded(withLine(THROWS));
    const playback = walked(broken, 50);
    expect(playback.state).toMatchObject({
      paused: true,
      fault: { tick: 31, source: { line: 12, text: THROWS } },
    });
    expect(playback.session).toMatchObject({ tick: 30, state: { x: 60 } });
    playback.seek(10);
    expect(playback.session.state.x).toBe(20);

    const file = saved(playback);
    expect(replay(broken, at('content'), file).problems).toMatchObject([
      { severity: 'error', message: expect.stringMatching(/^in tick 31, step threw TypeError.*other.ts:12/) },
    ]);
    expect(replay(await loaded(), at('content'), file)).toMatchObject({
      matches: true,
      problems: [{ severity: 'warning', message: expect.stringContaining('which no longer happens') }],
    });
  });

  test('at the start is a refusal', async () => {
    const broken = await loaded(OWN_GAME['src/game.ts'].replace('play.slice(5)', 'play.no.slice(5)'));
    expect(refusal(() => walked(broken, 1))[0].message).toMatch(/^start threw TypeError.*other.ts:9/);
  });
});

describe('new code', () => {
  const faster = withLine('state.x += moveX;');

  test('replays a live run, with its edits, to the same tick, and goes on', async () => {
    const playback = walked(await loaded(), 20);
    playback.edit({ ...content, loot: { ...content.loot, bonus: { ...content.loot.bonus, points: 1 } } });
    playback.step({ moveX: 1 }, () => {});
    playback.recode(await loaded(faster));
    expect(playback.state).toMatchObject({ isLive: true, paused: false });
    expect(playback.session).toMatchObject({ tick: 21, state: { x: 63 } });
    for (let tick = 0; tick < 50; tick++) playback.step({ moveX: 1 }, () => {});
    expect(playback.session).toMatchObject({ tick: 67, score: 51 });
  });

  test('that ends the run sooner, or fails in it, leaves it for review', async () => {
    const [ended, failed] = [walked(await loaded(), 90), walked(await loaded(), 90)];
    ended.recode(await loaded(faster));
    expect([ended.state.isLive, ended.tick, ended.session.outcome]).toEqual([false, 67, 'won']);
    failed.recode(await loaded(withLine(THROWS)));
    expect([failed.tick, failed.state.fault.tick]).toEqual([30, 31]);
    failed.recode(await loaded());
    expect([failed.tick, failed.lastTick, failed.state.fault]).toEqual([30, 90, undefined]);
  });

  test('says how a run under review now goes', async () => {
    const playback = walked(await loaded(), 90);
    playback.seek(40);
    playback.recode(await loaded(faster));
    expect(playback.state).toMatchObject({ was: { score: 0 }, now: { score: 57 } });
    expect(playback.session).toMatchObject({ tick: 40, state: { x: 120 } });
  });
});
