// The best play of a bonus round. The search only proposes inputs: what is reported is what the game makes of them.
//
// Every shot that would touch a ship is listed first, with the game's own swept test. A beam search then chains
// shots that the ship can move between and reload for, moving as a pointer does, to any whole pixel. Up to eight
// attempts, each finer, favour the ships that the last one missed.

import { type Address, splitAddress } from '../../../content/data/address.ts';
import { withValueAt } from '../../../content/data/path.ts';
import { orFault, refuse } from '../../../content/data/problem.ts';
import { homeRoundId, shipsFlying } from '../../../content/kinds/rounds/home.ts';
import { shipName } from '../../../content/kinds/ships/ship.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { type Content, nameAt } from '../../../content/pack/content.ts';
import { MOST_TICKS, type Recording } from '../../../content/recording/recording.ts';
import type { Catalogue } from '../../core/catalogue.ts';
import type { Solver } from '../../core/game.ts';
import { withCommas } from '../../core/text.ts';
import { recordingOf } from '../../replay/replay.ts';
import { Timeline } from '../../replay/timeline.ts';
import { hitsOf, planOf } from './bonus.ts';
import { playedShip } from './campaign.ts';
import { type FiringRange, rangeOf, type Target } from './solver-range.ts';
import { type Play, search } from './solver-search.ts';
import type { BonusStage, ShooterState } from './state.ts';

export interface MissedShip {
  /** Indexes, from 0: of the wave in its round, and of the ship in order of entry. */
  wave: number;
  ship: number;
  /** For how long a bullet could have touched it, had the player gone for it alone. */
  reachSeconds: number;
  /** Those times, counted from the end of the opening. */
  spans: [from: number, to: number][];
}

export interface Solution {
  /** A sentence that names the ship which it was found for, unless that can only be the round's own. */
  flown: string | undefined;
  hits: number;
  of: number;
  score: number;
  /** The recording proves a perfect round. Anything less is only the best that was found. */
  perfect: boolean;
  missed: MissedShip[];
  recording: Recording;
}

/** From quick and coarse to slow and fine. Each also gives more weight to the ships that the one before it missed. */
const ATTEMPTS = [
  { width: 3, patience: 60, slack: 24 },
  { width: 6, patience: 30, slack: 24 },
  { width: 8, patience: 120, slack: 16 },
  { width: 16, patience: 60, slack: 16 },
  { width: 16, patience: 30, slack: 8 },
  { width: 32, patience: 120, slack: 16 },
  { width: 32, patience: 60, slack: 8 },
  { width: 16, patience: 60, slack: 0 },
];
const QUICK_ATTEMPTS = 2;
/** @limit Players' ships that fly a round that is solved. Each has a search of its own. */
const MOST_PLAYER_SHIPS = 8;
const BOOST = 1.3;
/** Shots times widths, over all attempts. It bounds the time that a large round takes. */
const EFFORT = 6_000_000;

function playedOut({ catalogue, startContent, options }: Timeline, last: Play): Timeline {
  const shots: Play[] = [];
  for (let play = last; play.earlier; play = play.earlier) shots.push(play);
  const timeline = new Timeline(catalogue, startContent, options);
  const { head } = timeline;
  while (!head.outcome && head.tick < MOST_TICKS) {
    const fire = shots.at(-1)?.tick === head.tick + 1;
    timeline.record({ pointerX: (fire ? shots.pop() : shots.at(-1))?.x, fire });
  }
  return timeline;
}

const stageOf = ({ head }: Timeline) => (head.state as ShooterState).stage as BonusStage;

function missedShip({ wave, ship, ticksInReach }: Target): MissedShip {
  const spans: MissedShip['spans'] = [];
  ticksInReach.forEach((tick, index) => {
    if (ticksInReach[index - 1] === tick - 1) spans.at(-1)![1] = secondsOf(tick);
    else spans.push([secondsOf(tick), secondsOf(tick)]);
  });
  return { wave, ship, reachSeconds: secondsOf(ticksInReach.length), spans };
}

function bestTimeline(start: Timeline, range: FiringRange, isQuick: boolean): Timeline {
  const { targets, shots } = range;
  const inReach = targets.filter(({ chances }) => chances.length > 0).length;
  const size = [...shots.values()].reduce((sum, row) => sum + row.length, 0);
  let weights = targets.map(() => 1);
  let best: Timeline | undefined;
  let spent = 0;
  for (const attempt of isQuick ? ATTEMPTS.slice(0, QUICK_ATTEMPTS) : ATTEMPTS) {
    spent += size * attempt.width;
    if (best && (hitsOf(stageOf(best)) >= inReach || spent > EFFORT)) break;
    const timeline = playedOut(start, search(range, { ...attempt, weights }));
    const { destroyed } = stageOf(timeline);
    weights = targets.map(
      ({ wave, ship }, index) => weights[index]! * (destroyed[wave]!.includes(ship) ? 1 : BOOST),
    );
    if (!best || hitsOf(stageOf(timeline)) > hitsOf(stageOf(best))) best = timeline;
  }
  return best!;
}

function roundIdOf(content: Content, play: Address): string | undefined {
  const { kind, id } = splitAddress(play);
  return kind === 'rounds' ? id : homeRoundId(content, id);
}

/** The ids of the ships that players fly a round with, or a pattern's first round. */
export const shipsFor = (content: Content, play: Address): (string | undefined)[] =>
  shipsFlying(content, roundIdOf(content, play));

function solveWith(
  catalogue: Catalogue,
  ship: string | undefined,
  project: Content,
  play: Address,
  pickups: readonly string[],
  isQuick: boolean,
): Solution {
  // A round that is played alone flies its own ship, so a copy that names this one stands in for it.
  const round = roundIdOf(project, play);
  const standsIn = round !== undefined && project.rounds[round]!.ship !== ship;
  const content = standsIn ? withValueAt(project, ['rounds', round, 'ship'], ship) : project;
  const options = { play, seed: 1, from: pickups.length > 0 ? { pickups } : undefined };
  const start = new Timeline(catalogue, content, options);
  const state = start.head.state as ShooterState;
  const range = rangeOf(content, planOf(content, stageOf(start)), playedShip(state, content), state);
  const timeline = bestTimeline(start, range, isQuick);
  const stage = stageOf(timeline);
  const missed = range.targets
    .filter((target) => !stage.destroyed[target.wave]!.includes(target.ship))
    .map(missedShip);
  const of = range.targets.length;
  return {
    flown: standsIn ? `Flown with ${shipName(project, ship)}, as in its campaign.` : undefined,
    hits: hitsOf(stage),
    of,
    score: timeline.head.score,
    perfect: of > 0 && missed.length === 0,
    missed,
    recording: recordingOf(timeline, standsIn ? [`rounds/${round}`] : []),
  };
}

/**
 * Answers for the one of `ships` that does worst. `pickups` are power-ups that are fresh when the round opens. A quick
 * search is the start of the full one. Throws a PackError for a round past the limits.
 */
export function solve(
  catalogue: Catalogue,
  content: Content,
  play: Address,
  pickups: readonly string[] = [],
  isQuick = false,
  ships = shipsFor(content, play),
): Solution {
  if (ships.length > MOST_PLAYER_SHIPS)
    refuse(
      `is too large to search: it is flown with more than the limit of ${MOST_PLAYER_SHIPS} different ships`,
    );
  const found = ships.map((ship) => solveWith(catalogue, ship, content, play, pickups, isQuick));
  const worst = found.reduce((one, other) => (other.hits < one.hits ? other : one));
  if (ships.length === 1) return worst;
  const name = shipName(content, ships[found.indexOf(worst)]);
  return {
    ...worst,
    flown: `Flown with ${name}, which does worst of the ${ships.length} ships that fly it.`,
  };
}

export const trySolve = (...args: Parameters<typeof solve>) => orFault(() => solve(...args));

export const reachText = ({ reachSeconds }: MissedShip): string =>
  reachSeconds > 0 ? `in reach for ${reachSeconds.toFixed(2)} s` : 'never in reach';

export const solver: Solver = {
  plays: ['rounds', 'patterns'],
  takes: () => ['pickups'],
  solve(catalogue, content, play, { pickups }) {
    const { recording, missed, ...found } = solve(catalogue, content, play, pickups);
    const { hits, of, score, perfect, flown } = found;
    return {
      recording,
      isPerfect: perfect,
      lines: [
        `${nameAt(content, play)}: ${perfect ? 'can be perfected,' : 'best found'} ${hits} / ${of}, ${withCommas(score)} points.`,
        ...(flown ? [`  ${flown}`] : []),
        ...missed.map((each) => `  Missed wave ${each.wave + 1}, ship ${each.ship + 1}: ${reachText(each)}`),
      ],
      facts: {
        ...found,
        missed: missed.map(({ wave, ship, reachSeconds }) => ({
          wave: wave + 1,
          ship: ship + 1,
          reachSeconds,
        })),
      },
    };
  },
};
