import { partCustomHelp } from '../../fields/help.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { checkTable } from './checks.ts';
import { tableDescriber } from './diff.ts';
import { format } from './schema.ts';
import { answerForTable, tableOdds } from './table-odds.ts';

export const tableKind = defineKind(format, {
  singular: 'table',
  plural: 'Tables',
  whyIdle({ rolls, entries }, [key, row, inner, innermost]) {
    if (key === 'noRepeats') return rolls.max < 2 && 'with one pick a roll';
    if (key === 'rolls')
      return !!entries[0] && entries.every(({ guaranteed }) => guaranteed) && 'while every row is guaranteed';
    const entry = entries[Number(row)];
    if (inner === 'weight' || inner === 'pity')
      return entry?.guaranteed ? 'on a row that is guaranteed' : rolls.max === 0 && 'with no picks';
    return (
      (innermost === 'atLeast' || innermost === 'atMost') &&
      !entry?.when.variable &&
      'until a variable is named'
    );
  },
  summary: 'A weighted choice among items of any kind: what a chest holds, who spawns, what a kill drops.',
  checks: [defineCheck({ on: 'tables', reads: ['tables', 'upgrades', 'dungeons'], run: checkTable })],
  isUnplayed: ({ entries }, [, row, , key]) =>
    (key === 'atLeast' || key === 'atMost') && !entries[Number(row)]?.when.variable,
  odds: answerForTable,
  describer: tableDescriber,
  tasks: [tableOdds],
  help: {
    rolls: ['Picks', 'How many rows each roll of the table picks, from the first number to the second.'],
    noRepeats: [
      'No repeats',
      'Within one roll, a row is picked at most once. Two rows that give the same item can both be picked.',
    ],
    entries: [
      'Rows',
      'What can be picked. An upgrade that is held up to its limit is passed over.',
      {
        item: [
          'Gives',
          'The address of any item. A table is rolled in its turn. With none, the row gives nothing.',
          { unset: 'Nothing' },
        ],
        weight: [
          'Weight',
          'Its chance in one pick is this divided by the sum of the weights that are allowed.',
        ],
        quantity: ['Quantity', 'How many it gives. For a table, how many times that is rolled.'],
        guaranteed: ['Guaranteed', 'Given with every roll, on top of the picks. Its weight is not used.'],
        pity: [
          'Pity after',
          'It counts picks, and not rolls: after this many in a row that missed it, the next is certain. 0 for none.',
        ],
        when: [
          'Only when',
          'The row is passed over unless all of these hold.',
          {
            zone: ['In zone', 'The id of a zone. Empty for any.'],
            holding: ['Holding', 'An upgrade that the player must have.'],
            lacking: ['Not holding', 'An upgrade that the player must not have.'],
            variable: [
              'Variable',
              'The name of a number that your own game passes in. One that it does not pass is 0.',
            ],
            atLeast: ['At least', 'The least that the variable may be.'],
            atMost: ['At most', 'The most that the variable may be.'],
          },
        ],
        custom: partCustomHelp,
      },
    ],
  },
});
