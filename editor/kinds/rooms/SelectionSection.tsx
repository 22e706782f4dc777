// The inspector's section for whatever is selected in a room.

import { Trash2, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { own } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { MARKER_SOURCES } from '../../../content/kinds/rooms/checks.ts';
import type { Marker } from '../../../content/kinds/rooms/schema.ts';
import { ActionButton } from '../../actions/action.tsx';
import { CustomFields } from '../../inspector/CustomFields.tsx';
import { FieldRow, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { type Adjust, type FieldProps, useField } from '../../inspector/use-field.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { NumberInput, type NumberRange } from '../../ui/NumberInput.tsx';
import { deleteSelection } from './actions.ts';
import { openScene } from './kit.ts';
import { MARKER_TYPES, markerLook } from './marker-types.ts';
import { hasSelection, type RoomScene } from './tools/scene.ts';
import { loneDoor } from './tools/select.ts';

const remove = <ActionButton action={{ ...deleteSelection, icon: Trash2 }} />;

/** A number that is the dungeon's until it is set. */
function OverrideRow({ inherited, ...props }: FieldProps & { inherited: number }) {
  const { label, help, field, value, set } = useField(props);
  return (
    <Row label={label} help={help}>
      <div className="with-button">
        <NumberInput
          label={label}
          value={(value as number | undefined) ?? inherited}
          range={field as NumberRange}
          onChange={set}
        />
        {value !== undefined && (
          <IconButton
            icon={X}
            label={`Use the dungeon's ${label.toLowerCase()}`}
            onClick={() => set(undefined)}
          />
        )}
      </div>
    </Row>
  );
}

/** With several markers selected, a change to the first is made to them all. */
function sharing(indexes: number[], key: keyof Marker): Adjust {
  return (edited) => {
    const { markers } = edited as { markers: Marker[] };
    const value = markers[indexes[0]!]![key];
    return {
      ...edited,
      markers: markers.map((marker, index) =>
        indexes.includes(index) ? { ...marker, [key]: value } : marker,
      ),
    };
  };
}

function MarkerSection({ address, scene: { room, markers }, dungeon }: SelectionProps) {
  const indexes = markers.map((marker) => room.markers.indexOf(marker));
  const { type } = markers[0]!;
  const { icon: Icon, label, color } = markerLook(type, useEditor(), markers[0]!.item);
  const isOwn = !own(MARKER_TYPES, type);
  const field = (key: keyof Marker) => ({
    address,
    path: ['markers', indexes[0]!, key],
    adjust: sharing(indexes, key),
  });
  const title = (
    <>
      <Icon color={color} /> {label}
      {markers.length > 1 && ` × ${markers.length}`}
    </>
  );
  return (
    <Section title={title} label="Marker" aside={remove}>
      <FieldRow {...field('type')} />
      {(isOwn || own(MARKER_SOURCES, type)) && (
        <FieldRow {...field('item')} kinds={own(MARKER_SOURCES, type)} />
      )}
      <FieldRow {...field('chance')} />
      {type === 'well' &&
        (['pull', 'reach'] as const).map((key) => (
          <OverrideRow key={key} {...field(key)} inherited={dungeon.wells[key]} />
        ))}
      {markers.length === 1 && <Rows address={address} path={['markers', indexes[0]!]} keys={['x', 'y']} />}
      {markers.length === 1 && (
        <CustomFields address={address} on="markers" marker={type} path={['markers', indexes[0]!]} />
      )}
    </Section>
  );
}

interface SelectionProps {
  address: string;
  scene: RoomScene;
  dungeon: Dungeon;
}

function Selected(props: SelectionProps) {
  const { address, scene } = props;
  const { room, box, markers, doors } = scene;
  const door = loneDoor(scene);
  if (!hasSelection(scene)) return null;
  if (door)
    return (
      <Section title="Door" aside={remove}>
        <Rows
          address={address}
          path={['doors', room.doors.indexOf(door)]}
          keys={['width', 'x', 'y', 'side']}
        />
        <CustomFields address={address} on="doors" path={['doors', room.doors.indexOf(door)]} />
      </Section>
    );
  if (!box && doors.length === 0 && markers.every(({ type }) => type === markers[0]!.type))
    return <MarkerSection {...props} />;
  const parts = [
    box && `${box.width} × ${box.height} cells`,
    markers[0] && counted(markers.length, 'marker'),
    doors[0] && counted(doors.length, 'door'),
  ];
  return (
    <Section title="Selection" aside={remove}>
      <p className="note">{parts.filter(Boolean).join(', ')}</p>
    </Section>
  );
}

export function SelectionSection(props: Omit<SelectionProps, 'scene'>) {
  const scene = openScene(useEditor().document, {
    project: useDocument((state) => state.project),
    place: useDocument((state) => state.place),
  });
  const element = useRef<HTMLDivElement>(null);
  const thing = scene.box ? undefined : scene.selection[0];
  useEffect(() => {
    if (thing) element.current!.scrollIntoView({ block: 'nearest' });
  }, [thing]);
  return (
    <div ref={element}>
      <Selected {...props} scene={scene} />
    </div>
  );
}
