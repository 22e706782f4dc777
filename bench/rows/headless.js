import assert from 'node:assert/strict';
import { importLibrary } from '../lab.js';
import { sideBySide, cpuTimeOf } from '../measure.js';

/** The expert bot plays each game, from seed after seed, until there are ten minutes of it. */
const TICKS = 36_000;

function record({ builtInGames, playRun }, content, play) {
  const games = [];
  for (let seed = 1, left = TICKS; left > 0; seed++) {
    const inputs = [];
    const { hash } = playRun(builtInGames, { content, play, bot: 'expert', maxTicks: left }, seed, inputs);
    games.push({ options: { play, seed }, inputs, hash });
    left -= inputs.length;
  }
  return games;
}

/** Times real time. Starting each game counts, and choosing its inputs does not. */
function replay({ createGame }, pack, games) {
  let ms = 0;
  for (const { options, inputs, hash } of games) {
    let game;
    ms += cpuTimeOf(() => {
      game = createGame(pack, options);
      for (const input of inputs) game.step(input);
    });
    assert.equal(game.hash(), hash);
  }
  return ((TICKS / 60) * 1000) / ms;
}

export async function* measure() {
  const library = await importLibrary();
  const pack = library.starterPack();
  const games = ['campaigns', 'dungeons', 'boards'].flatMap((kind) =>
    Object.keys(pack[kind]).map((id) => `${kind}/${id}`),
  );
  const sides = games.map((play) => {
    const recorded = record(library, pack, play);
    return [play, () => replay(library, pack, recorded)];
  });
  for (const [play, speed] of Object.entries(await sideBySide(7, Object.fromEntries(sides))))
    yield {
      work: `Playing ${play} headless`,
      unit: '× real time',
      figures: { Setpiece: speed },
      target: { atLeast: 2000 },
    };
}
