import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { counted } from '../../../content/data/words.ts';
import { tagsTakenBy } from '../../../content/kinds/dungeons/home.ts';
import { dungeonSchema, type Zone } from '../../../content/kinds/dungeons/schema.ts';
import type { Room } from '../../../content/kinds/rooms/schema.ts';
import { itemAt, nameAt } from '../../../content/pack/content.ts';
import { fieldAt } from '../../../content/pack/format.ts';
import { newItem } from '../../document/item-edits.ts';
import { CustomFields } from '../../inspector/CustomFields.tsx';
import { FieldRow } from '../../inspector/FieldRow.tsx';
import { keysAt, Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useKinds, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { firstFree, reordered } from '../../ui/lists.ts';
import { ART_KEYS, ArtSection } from '../rooms/ArtSection.tsx';
import { newRoom } from '../rooms/new-room.ts';
import { ZoneFlow } from './ZoneFlow.tsx';
import { ZoneRooms } from './ZoneRooms.tsx';

const NAMING = ['id', 'name', 'element'];
/** A flow takes the place of these. */
const CHAIN = ['rooms', 'mustHave', 'chests', 'branches'];
const LOOK = ['floorColor', 'wallColor', 'walls'];
/** A new zone has the selected one's sizes and tables, and the first of these that no zone has. */
const NEW_LOOKS: Partial<Zone>[] = [
  { floorColor: '#16222e', wallColor: '#3f6480', walls: 'crystal' },
  { floorColor: '#2b1a1d', wallColor: '#7d4048', walls: 'brick' },
  { floorColor: '#1d1d22', wallColor: '#5c5c68', walls: 'rock' },
];

/** The selected zone, or that of the selected template, or the first. */
function useZoneIndex(zones: Zone[]): number {
  const [key = ''] = useSelection();
  const content = useContent();
  const room = key.startsWith('rooms/') ? (itemAt(content, key) as Room | undefined) : undefined;
  const index = room
    ? zones.findIndex((zone) => tagsTakenBy(content, zone).some((tag) => room.tags.includes(tag)))
    : Number(/^zones\[(\d+)/.exec(key)?.[1]);
  return zones[index] ? index : 0;
}

function ZoneList({ address, id, current }: ItemProps & { current: number }) {
  const { document } = useEditor();
  const content = useContent();
  const dungeon = content.dungeons[id]!;
  const { zones } = dungeon;
  const { max } = fieldAt(document.state.project.kinds, address, ['zones']) as { max: number };
  const change = (label: string, next: Zone[], selected: number) =>
    document.commit(label, { [address]: { ...dungeon, zones: next } }, { selection: [`zones[${selected}]`] });
  const move = (to: number) => change('Move a zone', reordered(zones, current, to), to);

  function add(): void {
    const zoneId = firstFree(
      'zone-',
      zones.map((zone) => zone.id),
      zones.length + 1,
    );
    const look = NEW_LOOKS.find(({ wallColor }) => zones.every((zone) => zone.wallColor !== wallColor));
    const name = zoneId.replace('zone-', 'Zone ');
    const { element, rooms, chests, chestTable, enemyTable, floorColor, wallColor, walls } = zones[current]!;
    const kept = { element, rooms, chests, chestTable, enemyTable, floorColor, wallColor, walls };
    const zone = dungeonSchema.parse({ zones: [{ ...kept, ...look, id: zoneId, name, tags: [zoneId] }] })
      .zones[0]!;
    // A room of its own, so that the dungeon still plays.
    const room = newItem(document.state.project, 'rooms', `${name} room`, newRoom({ tags: [zoneId] }));
    document.commit(
      'Add a zone',
      { [address]: { ...dungeon, zones: zones.toSpliced(current + 1, 0, zone) }, [room.address]: room.item },
      { selection: [`zones[${current + 1}]`] },
    );
  }

  const buttons = (
    <>
      <IconButton
        icon={ArrowUp}
        label="Play the zone earlier"
        disabled={current === 0}
        onClick={() => move(current - 1)}
      />
      <IconButton
        icon={ArrowDown}
        label="Play the zone later"
        disabled={current === zones.length - 1}
        onClick={() => move(current + 1)}
      />
      <IconButton
        icon={Trash2}
        label="Delete the zone"
        disabled={zones.length === 1}
        onClick={() => change('Delete a zone', zones.toSpliced(current, 1), Math.max(0, current - 1))}
      />
      <IconButton icon={Plus} label="Add a zone" disabled={zones.length >= max} onClick={add} />
    </>
  );
  return (
    <Section title="Zones" aside={buttons}>
      <div className="pick-list">
        {zones.map((zone, index) => (
          <div key={index} aria-current={index === current}>
            <button type="button" onClick={() => document.select([`zones[${index}]`])}>
              <i className="swatch" style={{ background: zone.wallColor }} />
              <span className="grow">{zone.name || zone.id}</span>
              <span className="note">
                {zone.flow ? nameAt(content, zone.flow) : counted(zone.rooms, 'room')}
              </span>
            </button>
          </div>
        ))}
      </div>
    </Section>
  );
}

export function DungeonInspector({ address, id }: ItemProps) {
  const kinds = useKinds();
  const { zones } = useContent().dungeons[id]!;
  const index = useZoneIndex(zones);
  const path = ['zones', index];
  const used = keysAt(kinds, address, path).filter(
    (key) => !ART_KEYS.includes(key) && (!zones[index]!.flow || !CHAIN.includes(key)),
  );
  const general = keysAt(kinds, address).filter((key) => key !== 'zones');
  return (
    <>
      <ZoneList address={address} id={id} current={index} />
      <Section key={index} title={zones[index]!.name || zones[index]!.id} label="Zone">
        <Rows address={address} path={path} keys={NAMING} />
        <ZoneFlow address={address} id={id} index={index} />
        <Rows
          address={address}
          path={path}
          keys={used.filter((key) => ![...NAMING, ...LOOK, 'flow', 'boss'].includes(key))}
        />
        <FieldRow address={address} path={[...path, 'boss']} kinds={['enemies', 'tables']} />
      </Section>
      <ZoneRooms id={id} index={index} />
      <Section title="Its look">
        <Rows address={address} path={path} keys={LOOK} />
      </Section>
      <ArtSection address={address} path={path} />
      <Sections address={address} path={path} keys={used} />
      <CustomFields address={address} on="zones" path={path} />
      <Section title="All zones">
        <Rows address={address} />
      </Section>
      <Sections address={address} keys={general} folded={general} />
    </>
  );
}
