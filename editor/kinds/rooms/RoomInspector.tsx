import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import { homeOfTags, lookOfRoom } from '../../../content/kinds/dungeons/home.ts';
import { hasTag } from '../../../content/kinds/dungeons/plan.ts';
import type { Zone } from '../../../content/kinds/dungeons/schema.ts';
import { boardOfRoom } from '../../../content/kinds/rooms/shape.ts';
import { contentOf } from '../../../content/project/project.ts';
import { FieldProblems, FieldRow, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { useField } from '../../inspector/use-field.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { UnlessHidden } from '../../ui/hidden.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { SizeInputs } from '../../ui/NumberInput.tsx';
import { resizeRoom } from './actions.ts';
import { AppearanceRows, dungeonsOf } from './Appearances.tsx';
import { ArtSection } from './ArtSection.tsx';
import { DecorSection } from './DecorSection.tsx';
import { openScene } from './kit.ts';
import { MarkerPalette, TilePalette } from './Palettes.tsx';
import { SelectionSection } from './SelectionSection.tsx';
import { SIZE_RANGE } from './tools/resize.ts';

/** Zones choose by tag, so joining one is taking its tag. */
function ZoneChips({ address }: { address: string }) {
  const { value, editor } = useField({ address, path: ['tags'] });
  const { document } = useEditor();
  const room = { tags: value as string[] };
  const zones = Object.values(useDocument(({ project }) => project.items.dungeons)).flatMap(
    (dungeon) => dungeon.zones,
  );
  function toggle({ tags: wanted }: Zone): void {
    const tags = hasTag(room, wanted)
      ? room.tags.filter((tag) => !wanted.includes(tag))
      : [...room.tags, wanted[0]!];
    document.commit('Change zones', editor()(tags));
  }
  if (zones.length === 0) return null;
  return (
    <Row
      label="Zones"
      help="The zones that take this room. A click gives it the zone's tag, or takes that away. A zone with no tags takes every room."
    >
      <div className="chips" role="group" aria-label="Zones">
        {zones.map((zone, index) => (
          <button
            key={index}
            type="button"
            className="button small"
            aria-pressed={hasTag(room, zone.tags)}
            disabled={zone.tags.length === 0}
            onClick={() => toggle(zone)}
          >
            {zone.name || zone.id}
          </button>
        ))}
      </div>
    </Row>
  );
}

function SizeRow() {
  const { document } = useEditor();
  const size = useDocument(useShallow((state) => openScene(document, state).size));
  return (
    <Row
      label="Size"
      help="In cells. The right and bottom walls move; drag an edge on the canvas to move any other, with Alt to stretch the middle."
    >
      <SizeInputs of="Room" size={size} range={SIZE_RANGE} onChange={(next) => resizeRoom(document, next)} />
    </Row>
  );
}

/** Each part watches only what it shows, so that a stroke of the brush redraws none of them. */
export const RoomInspector = memo(function RoomInspector({ address, id }: ItemProps) {
  const dungeon = useDocument(
    ({ project }) => homeOfTags(contentOf(project), project.items.rooms[id]!.tags).dungeon,
  );
  const look = useDocument(({ project }) => lookOfRoom(contentOf(project), id));
  const isArena = useDocument(({ project }) => !!boardOfRoom(contentOf(project), id));
  const dungeonIds = useDocument(useShallow(({ project }) => dungeonsOf(contentOf(project), id)));
  return (
    <>
      <div className="section lead">
        <SizeRow />
        <FieldRow address={address} path={['tags']} />
        <UnlessHidden address={address} field="tags">
          <ZoneChips address={address} />
        </UnlessHidden>
        <Rows address={address} keys={['weight', 'mayBe']} />
        {dungeonIds.length > 0 && !isArena && (
          <AppearanceRows key={dungeonIds.join()} id={id} dungeonIds={dungeonIds} />
        )}
        {['rows', 'doors', 'markers'].map((key) => (
          <FieldProblems key={key} address={address} path={[key]} />
        ))}
      </div>
      <TilePalette look={look} />
      <UnlessHidden address={address} field="markers">
        <MarkerPalette />
      </UnlessHidden>
      <SelectionSection address={address} dungeon={dungeon} />
      <ArtSection address={address} path={[]} inherited={look} />
      <UnlessHidden address={address} field="decor">
        <DecorSection address={address} />
      </UnlessHidden>
    </>
  );
});
