// The inspector that every kind gets from its schema. A kind with one of its own builds it from these parts.

import { Plus, X } from 'lucide-react';
import type { Address } from '../../content/data/address.ts';
import { formatPath, type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { type Field, fits } from '../../content/fields/fields.ts';
import { childField } from '../../content/fields/walk.ts';
import { clamp } from '../../content/math/vector.ts';
import { allItems, type Items, type KindName } from '../../content/pack/content.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { type Kinds } from '../../content/project/kind.ts';
import { SPARE_SYMBOLS } from '../document/item-edits.ts';
import { IconButton } from '../ui/buttons.tsx';
import { useDocument, useEditor, useKinds } from '../ui/editor-context.ts';
import { useIsHidden } from '../ui/hidden.ts';
import { FieldProblems, FieldRow, IdleNote } from './FieldRow.tsx';
import { Section } from './Section.tsx';
import { type FieldProps, useField } from './use-field.ts';

/** The inspector's frame shows these. */
const SHARED_KEYS = ['name', 'custom', 'muted'];

function fitsInRow(field: Field | undefined): boolean {
  if (field?.type === 'list') return field.of.type === 'text';
  return field?.type !== 'group' || field.layout === 'pair';
}

export function keysAt(kinds: Kinds, address: Address, path: Path = []): string[] {
  const field = fieldAt(kinds, address, path);
  return field?.type === 'group'
    ? Object.keys(field.fields).filter((key) =>
        path.length > 0 ? key !== 'custom' : !SHARED_KEYS.includes(key),
      )
    : [];
}

interface FieldsProps {
  address: Address;
  path?: Path;
  /** All of the group's unless given. */
  keys?: readonly string[];
}

/** The fields of a group that take one row each. */
export function Rows({ address, path = [], keys: given }: FieldsProps) {
  const kinds = useKinds();
  const keys = given ?? keysAt(kinds, address, path);
  const group = fieldAt(kinds, address, path);
  return keys
    .filter((key) => fitsInRow(childField(group, key)))
    .map((key) => <FieldRow key={key} address={address} path={[...path, key]} />);
}

/** The groups and lists in a group, each as a section. Those in `folded` start so. */
export function Sections({
  address,
  path = [],
  keys: given,
  folded = [],
}: FieldsProps & { folded?: readonly string[] }) {
  const kinds = useKinds();
  const keys = given ?? keysAt(kinds, address, path);
  const group = fieldAt(kinds, address, path);
  return keys
    .filter((key) => !fitsInRow(childField(group, key)))
    .map((key) => (
      <FieldSection key={key} address={address} path={[...path, key]} isFolded={folded.includes(key)} />
    ));
}

/** The plainest value that a field accepts, for the first entry of a list. */
export function plainValue(field: Field, items: Items): unknown {
  if (field.optional) return undefined;
  switch (field.type) {
    case 'number':
      return clamp(1, field.min, field.max);
    case 'text':
      // A text that must have a certain form is a key or a version.
      return field.pattern ? ['a', '1.0.0'].find((each) => fits(field, each)) : '';
    case 'flag':
      return false;
    case 'color':
      return '#ffffff';
    case 'choice':
      return field.options[0];
    case 'reference':
      return (
        (field.kind ? Object.keys(items[field.kind as KindName] ?? {})[0] : allItems(items, items)[0]?.[0]) ??
        ''
      );
    case 'list':
      return Array.from({ length: field.min }, () => plainValue(field.of, items));
    case 'group':
      return Object.fromEntries(
        Object.entries(field.fields).map(([key, each]) => [key, plainValue(each, items)]),
      );
    case 'custom':
      return {};
  }
}

/** A copy of the last entry. A short text that must have a certain form, such as a palette's symbol, gets an unused letter. */
function nextEntry(field: Field, entries: unknown[], items: Items): unknown {
  const last = entries.at(-1) ?? plainValue(field, items);
  const [key] =
    (field.type === 'group' &&
      Object.entries(field.fields).find(([, each]) => each.type === 'text' && each.pattern)) ||
    [];
  const letter =
    key && SPARE_SYMBOLS.find((each) => !entries.some((entry) => valueAt(entry, [key]) === each));
  return letter ? withValueAt(last, [key], letter) : last;
}

/** A list, with its own way of making the entry that is added. */
export const ListSection = (props: FieldProps & { next: (entries: unknown[]) => unknown }) => (
  <FieldSection {...props} isFolded={false} />
);

function FieldSection({
  isFolded,
  next,
  ...props
}: FieldProps & { isFolded: boolean; next?: (entries: unknown[]) => unknown }) {
  const { document } = useEditor();
  const { address, path } = props;
  const { field, label, help, value, set } = useField(props);
  const holdsSelection = useDocument(({ place }) => !!place.selection[0]?.startsWith(formatPath(path)));
  const hasNoChoice = useDocument(
    ({ project }) =>
      field.type === 'list' && field.of.type === 'reference' && plainValue(field.of, project.items) === '',
  );
  const unfolded = !isFolded || holdsSelection;
  if (useIsHidden(address, path)) return null;
  if (field.type !== 'list') {
    return (
      <Section title={label} unfolded={unfolded}>
        <IdleNote {...props} />
        <Rows address={address} path={path} />
        <Sections address={address} path={path} />
      </Section>
    );
  }

  const entries = (value ?? []) as unknown[];
  const add = () =>
    set([...entries, next?.(entries) ?? nextEntry(field.of, entries, document.state.project.items)]);
  const name = label.toLowerCase();
  return (
    <Section
      title={label}
      unfolded={unfolded}
      aside={
        <IconButton
          icon={Plus}
          label={`Add to ${name}`}
          disabled={entries.length >= field.max || hasNoChoice}
          onClick={add}
        />
      }
    >
      <FieldProblems {...props} />
      {entries.length === 0 && (
        <p className="note">
          {help}{' '}
          {hasNoChoice
            ? 'The project has none to choose from yet: make one with + in the library.'
            : 'Add one with +.'}
        </p>
      )}
      {entries.map((_, index) => (
        <div key={index} className="entry" role="group" aria-label={`${label} ${index + 1}`}>
          <div>
            {fitsInRow(field.of) ? (
              <FieldRow address={address} path={[...path, index]} />
            ) : (
              <Rows address={address} path={[...path, index]} />
            )}
          </div>
          <IconButton
            icon={X}
            label={`Remove from ${name}`}
            disabled={entries.length <= field.min}
            onClick={() => set(entries.toSpliced(index, 1))}
          />
        </div>
      ))}
    </Section>
  );
}

export function SchemaInspector({ address }: { address: Address }) {
  return (
    <>
      <div className="section lead">
        <Rows address={address} />
      </div>
      <Sections address={address} />
    </>
  );
}
