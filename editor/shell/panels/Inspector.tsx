import { Ellipsis } from 'lucide-react';
import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import { type Address, MANIFEST, splitAddress } from '../../../content/data/address.ts';
import { formatPath } from '../../../content/data/path.ts';
import { capitalised, counted } from '../../../content/data/words.ts';
import { type Item, nameAt } from '../../../content/pack/content.ts';
import { customPartsOf } from '../../../content/pack/declared.ts';
import { hasComments, MANIFEST_FILE } from '../../../content/project/folder.ts';
import { kindAt } from '../../../content/project/kind.ts';
import { menuOf } from '../../actions/action.tsx';
import { showSources } from '../../balance/open-lab.ts';
import { valueIn } from '../../document/change.ts';
import { usersOf } from '../../document/item-edits.ts';
import { CustomFieldDialog, holdersName } from '../../inspector/CustomFieldDialog.tsx';
import { CustomFields } from '../../inspector/CustomFields.tsx';
import { Declarations } from '../../inspector/declarations.tsx';
import { Rows, SchemaInspector, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { hideAction, HiddenNote } from '../../sheet/hiding.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useKinds, useView } from '../../ui/editor-context.ts';
import { Guarded } from '../../ui/Guarded.tsx';
import { editorAt } from '../../ui/kind-editor.ts';
import { Menu } from '../../ui/menu.tsx';
import { namingState } from '../../ui/naming.ts';
import { useIsLoaded } from '../../ui/on-demand.tsx';
import { BaseBanner, BasesSection } from './Bases.tsx';
import { itemActions, renameAction } from './item-actions.tsx';
import { NewName } from './NewName.tsx';

const ItemHeading = memo(function ItemHeading({ address }: { address: Address }) {
  const kinds = useKinds();
  const editor = useEditor();
  const name = useDocument(({ project }) => nameAt(project.items, address));
  const users = useDocument(useShallow(({ project }) => usersOf(project, address).map(({ from }) => from)));
  const isNew = useView(namingState, (naming) => naming.address === address);
  const [kind, otherKind] = new Set(users.map((from) => splitAddress(from).kind));
  const entries = () =>
    usersOf(editor.document.state.project, address).map(({ from, path }) => ({
      label: nameAt(editor.document.state.project.items, from),
      icon: editorAt(editor, from)?.icon,
      choose: () => editor.document.open(from, [formatPath(path)]),
    }));
  return (
    <header>
      <h2
        className={isNew ? 'unseen' : undefined}
        onDoubleClick={() => renameAction.run(editor)}
        title={address}
      >
        {name}
      </h2>
      {isNew && <NewName address={address} />}
      {kind && (
        <Menu entries={() => [...entries(), ...menuOf(['separator', showSources], editor)()]}>
          <button type="button" className="button quiet small dim">
            used in{' '}
            {otherKind
              ? counted(users.length, 'item')
              : counted(users.length, kindAt(kinds, kind).singular, kindAt(kinds, kind).plural.toLowerCase())}
          </button>
        </Menu>
      )}
      <Menu entries={menuOf([...itemActions, 'separator', showSources, hideAction], editor)}>
        <IconButton icon={Ellipsis} label="Item actions" />
      </Menu>
    </header>
  );
});

function MutedChecks({ address, item }: { address: Address; item: Pick<Item, 'muted'> }) {
  const { document } = useEditor();
  function unmute(check: string): void {
    const rest = item.muted!.filter((each) => each !== check);
    document.commit('Unmute a check', { [address]: { ...item, muted: rest.length > 0 ? rest : undefined } });
  }
  if (!item.muted?.length) return null;
  return (
    <Section title="Muted checks">
      {[...new Set(item.muted)].map((check) => (
        <div key={check} className="with-button">
          <span className="note grow">{capitalised(check.replaceAll('-', ' '))}</span>
          <button type="button" className="button small" onClick={() => unmute(check)}>
            Unmute
          </button>
        </div>
      ))}
    </Section>
  );
}

export function Inspector({ address }: { address: Address }) {
  const editor = useEditor();
  const item = useDocument(({ project }) => valueIn(project, address))!;
  const isStandIn = useDocument(({ project }) => address === MANIFEST && MANIFEST_FILE in project.kept);
  const { kind } = splitAddress(address);
  // An own kind gains fields of its own instead.
  const takesCustom = useDocument(({ project: { kinds, manifest } }) => {
    const { isOwn, declares } = kindAt(kinds, kind);
    return isOwn || declares
      ? manifest.customFields.some(({ on }) => on === kind) && !customPartsOf(kinds).includes(kind)
      : address !== MANIFEST;
  });
  const isLoaded = useIsLoaded(editorAt(editor, address));
  const Fields =
    editorAt(editor, address)?.Inspector ?? (address === MANIFEST ? ProjectInspector : SchemaInspector);
  if (!isLoaded) return null;
  return (
    <aside className="inspector" aria-label="Inspector">
      {address === MANIFEST ? (
        <header>
          <h2>Project settings</h2>
        </header>
      ) : (
        <ItemHeading address={address} />
      )}
      <BaseBanner address={address} />
      {hasComments(item) && (
        <p className="banner">Its file has comments. An edit here rewrites the file without them.</p>
      )}
      {isStandIn ? (
        <p className="banner">{MANIFEST_FILE} cannot be read. Mend it from the Problems tab.</p>
      ) : (
        // The heading stays, so that the item can still be renamed or deleted.
        <Guarded what="inspector">
          <Fields address={address} id={splitAddress(address).id} />
          {takesCustom && <CustomFields address={address} on={kind} />}
        </Guarded>
      )}
      <MutedChecks address={address} item={item} />
      {address !== MANIFEST && <HiddenNote kind={splitAddress(address).kind} />}
    </aside>
  );
}

function ProjectInspector() {
  const { customFields } = useDocument(({ project }) => project.manifest);
  return (
    <>
      <div className="section lead">
        <Rows address={MANIFEST} keys={['name', 'id', 'version', 'field', 'locale']} />
      </div>
      <Sections address={MANIFEST} keys={['texts']} />
      <Declarations
        list="customFields"
        what="custom field"
        entries={customFields.map(({ key, on, marker, type, isList }) => [
          key,
          `${type}${isList ? 's' : ''} on ${holdersName({ on, marker })}`,
        ])}
        dialog={(index) => <CustomFieldDialog index={index} />}
      />
      {Object.entries(useEditor().catalogue.editors).map(
        ([kind, { ProjectSection }]) => ProjectSection && <ProjectSection key={kind} />,
      )}
      <Sections address={MANIFEST} keys={['requires']} />
      <BasesSection />
    </>
  );
}
