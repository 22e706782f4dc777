// The inspector's sections for the selected room or link.

import { Ellipsis, Plus, X } from 'lucide-react';
import type { Path } from '../../../content/data/path.ts';
import type { Flow, FlowLink } from '../../../content/kinds/flows/schema.ts';
import { kindNames, nameAt, sortedIds, type KindName } from '../../../content/pack/content.ts';
import { ActionButton, isEnabled, menuOf } from '../../actions/action.tsx';
import { applyResult } from '../../actions/edit-open-item.ts';
import { FieldControl, FieldProblems, FieldRow, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { useField } from '../../inspector/use-field.ts';
import { IconButton, Select } from '../../ui/buttons.tsx';
import { useEditor, useKinds } from '../../ui/editor-context.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { keysIn } from '../dungeons/key-colors.ts';
import { addAfter, deleteSelection, makeGoal, makeStart, partActions, reverse } from './actions.ts';
import { KeyName } from './Graph.tsx';
import { pointAt } from './kit.ts';
import { RoomIdInput } from './RoomId.tsx';
import { TemplateNote } from './TemplateNote.tsx';
import { addLink, linkBetween, partKey, withFields } from './tools/edits.ts';
import { spareKeys } from './tools/keys.ts';
import { type FlowScene } from './tools/scene.ts';
import { type AnyRoom, isSideRoom } from './tools/shapes.ts';

interface PartProps {
  address: string;
  scene: FlowScene;
}

function useKeyKinds(): KindName[] {
  const kinds = useKinds();
  return kindNames(kinds).filter((kind) => kinds[kind].isOftenGiven && kind !== 'enemies');
}

export function PartMenu() {
  const editor = useEditor();
  return (
    <>
      <ActionButton action={deleteSelection} />
      <Menu
        entries={() =>
          menuOf(
            partActions.filter((action) => isEnabled(action, editor)),
            editor,
          )()
        }
      >
        <IconButton icon={Ellipsis} label="More for the selection" />
      </Menu>
    </>
  );
}

/** A field that holds the id of a room. */
export function RoomChoice({
  address,
  path,
  flow,
  unlike,
}: {
  address: string;
  path: Path;
  flow: Flow;
  unlike?: string;
}) {
  const { label, help, value, set } = useField({ address, path });
  const ids = [...new Set(flow.rooms.map(({ id }) => id))];
  return (
    <>
      <Row label={label} help={help}>
        <Select aria-label={label} value={value as string} onChange={({ target }) => set(target.value)}>
          {!ids.includes(value as string) && (
            <option value={value as string}>{value as string} (missing)</option>
          )}
          {ids.map((id) => (
            <option key={id} value={id} disabled={id === unlike}>
              {id}
            </option>
          ))}
        </Select>
      </Row>
      <FieldProblems address={address} path={path} />
    </>
  );
}

/** Keys come first in the menu, since most of what a flow gives or needs is one. */
function useKeyEntries({ project, flow }: FlowScene, label: string, withKey: (address: string) => Flow) {
  const editor = useEditor();
  return (): MenuEntry[] => {
    const { keys, also } = spareKeys(project, flow, 1);
    const loot = sortedIds(project.items.loot).map((id) => `loot/${id}`);
    return [
      {
        label: 'A new key',
        icon: Plus,
        choose: () => applyResult(editor, label, { item: withKey(keys[0]!), also }),
      },
      ...[...new Set([...keysIn(project.items.flows), ...loot])].map((address) => ({
        label: nameAt(project.items, address),
        choose: () => applyResult(editor, label, { item: withKey(address) }),
      })),
    ];
  };
}

function Lock({
  address,
  scene,
  path,
  door,
}: PartProps & { path: Path; door: FlowLink | (AnyRoom & Pick<FlowLink, 'needs'>) }) {
  const { label, help } = useField({ address, path: [...path, 'needs'] });
  const kinds = useKeyKinds();
  const entries = useKeyEntries(scene, 'Lock a door', (needs) =>
    withFields(scene.flow, [door], () => ({ needs })),
  );
  return door.needs ? (
    <>
      <FieldRow address={address} path={[...path, 'needs']} kinds={kinds} />
      <FieldRow address={address} path={[...path, 'spends']} />
    </>
  ) : (
    <Row label={label} help={help}>
      <Menu entries={entries}>
        <button type="button" className="button small">
          Lock it…
        </button>
      </Menu>
    </Row>
  );
}

function Gifts({ address, scene, path, room }: PartProps & { path: Path; room: AnyRoom }) {
  const { label, help, set } = useField({ address, path });
  const kinds = useKeyKinds();
  const entries = useKeyEntries(scene, 'Put an item in a room', (item) =>
    withFields(scene.flow, [room], ({ gives }) => ({ gives: [...gives, item] })),
  );
  const add = (
    <Menu entries={entries}>
      <IconButton icon={Plus} label="Add to what it gives" />
    </Menu>
  );
  return (
    <Section title={label} aside={add}>
      {room.gives.length === 0 && <p className="note">{help}</p>}
      {room.gives.map((_, index) => (
        <div key={index} className="flow-gift">
          <FieldControl address={address} path={[...path, index]} kinds={kinds} label={`Gift ${index + 1}`} />
          <IconButton
            icon={X}
            label={`Remove gift ${index + 1}`}
            onClick={() => set(room.gives.toSpliced(index, 1))}
          />
          <FieldProblems address={address} path={[...path, index]} />
        </div>
      ))}
      <FieldProblems address={address} path={path} />
    </Section>
  );
}

function Links({ scene: { flow }, room: { id } }: { scene: FlowScene; room: AnyRoom }) {
  const editor = useEditor();
  const { document } = editor;
  const entries = () => [
    ...menuOf([addAfter], editor)(),
    ...flow.rooms
      .filter((other) => other.id !== id && linkBetween(flow, id, other.id) < 0)
      .map((other) => ({
        label: other.id,
        choose: () => applyResult(editor, 'Draw a link', addLink(flow, id, other.id)),
      })),
  ];
  const add = (
    <Menu entries={entries}>
      <IconButton icon={Plus} label="Link it to a room" />
    </Menu>
  );
  return (
    <Section title="Its links" aside={add}>
      <div className="pick-list" onPointerLeave={() => pointAt(document, undefined)}>
        {flow.links.map(
          ({ from, to, oneWay, secret, needs }, index) =>
            (from === id || to === id) && (
              <div key={index} onPointerEnter={() => pointAt(document, partKey('links', index))}>
                <button type="button" onClick={() => document.select([partKey('links', index)])}>
                  <span className="grow">
                    {!oneWay ? '↔' : from === id ? '→' : '←'} {from === id ? to : from}
                  </span>
                  {secret && <span className="note">secret</span>}
                  {needs && <KeyName address={needs} />}
                </button>
              </div>
            ),
        )}
      </div>
    </Section>
  );
}

export function RoomSections({ address, scene, room }: PartProps & { room: AnyRoom }) {
  const { flow } = scene;
  const side = isSideRoom(room) ? room : undefined;
  const path = side ? ['sideRooms', flow.sideRooms.indexOf(side)] : ['rooms', flow.rooms.indexOf(room)];
  const { label, help } = useField({ address, path: [...path, 'id'] });
  const [isStart, isGoal] = [!side && room.id === flow.start, !side && room.id === flow.goal];
  const buttons = (
    <>
      {!side && <ActionButton action={makeStart} pressed={isStart} />}
      {!side && <ActionButton action={makeGoal} pressed={isGoal} />}
      <PartMenu />
    </>
  );
  return (
    <>
      <Section title={side ? 'Side room' : 'Room'} aside={buttons}>
        <FieldProblems address={address} path={path} />
        <Row label={label} help={help}>
          <RoomIdInput address={address} flow={flow} room={room} />
        </Row>
        <FieldProblems address={address} path={[...path, 'id']} />
        <FieldRow address={address} path={[...path, 'tags']} />
        <TemplateNote address={address} flow={flow} room={room} />
        <Rows
          address={address}
          path={path}
          keys={[...(isStart || isGoal ? [] : ['chance']), 'chest', 'boss']}
        />
      </Section>
      {side && (
        <Section title="Its door">
          <FieldRow address={address} path={[...path, 'beside']} />
          <Lock address={address} scene={scene} path={path} door={side} />
          <FieldRow address={address} path={[...path, 'secret']} />
        </Section>
      )}
      <Gifts address={address} scene={scene} path={[...path, 'gives']} room={room} />
      {!side && <Links scene={scene} room={room} />}
    </>
  );
}

export function LinkSection({ address, scene, link }: PartProps & { link: FlowLink }) {
  const { flow } = scene;
  const path = ['links', flow.links.indexOf(link)];
  const buttons = (
    <>
      <ActionButton action={reverse} />
      <PartMenu />
    </>
  );
  return (
    <Section title="Link" aside={buttons}>
      <FieldProblems address={address} path={path} />
      <RoomChoice address={address} path={[...path, 'from']} flow={flow} unlike={link.to} />
      <RoomChoice address={address} path={[...path, 'to']} flow={flow} unlike={link.from} />
      <Lock address={address} scene={scene} path={path} door={link} />
      <Rows address={address} path={path} keys={['oneWay', 'secret', 'run']} />
    </Section>
  );
}
