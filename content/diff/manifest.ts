// The manifest holds promises beside the ids: what a game's code and its add-ons are written against.

import type { CustomField, CustomStat, Manifest } from '../pack/manifest.ts';
import type { Describer, Said } from '../project/describer.ts';
import { without } from './match.ts';
import { arrow, excerpt, listed } from './words.ts';

type Requirement = Manifest['requires'][number];

const breaking = (text: string): Said[] => [{ text, bump: 'major' }];
const holderOf = ({ on, marker }: CustomField) => excerpt(on === 'markers' ? `${marker} markers` : on);
const declared = { added: 'minor', removed: 'major' } as const;

export const manifestDescriber: Describer<Manifest> = {
  lists: {
    customFields: {
      key: (field: CustomField) => `${field.on} ${field.on === 'markers' ? field.marker : ''} ${field.key}`,
      title: (field: CustomField) => `Custom field ${field.key} on ${holderOf(field)}`,
      bumps: declared,
    },
    customStats: {
      key: (stat: CustomStat) => stat.key,
      title: (stat: CustomStat) => `Custom stat ${stat.key}`,
      bumps: declared,
    },
    requires: {
      key: ({ id }: Requirement) => id,
      title: ({ id }: Requirement) => `Required pack ${id}`,
      bumps: { added: 'major', removed: 'patch' },
    },
  },
  fields: {
    id: (before: string, after: string) => breaking(`Pack id ${arrow(before, after)}`),
    'customFields[].type': (before: CustomField['type'], after: CustomField['type']) =>
      breaking(`Type ${arrow(before, after)}`),
    'customFields[].isList': (_before: boolean, isList: boolean) =>
      breaking(isList ? 'Now a list' : 'No longer a list'),
    'customFields[].kind': (before: string, after: string) =>
      breaking(`Refers to ${arrow(excerpt(before) || 'any item', excerpt(after) || 'any item')}`),
    'customFields[].options'(before: string[], after: string[]) {
      const options = (verb: string, values: string[], bump: 'minor' | 'major') =>
        values.length > 0
          ? [{ text: `Options ${verb} ${listed(values.map((each) => `“${excerpt(each)}”`))}`, bump }]
          : [];
      return [
        ...options('gained', without(after, before), 'minor'),
        ...options('lost', without(before, after), 'major'),
      ];
    },
  },
};
