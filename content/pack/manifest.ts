import type * as z from 'zod/mini';
import { ID_PATTERN, ID_RULE } from '../data/address.ts';
import { customFieldSchema, customStatSchema } from '../fields/custom-field.ts';
import { group, item, list, optional, section, size, text, textLike, withDefault } from '../fields/fields.ts';

const SEMANTIC_VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\w.-]+)?(\+[\w.-]+)?$/;

const id = () => textLike(ID_PATTERN, ID_RULE);
const version = () => textLike(SEMANTIC_VERSION, 'a version such as "1.0.0"');

const requirement = group(
  { id: withDefault(id(), 'base'), atLeast: withDefault(version(), '1.0.0'), below: optional(version()) },
  'line',
);

export const manifestSchema = item({
  id: withDefault(id(), 'untitled'),
  version: withDefault(version(), '0.1.0'),
  field: size(600, 800, 100),
  texts: section({ paused: text('PAUSED') }),
  requires: withDefault(list(requirement, 32), []),
  customFields: withDefault(list(customFieldSchema, 256), []),
  customStats: withDefault(list(customStatSchema, 64), []),
});

export type Manifest = z.output<typeof manifestSchema>;
