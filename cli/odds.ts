import type { Command } from 'commander';
import { type Address, splitAddress } from '../content/data/address.ts';
import { errorAt, isError } from '../content/data/problem.ts';
import { homeDungeon } from '../content/kinds/dungeons/home.ts';
import { attackOdds, writtenShares } from '../content/kinds/enemies/attack-odds.ts';
import { behaviourAt } from '../content/kinds/enemies/choose-attack.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { tableOdds } from '../content/kinds/tables/table-odds.ts';
import type { TableContext } from '../content/kinds/tables/tables.ts';
import { itemAt } from '../content/pack/content.ts';
import { addressesUsedBy } from '../content/pack/references.ts';
import { contentOf } from '../content/project/project.ts';
import { asPercent } from '../editor/ui/weights.ts';
import { named, numberFrom, tableOrEnemy } from './arguments.ts';
import type { Report, Run } from './report.ts';
import { inspect } from './server/disk.ts';

interface OddsOptions extends TableContext {
  /** In percent. */
  health: number;
  distance?: number;
}

function columns(heading: string, rows: string[][]): string {
  const widths = rows[0]!.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]!.length), 0),
  );
  const line = (row: string[]) =>
    row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column]!)).join('  ');
  return [heading, ...rows.map(line)].join('\n');
}

/** Errors matter only in what the item uses. */
function odds(path: string, address: Address, options: OddsOptions): Report {
  const { project, problems } = inspect(path);
  const used = addressesUsedBy(builtInKinds, contentOf(project), address);
  const errors = problems.filter((problem) => isError(problem) && used.has(problem.item));
  if (errors.length > 0) return { problems: errors };
  if (!itemAt(project.items, address))
    return { problems: [{ ...errorAt(address, '', 'does not exist'), file: path }] };

  const content = contentOf(project);
  const { kind, id } = splitAddress(address);
  if (kind === 'tables') {
    const { sampled, ...result } = tableOdds(content, id, options);
    const list = result.odds.map(({ outcome = 'nothing', chance, expectedCount }) => ({
      outcome,
      chance,
      expectedCount,
    }));
    const rows = list.map(({ outcome, chance, expectedCount }) => [
      outcome,
      asPercent(chance),
      expectedCount.toFixed(3),
    ]);
    const heading = sampled ? `Sampled from ${sampled} rolls.` : 'Exact, for one roll.';
    return {
      problems: [],
      exact: !sampled,
      odds: list,
      summary: columns(heading, [['outcome', 'chance', 'average'], ...rows]),
    };
  }

  const situation = { health: options.health / 100, distance: options.distance };
  const behaviour = behaviourAt(content.enemies[id]!, situation.health);
  const written = writtenShares(behaviour.attacks);
  const list = attackOdds({
    attacks: content.attacks,
    behaviour,
    situation,
    safeSeconds: homeDungeon(content).player.safeSeconds,
  }).map(({ attack, share, ...rest }, row) => ({
    outcome: `attacks/${attack}`,
    chance: share,
    expectedCount: share,
    written: written[row]!,
    ...rest,
  }));
  const rows = list.map((each) => [
    each.outcome,
    asPercent(each.written),
    asPercent(each.chance),
    asPercent(each.margin),
    each.damagePerSecond.toFixed(2),
  ]);
  return {
    problems: [],
    exact: false,
    odds: list,
    summary: columns('Sampled, with the 95% interval.', [
      ['attack', 'written', 'in play', '±', 'max damage/s'],
      ...rows,
    ]),
  };
}

export function addOdds(program: Command, run: Run): void {
  program
    .command('odds')
    .description("a table's odds, or an enemy's attacks as they fall in play")
    .argument('<PATH>')
    .argument('<ADDRESS>', 'a table or an enemy', tableOrEnemy)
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
    .action(
      (
        path: string,
        address: string,
        options: OddsOptions & Record<'holding' | 'variable', Record<string, number>>,
      ) =>
        run(() =>
          odds(path, address, { ...options, upgrades: options.holding, variables: options.variable }),
        ),
    );
}
