import type { KindHelp } from './help.ts';
import type { Table } from './table.ts';

export const tableHelp: KindHelp<Table> = {
  singular: 'table',
  plural: 'Tables',
  summary: 'A weighted choice among items of any kind, such as what a kill drops.',
  fields: {
    entries: [
      'Rows',
      'One roll picks one row.',
      {
        item: [
          'Gives',
          'The address of any item. A table is rolled in its turn. With none, the row gives nothing.',
        ],
        weight: ['Weight', "Its chance is this divided by the sum of all the table's weights."],
      },
    ],
  },
};
