import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import type { Address } from '../content/data/address.ts';
import { errorAt } from '../content/data/problem.ts';
import { asPercent, counted } from '../content/data/words.ts';
import type { Seeds } from '../content/formats/exporter.ts';
import { ticksOf } from '../content/math/time.ts';
import { type Content } from '../content/pack/content.ts';
import { contentOf } from '../content/project/project.ts';
import { type Summary, summaryOf } from '../runtime/balance/report.ts';
import { countOf, runTrials, type Trial, TRIAL_LIMITS } from '../runtime/balance/trial.ts';
import { asDuration, asInterval, asShort, asWhole, causeName } from '../runtime/balance/wording.ts';
import { botNames } from '../runtime/core/bot.ts';
import { type Catalogue } from '../runtime/core/catalogue.ts';
import type { Terms } from '../runtime/core/game.ts';
import { contentToSend } from '../runtime/replay/reads.ts';
import { numberFrom, wholeFrom } from './arguments.ts';
import {
  botOption,
  type BotFlags,
  checkBotUsage,
  onThreads,
  openForBots,
  secondsOption,
  seedsOption,
  workersOption,
} from './bot-runs.ts';
import { gameOption, withGameIn } from './game/named-game.ts';
import { type Cli, printable, type Report } from './report.ts';
import { refuseIn } from './server/disk.ts';

interface SimulateOptions extends BotFlags {
  minWinRate?: number;
  maxWinRate?: number;
  minScore?: number;
  maxScore?: number;
  maxTimeouts?: number;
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
  const { project, game } = openForBots(catalogue, path, play, options);
  const content = contentOf(project);

  const { bot, seeds, maxSeconds, workers = availableParallelism() } = options;
  if (!botNames(game).includes(bot))
    refuseIn(path, `has no ${bot} bot; its game has ${botNames(game).join(', ')}`, play);
  const trial = { content: contentToSend(catalogue, content), play, bot, maxTicks: ticksOf(maxSeconds) };
  const results = await onThreads(Math.min(workers, countOf(seeds)), game.code, (runners) =>
    runTrials([trial], seeds, runners),
  );
  if (results.obstacle)
    refuseIn(path, `seed ${results.obstacle.seed} cannot be played: ${results.obstacle.message}`, play);
  const runs = results.runs[0]!;
  const summary = summaryOf(runs);
  return {
    problems: missedThresholds(summary, options).map((message) => errorAt(play, '', message)),
    runs: runs.map(({ seed, outcome, score, ticks, hash }) => ({ seed, outcome, score, ticks, hash })),
    summary: describe(content, trial, game.terms(play), seeds, summary),
    figures: summary,
  };
}

function rateFrom(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text.trim()) ?? [];
  const rate = Number(`${digits}e${percent ? -2 : 0}`);
  if (rate <= 1) return rate;
  throw new InvalidArgumentError('Give a share from 0 to 1, such as 0.4, or a percentage, such as 40%.');
}

export function addSimulate({ program, run, catalogue }: Cli): void {
  program
    .command('simulate')
    .description('have a bot play many seeds, and fail if the results pass a threshold')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'anything that can be play-tested')
    .addOption(gameOption())
    .addOption(botOption(catalogue))
    .addOption(seedsOption('one run for each', 100, TRIAL_LIMITS.seeds))
    .addOption(secondsOption())
    .addOption(workersOption())
    .option('--min-win-rate <rate>', 'fail if fewer runs are won: 0.1 or 10%', rateFrom)
    .option('--max-win-rate <rate>', 'fail if more runs are won', rateFrom)
    .option('--min-score <number>', 'fail if the mean score is lower', numberFrom(-1e15, 1e15))
    .option('--max-score <number>', 'fail if the mean score is higher', numberFrom(-1e15, 1e15))
    .option('--max-timeouts <number>', 'fail if more runs time out', wholeFrom(0, TRIAL_LIMITS.seeds))
    .addHelpText(
      'after',
      `
A timeout is not a win. Thresholds apply to the measured figure, and not to its
interval. Errors in items that the game does not read are ignored, but a seed
whose dungeon cannot be laid out is an error.

--json gives runs, a list of { seed, outcome, score, ticks, hash }, and summary.
That has the counts runs, won, lost and timeout; winRate as { value, low, high
}; the spreads score and clearSeconds; and the lists stages, causes and
upgrades.`,
    )
    .action((path: string, play: Address, options: SimulateOptions, command: Command) => {
      checkBotUsage(catalogue, command, play, options);
      if (options.minWinRate! > options.maxWinRate!)
        command.error('error: --min-win-rate is above --max-win-rate');
      if (options.minScore! > options.maxScore!) command.error('error: --min-score is above --max-score');
      return run(async () => simulate(await withGameIn(catalogue, options.game), path, play, options));
    });
}
