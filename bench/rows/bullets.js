import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { root } from '../../scripts/run.js';
import { importLibrary } from '../lab.js';
import { cpuTimeOf, median, sideBySide } from '../measure.js';
import { meterOf } from '../meter.js';

const TICKS = 1200;
const PASSES = 5;
const FIELD = { x: 0, y: 0, width: 600, height: 800 };
const [ATTACKER, TARGET] = [
  { x: 300, y: 160 },
  { x: 300, y: 720 },
];

/** For 20 s, a volley every so many ticks, whose bullets have these steps. */
const every = (ticks, volley, ...steps) => [
  { do: 'repeat', times: TICKS / ticks },
  { depth: 1, do: 'fire', ...volley },
  ...steps.map(({ depth = 0, ...step }) => ({ depth: depth + 2, ...step })),
  { depth: 1, do: 'wait', ticks },
];

const SCRIPTS = {
  spiral: every(2, { aim: 'absolute', degrees: '3 + 4 * rank', speed: '120 + 60 * rank', count: 12 }),
  splitter: every(
    10,
    { speed: 180, count: 10 },
    { do: 'wait', ticks: 40 },
    { do: 'fire', aim: 'own', speed: 130, count: 8 },
    { do: 'vanish' },
  ),
  curling: every(
    6,
    { speed: 60, count: 16 },
    { do: 'turn', aim: 'last', degrees: 1, ticks: 70 },
    { do: 'speed', speed: 200, ticks: 90 },
  ),
  'stop and aim': every(
    8,
    { speed: 240, count: 18 },
    { do: 'speed', speed: 0, ticks: 30 },
    { do: 'wait', ticks: 60 },
    { do: 'turn' },
    { do: 'speed', speed: 200, ticks: 20 },
  ),
};

async function* besidePeer(library, packOf) {
  const { builtInKinds, createBullets, createRng, exportContent, fireAttack, stepBullets } = library;
  const folder = mkdtempSync(join(tmpdir(), 'setpiece-bulletml-'));
  const [peer, file] = [join(folder, 'peer'), join(folder, 'pattern.xml')];
  execFileSync('g++', ['-O2', '-w', join(root, 'bench/bulletml-peer.cpp'), '-lbulletml', '-o', peer]);
  for (const [name, script] of Object.entries(SCRIPTS)) {
    const pack = packOf(script);
    writeFileSync(file, exportContent(builtInKinds, pack, 'bulletml', { address: 'attacks/a' }));
    const moves = {};
    function pass() {
      const [bullets, rng] = [createBullets(FIELD), createRng(1)];
      fireAttack(bullets, pack, 'a', ATTACKER);
      for (moves.ours = 0; bullets.tick < TICKS; moves.ours += bullets.count)
        stepBullets(bullets, pack, TARGET, rng);
    }
    function theirs(isTuned) {
      const [ms, , moved] = JSON.parse(
        execFileSync(peer, [file, `${TICKS}`, `${PASSES}`, `${isTuned}`], { encoding: 'utf8' }),
      );
      moves.theirs = moved;
      return ms;
    }
    const figures = await sideBySide(15, {
      Setpiece: () => cpuTimeOf(() => Array.from({ length: PASSES }, pass)) / PASSES,
      libbulletml: () => theirs(0),
      'with a tuned host': () => theirs(1),
    });
    assert.ok(
      Math.abs(moves.ours / moves.theirs - 1) < 0.002,
      `The two moved other bullets: ${JSON.stringify(moves)}`,
    );
    const note = `${Math.round(moves.ours / TICKS)} bullets on average`;
    yield {
      work: `20 s of the pattern "${name}"`,
      unit: 'ms',
      figures,
      ratio: figures.libbulletml / figures.Setpiece,
      target: { atLeast: 1.5 },
      note,
    };
  }
  rmSync(folder, { recursive: true });
}

function* crowd({ createBullets, createRng, fireAttack, stepBullets }, packOf) {
  const script = every(
    1,
    { aim: 'last', degrees: '7 + chance', speed: 20, count: 100 },
    { do: 'turn', aim: 'own', degrees: 40, ticks: 20 },
  );
  const pack = packOf(script.with(0, { do: 'repeat', times: 7000 }), { lifeSeconds: 200 / 60 });
  const [bullets, rng] = [createBullets(FIELD), createRng(1)];
  fireAttack(bullets, pack, 'a', ATTACKER);
  const ticks = (count) => {
    for (let left = count; left > 0; left--) stepBullets(bullets, pack, TARGET, rng);
  };
  ticks(2000);
  const [times, garbage] = [[], []];
  for (let round = 0; round < 15; round++) {
    const before = getHeapStatistics().used_heap_size;
    times.push(cpuTimeOf(() => ticks(200)) / 200);
    garbage.push((getHeapStatistics().used_heap_size - before) / 200);
  }
  assert.equal(bullets.count, 20_000);
  yield {
    work: 'A tick of 20,000 bullets, of which 2,000 are turning and 100 are new',
    unit: 'ms',
    figures: { Setpiece: median(times) },
    target: { atMost: 2 },
  };
  yield {
    work: "Garbage in that tick, with the measuring's own",
    unit: 'bytes',
    figures: { Setpiece: median(garbage) },
    target: { atMost: 16 },
  };
}

/** In the page. Reading a pixel makes the canvas rasterise. */
async function drawFrames({ pack, field, frames }) {
  if (!window.shown) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    canvas.style.cssText = `width:${field.width}px;height:${field.height}px`;
    window.shown = { canvas, pack, bullets: setpiece.createBullets(), rng: setpiece.createRng(1) };
    setpiece.fireAttack(window.shown.bullets, pack, 'a', { x: 0, y: 0 });
  }
  const { canvas, bullets, rng, pack: known } = window.shown;
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    setpiece.stepBullets(bullets, known, field, rng);
    setpiece.paint(canvas, field, (screen) => {
      screen.fill('#000000');
      setpiece.drawBullets(screen, bullets, known);
    });
    canvas.getContext('2d').getImageData(0, 0, 1, 1);
  }
  return bullets.count;
}

export async function* measure(lab) {
  const library = await importLibrary();
  const { builtInGames: games, builtInKinds: kinds, dodge, packWith } = library;
  const { bolt } = library.starterPack().sprites;
  const packOf = (script, fields) =>
    packWith({
      sprites: { bolt },
      attacks: { a: { shape: 'script', lifeSeconds: 60, shotRadius: 4, script, ...fields } },
    });
  if (existsSync('/usr/include/bulletml')) yield* besidePeer(library, packOf);
  else console.error("Install Debian's libbulletml-dev and g++ to measure bullets beside it.");
  yield* crowd(library, packOf);

  const scattered = {
    depth: 1,
    do: 'fire',
    degrees: '360 * chance',
    speed: 3,
    x: '20 + 560 * chance',
    y: '20 + 760 * chance',
  };
  for (const sprite of [undefined, 'bolt']) {
    const pack = packOf(
      [
        { do: 'repeat', times: 1000 },
        { ...scattered, count: 4, speed: 60, degrees: 0 },
        { depth: 2, do: 'speed', speed: 1, ticks: 9 },
      ],
      { shotRadius: 5, sprite },
    );
    const page = await lab.openBare();
    const meter = await meterOf(page);
    const draw = async () =>
      assert.equal(await page.evaluate(drawFrames, { pack, field: FIELD, frames: 10 }), 4000);
    const figures = await sideBySide(15, { Setpiece: async () => (await meter.cpuMs(draw)) / 10 });
    await page.close();
    yield {
      work: `A frame of 4,000 ${sprite ? 'turned sprites' : 'glowing bullets'}, stepped, drawn and rasterised`,
      unit: 'ms',
      figures,
      target: { atMost: 1000 / 60 },
    };
  }

  const varied = every(5, { aim: 'last', degrees: '11 + 4 * chance', speed: '130 + 60 * rank', count: 5 });
  for (const [name, script] of Object.entries({ ...SCRIPTS, 'by rank and chance': varied })) {
    let found;
    const seconds =
      cpuTimeOf(() => (found = dodge({ kinds, games }, packOf(script), { address: 'attacks/a' }))) / 1000;
    const note = `${found.dodged ? 'dodged' : 'none found'}, in ${found.trials} trials`;
    yield {
      work: `Judging 20 s of "${name}", with its margins`,
      unit: 's',
      figures: { Setpiece: seconds },
      target: { atMost: 5 },
      note,
    };
  }
}
