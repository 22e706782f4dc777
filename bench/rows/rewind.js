import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ensureCli } from '../../scripts/ensure-built.js';
import { root } from '../../scripts/run.js';
import { run } from '../command.js';
import { importLibrary } from '../lab.js';
import { median, timeOf } from '../measure.js';

const TICKS = 10 * 60 * 60;
const OPTIONS = { play: 'dungeons/tower', seed: 1 };

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heldMb() {
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

export async function* measure() {
  const library = await importLibrary();
  const { Timeline, botFor, startSession, withValueAt } = library;
  const catalogue = { kinds: library.builtInKinds, games: [library.completeGame(library.twinStick)] };
  const file = join(root, 'dist/checkout/twin-stick.json');
  run(await ensureCli(), 'build', join(root, 'examples/twin-stick/content'), '-o', file);
  const pack = library.loadPack(readFileSync(file, 'utf8'));
  // With many hearts and little damage, the run is ten minutes of fighting.
  const player = { ...pack.dungeons.tower.player, hearts: 40, damage: 0.5 };
  const content = withValueAt(pack, ['dungeons', 'tower', 'player'], player);

  const session = startSession(catalogue.games, content, OPTIONS);
  const steer = botFor(catalogue.games[0], 'novice', content, OPTIONS.play, OPTIONS.seed);
  const [inputs, hashes] = [[], new Map()];
  for (let tick = 1; tick <= TICKS; tick++) {
    inputs.push(steer(session.state, content));
    session.step(inputs.at(-1));
    // A prime, so that these fall at every distance from a snapshot.
    if (tick % 179 === 0) hashes.set(tick, session.hash());
  }
  assert.equal(session.tick, TICKS);

  const before = heldMb();
  const timeline = new Timeline(catalogue, content, OPTIONS);
  for (const input of inputs) timeline.record(input);
  const mb = heldMb() - before;

  const times = [...hashes].reverse().map(([tick, hash]) => {
    const ms = timeOf(() => timeline.seek(session, tick));
    assert.equal(session.hash(), hash);
    return ms;
  });
  yield {
    work: `Rewinding to ${hashes.size} places in ten minutes of the twin-stick example`,
    unit: 'ms',
    figures: { slowest: Math.max(...times), median: median(times) },
    target: { atMost: 100 },
  };
  yield {
    work: 'The memory that those ten minutes take',
    unit: 'MB',
    figures: { timeline: mb },
    target: { atMost: 100 },
    note: `${timeline.snapshots.length} snapshots, and ${inputs.length} inputs`,
  };
}
