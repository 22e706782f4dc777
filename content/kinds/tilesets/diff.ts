import { excerpt } from '../../diff/words.ts';
import type { Describer } from '../../project/describer.ts';
import type { RuleGroup, TileRule, Tileset } from './schema.ts';

const titled = (word: string) => ({
  key: ({ name }: RuleGroup | TileRule) => name,
  title: ({ name }: RuleGroup | TileRule, index: number) =>
    `${word} ${name ? `“${excerpt(name)}”` : index + 1}`,
});

export const tilesetDescriber: Describer<Tileset> = {
  lists: { groups: titled('Group'), 'groups[].rules': titled('Rule') },
  fields: {
    cases: () => ['Other frames for its cases'],
    'groups[].rules[].when': () => ['looks for other cells'],
    'groups[].rules[].variants': () => ['draws otherwise'],
  },
};
