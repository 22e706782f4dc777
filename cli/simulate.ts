import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Address } from '../content/data/address.ts';
import { errorAt } from '../content/data/problem.ts';
import { asPercent, counted } from '../content/data/words.ts';
import type { Seeds } from '../content/formats/exporter.ts';
import { ticksOf } from '../content/math/time.ts';
import { type Content, itemAt } from '../content/pack/content.ts';
import { contentOf } from '../content/project/project.ts';
import { type Summary, summaryOf } from '../runtime/balance/report.ts';
import {
  countOf,
  type Results,
  type Runner,
  runTrials,
  type Trial,
  TRIAL_LIMITS,
  USUAL_SECONDS,
} from '../runtime/balance/trial.ts';
import { asDuration, asInterval, asShort, asWhole, causeName } from '../runtime/balance/wording.ts';
import { botNames } from '../runtime/core/bot.ts';
import { type Catalogue, gameFor, isPlayable } from '../runtime/core/catalogue.ts';
import type { GameCode, Terms } from '../runtime/core/game.ts';
import { contentToSend, obstacleIn } from '../runtime/replay/reads.ts';
import { numberFrom, seedsFrom, wholeFrom } from './arguments.ts';
import { type GameFlag, gameOption, withGameIn } from './game/named-game.ts';
import { type Cli, printable, type Report } from './report.ts';
import { openToPlay } from './server/disk.ts';

interface SimulateOptions extends GameFlag {
  bot: string;
  seeds: Seeds;
  maxSeconds: number;
  workers?: number;
  minWinRate?: number;
  maxWinRate?: number;
  minScore?: number;
  maxScore?: number;
  maxTimeouts?: number;
}

const WORKER_FILE = join(fileURLToPath(import.meta.url), '../simulate-worker.js');

async function runOnThreads(
  trial: Trial,
  seeds: Seeds,
  most: number,
  workerData: GameCode | undefined,
): Promise<Results> {
  const threads = Array.from(
    { length: Math.min(most, countOf(seeds)) },
    () => new Worker(WORKER_FILE, { workerData }),
  );
  const runners = threads.map((thread) => wrap<Runner>(nodeEndpoint(thread)));
  const crashes = threads.map(async (thread) => Promise.reject((await once(thread, 'error'))[0]));
  try {
    return await Promise.race([runTrials([trial], seeds, runners), ...crashes]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

function missedThresholds({ won, runs, score, timeout }: Summary, options: SimulateOptions): string[] {
  const { bot, minWinRate = 0, maxWinRate = 1, maxTimeouts = Infinity } = options;
  const { minScore = -Infinity, maxScore = Infinity } = options;
  const wins = `the ${bot} bot won ${won} of ${counted(runs, 'run')} (${asPercent(won / runs)})`;
  const scores = `the ${bot} bot's mean score is ${score.mean.value.toFixed(1)}`;
  return [
    won / runs < minWinRate && `${wins}, below --min-win-rate ${asPercent(minWinRate)}`,
    won / runs > maxWinRate && `${wins}, above --max-win-rate ${asPercent(maxWinRate)}`,
    score.mean.value < minScore && `${scores}, below --min-score ${minScore}`,
    score.mean.value > maxScore && `${scores}, above --max-score ${maxScore}`,
    timeout > maxTimeouts && `${counted(timeout, 'run')} timed out, above --max-timeouts ${maxTimeouts}`,
  ].filter((message) => message !== false);
}

function describe(
  content: Content,
  { play, bot }: Trial,
  { neverLost }: Terms,
  { first, last }: Seeds,
  summary: Summary,
): string {
  const { won, lost, timeout, winRate, score, clearSeconds, causes, events, foresight } = summary;
  const killers = causes.filter(({ deaths }) => deaths > 0).slice(0, 3);
  const rows = {
    outcomes: `${won} won, ${lost} lost, ${timeout} timed out`,
    'win rate': !neverLost && `${asPercent(winRate.value)} (${asInterval(winRate, asPercent)})`,
    'mean score': `${asWhole(score.mean.value)} (${asInterval(score.mean, asWhole)})`,
    scores: `${asWhole(score.min)} to ${asWhole(score.max)}, median ${asWhole(score.median)}`,
    'time to clear': !neverLost && clearSeconds && `median ${asDuration(clearSeconds.median)}`,
    deaths: killers.map((cause) => `${cause.deaths} × ${causeName(content, cause)}`).join('; '),
    'events a run': events?.map(({ type, count }) => `${asShort(count.value)} × ${type}`).join('; '),
  };
  return [
    `${play}, ${bot} bot, seeds ${first}..${last}`,
    ...Object.entries(rows).flatMap(([label, text]) => (text ? printable(label.padEnd(15) + text) : [])),
    'Brackets hold 95% intervals. These are bots, not players.',
    ...(foresight ? [printable(foresight)] : []),
  ].join('\n');
}

/** Errors matter only in what the game reads. */
async function simulate(
  catalogue: Catalogue,
  path: string,
  play: Address,
  options: SimulateOptions,
): Promise<Report> {
  const project = openToPlay(catalogue.kinds, path);
  const content = contentOf(project);
  const refusal = (message: string): Report => ({
    problems: [{ ...errorAt(play, '', message), file: path }],
  });
  if (!itemAt(content, play)) return refusal('does not exist');
  const game = gameFor(catalogue.games, play);
  if (!game)
    return refusal(
      `is not played by ${options.game}, which starts from ${catalogue.games[0]!.plays.join(' and ')}`,
    );
  const obstacle = obstacleIn(catalogue, project, play, options.seeds.first);
  if (obstacle) return refusal(`cannot be played: ${obstacle}`);
  if (!isPlayable(catalogue.games, content, play))
    return refusal('cannot be played alone; give the address of what uses it');

  const { bot, seeds, maxSeconds, workers = availableParallelism() } = options;
  if (!botNames(game).includes(bot))
    return refusal(`has no ${bot} bot; its game has ${botNames(game).join(', ')}`);
  const trial = { content: contentToSend(catalogue, content), play, bot, maxTicks: ticksOf(maxSeconds) };
  const results = await runOnThreads(trial, seeds, workers, game.code);
  if (results.obstacle)
    return refusal(`seed ${results.obstacle.seed} cannot be played: ${results.obstacle.message}`);
  const runs = results.runs[0]!;
  const summary = summaryOf(runs);
  return {
    problems: missedThresholds(summary, options).map((message) => errorAt(play, '', message)),
    runs: runs.map(({ seed, outcome, score, ticks, hash }) => ({ seed, outcome, score, ticks, hash })),
    summary: describe(content, trial, game.terms(play), seeds, summary),
    figures: summary,
  };
}

function boundedSeeds(text: string): Seeds {
  const seeds = seedsFrom(text);
  if (seeds.last < seeds.first) throw new InvalidArgumentError('The last seed comes before the first.');
  if (seeds.last > TRIAL_LIMITS.seed)
    throw new InvalidArgumentError(`The highest seed is ${TRIAL_LIMITS.seed}.`);
  if (countOf(seeds) > TRIAL_LIMITS.seeds)
    throw new InvalidArgumentError(`The limit is ${asWhole(TRIAL_LIMITS.seeds)} seeds at a time.`);
  return seeds;
}

function rateFrom(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text.trim()) ?? [];
  const rate = Number(`${digits}e${percent ? -2 : 0}`);
  if (rate <= 1) return rate;
  throw new InvalidArgumentError('Give a share from 0 to 1, such as 0.4, or a percentage, such as 40%.');
}

export function addSimulate({ program, run, catalogue }: Cli): void {
  const bots = [...new Set(catalogue.games.flatMap(botNames))];
  program
    .command('simulate')
    .description('have a bot play many seeds, and fail if the results pass a threshold')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'anything that can be play-tested')
    .addOption(gameOption())
    .addOption(
      new Option('--bot <name>', 'who plays; your own game may have others')
        .choices(bots)
        .argParser(String)
        .default('novice'),
    )
    .addOption(
      new Option('--seeds <A..B>', 'one run for each')
        .argParser(boundedSeeds)
        .default({ first: 1, last: 100 }, '1..100'),
    )
    .option(
      '--max-seconds <number>',
      'game time after which a run ends as "timeout"',
      numberFrom(1, TRIAL_LIMITS.seconds),
      USUAL_SECONDS,
    )
    .option('--workers <number>', 'threads (default: one for each core)', wholeFrom(1, TRIAL_LIMITS.workers))
    .option('--min-win-rate <rate>', 'fail if fewer runs are won: 0.1 or 10%', rateFrom)
    .option('--max-win-rate <rate>', 'fail if more runs are won', rateFrom)
    .option('--min-score <number>', 'fail if the mean score is lower', numberFrom(-1e15, 1e15))
    .option('--max-score <number>', 'fail if the mean score is higher', numberFrom(-1e15, 1e15))
    .option('--max-timeouts <number>', 'fail if more runs time out', wholeFrom(0, TRIAL_LIMITS.seeds))
    .action((path: string, play: Address, options: SimulateOptions, command: Command) => {
      // What a user's game plays, and with which bots, is known only once it is loaded.
      if (!/\/./.test(play) || !(options.game || gameFor(catalogue.games, play)))
        command.error(
          'error: give something to play, such as dungeons/descent, or name your own game with --game',
        );
      if (!options.game && !bots.includes(options.bot))
        command.error(`error: --bot must be one of ${bots.join(', ')}`);
      if (options.minWinRate! > options.maxWinRate!)
        command.error('error: --min-win-rate is above --max-win-rate');
      if (options.minScore! > options.maxScore!) command.error('error: --min-score is above --max-score');
      return run(async () => simulate(await withGameIn(catalogue, options.game), path, play, options));
    });
}
