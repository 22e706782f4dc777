import { ArrowUpRight, Plus } from 'lucide-react';
import { useMemo } from 'react';
import { counted } from '../../../content/data/words.ts';
import type { SideRoom } from '../../../content/kinds/flows/schema.ts';
import { itemAt, nameAt, sortedIds } from '../../../content/pack/content.ts';
import { applyResult } from '../../actions/edit-open-item.ts';
import { Section } from '../../inspector/Section.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useDocument, useEditor, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Menu } from '../../ui/menu.tsx';
import { itemsGiven, itemsNeeded } from '../dungeons/key-colors.ts';
import { KeyName } from './Graph.tsx';
import { homesOf, testBedFor } from './home.ts';
import { pointAt } from './kit.ts';
import { LinkSection, PartMenu, RoomChoice, RoomSections } from './PartSections.tsx';
import { addRoomAfter, addSideRoom, partKey } from './tools/edits.ts';
import { type FlowScene, openScene } from './tools/scene.ts';

const SIDE_ROOMS: Record<string, Partial<SideRoom>> = {
  'A shop': { id: 'shop', tags: ['shop'] },
  'A secret room': { id: 'secret', tags: ['secret'], secret: true, chest: true },
  'A treasure room': { id: 'treasure', tags: ['treasure'], chest: true },
};

function RoomList({ scene: { flow, project }, list }: { scene: FlowScene; list: 'rooms' | 'sideRooms' }) {
  const editor = useEditor();
  const { document } = editor;
  const isKnown = (tag: string) => Object.values(project.items.rooms).some(({ tags }) => tags.includes(tag));
  const sideEntries = () =>
    Object.entries(SIDE_ROOMS).map(([label, fields]) => ({
      label,
      // A tag that no template has would leave the flow without a map.
      choose: () =>
        applyResult(
          editor,
          'Add a side room',
          addSideRoom(flow, { ...fields, tags: fields.tags!.filter(isKnown) }),
        ),
    }));
  const add =
    list === 'rooms' ? (
      <IconButton
        icon={Plus}
        label="Add a room"
        onClick={() => applyResult(editor, 'Add a room', addRoomAfter(flow, flow.rooms[0]!))}
      />
    ) : (
      <Menu entries={sideEntries}>
        <IconButton icon={Plus} label="Add a side room" />
      </Menu>
    );
  return (
    <Section title={list === 'rooms' ? 'Rooms' : 'Side rooms'} aside={add}>
      {flow[list].length === 0 && (
        <p className="note">A shop, a secret or a treasure that hangs once from any fitting room.</p>
      )}
      <div className="pick-list" onPointerLeave={() => pointAt(document, undefined)}>
        {flow[list].map(({ id, tags, chance }, index) => (
          <div key={index} onPointerEnter={() => pointAt(document, partKey(list, index))}>
            <button type="button" onClick={() => document.select([partKey(list, index)])}>
              <span className="grow">{id}</span>
              <span className="note">
                {[tags[0], chance < 100 && `${chance}%`].filter(Boolean).join(' · ')}
              </span>
            </button>
          </div>
        ))}
      </div>
    </Section>
  );
}

function Keys({ scene: { flow, project } }: { scene: FlowScene }) {
  const { document } = useEditor();
  const [given, needed] = [itemsGiven(flow), itemsNeeded(flow)];
  const keys = [...new Set([...given, ...needed])].sort();
  const partsWith = (key: string) =>
    (['rooms', 'links', 'sideRooms'] as const).flatMap((list) =>
      flow[list].flatMap((part, index) =>
        ('needs' in part && part.needs === key) || ('gives' in part && part.gives.includes(key))
          ? partKey(list, index)
          : [],
      ),
    );
  const countOf = (key: string, among: string[]) => among.filter((each) => each === key).length;
  return (
    <Section title="Keys">
      {keys.length === 0 && (
        <p className="note">Press K, then click a link to lock it and a room to hold its key.</p>
      )}
      <div className="pick-list">
        {keys.map((key) => (
          <div key={key}>
            <button
              type="button"
              title="Select its rooms and locks"
              onClick={() => document.select(partsWith(key))}
            >
              <span className="grow">
                <KeyName address={key} />
              </span>
              <span className="note">
                {countOf(key, given)} given · {counted(countOf(key, needed), 'lock')}
              </span>
            </button>
            <IconButton
              icon={ArrowUpRight}
              label={`Open ${nameAt(project.items, key)}`}
              disabled={!itemAt(project.items, key)}
              onClick={() => document.open(key)}
            />
          </div>
        ))}
      </div>
    </Section>
  );
}

function Zones({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const homes = homesOf(content, id);
  const entries = () => [
    {
      label: 'A new dungeon',
      icon: Plus,
      choose: () => document.commit('Make a dungeon of a flow', testBedFor(document.state.project, id).edits),
    },
    ...sortedIds(content.dungeons).flatMap((dungeonId) => {
      const [dungeon, at] = [content.dungeons[dungeonId]!, `dungeons/${dungeonId}`];
      return dungeon.zones.map((zone, index) => ({
        label: `${nameAt(content, at)} · ${zone.name || zone.id}${zone.flow ? `, in place of ${nameAt(content, zone.flow)}` : ''}`,
        disabled: homes.some((home) => home.address === at && home.zoneIndex === index),
        choose: () =>
          document.commit('Give a zone a flow', {
            [at]: { ...dungeon, zones: dungeon.zones.with(index, { ...zone, flow: address }) },
          }),
      }));
    }),
  ];
  const add = (
    <Menu entries={entries}>
      <IconButton icon={Plus} label="Use it in a zone" />
    </Menu>
  );
  return (
    <Section title="Zones that take it" aside={add}>
      {homes.length === 0 && (
        <p className="note">None yet. Choose one with +, or play-test it in a dungeon of its own.</p>
      )}
      <div className="pick-list">
        {homes.map((home, index) => (
          <div key={index}>
            <button type="button" onClick={() => document.open(home.address, [`zones[${home.zoneIndex}]`])}>
              <span className="grow">{home.label}</span>
              <ArrowUpRight />
            </button>
          </div>
        ))}
      </div>
    </Section>
  );
}

export function FlowInspector({ address, id }: ItemProps) {
  const project = useDocument((state) => state.project);
  const selection = useSelection();
  const scene = useMemo(
    () => openScene({ project, place: { address, selection } }),
    [project, address, selection],
  );
  const { flow, rooms, links } = scene;
  const [key, second] = scene.selection;
  if (second)
    return (
      <Section title="Selection" aside={<PartMenu />}>
        <p className="note">
          {[rooms[0] && counted(rooms.length, 'room'), links[0] && counted(links.length, 'link')]
            .filter(Boolean)
            .join(' and ')}
        </p>
      </Section>
    );
  if (rooms[0]) return <RoomSections key={key} address={address} scene={scene} room={rooms[0]} />;
  if (links[0]) return <LinkSection key={key} address={address} scene={scene} link={links[0]} />;
  return (
    <>
      <div className="section lead">
        <RoomChoice address={address} path={['start']} flow={flow} />
        <RoomChoice address={address} path={['goal']} flow={flow} />
      </div>
      <Zones address={address} id={id} />
      <Keys scene={scene} />
      <RoomList scene={scene} list="sideRooms" />
      <RoomList scene={scene} list="rooms" />
    </>
  );
}
