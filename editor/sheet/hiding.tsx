// Choosing the kinds and fields that a project hides.

import './hiding.css';
import { xor } from 'es-toolkit';
import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { splitAddress } from '../../content/data/address.ts';
import { counted } from '../../content/data/words.ts';
import { idsOf, isKindName, kindNames } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { CancelButton, closeDialog, Dialog, showDialog } from '../ui/dialog.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { hidingKey, withHidden } from '../ui/hidden.ts';
import type { Action } from '../ui/kind-editor.ts';
import { type FieldNode, fieldTree } from './field-tree.ts';
import { hasSheet } from './open-sheet.ts';

interface FieldListProps {
  kind: string;
  nodes: readonly FieldNode[];
  hidden: readonly string[];
  toggle: (key: string) => void;
}

/** A range, a size or a point is hidden whole, and so is a hidden group. */
function FieldList({ nodes, ...props }: FieldListProps) {
  const { kind, hidden, toggle } = props;
  return (
    <ul>
      {nodes.map(({ keys, label, help, field, inside, onlyOn }) => {
        const key = hidingKey(kind, keys);
        const group = field.type === 'list' ? field.of : field;
        const isPair = group.type === 'group' && group.layout === 'pair';
        return (
          <li key={`${key} ${onlyOn}`}>
            <label title={help}>
              <input type="checkbox" checked={!hidden.includes(key)} onChange={() => toggle(key)} /> {label}
            </label>
            {inside.length > 0 && !isPair && !hidden.includes(key) && <FieldList nodes={inside} {...props} />}
          </li>
        );
      })}
    </ul>
  );
}

function HidingDialog({ first }: { first: string }) {
  const { document } = useEditor();
  const project = useDocument((state) => state.project);
  const names = kindNames(project.kinds).filter((each) => hasSheet(project.kinds, each));
  const [hidden, setHidden] = useState<readonly string[]>(project.manifest.hidden ?? []);
  const [kind, setKind] = useState(hasSheet(project.kinds, first) ? first : names[0]!);
  const toggle = (key: string) => setHidden(xor(hidden, [key]));
  const empty = names.filter((each) => idsOf(project.items[each]).length === 0);
  const { plural } = kindAt(project.kinds, kind);

  function save(): void {
    if (document.tryCommit('Change what is hidden', withHidden(document.state.project, hidden)))
      closeDialog();
  }

  const buttons = (
    <>
      <button type="button" className="button" disabled={hidden.length === 0} onClick={() => setHidden([])}>
        Show everything
      </button>
      <button
        type="button"
        className="button apart"
        disabled={empty.every((each) => hidden.includes(each))}
        onClick={() => setHidden([...new Set([...hidden, ...empty])])}
      >
        Hide kinds with no items
      </button>
      <CancelButton />
      <button type="submit" className="button primary">
        Save
      </button>
    </>
  );
  return (
    <Dialog title="Show only what your game uses" variant="wide" buttons={buttons} onSubmit={save}>
      <p>
        What you untick leaves the library, the inspector and the sheet, for everyone on the project. It keeps
        its values, it is still exported, and it shows again wherever it has a problem.
      </p>
      <div className="hiding">
        <ul aria-label="Kinds">
          {names.map((each) => {
            const count = hidden.filter((key) => key.startsWith(`${each}.`)).length;
            const label = kindAt(project.kinds, each).plural;
            return (
              <li key={each} aria-current={each === kind}>
                <input
                  type="checkbox"
                  aria-label={label}
                  checked={!hidden.includes(each)}
                  onChange={() => toggle(each)}
                />
                <button
                  type="button"
                  aria-label={`Fields of ${label.toLowerCase()}`}
                  onClick={() => setKind(each)}
                >
                  <span className="grow">{label}</span>
                  {count > 0 && <span className="note">{count} hidden</span>}
                </button>
              </li>
            );
          })}
        </ul>
        <div key={kind} role="group" aria-label={`Fields of ${plural.toLowerCase()}`}>
          <FieldList
            kind={kind}
            nodes={fieldTree(project, kind).filter(({ keys }) => keys[0] !== 'name')}
            hidden={hidden}
            toggle={toggle}
          />
        </div>
      </div>
    </Dialog>
  );
}

export const showHiding = (kind: string): void => showDialog(<HidingDialog first={kind} />);

export const hideAction: Action = {
  label: 'Hide or show kinds and fields…',
  icon: EyeOff,
  run: ({ document }) => showHiding(splitAddress(document.state.place.address).kind),
};

/** Says how many of a kind's fields are hidden or, with no kind, how many kinds. It leads to the way back. */
export function HiddenNote({ kind }: { kind?: string }) {
  const count = useDocument(
    ({ project: { manifest, kinds } }) =>
      manifest.hidden?.filter((key) => (kind ? key.startsWith(`${kind}.`) : isKindName(kinds, key))).length ??
      0,
  );
  return (
    count > 0 && (
      <button
        type="button"
        className="button quiet small dim hidden-note"
        onClick={() => showHiding(kind ?? '')}
      >
        <Eye /> {counted(count, kind ? 'hidden field' : 'hidden kind')}…
      </button>
    )
  );
}
