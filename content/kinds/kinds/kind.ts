import { memoByItem } from '../../data/memo.ts';
import { capitalised, singularOf } from '../../data/words.ts';
import { declarationWords } from '../../diff/declarations.ts';
import { declarationHelp, helpByKey } from '../../fields/declaration-help.ts';
import { defineKind, type Kind } from '../../project/kind.ts';
import { format, type KindDeclaration, ownFormat, usableFields } from './schema.ts';

/** "NPCs" keeps its capitals in a sentence, and "Shops" does not. */
export const singularFor = (plural: string): string =>
  singularOf(plural).replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());

const ownKind = memoByItem((declaration: KindDeclaration, name: string): Kind => {
  const plural = declaration.name || capitalised(name.replaceAll('-', ' '));
  return {
    ...ownFormat(declaration),
    declares: undefined,
    singular: declaration.singular || singularFor(plural),
    plural,
    summary: declaration.help || 'A kind of your own.',
    help: helpByKey(usableFields(declaration)),
    isOftenGiven: true,
  };
});

export const kindKind: Kind<KindDeclaration> = {
  ...defineKind(format, {
    singular: 'kind',
    plural: 'Kinds',
    summary: 'A kind of your own, such as weapons, shops or quests, with the fields that its items have.',
    help: {
      singular: ['One is called', 'As in “New shop”. With none, it is made from the name.'],
      icon: ['Icon', 'Stands for it in the editor, such as "sword".'],
      help: ['Help', 'What the kind is for.'],
      fields: ['Fields', 'What each of its items holds.', declarationHelp() as never],
    },
    isUnplayed: () => true,
    describer: declarationWords('fields', ({ key }) => `Field ${key}`),
  }),
  declares: ownKind,
};
