import type { KindHelp } from '../../fields/help.ts';
import type { Loot } from './schema.ts';

export const lootHelp: KindHelp<Loot> = {
  singular: 'loot',
  plural: 'Loot',
  summary: 'A plain thing for tables to give, such as gold or a key. It means what your game says it means.',
  fields: {
    sprite: ['Sprite', 'How it looks.'],
    points: ['Points', 'What each one scores in the bounce game.'],
  },
};
