import type { Help } from '../../fields/help.ts';
import type { ArtChoice } from './schema.ts';

export const artChoiceHelp: Help<ArtChoice> = {
  tilesets: [
    'Tilesets',
    "Art that follows the cells, the lowest first. A room's own take the place of its zone's.",
    {
      tileset: ['Tileset', 'One layer of art.'],
      seed: [
        'Seed',
        "With one, its chances fall the same way in every run. With none, they follow the run's seed.",
      ],
    },
  ],
  ruleGroups: ['Rule groups', "The names of the tilesets' optional groups of rules that are on here."],
};
