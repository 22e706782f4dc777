import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { throttle } from 'es-toolkit';
import { type Address, splitAddress } from '../content/data/address.ts';
import { formatPath } from '../content/data/path.ts';
import { errorAt, problemsOf, refuse } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { ticksOf } from '../content/math/time.ts';
import { itemAt } from '../content/pack/content.ts';
import { fileOf, hasComments, itemBytes } from '../content/project/folder.ts';
import { contentOf, isLent, type Project } from '../content/project/project.ts';
import { asInterval, asWhole } from '../runtime/balance/wording.ts';
import type { Catalogue } from '../runtime/core/catalogue.ts';
import { contentToSend } from '../runtime/replay/reads.ts';
import { numberName, parseVary, type Vary } from '../runtime/tuning/knobs.ts';
import { editsFor } from '../runtime/tuning/numbers.ts';
import { createPool, type Progress } from '../runtime/tuning/pool.ts';
import {
  formatOf,
  parseTarget,
  quantityName,
  type Reading,
  type Target,
  wantedText,
} from '../runtime/tuning/targets.ts';
import {
  missText,
  planTuning,
  tune,
  TUNE_LIMITS,
  type Tuned,
  USUAL_TUNE_SEEDS,
} from '../runtime/tuning/tune.ts';
import { oneMore } from './arguments.ts';
import { type Batch, stoppable, takeBackUnfinished, writeBatch } from './batch.ts';
import {
  type BotFlags,
  botOption,
  checkBotUsage,
  onThreads,
  openForBots,
  secondsOption,
  seedsOption,
  workersOption,
} from './bot-runs.ts';
import { gameOption, withGameIn } from './game/named-game.ts';
import { type Cli, columns, type Report } from './report.ts';
import { about, folderAt } from './server/disk.ts';

interface TuneFlags extends BotFlags {
  vary?: string[];
  together?: string[];
  target: string[];
  write?: boolean;
}

/** A target of another bot than the usual one says whose it is. */
const nameOf = (target: Target, usualBot: string): string =>
  `${target.bot === usualBot ? '' : `${target.bot}:`}${quantityName(target)}`;

function describe(play: Address, { bot }: TuneFlags, tuned: Tuned): string {
  const { changes, targets, confirmedOn, tries, runs } = tuned;
  const told = (target: Target, reading: Reading | undefined) =>
    reading
      ? `${formatOf(target)(reading.value)} (${asInterval(reading, formatOf(target))})${reading.by ? ` ${reading.by}` : ''}`
      : 'none';
  const numbers = changes.map((change) => [numberName(change), String(change.before), String(change.after)]);
  return [
    changes[0]
      ? columns(`${play}: ${tuned.reached ? 'the smallest' : 'the nearest'} change found`, [
          ['number', 'before', 'after'],
          ...numbers,
        ])
      : `${play}: ${tuned.reached ? 'no change is needed' : 'no change within the ranges comes nearer'}`,
    '',
    columns(
      `On seeds ${confirmedOn.first}..${confirmedOn.last}, which the search never saw${tries > 1 ? `, at try ${tries}` : ''}`,
      [
        [`target (${bot})`, 'wanted', 'before', 'after', 'met'],
        ...targets.map(({ target, before, after, isMet }) => [
          nameOf(target, bot),
          wantedText(target),
          told(target, before),
          told(target, after),
          isMet ? 'yes' : 'no',
        ]),
      ],
    ),
    `${asWhole(runs)} runs. Brackets hold 95% intervals. These are bots, not players.`,
  ].join('\n');
}

/** An add-on gets a copy of its base's item, and of that item's declaration. */
function write(batch: Batch, project: Project, { changes }: Tuned): string[] {
  const { kinds, items } = project;
  const edits = editsFor(
    project,
    changes.map((change) => ({ ...change, value: change.after })),
  );
  for (const address of Object.keys(edits).map((each) => `kinds/${splitAddress(each).kind}`))
    if (isLent(project, address)) edits[address] = itemAt(items, address)!;
  const filesOf = (entries: [Address, object][]) =>
    new Map(entries.map(([address, item]) => [fileOf(address), itemBytes(kinds, address, item)]));
  const replaced = Object.keys(edits).filter((address) => !isLent(project, address));
  writeBatch(
    batch,
    filesOf(Object.entries(edits)),
    filesOf(replaced.map((address) => [address, itemAt(items, address)!])),
  );
  return Object.keys(edits).map(fileOf);
}

/** Only a terminal is told, on one line that is wiped at the end. */
function progressLine() {
  const put = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const show = throttle(
    ({ doing, runs }: Progress) => put(`${doing}: ${asWhole(runs)} runs. Ctrl+C stops.`),
    200,
  );
  return { show, wipe: () => (show.cancel(), put('')) };
}

async function tuneProject(
  known: Catalogue,
  path: string,
  play: Address,
  asked: { varies: Vary[]; targets: Target[] },
  flags: TuneFlags,
): Promise<Report> {
  const folder =
    flags.write &&
    about(path, () => folderAt(path) || refuse('is not a project folder; unpack it to use --write'));
  const batch = folder ? { folder, job: `tune ${play}` } : undefined;
  if (batch) takeBackUnfinished(batch);
  const { project, game } = openForBots(known, path, play, flags);
  const catalogue = { ...known, kinds: project.kinds };
  const content = contentOf(project);
  const plan = planTuning(catalogue, content, { play, seeds: flags.seeds, ...asked });
  for (const { address } of batch ? plan.knobs.flatMap(({ members }) => members) : [])
    if (hasComments(itemAt(project.items, address)!))
      refuse('has comments in its file, which --write would lose; remove them first', '', address);

  const trial = { content: contentToSend(catalogue, content), play, maxTicks: ticksOf(flags.maxSeconds) };
  const { show, wipe } = progressLine();
  const tuned = await onThreads(flags.workers ?? availableParallelism(), game.code, (runners) =>
    tune(plan, createPool(trial, plan.bots, runners, show)),
  ).finally(wipe);

  const { changes, targets, reached, confirmedOn, tries, runs } = tuned;
  const readings = (when: 'before' | 'after') =>
    Object.fromEntries(targets.map((result) => [nameOf(result.target, flags.bot), result[when] ?? null]));
  const report = {
    problems: targets.flatMap((result) =>
      result.isMet
        ? []
        : errorAt(play, '', `${nameOf(result.target, flags.bot)} was not met: ${missText(result)}`),
    ),
    changes: changes.map((change) => ({ ...change, path: formatPath(change.path) })),
    before: readings('before'),
    after: readings('after'),
    reached,
    missed: targets.flatMap(({ target, isMet }) => (isMet ? [] : nameOf(target, flags.bot))),
    confirmedOn,
    tries,
    runs,
    written: [] as string[],
  };
  const ending = (line: string) => ({ summary: `${describe(play, flags, tuned)}\n${line}` });
  if (!batch || !reached || !changes[0])
    return {
      ...report,
      ...ending(
        `Nothing was written${reached && changes[0] ? '; --write puts these numbers into the project' : ''}.`,
      ),
    };
  // The answer took long to find, so it is given even if it cannot be written.
  const writing = await stoppable((onWrite) => ({
    problems: [],
    written: write({ ...batch, onWrite }, project, tuned),
  })).catch((thrown): Report => ({ problems: problemsOf(thrown) }));
  const files = (writing.written as string[] | undefined)?.length;
  return {
    ...report,
    ...writing,
    ...ending(files ? `Wrote ${counted(files, 'file')}.` : 'Nothing was written.'),
  };
}

export function addTune({ program, run, catalogue }: Cli): void {
  program
    .command('tune')
    .description('find the smallest change of some numbers that meets your targets')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'anything that can be play-tested')
    .option(
      '--vary <NUMBERS=RANGE>',
      "numbers that may each change, such as 'enemies/*.hitPoints=0.5x..2x'; may be repeated",
      oneMore,
    )
    .option('--together <NUMBERS=RANGE>', 'the same, for numbers that keep their proportions', oneMore)
    .requiredOption(
      '--target <MEASURE=VALUE>',
      'such as win-rate=50%, expert:length=2:00..3:00, health@earth=3 or death-share=33%; may be repeated',
      oneMore,
    )
    .addOption(gameOption())
    .addOption(botOption(catalogue))
    .addOption(
      seedsOption('those of the search; as many after them confirm it', USUAL_TUNE_SEEDS, TUNE_LIMITS.seeds),
    )
    .addOption(secondsOption())
    .addOption(workersOption())
    .option('--write', 'put the numbers into the project, if the targets are met')
    .addHelpText(
      'after',
      `
Numbers:
  enemies/clod.hitPoints=1..9               one number, from 1 to 9
  enemies/*.hitPoints=0.5x..2x              every enemy's, from half to twice
  enemies/*[element=gravity].hitPoints=1..9 where a text, choice or tag matches
  enemies/clod.speed=0.5x..2x               both ends of a range, as one
  tables/chest.entries[*].weight=1..20      every row's; [2] is the third's

They may match ${TUNE_LIMITS.knobs} numbers that the game reads. One that is
matched twice goes by the later pattern, and --together counts as later.

Targets:
  win-rate=50%         the share of runs that are won
  length=2:00          the mean length; clear-time counts only won runs
  score=9000           the mean score; damage is the mean damage taken
  health@solar=3       on leaving that zone, or a stage by number; a death is 0
  death-share=33%      the most for any enemy; death-share@enemies/clod for one
  events@kill=40       how often your own game emits that event in a run
  expert:win-rate=90%  for another bot than that of --bot

A value is met within 5 points of a share, or a tenth of anything else, unless
you write 50%+-2. With 40%..60%, >=40% or <=3:00, the search stops once it is
safely inside. If a target is missed, it exits with 1 and writes nothing.

--json gives changes, a list of { address, path, before, after }; before and
after, with { value, low, high } for each target; reached; the names that were
missed; confirmedOn, tries and runs; and the files that were written.`,
    )
    .action((path: string, play: Address, flags: TuneFlags, command: Command) => {
      checkBotUsage(catalogue, command, play, flags);
      const each = <Value>(flag: 'vary' | 'together' | 'target', parse: (text: string) => Value): Value[] =>
        (flags[flag] ?? []).map((text) => {
          try {
            return parse(text);
          } catch (thrown) {
            return command.error(`error: --${flag} ${text}: ${problemsOf(thrown)[0]!.message}`);
          }
        });
      const varies = [
        ...each('vary', parseVary),
        ...each('together', (text) => ({ ...parseVary(text), isTogether: true })),
      ];
      const targets = each('target', (text) => parseTarget(text, flags.bot));
      if (!varies[0]) command.error('error: say which numbers may change, with --vary or --together');
      return run(async () =>
        tuneProject(await withGameIn(catalogue, flags.game), path, play, { varies, targets }, flags),
      );
    });
}
