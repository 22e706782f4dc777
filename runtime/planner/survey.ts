// What a planner learns of a game before it plays, from a few short runs of random input on seeds of its own.

import type { Address } from '../../content/data/address.ts';
import { cached, memoByItem } from '../../content/data/memo.ts';
import { formatPath, type Path, valueAt } from '../../content/data/path.ts';
import { createRng } from '../../content/math/rng.ts';
import { ticksOf } from '../../content/math/time.ts';
import { lengthOf, type Point } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { copyState } from '../core/copy-state.ts';
import type { GameDefinition } from '../core/game.ts';
import type { GameState } from '../core/rules.ts';
import { Session } from '../core/session.ts';
import { type Seeds, seedsIn } from './chance.ts';
import { createRandomBot } from './random-bot.ts';
import { type Thing, thingsIn, wayBetween } from './things.ts';
import { walkState } from './walk.ts';

/** The thing that the player moves. */
export interface Avatar {
  /** An axis along which it never moves has no path. */
  paths: { x: Path | undefined; y: Path | undefined };
  /** How far it can go in STRIDE_TICKS. */
  stride: number;
}

export interface Survey {
  /** The inputs that the rules were seen to read. */
  heeded: ReadonlySet<string>;
  avatar: Avatar | undefined;
  /** Of the player's lives or health, for a game that may not say when it takes them. */
  health: Path | undefined;
  seeds: Seeds;
  /** How many objects and lists the state has at most, which is the best guess at what a tick costs. */
  size: number;
}

export const STRIDE_TICKS = 15;
export const HEALTH_NAME = /^(player)?(hp|health|hitPoints|lives|life|hearts)(Left)?$/i;

const SEEDS = [1_357_924_680, 864_213_579, 2_046_813_597, 475_869_213];
const RUN_TICKS = ticksOf(12);
const PLAYER_NAME = /player|hero|ship|paddle|^me\b/i;
const FOLLOWER_NAME = /cam|view|scroll|cursor|pointer|mouse|hand|input|held/i;

export function placeAt(state: object, paths: Avatar['paths']): Point {
  const at = (path: Path | undefined) => (path ? Number(valueAt(state, path)) : NaN);
  return { x: at(paths.x), y: at(paths.y) };
}

function playRandomly(session: Session, seed: number, ticks: number, after: () => unknown): void {
  const steer = createRandomBot(session.rules.buttons ?? [], createRng(seed, 'survey'));
  for (let tick = 0; tick < ticks && !session.outcome; tick++) {
    session.step(steer(session.state, session.content));
    after();
  }
}

/** The thing that is most often the first to be elsewhere when the same state gets other input. */
function findAvatar(session: Session, runs: readonly GameState[][]): Avatar | undefined {
  const states = runs.flatMap((run) => run.filter((state, index) => index % 4 === 0 && !state.outcome));
  const votes = new Map<string, { thing: Thing; count: number; moves: Point }>();
  states.forEach((state, index) => {
    const things = thingsIn(state, new Map()).filter(
      ({ sort, paths }) =>
        !FOLLOWER_NAME.test(sort.name) &&
        paths.x.every((key) => typeof key === 'string' || key === 0 || key === paths.x.at(-1)),
    );
    const [one, other] = [0, 1].map((side) => {
      const track: Point[][] = [];
      session.state = copyState(state);
      playRandomly(session, 2 * index + side, 40, () =>
        track.push(things.map(({ paths }) => placeAt(session.state, paths))),
      );
      return track;
    }) as [Point[][], Point[][]];
    const partings = things.map((_, at) => {
      const ways = one
        .slice(0, other.length)
        .map((places, tick) => wayBetween(places[at]!, other[tick]![at]!));
      return { tick: ways.findIndex(({ x, y }) => x || y), ways };
    });
    const first = Math.min(...partings.flatMap(({ tick }) => (tick < 0 ? [] : tick)));
    things.forEach((thing, at) => {
      const { tick, ways } = partings[at]!;
      if (tick !== first) return;
      const vote = cached(votes, formatPath(thing.paths.x), () => ({
        thing,
        count: 0,
        moves: { x: 0, y: 0 },
      }));
      vote.count += PLAYER_NAME.test(thing.sort.name) ? 1.5 : 1;
      for (const axis of ['x', 'y'] as const) if (ways.some((way) => way[axis])) vote.moves[axis]++;
    });
  });
  const isAlwaysThere = ({ paths }: Thing) =>
    states.every((state) => Object.values(placeAt(state, paths)).some(Number.isFinite));
  const best = [...votes.values()]
    .sort((a, b) => b.count - a.count)
    .find(({ thing }) => isAlwaysThere(thing));
  if (!best || best.count < states.length / 6) return undefined;
  const paths = {
    x: best.moves.x ? best.thing.paths.x : undefined,
    y: best.moves.y ? best.thing.paths.y : undefined,
  };
  const strides = runs
    .flatMap((run) =>
      run.slice(1).map((state, at) => lengthOf(wayBetween(placeAt(run[at]!, paths), placeAt(state, paths)))),
    )
    .filter(Boolean)
    .sort((a, b) => a - b);
  return { paths, stride: strides[Math.floor(strides.length * 0.75)] ?? 1 };
}

function findHealth(state: object, avatar: Avatar | undefined): Path | undefined {
  const body = (avatar?.paths.x ?? avatar?.paths.y ?? []).slice(0, -1);
  const holders = [[], ['player'], ...body.map((_, index) => body.slice(0, index + 1))];
  return holders
    .flatMap((path) => Object.keys(valueAt(state, path) ?? {}).map((key) => [...path, key]))
    .find((path) => HEALTH_NAME.test(String(path.at(-1))) && typeof valueAt(state, path) === 'number');
}

const noting = <Value extends object>(value: Value, note: (key: string) => void): Value =>
  new Proxy(value, { get: (target, key) => (note(String(key)), Reflect.get(target, key)) });

/** The same game, but it adds the name of each input that it reads to `heeded`, such as `moveX` or `buttons.dash`. */
export const heeding = (game: GameDefinition, heeded: Set<string>): GameDefinition => ({
  ...game,
  step(state, content, input, emit) {
    const buttons = noting(input.buttons, (name) => heeded.add(`buttons.${name}`));
    game.step(
      state,
      content,
      noting({ ...input, buttons }, (name) => heeded.add(name)),
      emit,
    );
  },
});

export function sizeOf(state: object): number {
  let size = 0;
  walkState(state, () => size++);
  return size;
}

/** It is the same for every seed that is played, so a run still depends on nothing but its own. */
export const surveyOf = memoByItem((content: Content, game: GameDefinition, play: Address): Survey => {
  const heeded = new Set<string>();
  const runs: { seed: number; states: GameState[] }[] = [];
  let avatar: Avatar | undefined;
  try {
    let session: Session | undefined;
    for (const seed of SEEDS.filter((each) => !game.obstacle?.(content, play, each))) {
      const played = (session = new Session(heeding(game, heeded), content, { play, seed }));
      const states = [copyState(played.state)];
      runs.push({ seed, states });
      playRandomly(played, seed, RUN_TICKS, () => {
        if (played.tick % STRIDE_TICKS === 0 || played.outcome) states.push(copyState(played.state));
      });
    }
    avatar =
      session &&
      findAvatar(
        session,
        runs.map(({ states }) => states),
      );
  } catch {
    // A game's bug is told with its tick when a real run meets it. Until then the planner makes do with what it has.
  }
  const states = runs.map((run) => run.states);
  return {
    heeded,
    avatar,
    health: findHealth(states[0]?.[0] ?? {}, avatar),
    seeds: seedsIn(runs),
    size: Math.max(0, ...states.flat().map(sizeOf)),
  };
});
