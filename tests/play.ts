// Ways of playing a headless game in tests.

import { builtInKinds } from '../content/kinds/kinds.ts';
import { overlaps } from '../content/math/grid.ts';
import { createRng } from '../content/math/rng.ts';
import { steerOf } from '../runtime/core/bot.ts';
import * as core from '../runtime/core/catalogue.ts';
import { builtInGames } from '../runtime/games/games.ts';
import { createGame } from '../runtime/index.ts';
import * as pins from '../runtime/replay/pin-check.ts';
import * as replay from '../runtime/replay/replay.ts';
import { Tape } from '../runtime/replay/tape.ts';

export const catalogue = { kinds: builtInKinds, games: builtInGames };

export const startSession = core.startSession.bind(undefined, builtInGames);
export const timelineOf = replay.timelineOf.bind(undefined, catalogue);
export const checkPin = pins.checkPin.bind(undefined, catalogue);

/** The expert, in whichever sessions it is handed. */
export function runBot() {
  const bots = new Map();
  return (session) => {
    if (!bots.has(session))
      bots.set(session, steerOf(session.rules.bots.expert, createRng(session.state.seed, 'player')));
    return bots.get(session)(session.state, session.content);
  };
}

/** A screen that writes down what is drawn on it. */
export function recordFrame(session, scene = session.createScene(), settings = {}) {
  const frame = { texts: [], sprites: [], boxes: [], discs: [], polygons: [], fills: [] };
  const screen = {
    ...settings,
    context: { save() {}, beginPath() {}, rect() {}, clip() {}, restore() {} },
    sight: { x: 0, y: 0, ...session.content.field },
    fill: (color) => frame.fills.push(color),
    ring() {},
    polygon: (corners, color) => frame.polygons.push({ corners: [...corners], color }),
    disc: (x, y, radius, color) => frame.discs.push({ x, y, radius, color }),
    glow: (x, y, radius, color) => frame.discs.push({ x, y, radius, color }),
    crowd: (_count, draw) =>
      draw({
        glow: screen.glow,
        sprite: (sprite, x, y, seconds, turn, width) => screen.sprite(sprite, x, y, seconds, turn, { width }),
      }),
    within: (_x, _y, _scale, draw) => draw(screen),
    box: (x, y, width, _height, color) => frame.boxes.push({ x, y, width, color }),
    sprite: ({ name }, x, y, _seconds, turn, style) => frame.sprites.push({ name, x, y, turn, ...style }),
    tiles: (tiles, { sprite: { name }, cell, range }) =>
      tiles
        .filter((tile) => overlaps(tile, range))
        .forEach(({ x, y, width, height, frame: shown }) =>
          frame.sprites.push({ name, x: (x + width / 2) * cell, y: (y + height / 2) * cell, frame: shown }),
        ),
    text: (text, _x, _y, { color, size }) => frame.texts.push({ text, color, size }),
  };
  scene.draw(screen, session.state, session.content, 1);
  return frame;
}

export const textsOf = (session) => recordFrame(session).texts.map(({ text }) => text);

export function stepTimes(game, ticks, input?) {
  for (let tick = 0; tick < ticks; tick++) game.step(input);
  return game;
}

export function stepUntil(game, isDone, inputFor = (_game) => ({})) {
  while (!isDone(game)) {
    if (game.outcome || game.tick > 200_000)
      throw new Error(`It never happened; the outcome is ${game.outcome}.`);
    game.step(inputFor(game));
  }
  return game;
}

/** For `stepUntil`: whether the last tick had an event of this type. */
export const has = (type) => (game) => game.events.some((event) => event.type === type);

export const playOut = (game, inputFor?) => stepUntil(game, ({ outcome }) => outcome, inputFor);

/** Sweeps from side to side with fire held. */
export const sweep = ({ tick }) => ({ moveX: tick % 150 < 75 ? 1 : -1, fire: true });

/** A gun whose single bullet covers the whole field, so that each shot is exactly one hit if anything is there. */
export const SURE_GUN = {
  shotsPerSecond: 60,
  maxBullets: 1,
  bulletSpeed: 100_000,
  bulletBox: { width: 1400, height: 200 },
};

/** Its score and hash in the game that ships. */
export function replayed(pack, { play, seed, from, inputs, result }) {
  const [game, tape] = [createGame(pack, { play, seed, from }), Tape.read(inputs, result.ticks)];
  while (!game.outcome) game.step(tape.at(game.tick));
  return [game.score, game.hash()];
}
