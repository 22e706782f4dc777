import { InvalidArgumentError } from 'commander';
import type { Address } from '../content/data/address.ts';
import { isError } from '../content/data/problem.ts';
import { asPercent } from '../content/data/words.ts';
import type { RunOdds } from '../content/economy/in-a-run.ts';
import { conditionText, isUncounted, type Sources, findSources } from '../content/economy/sources.ts';
import { type Content, itemAt } from '../content/pack/content.ts';
import { findProblems } from '../content/project/checks.ts';
import type { Kinds } from '../content/project/kind.ts';
import { contentOf } from '../content/project/project.ts';
import { asShort, asWhole } from '../runtime/balance/wording.ts';
import { type Cli, columns, printable, type Report } from './report.ts';
import { openToPlay, refuseIn } from './server/disk.ts';

const runCells = ({ expectedCount, chance, runsForHalf, runsFor90 }: RunOdds): string[] => [
  asShort(expectedCount),
  asPercent(chance),
  ...[runsForHalf, runsFor90].map((runs) => (runs === undefined ? 'never' : asWhole(runs))),
];

function describe(
  content: Content,
  address: Address,
  { sources, runs, namedBy, unworked, skipped }: Sources,
): string {
  const goes = sources.flatMap((source) =>
    [source, ...source.otherwise].map(({ chance, expectedCount, isExact, when }) => {
      const [way = [], ...others] = source.through;
      const chain = [source.from, ...way].join(' > ') + (others[0] ? ` and ${others.length} more` : '');
      const how = `${source.how} ${conditionText(content, when)}`.trim();
      return [chain, how, `${isExact ? '' : '~'}${asPercent(chance)}`, asShort(expectedCount)];
    }),
  );
  const games = Object.entries(runs).map(([play, whole]) =>
    columns(`In a whole run of ${play}${whole.seeds > 1 ? `, over ${whole.seeds} seeds` : ''}`, [
      ['from', 'average', 'chance', 'runs for 50%', 'for 90%'],
      ...sources.flatMap(({ from, how, when, inRun }) =>
        inRun[play]
          ? [[`${from}, ${how} ${conditionText(content, when)}`.trim(), ...runCells(inRun[play])]]
          : [],
      ),
      ['all', ...runCells(whole)],
    ]),
  );
  const uncounted = [...new Set(sources.filter(isUncounted).map(({ from }) => from))];
  const notes = [
    ...(unworked[0] ? [`${unworked.length} more tables can give it, which are too many to work out.`] : []),
    ...(uncounted[0]
      ? [`A run leaves out ${uncounted.join(', ')}; only your game knows how often that rolls.`]
      : []),
    ...(namedBy[0] ? [`Also named by ${namedBy.join(', ')}; only your game knows what that means.`] : []),
    ...Object.entries(skipped).map(([play, why]) => `The runs of ${play} are left out: ${why}`),
  ];
  return [
    goes[0]
      ? columns(`${address}, from one go. Odds are exact, or with ~ sampled.`, [
          ['from', 'each', 'chance', 'average'],
          ...goes,
        ])
      : `No table, enemy, chest or flow gives ${address}.`,
    ...games,
    ...notes.map(printable),
  ].join('\n\n');
}

/** A table with an error, or a file that cannot be read, might be a source, so any error stops it. */
function sources(kinds: Kinds, path: string, address: Address): Report {
  const project = openToPlay(kinds, path);
  const errors = findProblems(project)
    .filter(isError)
    .filter(({ check }) => !check);
  if (errors.length > 0) return { problems: errors };
  const content = contentOf(project);
  if (!itemAt(content, address)) refuseIn(path, 'does not exist', address);
  const found = findSources(project.kinds, content, address);
  return { problems: [], ...found, summary: describe(content, address, found) };
}

function itemAddress(text: string): Address {
  if (/^[^/]+\/[^/]+$/.test(text)) return text;
  throw new InvalidArgumentError('Give the address of an item, such as loot/star-shard.');
}

export function addSources({ program, run, catalogue: { kinds } }: Cli): void {
  program
    .command('sources')
    .description('every way to get an item, with its odds in one go and in a whole run')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'any item', itemAddress)
    .addHelpText(
      'after',
      `
--json gives sources, a list of { from, how, through, chance, expectedCount,
isExact, when, otherwise, inRun }; runs, by game; namedBy; and the tables that
are unworked since there are too many. Each of inRun and runs has expectedCount,
chance, runsForHalf and runsFor90.`,
    )
    .action((path: string, address: Address) => run(() => sources(kinds, path, address)));
}
