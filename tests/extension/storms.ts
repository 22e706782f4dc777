// A kind that Setpiece does not have.

import { count, item, optional, reference } from '../../content/fields/fields.ts';
import { defineCheck, defineKind } from '../../content/project/kind.ts';

const schema = item({ bolts: count(3, 1, 99, 'bolts'), prize: optional(reference('loot')) });

export const stormKind = defineKind(
  { schema },
  {
    singular: 'storm',
    plural: 'Storms',
    summary: 'Lightning that strikes the middle of the field once a second.',
    help: { bolts: ['Bolts', 'How many fall.'], prize: ['Prize', 'For living through it.'] },
    checks: [
      defineCheck({
        on: 'storms',
        reads: ['loot'],
        run: ({ storms, loot }, id) =>
          loot[storms[id].prize]?.points === 0
            ? [{ check: 'worthless', path: 'prize', message: 'is worth no points' }]
            : [],
      }),
    ],
  },
);
