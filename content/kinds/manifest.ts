import type * as z from 'zod/mini';
import { ID_PATTERN, ID_RULE } from '../pack/address.ts';
import { item, section, size, text, textLike, withDefault } from './fields.ts';

const SEMANTIC_VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\w.-]+)?(\+[\w.-]+)?$/;

export const manifestSchema = item({
  id: withDefault(textLike(ID_PATTERN, ID_RULE), 'untitled'),
  version: withDefault(textLike(SEMANTIC_VERSION, 'a version such as "1.0.0"'), '0.1.0'),
  field: size(600, 800, 100),
  texts: section({ paused: text('PAUSED') }),
});

export type Manifest = z.output<typeof manifestSchema>;
