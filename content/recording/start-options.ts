// The options that a game starts from, as a recording or a link brings them.

import * as z from 'zod/mini';
import { splitAddress } from '../data/address.ts';
import type { Renames } from '../project/renames.ts';

type OptionField =
  | { type: 'number'; min: number; max: number; whole?: boolean }
  | { type: 'flag' }
  | { type: 'ids'; kind: string };

/** By name. Each may be left out. */
export type OptionFields = Record<string, OptionField>;

function schemaOf(field: OptionField): z.ZodMiniType {
  if (field.type === 'flag') return z.boolean();
  if (field.type === 'ids') return z.array(z.string());
  return (field.whole ? z.int() : z.number()).check(z.gte(field.min), z.lte(field.max));
}

/** It drops the options that the game does not have. */
export const optionsSchema = (fields: OptionFields) =>
  z.object(
    Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, z.optional(schemaOf(field))])),
  );

export const withRenamedIds = (fields: OptionFields, from: object, renames: Renames): object =>
  Object.fromEntries(
    Object.entries(from).map(([key, value]) => {
      const field = fields[key];
      if (field?.type !== 'ids' || !Array.isArray(value)) return [key, value];
      const addresses = value.map((id) => `${field.kind}/${id}`);
      return [key, addresses.map((address) => splitAddress(renames.get(address) ?? address).id)];
    }),
  );
