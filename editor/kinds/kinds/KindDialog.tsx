import { ToggleGroup } from 'radix-ui';
import { useDeferredValue, useMemo, useState } from 'react';
import { slugOf } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import { singularFor } from '../../../content/kinds/kinds/kind.ts';
import { idsOf, itemsOf, nameAt } from '../../../content/pack/content.ts';
import type { Project } from '../../../content/project/project.ts';
import { blankDraft } from '../../document/field-drafts.ts';
import { Consequences, isLoss } from '../../inspector/Consequences.tsx';
import { TextInput } from '../../inspector/FieldForm.tsx';
import { FieldList } from '../../inspector/FieldList.tsx';
import { Row } from '../../inspector/FieldRow.tsx';
import { Tick } from '../../ui/buttons.tsx';
import { CancelButton, closeDialog, Dialog, useCloseOnChange } from '../../ui/dialog.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import { Fault } from '../../ui/notices.tsx';
import { KIND_ICONS } from './icons.ts';
import {
  consequencesOf,
  type KindDraft,
  kindDraftOf,
  kindFault,
  saveKind,
  THIS_KIND,
  usersOfKind,
} from './kind-edits.ts';

function IconChoice({
  icon = 'shapes',
  onChange,
}: {
  icon: string | undefined;
  onChange: (icon: string) => void;
}) {
  return (
    <ToggleGroup.Root
      type="single"
      className="kind-icons"
      aria-label="Icon"
      value={icon}
      onValueChange={(next) => next && onChange(next)}
    >
      {Object.entries(KIND_ICONS).map(([name, Icon]) => (
        <ToggleGroup.Item
          key={name}
          value={name}
          className="icon-button"
          aria-label={`The ${name} icon`}
          title={name}
          data-on={name === icon || undefined}
        >
          <Icon />
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

function MoveNote({ project, draft: { id, was } }: { project: Project; draft: KindDraft }) {
  const users = useMemo(() => usersOfKind(project, was!).length, [project, was]);
  const { length } = idsOf(itemsOf(project.items, was!));
  return (
    <p>
      Its {counted(length, 'item')} will move to <code>{id}/</code>
      {users > 0 && `, and references in ${counted(users, 'other item')} will follow`}. Your game must then
      read <code>pack.own.{id}</code>.
    </p>
  );
}

/** With no `id`, it declares a new kind. `field` is the key of the one to start at. */
export function KindDialog({ id, field }: { id?: string; field?: string }) {
  const { document } = useEditor();
  const [{ project, place }] = useState(document.state);
  useCloseOnChange((state) => state.project);
  const [draft, setDraft] = useState<KindDraft>(() =>
    id ? kindDraftOf(project, id) : { id: '', name: '', fields: [blankDraft()] },
  );
  // A game's code knows a kind by its id, so only a new one's follows the name.
  const [proposesId, setProposesId] = useState(!id);
  const [resetsDefaults, setResetsDefaults] = useState(false);
  const [wasTried, setTried] = useState(false);
  const set = (parts: Partial<KindDraft>) => setDraft({ ...draft, ...parts });
  const fault = kindFault(project, draft);
  const lagging = useDeferredValue(draft);
  const consequences = useMemo(
    () => (kindFault(project, lagging) ? [] : consequencesOf(project, lagging, resetsDefaults)),
    [project, lagging, resetsDefaults],
  );
  const losses = consequences.filter(isLoss).reduce((sum, { values }) => sum + values.length, 0);

  function save(): void {
    setTried(true);
    if (fault) return;
    const stays = id && place.address !== `kinds/${id}`;
    const address = stays ? place.address.replace(RegExp(`^${id}/`), `${draft.id}/`) : `kinds/${draft.id}`;
    const label = `${id ? 'Change' : 'Add'} the kind ${draft.name.trim() || draft.id}`;
    if (document.tryCommit(label, saveKind(project, draft, resetsDefaults), { address, selection: [] }))
      closeDialog();
  }

  const buttons = (
    <>
      <Fault className="kind-fault">{(wasTried || !!id) && fault}</Fault>
      <CancelButton />
      <button type="submit" className={`button ${losses > 0 ? 'danger' : 'primary'}`}>
        {id ? `Save${losses > 0 ? `, and delete ${counted(losses, 'value')}` : ''}` : 'Add the kind'}
      </button>
    </>
  );
  const foot = (
    <>
      <Consequences consequences={consequences} resetsDefaults={resetsDefaults} />
      {consequences.some(({ what }) => what === 'stays') && (
        <Tick checked={resetsDefaults} onChange={setResetsDefaults}>
          Values at an old default take the new one
        </Tick>
      )}
      {id && draft.id !== id && !fault && <MoveNote project={project} draft={draft} />}
    </>
  );
  return (
    <Dialog
      title={id ? `Edit the kind ${nameAt(project.items, `kinds/${id}`)}` : 'New kind'}
      variant="wider"
      holdsWork
      buttons={
        <>
          <div className="kind-foot">{foot}</div>
          {buttons}
        </>
      }
      onSubmit={save}
    >
      <div className="kind-head">
        <Row label="Name" help="What the library calls all of them.">
          <TextInput
            label="Name"
            placeholder="such as Weapons"
            value={draft.name}
            onChange={(name) =>
              set({ name, ...(proposesId && { id: slugOf(name, name.trim() && 'things') }) })
            }
          />
        </Row>
        <Row label="One is called" help="As in “New weapon”.">
          <TextInput
            label="One is called"
            placeholder={singularFor(draft.name)}
            value={draft.singular}
            onChange={(singular) => set({ singular: singular || undefined })}
          />
        </Row>
        <Row label="Id" help="Names its folder. Your game reads its items under it, in pack.own.">
          <TextInput
            label="Id"
            isCode
            value={draft.id}
            onChange={(typed) => {
              set({ id: typed.trim() });
              setProposesId(!typed && !id);
            }}
          />
        </Row>
        <Row label="Purpose" help="What the kind is for, shown where a new item is offered.">
          <TextInput
            label="Purpose"
            maxLength={2000}
            value={draft.help}
            onChange={(help) => set({ help: help || undefined })}
          />
        </Row>
      </div>
      <Row label="Icon" help="Stands for it in the library and in rooms.">
        <IconChoice icon={draft.icon} onChange={(icon) => set({ icon })} />
      </Row>
      <h3>
        Fields{' '}
        <span className="note">Every item has a name already. Your game reads the rest by their keys.</span>
      </h3>
      <FieldList
        drafts={draft.fields}
        onChange={(fields) => set({ fields })}
        first={field}
        moreKinds={id ? undefined : { [THIS_KIND]: `${draft.name} (this kind)`.trim() }}
      />
    </Dialog>
  );
}
