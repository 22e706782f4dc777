// The manifest holds promises beside the ids: what a game's code and its add-ons are written against.

import type { CustomField, CustomStat, Manifest } from '../pack/manifest.ts';
import type { Describer } from '../project/describer.ts';
import { breaking, declarationWords, DECLARED } from './declarations.ts';
import { arrow, excerpt } from './words.ts';

type Requirement = Manifest['requires'][number];

const holderOf = ({ on, marker }: CustomField) => excerpt(on === 'markers' ? `${marker} markers` : on);
const customFields = declarationWords<CustomField>(
  'customFields',
  (field) => `Custom field ${field.key} on ${holderOf(field)}`,
  (field) => `${field.on} ${field.on === 'markers' ? field.marker : ''} ${field.key}`,
);

export const manifestDescriber: Describer<Manifest> = {
  lists: {
    ...customFields.lists,
    customStats: {
      key: (stat: CustomStat) => stat.key,
      title: (stat: CustomStat) => `Custom stat ${stat.key}`,
      bumps: DECLARED,
    },
    requires: {
      key: ({ id }: Requirement) => id,
      title: ({ id }: Requirement) => `Required pack ${id}`,
      bumps: { added: 'major', removed: 'patch' },
    },
  },
  fields: {
    id: (before: string, after: string) => breaking(`Pack id ${arrow(before, after)}`),
    ...customFields.fields,
  },
};
