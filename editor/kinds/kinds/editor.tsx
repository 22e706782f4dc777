import { Pencil, Plus } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import { splitAddress } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { parsePath, withValueAt } from '../../../content/data/path.ts';
import { labelOf, TYPE_LABELS } from '../../../content/fields/declaration-help.ts';
import type { FieldDeclaration } from '../../../content/fields/declaration.ts';
import type { KindDeclaration } from '../../../content/kinds/kinds/schema.ts';
import { isKindName, itemAt, itemsOf, type KindName, sortedIds } from '../../../content/pack/content.ts';
import type { Kinds } from '../../../content/project/kind.ts';
import { faultInWords } from '../../document/field-drafts.ts';
import { DeclaredField } from '../../inspector/DeclaredField.tsx';
import { keysAt } from '../../inspector/Fields.tsx';
import { SeverityIcon } from '../../inspector/ProblemList.tsx';
import { Section } from '../../inspector/Section.tsx';
import { showDialog } from '../../ui/dialog.tsx';
import { useDocument, useEditor, useKinds, useProblems } from '../../ui/editor-context.ts';
import {
  type Action,
  type ItemProps,
  type KindEditor,
  type KindParts,
  makeItem,
} from '../../ui/kind-editor.ts';
import { addAndName } from '../../ui/naming.ts';
import { useHint } from '../../ui/notices.tsx';
import { DeleteKindDialog } from './DeleteKindDialog.tsx';
import { iconOf } from './icons.ts';
import { KindDialog } from './KindDialog.tsx';
import { ItemChips, OwnThumbnail, OwnView, readAs } from './OwnView.tsx';
import './kinds.css';

const editKind = (id: string, field?: string) => showDialog(<KindDialog id={id} field={field} />);

const EditButton = ({ id }: { id: string }) => (
  <button type="button" className="button wide" onClick={() => editKind(id)}>
    <Pencil /> Edit the kind's fields…
  </button>
);

/** Values that no field declares, as a file edited by hand can hold. */
function StrayValues({ address }: { address: string }) {
  const { document } = useEditor();
  const strays = useProblems().filter(
    ({ item, severity, message }) =>
      item === address && severity === 'warning' && message.startsWith('is not a field'),
  );
  const remove = (path: string) =>
    document.commit(`Remove ${path}`, {
      [address]: withValueAt(itemAt(document.state.project.items, address), parsePath(path), undefined),
    });
  return strays.map(({ path }) => (
    <div key={path} className="with-button">
      <span className="field-problem warning declared-control">
        <SeverityIcon severity="warning" />
        <code>{path}</code> is none of its fields.
      </span>
      <button
        type="button"
        className="button small"
        aria-label={`Remove ${path}`}
        onClick={() => remove(path)}
      >
        Remove
      </button>
    </div>
  ));
}

function OwnInspector({ address }: ItemProps) {
  return (
    <div className="section lead">
      {keysAt(useKinds(), address).map((key) => (
        <DeclaredField key={key} address={address} path={[key]} />
      ))}
      <StrayValues address={address} />
      <EditButton id={splitAddress(address).kind} />
    </div>
  );
}

const editFields: Action = {
  label: "Edit the kind's fields…",
  icon: Pencil,
  run({ document }) {
    const { kind, id } = splitAddress(document.state.place.address);
    editKind(kind === 'kinds' ? id : kind);
  },
};

const ownEditor = memoByItem((declaration: KindDeclaration): KindEditor => ({
  icon: iconOf(declaration),
  Thumbnail: OwnThumbnail,
  View: OwnView,
  Inspector: OwnInspector,
  actions: [editFields],
}));

function Thumbnail({ id }: ItemProps) {
  const kind = useEditor().catalogue.editors[id as KindName];
  return <kind.icon className="own-icon" />;
}

function View({ address, id }: ItemProps) {
  const editor = useEditor();
  const kind = id as KindName;
  const { plural, singular, summary } = useKinds()[kind];
  const ids = useDocument(useShallow(({ project }) => sortedIds(itemsOf(project.items, id))));
  useHint('Click a field at the right to change it · its values change with it, in one undo step');
  function add(): void {
    makeItem(editor, kind, (made) =>
      addAndName(editor.document, `New ${singular}`, made.address, made.edits),
    );
  }
  return (
    <div className="showcase">
      <div className="sprite-stage small on-field">
        <Thumbnail address={address} id={id} />
      </div>
      <h2>{plural}</h2>
      <p className="note">
        {summary} Your game reads them from <code>{readAs(id)}</code>.
      </p>
      <button type="button" className="button primary" onClick={add}>
        <Plus /> New {singular}
      </button>
      <ItemChips title="It has" addresses={ids.map((each) => `${id}/${each}`)} />
    </div>
  );
}

function typeInWords(kinds: Kinds, { type, isList, kind = '', unit }: FieldDeclaration): string {
  const words =
    type === 'reference' && isKindName(kinds, kind) ? kinds[kind].singular : TYPE_LABELS[type].toLowerCase();
  return [words, unit && `in ${unit}`].filter(Boolean).join(' ') + (isList ? ', a list' : '');
}

function Inspector({ address, id }: ItemProps) {
  const kinds = useKinds();
  const { fields } = useDocument(({ project }) => project.items.kinds[id]!);
  const problems = useProblems().filter(({ item }) => item === address);
  return (
    <Section title="Fields">
      {fields.length === 0 && <p className="note">Its items have only their names so far.</p>}
      <div className="pick-list">
        {fields.map((field, index) => (
          <div key={index}>
            <button type="button" onClick={() => editKind(id, field.key)}>
              <span className="grow">{labelOf(field)}</span>
              <span className="note">{typeInWords(kinds, field)}</span>
            </button>
          </div>
        ))}
      </div>
      {problems.map((problem, index) => (
        <p key={index} className={`field-problem ${problem.severity}`}>
          <SeverityIcon severity={problem.severity} />
          {faultInWords(fields, problem)}
        </p>
      ))}
      <EditButton id={id} />
    </Section>
  );
}

export const kindEditor: KindParts = {
  Thumbnail,
  View,
  Inspector,
  actions: [editFields],
  declares: ownEditor,
  dialogs: {
    create: () => showDialog(<KindDialog />),
    edit: editKind,
    remove: (ids) => showDialog(<DeleteKindDialog ids={ids} />),
  },
};
