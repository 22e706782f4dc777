import type { Field } from '../../../content/kinds/fields.ts';
import { fieldHelpAt } from '../../../content/kinds/kinds.help.ts';
import { type Path, valueAt, withValueAt } from '../../../content/pack/path.ts';
import { fieldAt } from '../../../content/pack/walk.ts';
import { type Edits, valueIn } from '../../document/change.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { useRunningEdit } from '../../ui/use-running-edit.ts';

/** Lets a kind change more than the one field, such as the ship count along with a mirror. */
export type Adjust = (edited: object, original: object) => object;

export interface FieldProps {
  address: string;
  path: Path;
  adjust?: Adjust | undefined;
}

/** One field of an item: what the schema says of it, its value, and the ways to change it. */
export function useField({ address, path, adjust }: FieldProps) {
  const { document } = useEditor();
  const value = useDocument((state) => valueAt(valueIn(state.project, address), path));
  const [name = '', help = '', inside] = fieldHelpAt(address, path) ?? [];
  const last = path.at(-1);
  // A list's entries share its help, so they go by their number.
  const label = typeof last === 'number' ? `${name.replace(/s$/, '')} ${last + 1}` : name;
  const stepLabel = `Change ${label.toLowerCase()}`;
  const typing = useRunningEdit(stepLabel);

  /** Gives the edits for any new value, relative to the item as it is now. */
  function editor(): (next: unknown) => Edits {
    const item = valueIn(document.state.project, address)!;
    return (next) => {
      const edited = withValueAt(item, path, next);
      return { [address]: adjust?.(edited, item) ?? edited };
    };
  }

  return {
    field: fieldAt(address, path) as Field,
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
