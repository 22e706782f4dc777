import type * as z from 'zod/mini';
import { LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { allDeclarations, declarationList, defaultsIn, fieldsByKey } from '../../fields/declaration.ts';
import { withDefaults } from '../../fields/defaults.ts';
import { anyText, declaredItem, type Fault, item, optional, withDefault } from '../../fields/fields.ts';
import { FORMAT_1_KINDS } from '../../pack/content-hash.ts';
import { declarationFaults, takenFaults } from '../../pack/declaration-faults.ts';
import type { KindFormat } from '../../pack/format.ts';

const kindSchema = item({
  singular: optional(anyText()),
  icon: optional(anyText()),
  help: optional(anyText(2000)),
  fields: withDefault(declarationList(0), []),
});

export type KindDeclaration = z.output<typeof kindSchema>;

/** What every item's file has already. */
const ITEM_KEYS = ['name', 'custom', 'muted', 'formatVersion'];

/** The fields that count: one with a key that every item has is a fault, and no more. */
export const usableFields = ({ fields }: KindDeclaration) =>
  fields.filter(({ key }) => !ITEM_KEYS.includes(key));

function faults({ fields }: KindDeclaration): Fault[] {
  const { length } = allDeclarations(fields, []);
  if (length > LIMITS.fieldsPerKind) {
    const message = `has ${length} fields with those in its groups; the limit is ${LIMITS.fieldsPerKind}`;
    return [{ path: 'fields', message }];
  }
  const keys = fields.map(({ key }) => key);
  return [
    ...keys.flatMap((key, index) =>
      ITEM_KEYS.includes(key)
        ? { path: `fields[${index}].key`, message: `is taken: every item already has "${key}"` }
        : [],
    ),
    ...takenFaults('fields', keys),
    ...declarationFaults(fields, ['fields']),
  ];
}

/** Why a kind cannot have an id that an item could. A kind of a later release is no reason: the project's own comes first. */
function idFault(id: string): string | undefined {
  const reason =
    (FORMAT_1_KINDS.includes(id) && 'it is a built-in kind') ||
    (/^(kinds|recordings|base-packs)$/.test(id) && 'a project needs that folder') ||
    (/^(src|dist|public)$/.test(id) && "a game's code needs that folder") ||
    (/^(project|pack|own)$/.test(id) && 'the name is reserved') ||
    (/^\d/.test(id) && 'it must start with a letter');
  return reason ? `"${id}" cannot be a kind of your own, because ${reason}; choose another name` : undefined;
}

/** It reads whatever stands in a field, so that a value which no longer fits is kept, and is an error to correct. */
export const ownFormat = memoByItem((declaration: KindDeclaration): KindFormat => ({
  schema: declaredItem(fieldsByKey(usableFields(declaration), 0), withDefaults),
  isOwn: true,
}));

export const format: KindFormat<KindDeclaration> = {
  schema: kindSchema,
  idFault,
  faults,
  faultsAmong: (kinds) =>
    Object.keys(kinds)
      .sort()
      .slice(LIMITS.ownKinds, LIMITS.ownKinds + 1)
      .map((id) => ({ id, path: '', message: `is past the limit of ${LIMITS.ownKinds} kinds of your own` })),
  defaults: ({ fields }) => defaultsIn(fields, ['fields']),
  declares: ownFormat,
};
