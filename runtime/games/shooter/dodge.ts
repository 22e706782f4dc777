// Whether an attack, a boss's phase or a stage can be dodged, and how easily. The search only proposes inputs: what is
// reported is what the game makes of them.
//
// Hit boxes are tried from a tenth of the ship's to six times it, and reactions up to 3 s. A late player learns of
// each bullet only that long after it is fired and never takes a move back, but foresees the whole course of a
// known one.

import { orFault } from '../../../content/data/problem.ts';
import { counted } from '../../../content/data/words.ts';
import { shipName } from '../../../content/kinds/ships/ship.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { roundTo, type Size } from '../../../content/math/vector.ts';
import { type Content, nameAt } from '../../../content/pack/content.ts';
import type { Recording } from '../../../content/recording/recording.ts';
import { type Catalogue, withoutOwnGame } from '../../core/catalogue.ts';
import type { Solver } from '../../core/game.ts';
import { Session } from '../../core/session.ts';
import { recordingOf } from '../../replay/replay.ts';
import { Timeline } from '../../replay/timeline.ts';
import { chartOf, dangersAlong, type SafetyChart, untouchedCells, wayToStandAt } from './dodge-chart.ts';
import { inputAt, type Line, lineOf, type Way, xOfCell } from './dodge-outlook.ts';
import { type Effort, searchWay } from './dodge-search.ts';
import { type DodgeQuestion, SECONDS, shipAsked, type Trial, trialsFor, withHitBox } from './dodge-trial.ts';
import { rules } from './rules.ts';
import type { Raid } from './state.ts';

export interface Dodging {
  /** Every trial was played through with no hit. Otherwise none was found, which does not prove that there is none. */
  dodged: boolean;
  /** In the recording, which ends with its first. */
  hits: number;
  /** The recording's: where no way was found, that trial, and else the first. */
  seed: number;
  rank: number;
  seconds: number;
  trials: number;
  /** Of those that were tried, the largest and the slowest that got through every trial. */
  largestHitBox: Size | undefined;
  slowestReactionSeconds: number | undefined;
  /** Where a ship that never moves again is not hit in any trial. */
  standStillAt: number | undefined;
  /** What was played, and with what, as sentences. */
  assumed: string;
  chart: SafetyChart;
  recording: Recording;
}

/** Times the ship's own. */
const HIT_BOXES = { larger: [1.25, 1.5, 2, 2.5, 3, 4, 6], smaller: [0.1, 0.2, 0.35, 0.5, 0.75] };
const REACTIONS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3];
/** For one search, and for all that measure one margin. A stage has some times as much. */
const EFFORT = { search: 80e6, margin: 45e6, stage: 6 };
const PLACES_TO_STAND = 4;

/** What the real game makes of a way. */
function flown(line: Line, way: Way): { ticks: number; isHit: boolean; isThrough: boolean } {
  const { trial } = line;
  const session = new Session(rules, trial.content, trial.options);
  let isHit = false;
  while (!isHit && session.tick < trial.mostTicks && !trial.isOver(session.state)) {
    session.step(inputAt(line, way, session.tick + 1));
    isHit = session.events.some(({ type }) => type === 'death');
  }
  return {
    ticks: session.tick,
    isHit,
    isThrough: !isHit && (!trial.fires || (session.state.stage as Raid).phase === 'cleared'),
  };
}

const effortFor = ({ fires }: Trial, amount: number): Effort => ({
  left: amount * (fires ? EFFORT.stage : 1),
});

/** The last of some ever harder choices that every trial gets through. A search that runs out of effort counts as a failure. */
function hardestPassed(
  trials: Trial[],
  choices: number[],
  passes: (trial: Trial, choice: number, effort: Effort) => boolean,
): number | undefined {
  const effort = effortFor(trials[0]!, EFFORT.margin);
  let hardest = choices.length - 1;
  for (const [index, trial] of trials.entries()) {
    // Each trial may spend an even share of what is left, so the last ones are tried too.
    const isPassed = (choice: number) => {
      const share = {
        left: Math.max(effort.left / (trials.length - index + 1), effortFor(trial, EFFORT.margin).left / 20),
      };
      const before = share.left;
      const result = passes(trial, choices[choice]!, share);
      effort.left -= before - share.left;
      return result;
    };
    if (index > 0 && isPassed(hardest)) continue;
    let [passed, failed] = [-1, index > 0 ? hardest : choices.length];
    while (failed - passed > 1) {
      const middle = (passed + failed) >> 1;
      if (isPassed(middle)) passed = middle;
      else failed = middle;
    }
    if ((hardest = passed) < 0) return undefined;
  }
  return choices[hardest];
}

function getsThrough(trial: Trial, effort: Effort, reactionSeconds?: number): boolean {
  const line = lineOf(trial);
  return flown(
    line,
    searchWay(line, effort, reactionSeconds === undefined ? undefined : ticksOf(reactionSeconds)),
  ).isThrough;
}

function placeToStand(lines: Line[]): number | undefined {
  const [line] = lines as [Line];
  const cells = untouchedCells(line, dangersAlong(line, wayToStandAt(line, line.middle))).slice(
    0,
    PLACES_TO_STAND,
  );
  const safe = cells.find((cell) => lines.every((each) => !flown(each, wayToStandAt(each, cell)).isHit));
  return safe === undefined ? undefined : Math.round(xOfCell(line, safe));
}

function assumedFor(
  { address, phase = 1 }: DodgeQuestion,
  trials: Trial[],
  { speed, hitBox }: Line['ship'],
  name: string,
): string {
  const ranks = [...new Set(trials.map(({ rank }) => rank))].sort((a, b) => a - b);
  const what = address.startsWith('stages/')
    ? 'The stage is played alone and cleared, with fire held'
    : address.startsWith('enemies/')
      ? `Phase ${phase} attacks for ${SECONDS.phase} s from high in the middle`
      : 'It is let loose once, from high in the middle';
  const tried = `${ranks[1] ? 'ranks' : 'rank'} ${ranks.join(', ')}, with ${counted(trials.length / ranks.length, 'seed')}`;
  return `${what}, at ${tried}. It is flown with ${name}: ${speed} px/s along its line, and a hit box of ${hitBox.width} × ${hitBox.height} px.`;
}

/** A quick one leaves out how hard it is. Throws a PackError. */
export function dodge(
  catalogue: Catalogue,
  content: Content,
  question: DodgeQuestion,
  isQuick = false,
): Dodging {
  const trials = trialsFor(catalogue, content, question);
  const lines = trials.map(lineOf);
  const attempt = (line: Line) => {
    const way = searchWay(line, effortFor(line.trial, EFFORT.search));
    return { line, way, ...flown(line, way) };
  };
  let shown = attempt(lines[0]!);
  for (let index = 1; shown.isThrough && index < lines.length; index++) {
    const next = attempt(lines[index]!);
    if (!next.isThrough) shown = next;
  }
  const { line, way, ticks, isHit, isThrough: dodged } = shown;
  const { trial, ship } = line;
  const timeline = new Timeline(catalogue, trial.content, trial.options);
  while (timeline.head.tick < ticks) timeline.record(inputAt(line, way, timeline.head.tick + 1));

  const box = isQuick
    ? undefined
    : (hardestPassed(
        [trial, ...trials.filter((each) => each !== trial)],
        HIT_BOXES[dodged ? 'larger' : 'smaller'],
        (each, times, effort) => getsThrough(withHitBox(each, times), effort),
      ) ?? (dodged ? 1 : undefined));
  return {
    dodged,
    hits: Number(isHit),
    seed: trial.options.seed,
    rank: trial.rank,
    seconds: roundTo(secondsOf(ticks), 100),
    trials: trials.length,
    largestHitBox: box
      ? { width: roundTo(ship.hitBox.width * box, 10), height: roundTo(ship.hitBox.height * box, 10) }
      : undefined,
    slowestReactionSeconds:
      dodged && !isQuick
        ? hardestPassed(trials, REACTIONS, (each, seconds, effort) => getsThrough(each, effort, seconds))
        : undefined,
    standStillAt: dodged ? placeToStand(lines) : undefined,
    assumed: assumedFor(question, trials, ship, shipName(content, shipAsked(catalogue, content, question))),
    chart: chartOf(line, way, dangersAlong(line, way, ticks)),
    recording: recordingOf(timeline, trial.standIns),
  };
}

export const tryDodge = (...[catalogue, ...rest]: Parameters<typeof dodge>) =>
  orFault(() => dodge(withoutOwnGame(catalogue), ...rest));

const verdictWords = ({ dodged, hits, seconds, rank, seed }: Dodging): string =>
  dodged
    ? 'a way through was found, and played'
    : `none found; the best try ${hits > 0 ? 'is hit at' : 'has not cleared it after'} ${seconds.toFixed(2)} s, at rank ${rank} with seed ${seed}`;

/** How hard it is, as labels and figures. */
export function marginWords({
  dodged,
  largestHitBox: box,
  slowestReactionSeconds: reaction,
}: Dodging): [string, string][] {
  const slowest =
    reaction === undefined
      ? 'none found; it may have to be learnt'
      : `${reaction} s${reaction === REACTIONS.at(-1) ? ' or more' : ''}`;
  return [
    ['Largest hit box', box ? `${box.width} × ${box.height} px` : 'none found'],
    ...(dodged ? [['Slowest reaction', slowest] as [string, string]] : []),
  ];
}

export const standStillWords = (x: number): string => `A player can just stand still, ${x} px from the left.`;

export const dodgeSolver: Solver = {
  plays: ['attacks', 'enemies', 'stages'],
  takes: (play) => (play.startsWith('enemies/') ? ['ship', 'phase'] : ['ship']),
  solve(catalogue, content, address, { ship, phase }) {
    const found = dodge(catalogue, content, { address, ship, phase });
    const { recording, chart: _, ...facts } = found;
    const notes = [
      ...marginWords(found).map(([label, figure]) => `${label}: ${figure}`),
      ...(found.standStillAt === undefined ? [] : [standStillWords(found.standStillAt)]),
      found.assumed,
    ];
    return {
      recording,
      isPerfect: found.dodged,
      lines: [`${nameAt(content, address)}: ${verdictWords(found)}.`, ...notes.map((note) => `  ${note}`)],
      facts,
    };
  },
};
