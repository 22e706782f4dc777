// Plays with a mouse. It looks, presses, drags for as long as it takes to react, and lets go; so every fling answers
// the room as it was a moment before.

import { nextRandom, randomBetween, type Rng } from '../../../content/math/rng.ts';
import { ticksOf } from '../../../content/math/time.ts';
import { angleOf, DEGREE, polar, TAU } from '../../../content/math/trig.ts';
import {
  add,
  centreOf,
  clamp,
  distance,
  ORIGIN,
  type Point,
  scale,
  subtract,
  withLength,
} from '../../../content/math/vector.ts';
import { BOT_DELAY_SECONDS, scatter, type SkillName, type Steer } from '../../core/bot.ts';
import { hasClearWay } from '../../rooms/grid.ts';
import { blastsIn, flung, type Guess, look, rollOn } from './bot-guess.ts';
import { nextErrand, nextStop } from './bot-route.ts';
import { promptButton } from './chests.ts';
import { statOf } from './player.ts';
import type { Setting } from './room.ts';
import { settingOf } from './setting.ts';
import { type BounceState, placeOf, PLAYER } from './state.ts';

const SKILLS = {
  novice: { aimDegrees: 9, powerError: 0.15, pauseSeconds: [0.2, 0.6], lead: 0.4, notices: 0.5, escapes: 4 },
  expert: { aimDegrees: 4, powerError: 0.07, pauseSeconds: [0.2, 0.45], lead: 1, notices: 0.9, escapes: 10 },
} as const;

/** How far beyond a fling it thinks. */
const FORESIGHT_TICKS = 30;
/** What a fling is worth: one that it wants, a hit on top of that, and each heart that it would lose. */
const MERIT = { wanted: 1, hit: 1, heart: -6 };
/** Long enough to read a chest's question. */
const READING_TICKS = 45;
const LEAST_POWER = 0.15;
const RUT_CELLS = 2;

interface Fling {
  angle: number;
  power: number;
}

/** At each enemy that is in the open; else along the way to one, or to whatever comes next. */
function wantedFlings(state: BounceState, setting: Setting, guess: Guess, launchSpeed: number): Fling[] {
  const { grid } = setting;
  const { bodies } = guess;
  const ball = placeOf(guess, PLAYER);
  const radius = bodies.radius[PLAYER]!;
  const flings: Fling[] = [];
  for (let body = 1; body < bodies.x.length; body++) {
    const place = placeOf(guess, body);
    const seconds = distance(ball, place) / launchSpeed;
    const target = add(place, scale({ x: bodies.speedX[body]!, y: bodies.speedY[body]! }, seconds));
    const touch = add(place, withLength(subtract(ball, place), radius + bodies.radius[body]!));
    if (hasClearWay(grid, ball, touch, radius))
      flings.push({ angle: angleOf(subtract(target, ball)), power: 1 });
  }
  if (flings.length > 0) return flings;

  const foes = state.foes.map((_, index) => placeOf(state, index + 1));
  const stop = foes.length > 0 ? nextStop(grid, ball, radius, foes) : nextErrand(state, setting, ball);
  if (!stop) return [];
  // Friction would bring the ball to rest a little beyond it, were it not flung again first.
  const speed = 1.5 * Math.max(1, bodies.friction[PLAYER]!) * (distance(ball, stop) + grid.cell / 2);
  return [{ angle: angleOf(subtract(stop, ball)), power: clamp(speed / launchSpeed, LEAST_POWER, 1) }];
}

export function createBounceBot(name: SkillName, rng: Rng): Steer<BounceState> {
  const skill = SKILLS[name];
  const reactionTicks = ticksOf(BOT_DELAY_SECONDS[name]);
  const notices = () => nextRandom(rng) < skill.notices;
  let drag: { pull: Point; fromTick: number; untilTick: number } | undefined;
  let restsUntil = 0;
  let blastsSeen = 0;
  /** Flings in a row that only got out of the way. Each makes it bolder, so that it does cross a row of spikes. */
  let dodges = 0;
  /** Where it has been stuck, and for how many flings. Each is harder, which gets it out of a well or mud. */
  let rut = { place: ORIGIN, flings: 0 };

  function choose(state: BounceState, setting: Setting, waitTicks: number): Fling | undefined {
    const { grid, dungeon } = setting;
    const launchSpeed = statOf(setting, state.player.upgrades, 'launchSpeed');
    const guess = look(state, setting, skill.lead, notices);
    rollOn(guess, grid, waitTicks, Infinity);
    const judged = (fling: Fling, isWanted: boolean) => {
      const after = flung(guess, polar(fling.power * launchSpeed, fling.angle));
      const { hits, hearts } = rollOn(after, grid, FORESIGHT_TICKS, dungeon.player.hitSpeed);
      const merit =
        Number(isWanted) * MERIT.wanted + Number(hits) * MERIT.hit + (hearts * MERIT.heart) / (1 + dodges);
      return { fling, isWanted, hearts, merit };
    };

    const options = wantedFlings(state, setting, guess, launchSpeed).map((fling) => judged(fling, true));
    const [first] = options;
    if (!first && state.foes.length === 0) return undefined;
    if (options.every(({ hearts }) => hearts > 0)) {
      if (first)
        options.push(judged({ ...first.fling, power: Math.max(LEAST_POWER, first.fling.power / 2) }, true));
      const turn = nextRandom(rng);
      for (let way = 0; way < skill.escapes; way++) {
        const power = state.foes.length > 0 ? 0.7 : LEAST_POWER;
        options.push(judged({ angle: (turn + way / skill.escapes) * TAU, power }, false));
      }
    }
    const best = options.reduce((one, other) => (other.merit > one.merit ? other : one));
    dodges = best.isWanted ? 0 : dodges + 1;
    return best.fling;
  }

  function startDrag(state: BounceState, setting: Setting): typeof drag {
    const waitTicks = Math.max(reactionTicks, state.player.reloadTicks);
    const fling = choose(state, setting, waitTicks);
    if (!fling) return undefined;
    const ball = placeOf(state, PLAYER);
    const isStuck = distance(ball, rut.place) < RUT_CELLS * setting.grid.cell;
    rut = isStuck ? { ...rut, flings: rut.flings + 1 } : { place: ball, flings: 0 };
    const effort = 1 + Math.max(0, rut.flings - 2) / 4 + scatter(rng, skill.powerError);
    const power = clamp(fling.power * effort, LEAST_POWER, 1.2);
    const angle = fling.angle + scatter(rng, skill.aimDegrees * DEGREE);
    const pull = polar(power * setting.dungeon.feel.dragLength, angle);
    return { pull, fromTick: state.tick, untilTick: state.tick + waitTicks };
  }

  return (state, content) => {
    const { tick, prompt } = state;
    if (prompt || state.ending) drag = undefined;
    if (state.ending) return {};
    if (prompt) {
      const { x, y } = promptButton(content.field, 'open');
      return { pointerX: x, pointerY: y, pointerDown: prompt.ticks >= READING_TICKS && !state.held.pointer };
    }

    const setting = settingOf(state, content);
    const blasts = blastsIn(state, setting).length;
    // A wind-up that it notices makes it think again, even in the middle of a drag.
    const isStartled = blasts > blastsSeen && notices();
    blastsSeen = blasts;
    if (isStartled || (!drag && tick >= restsUntil)) {
      drag = startDrag(state, setting);
      restsUntil = tick + reactionTicks;
    }
    if (!drag) return {};

    const { pull, fromTick, untilTick } = drag;
    const { x, y } = subtract(
      centreOf(content.field),
      scale(pull, (tick - fromTick) / (untilTick - fromTick)),
    );
    if (tick < untilTick) return { pointerX: x, pointerY: y, pointerDown: true };
    drag = undefined;
    restsUntil = tick + ticksOf(randomBetween(rng, skill.pauseSeconds[0], skill.pauseSeconds[1]));
    return { pointerX: x, pointerY: y };
  };
}
