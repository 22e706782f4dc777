// Declaring, changing, renaming and deleting a kind of the project's own, each with all the data that it touches.

import { type Address, ID_PATTERN, ID_RULE, MANIFEST, splitAddress } from '../../../content/data/address.ts';
import { LIMITS } from '../../../content/data/limits.ts';
import { isSame, withValueAt } from '../../../content/data/path.ts';
import { capitalised } from '../../../content/data/words.ts';
import { labelOf } from '../../../content/fields/declaration-help.ts';
import { allDeclarations, type FieldDeclaration } from '../../../content/fields/declaration.ts';
import { type KindDeclaration, ownFormat, usableFields } from '../../../content/kinds/kinds/schema.ts';
import { idsOf, isKindName, itemsOf } from '../../../content/pack/content.ts';
import { allReferences } from '../../../content/pack/references.ts';
import { itemProblems, validateItem } from '../../../content/pack/validate.ts';
import { isInBase } from '../../../content/project/add-on.ts';
import { addressOf, asWritten, fileOf, itemBytes } from '../../../content/project/folder.ts';
import { manifestOf, ownPart, type Project } from '../../../content/project/project.ts';
import { Carrier, type Consequence, settledDeclaration } from '../../document/carrier.ts';
import { applyChanges, changesFor, type Edits } from '../../document/change.ts';
import { declareField, withHiddenFollowing, withHiddenMapped } from '../../document/declaration-edits.ts';
import { draftOf, faultInWords, type FieldDraft, filledIn } from '../../document/field-drafts.ts';
import { editUsers, withoutUse } from '../../document/item-edits.ts';
import { repointedPins } from '../../document/pin-edits.ts';
import { editsFor } from '../../storage/project-store.ts';

export interface KindDraft extends KindDeclaration {
  id: string;
  /** The id that it has in the project. */
  was?: string | undefined;
  fields: FieldDraft[];
}

/** What a new kind's references to its own items name, while its id is still being typed. */
export const THIS_KIND = 'this kind';

export function kindDraftOf({ items }: Project, id: string): KindDraft {
  const declaration = items.kinds[id]!;
  return { ...declaration, id, was: id, fields: declaration.fields.map(draftOf) };
}

/** Each step sees the project as those before it leave it. */
function inTurn(project: Project, steps: ((now: Project) => Edits)[]): Edits {
  const edits: Edits = {};
  steps.reduce((now, step) => {
    const next = step(now);
    Object.assign(edits, next);
    return applyChanges(now, changesFor(now, next));
  }, project);
  return edits;
}

const referringTo = <Holder>(
  holder: Holder,
  fields: readonly FieldDeclaration[],
  list: string,
  from: string,
  to: string,
) =>
  allDeclarations(fields, [list]).reduce(
    (edited, { declaration, path }) =>
      declaration.kind === from ? withValueAt(edited, [...path, 'kind'], to) : edited,
    holder,
  );

function declarationFrom(
  { id: _id, was: _was, ...rest }: KindDraft,
  fields: FieldDeclaration[],
): KindDeclaration {
  return { ...rest, name: rest.name.trim(), fields };
}

function idFault({ kinds, items, kept }: Project, { id, was }: KindDraft): string | undefined {
  if (id === was) return undefined;
  if (!ID_PATTERN.test(id)) return `The id must be ${ID_RULE.replace('an id: ', '')}.`;
  const reserved = kinds.kinds.idFault?.(id);
  if (reserved) return `${reserved}.`;
  if (isKindName(kinds, id))
    return kinds[id].isOwn
      ? `There is already a kind “${id}”.`
      : `"${id}" cannot be a kind of your own, because it is a built-in kind; choose another name.`;
  const files = Object.keys(kept);
  const unread = files.find(
    (path) => path === fileOf(`kinds/${id}`) || addressOf(kinds, path)?.startsWith(`${was}/`),
  );
  if (unread) return `${unread} cannot be read. Mend or remove it first, from the Problems tab.`;
  if (was && files.some((path) => path.startsWith(`${id}/`))) return `There are already files in ${id}/.`;
  return !was && idsOf(items.kinds).length >= LIMITS.ownKinds
    ? `A project has at most ${LIMITS.ownKinds} kinds of its own.`
    : undefined;
}

/** Why a draft cannot be saved, if it cannot. */
export function kindFault(project: Project, draft: KindDraft): string | undefined {
  if (!draft.name.trim() && !draft.was) return 'Give it a name, such as “Weapons”.';
  if (draft.was && isInBase(project, `kinds/${draft.was}`))
    return 'The base pack declares this kind, and an add-on must keep it as it is.';
  const { kinds, manifest } = project;
  const declaration = declarationFrom(
    draft,
    filledIn(draft.fields).map((field) => settledDeclaration(project, field)),
  );
  const { item, problems } = validateItem(kinds, 'kinds/draft', declaration);
  const [fault] = item
    ? itemProblems(kinds, 'kinds/draft', item, manifest)
        .filter(({ path }) => path.startsWith('fields'))
        .filter(({ severity }) => severity === 'error')
    : problems;
  if (fault && !fault.path.startsWith('fields')) return `${capitalised(fault.path)} ${fault.message}.`;
  return idFault(project, draft) ?? (fault && faultInWords(declaration.fields, fault));
}

/** The items as their files should be written, by id. */
function carried(project: Project, draft: KindDraft, resetsDefaults: boolean) {
  const carrier = new Carrier(project, resetsDefaults);
  const before = usableFields(project.items.kinds[draft.was!]!);
  const drafts = filledIn(draft.fields);
  const items = Object.entries(itemsOf(project.items, draft.was!)).map(([id, item]) => {
    const address = `${draft.was}/${id}`;
    return [address, carrier.record(asWritten(item), before, drafts, { address, groups: [] })] as const;
  });
  return { items, consequences: carrier.consequences };
}

export const consequencesOf = (project: Project, draft: KindDraft, resetsDefaults = false): Consequence[] =>
  draft.was ? carried(project, draft, resetsDefaults).consequences : [];

const referencesInto = (project: Project, kind: string) =>
  allReferences(project.kinds, manifestOf(project), ownPart(project).items).filter(({ to }) =>
    to.startsWith(`${kind}/`),
  );

/** The items of other kinds that use any of a kind's. */
export const usersOfKind = (project: Project, kind: string): Address[] => [
  ...new Set(
    referencesInto(project, kind).flatMap(({ from }) =>
      from.startsWith(`${kind}/`) || from === `kinds/${kind}` ? [] : from,
    ),
  ),
];

function renameKind(project: Project, from: string, to: string): Edits {
  const moved = (address: Address) =>
    address.startsWith(`${from}/`) ? `${to}/${splitAddress(address).id}` : address;
  const repoint = (now: Project) =>
    editUsers(
      now,
      referencesInto(now, from).filter(({ field }) => !field?.kind),
      (user, reference) => withValueAt(user, reference.path, moved(reference.to)),
    );
  function move({ manifest, items }: Project): Edits {
    const customFields = manifest.customFields.map((field) =>
      field.on === from ? { ...field, on: to } : field,
    );
    const edits: Edits = {
      [MANIFEST]: referringTo(
        { ...withHiddenMapped(manifest, from, (keys) => [to, ...keys]), customFields },
        customFields,
        'customFields',
        from,
        to,
      ),
    };
    for (const [id, declaration] of Object.entries(ownPart(project).items.kinds))
      edits[`kinds/${id === from ? to : id}`] = referringTo(
        declaration,
        declaration.fields,
        'fields',
        from,
        to,
      );
    // A copy is written anew, and so names the schema of its new kind.
    for (const [id, item] of Object.entries(itemsOf(items, from)))
      Object.assign(edits, { [`${from}/${id}`]: undefined, [`${to}/${id}`]: { ...item } });
    return { ...edits, [`kinds/${from}`]: undefined };
  }
  return inTurn(project, [(now) => repointedPins(now, moved), repoint, move]);
}

/** For a draft with no fault. */
export function saveKind(project: Project, draft: KindDraft, resetsDefaults = false): Edits {
  const { id, was } = draft;
  const fields = filledIn(draft.fields).map((field) => settledDeclaration(project, field));
  const declaration = referringTo(declarationFrom(draft, fields), fields, 'fields', THIS_KIND, id);
  const address = `kinds/${was ?? id}`;
  // Files that were waiting in its folder become its items.
  if (!was)
    return editsFor(project, new Map([[fileOf(address), itemBytes(project.kinds, address, declaration)]]));
  const { schema } = ownFormat(declaration);
  const redeclare = (now: Project): Edits => ({
    [address]: declaration,
    [MANIFEST]: withHiddenFollowing(now.manifest, was, now.items.kinds[was]!.fields, draft.fields),
    ...Object.fromEntries(
      carried(now, draft, resetsDefaults).items.map(([each, item]) => [each, schema.parse(item)]),
    ),
  });
  return inTurn(project, [redeclare, (now) => (id === was ? {} : renameKind(now, was, id))]);
}

const withoutReferencesTo = (drafts: FieldDraft[], kind: string): FieldDraft[] =>
  drafts
    .filter((draft) => !(draft.type === 'reference' && draft.kind === kind))
    .map((draft) => ({ ...draft, fields: withoutReferencesTo(draft.fields, kind) }));

/** The fields, of other kinds and custom ones, that can only refer to a kind. They go with it. */
export function fieldsReferringTo({ kinds, manifest, items }: Project, kind: string): string[] {
  const named = (owner: string, fields: readonly FieldDeclaration[]) =>
    allDeclarations(fields, [])
      .filter(({ declaration }) => declaration.type === 'reference' && declaration.kind === kind)
      .map(({ declaration }) => `${owner} › ${labelOf(declaration)}`);
  const plural = (name: string) => (isKindName(kinds, name) ? kinds[name].plural : capitalised(name));
  return [
    ...Object.entries(items.kinds).flatMap(([id, { fields }]) =>
      id === kind ? [] : named(plural(id), fields),
    ),
    ...manifest.customFields.flatMap((field) => (field.on === kind ? [] : named(plural(field.on), [field]))),
  ];
}

/** With its items, their uses, and the fields that refer to it. */
function deleteKind(project: Project, kind: string): Edits {
  const dropFields = (id: string) => (now: Project) => {
    const draft = kindDraftOf(now, id);
    const fields = withoutReferencesTo(draft.fields, kind);
    return isSame(fields, draft.fields) ? {} : saveKind(now, { ...draft, fields });
  };
  const dropCustomField = (index: number) => (now: Project) => {
    const field = now.manifest.customFields[index]!;
    const draft = draftOf(field);
    const [rest] = field.on === kind ? [] : withoutReferencesTo([draft], kind);
    return isSame(rest, draft) ? {} : declareField(now, index, rest).edits;
  };
  const addresses = [
    ...idsOf(itemsOf(ownPart(project).items, kind)).map((id) => `${kind}/${id}`),
    `kinds/${kind}`,
  ];
  const gone = Object.fromEntries(addresses.map((address) => [address, undefined]));
  // The kind itself stays, as the base declares it.
  if (isInBase(project, `kinds/${kind}`)) return gone;
  return inTurn(project, [
    ...idsOf(ownPart(project).items.kinds).flatMap((id) => (id === kind ? [] : dropFields(id))),
    ...project.manifest.customFields.map((_, index) => dropCustomField(index)).reverse(),
    (now) => editUsers(now, referencesInto(now, kind), withoutUse),
    (now) => ({ [MANIFEST]: withHiddenMapped(now.manifest, kind, () => undefined) }),
    () => gone,
  ]);
}

export const deleteKinds = (project: Project, kinds: readonly string[]): Edits =>
  inTurn(
    project,
    kinds.map((kind) => (now) => deleteKind(now, kind)),
  );
