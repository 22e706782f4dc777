// Playing a plan in the mind: on a copy of the state, with draws of its own.

import type { Address } from '../../content/data/address.ts';
import { valueAt } from '../../content/data/path.ts';
import type { Rng } from '../../content/math/rng.ts';
import { centreOf, type Point } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { type Branch, copyState } from '../core/copy-state.ts';
import type { GameDefinition } from '../core/game.ts';
import type { Input } from '../core/input.ts';
import type { Log } from '../core/log.ts';
import type { GameState } from '../core/rules.ts';
import { Session } from '../core/session.ts';
import { reseed } from './chance.ts';
import type { View } from './gestures.ts';
import { HEALTH_NAME, heeding, placeAt, STRIDE_TICKS, type Survey } from './survey.ts';
import { walkState } from './walk.ts';

/** What comes of a plan. All that is later counts for less. */
export interface Outlook {
  /** In the game's own progress. */
  gain: number;
  /** In hits of the usual size. A loss is several. */
  harm: number;
  /** A win, and the stages and loot on the way to it. */
  feats: number;
  /** The health that other things lose. */
  wounds: number;
  inputs: Input[];
  /** The player's place after each stride. */
  trail: Point[];
  /** The game threw an exception at the last of the inputs. */
  hasThrown?: true;
}

/** One guess at how things stand when the hands are next free. */
export interface Guess {
  state: GameState;
  /** Other things that have health, each with the name for it. */
  foes: [foe: Branch, key: string][];
  /** Whether `state` has drawn anything at random since the player last saw it. */
  hasDrawn(): boolean;
}

/** For each tick. A gain is halved in 1.3 s, and harm in half that, as there is time yet to avoid it. */
const GAIN_FADE = 0.991;
const HARM_FADE = 0.982;
const LOSS_HITS = 3;
const WIN_FEATS = 6;
/** Progress may be slow to work out. */
const PROGRESS_TICKS = 3;

export function createMind(
  game: GameDefinition,
  content: Content,
  play: Address,
  seed: number,
  survey: Survey,
  reachTicks: number,
) {
  const { avatar, health, seeds } = survey;
  const heeded = new Set(survey.heeded);
  const session = new Session(game, content, { play, seed });
  const heedingSession = new Session(heeding(game, heeded), content, { play, seed });
  const hits = { count: 0, amount: 0 };

  const meIn = (state: object): Point => (avatar ? placeAt(state, avatar.paths) : centreOf(content.field));
  const progressIn = (state: GameState): number => game.progress(state, content);
  const healthIn = (state: object): number => (health ? Number(valueAt(state, health)) : 0);
  const inHits = (amount: number): number =>
    amount > 0 ? amount / ((hits.amount += amount) / ++hits.count) : 0;

  function advance(state: GameState, inputs: readonly Input[], on = session): void {
    on.state = state;
    try {
      for (const input of inputs) on.step(input);
    } catch {
      // The real run is about to play the same inputs, and will tell of it.
    }
  }

  /** `pending` are the inputs that the hands are already making. */
  function guess(seen: GameState, pending: readonly Input[], rng: Rng): Guess {
    const state = copyState(seen);
    const hasDrawn = reseed(state, seeds.streams, rng);
    advance(state, pending, session);
    return { state, foes: [], hasDrawn };
  }

  function withFoes(from: Guess): Guess {
    const { state } = from;
    const own = health && valueAt(state, health.slice(0, -1));
    const foes: Guess['foes'] = [];
    walkState(state, (branch) => {
      if (
        branch === own ||
        branch === (state as object) ||
        Array.isArray(branch) ||
        ArrayBuffer.isView(branch)
      )
        return;
      for (const key in branch)
        if (typeof branch[key] === 'number' && HEALTH_NAME.test(key)) foes.push([branch, key]);
    });
    return { ...from, foes };
  }

  /** It stops once the harm is past `mostHarm`. */
  function foresee(
    from: Guess,
    ticks: number,
    inputFor: (ahead: number, view: View) => Input,
    mostHarm = Infinity,
  ): Outlook {
    const copies = new Map<object, object>();
    const state = (session.state = copyState(from.state, copies));
    const log: Log = { stages: [], hurts: [], chests: [], rooms: [] };
    const note = game.log(session, log);
    const outlook: Outlook = { gain: 0, harm: 0, feats: 0, wounds: 0, inputs: [], trail: [] };
    const view = {
      state,
      field: content.field,
      me: meIn(state),
      closeBy: (avatar?.stride ?? 0) / 5,
      reachTicks,
    };
    let [progress, healthLeft, gainWeight, harmWeight] = [progressIn(state), healthIn(state), 1, 1];
    try {
      for (let ahead = 0; ahead < ticks && !state.outcome && outlook.harm <= mostHarm; ahead++) {
        const input = inputFor(ahead, view);
        outlook.inputs.push(input);
        session.step(input);
        view.me = meIn(state);
        if (ahead % STRIDE_TICKS === STRIDE_TICKS - 1) outlook.trail.push(view.me);
        let lost = healthLeft - (healthLeft = healthIn(state));
        if (session.events.length > 0) {
          const told = log.hurts.length;
          note();
          if (log.hurts.length > told)
            lost = log.hurts.slice(told).reduce((sum, { amount }) => sum + amount, 0);
          for (const { type } of session.events)
            if (type === 'stage' || type === 'loot') outlook.feats += gainWeight;
        }
        outlook.harm += harmWeight * (inHits(lost) + (state.outcome === 'lost' ? LOSS_HITS : 0));
        if (state.outcome === 'won') outlook.feats += gainWeight * WIN_FEATS;
        if (state.outcome || ahead % PROGRESS_TICKS === PROGRESS_TICKS - 1)
          outlook.gain -= gainWeight * (progress - (progress = progressIn(state)) || 0);
        gainWeight *= GAIN_FADE;
        harmWeight *= HARM_FADE;
      }
    } catch {
      outlook.hasThrown = true;
    }
    for (const [foe, key] of from.foes)
      outlook.wounds +=
        Math.max(0, Number(foe[key]) - Math.max(0, Number((copies.get(foe) as Branch)[key]))) || 0;
    return outlook;
  }

  return {
    heeded,
    meIn,
    guess,
    withFoes,
    progressIn,
    foresee,
    /** As `advance`, and it notes any input that the game has only now begun to read, as a shop might. */
    carryOut: (state: GameState, inputs: readonly Input[]) => advance(state, inputs, heedingSession),
  };
}

export type Mind = ReturnType<typeof createMind>;
