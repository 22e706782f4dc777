import { InvalidArgumentError } from 'commander';
import { type Address, splitAddress } from '../content/data/address.ts';
import { isError } from '../content/data/problem.ts';
import { itemAt } from '../content/pack/content.ts';
import { addressesUsedBy } from '../content/pack/references.ts';
import { kindAt, type Kinds, type OddsQuestion } from '../content/project/kind.ts';
import { contentOf } from '../content/project/project.ts';
import { named, numberFrom } from './arguments.ts';
import { type Cli, columns, type Report } from './report.ts';
import { inspect, refuseIn } from './server/disk.ts';

/** Errors matter only in what the item uses. */
function odds(kinds: Kinds, path: string, address: Address, question: OddsQuestion): Report {
  const { project, problems } = inspect(kinds, path);
  const used = addressesUsedBy(project.kinds, contentOf(project), address);
  const errors = problems.filter((problem) => isError(problem) && used.has(problem.item));
  if (errors.length > 0) return { problems: errors };
  if (!itemAt(project.items, address)) refuseIn(path, 'does not exist', address);

  const { method, rows, ...answer } = kindAt(project.kinds, address).odds!(
    contentOf(project),
    splitAddress(address).id,
    question,
  );
  return { problems: [], ...answer, summary: columns(method, rows) };
}

export function addOdds({ program, run, catalogue: { kinds } }: Cli): void {
  function withOdds(address: string): string {
    if (kindAt(kinds, address).odds && splitAddress(address).id) return address;
    throw new InvalidArgumentError('Give a table or an enemy, such as tables/earth-chest or enemies/clod.');
  }
  program
    .command('odds')
    .description("a table's odds, or an enemy's attacks as they fall in play")
    .argument('<PATH>')
    .argument('<ADDRESS>', 'a table or an enemy', withOdds)
    .option('--zone <id>', 'for a table: the zone')
    .option('--holding <id[=count]>', 'for a table: an upgrade that is held; may be repeated', named)
    .option('--variable <name=number>', 'for a table: a variable of your game; may be repeated', named)
    .option(
      '--health <percent>',
      "for an enemy: its health, which chooses a boss's phase",
      numberFrom(0, 100),
      100,
    )
    .option(
      '--distance <px>',
      'for an enemy: how far the target is (default: in range of every attack)',
      numberFrom(0, 1e6),
    )
    .addHelpText(
      'after',
      `
--json gives exact, and odds: a list of { outcome, chance, expectedCount }. For
an enemy, chance is an attack's share, and each also has written, margin and
damagePerSecond.`,
    )
    .action(
      (
        path: string,
        address: string,
        options: OddsQuestion & Record<'holding' | 'variable', Record<string, number>>,
      ) =>
        run(() =>
          odds(kinds, path, address, {
            ...options,
            health: options.health / 100,
            upgrades: options.holding,
            variables: options.variable,
          }),
        ),
    );
}
