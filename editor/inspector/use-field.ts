import type { Address } from '../../content/data/address.ts';
import { type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { singularOf } from '../../content/data/words.ts';
import { helpOf } from '../../content/fields/declaration-help.ts';
import type { Field } from '../../content/fields/fields.ts';
import type { FieldHelp } from '../../content/fields/help.ts';
import { declaredIn } from '../../content/pack/declared.ts';
import { fieldAt } from '../../content/pack/format.ts';
import type { Manifest } from '../../content/pack/manifest.ts';
import { fieldHelpAt, kindAt, type Kinds } from '../../content/project/kind.ts';
import { manifestOf } from '../../content/project/project.ts';
import { type Edits, valueIn } from '../document/change.ts';
import { useDocument, useEditor, useKinds, useRunningEdit } from '../ui/editor-context.ts';

/** Lets a kind change more than the one field, such as the ship count along with a mirror. */
export type Adjust = (edited: object, original: object) => object;

export interface FieldProps {
  address: string;
  path: Path;
  adjust?: Adjust | undefined;
}

/** What the project says of a field, where it and not the schema describes it. */
function declaredAt(
  kinds: Kinds,
  manifest: Manifest,
  address: string,
  item: object | undefined,
  path: Path,
): { field: Field; help: FieldHelp } | undefined {
  if (!item || !(path.includes('custom') || kindAt(kinds, address).declared)) return undefined;
  const found = declaredIn(kinds, manifest, address, item).find((each) =>
    each.path.every((key, at) => key === path[at]),
  );
  if (!found) return undefined;
  const { field, declaration } = found;
  if (declaration) {
    const [, text, inside] = helpOf(declaration, 'custom.');
    return { field, help: [declaration.label || declaration.key, text, inside] };
  }
  const [label = '', text = ''] = fieldHelpAt(kinds, address, path) ?? [];
  const single =
    field.type === 'list' && path.length > found.path.length ? field.of : { ...field, optional: false };
  return {
    field: single,
    help: [label, text, kindAt(kinds, address).declaredLabels?.(manifest)],
  };
}

/** One field of an item: what the schema says of it, its value, and the ways to change it. */
export function useField({ address, path, adjust }: FieldProps) {
  const kinds = useKinds();
  const { document } = useEditor();
  const value = useDocument((state) => valueAt(valueIn(state.project, address), path));
  const manifest = useDocument(({ project }) => manifestOf(project));
  const declared = declaredAt(kinds, manifest, address, valueIn(document.state.project, address), path);
  const [name = '', help = '', inside] = declared?.help ?? fieldHelpAt(kinds, address, path) ?? [];
  const last = path.at(-1);
  // A list's entries share its help, so they go by their number.
  const label = typeof last === 'number' ? `${singularOf(name)} ${last + 1}` : name;
  const stepLabel = `Change ${label.toLowerCase()}`;
  const typing = useRunningEdit(stepLabel);

  /** Gives the edits for any new value, relative to the item as it is now. */
  function editor(): (next: unknown) => Edits {
    const item = valueIn(document.state.project, address)!;
    return (next) => {
      const edited = withField(kinds, item, address, path, next);
      return { [address]: adjust?.(edited, item) ?? edited };
    };
  }

  return {
    field: (declared?.field ?? fieldAt(kinds, address, path)) as Field,
    label,
    help,
    optionLabels: (inside ?? {}) as Record<string, string>,
    value,
    stepLabel,
    editor,
    set: (next: unknown) => document.commit(stepLabel, editor()(next)),
    /** Shows a value at once. All that is typed until `endTyping` is one undo step. */
    type: (next: unknown) => typing.update(editor()(next)),
    endTyping: (how: 'finish' | 'cancel') => typing.end(how),
  };
}

export type FieldState = ReturnType<typeof useField>;

/** An item with a new value in one field. The end of a range that passes the other end takes it along. */
export function withField<Item>(
  kinds: Kinds,
  item: Item,
  address: Address,
  path: Path,
  value: unknown,
): Item {
  const edited = withValueAt(item, path, value);
  const [within, key] = [path.slice(0, -1), path.at(-1)];
  if ((key !== 'min' && key !== 'max') || fieldAt(kinds, address, within)?.type !== 'group') return edited;
  const { min, max } = valueAt(edited, within) as { min: number; max: number };
  return min > max ? withValueAt(edited, [...within, key === 'min' ? 'max' : 'min'], value) : edited;
}
