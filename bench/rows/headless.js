import assert from 'node:assert/strict';
import { importLibrary } from '../lab.js';
import { sideBySide, cpuTimeOf } from '../measure.js';

/** Each game is played from seed after seed, until there are ten minutes of it. */
const TICKS = 36_000;

function record({ startSession }, pack, { play, from, player }) {
  const games = [];
  for (let seed = 1, ticks = 0; ticks < TICKS; seed++) {
    const options = { play, seed, from };
    const session = startSession(pack, options);
    const inputs = [];
    for (; !session.outcome && ticks < TICKS; ticks++) {
      inputs.push(player(session));
      session.step(inputs.at(-1));
    }
    games.push({ options, inputs, hash: session.hash() });
  }
  return games;
}

/** Times real time. Starting each game counts, and choosing its inputs does not. */
function replay({ startSession }, pack, games) {
  let ms = 0;
  for (const { options, inputs, hash } of games) {
    let session;
    ms += cpuTimeOf(() => {
      session = startSession(pack, options);
      for (const input of inputs) session.step(input);
    });
    assert.equal(session.hash(), hash);
  }
  return ((TICKS / 60) * 1000) / ms;
}

export async function* measure() {
  const library = await importLibrary();
  const pack = library.starterPack();
  const games = [
    { play: 'campaigns/arcade', player: library.sweep },
    { play: 'dungeons/descent', player: library.runBot() },
    ...Object.keys(pack.boards).map((id) => ({
      play: `boards/${id}`,
      from: { autopilot: true },
      player: () => ({}),
    })),
  ];
  const sides = games.map((game) => {
    const recorded = record(library, pack, game);
    return [game.play, () => replay(library, pack, recorded)];
  });
  for (const [play, speed] of Object.entries(await sideBySide(7, Object.fromEntries(sides))))
    yield {
      work: `Playing ${play} headless`,
      unit: '× real time',
      figures: { Setpiece: speed },
      target: { atLeast: 2000 },
    };
}
