import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import { boardOfRoom, homeOfTags, lookOfRoom } from '../../../content/builtin/resolve.ts';
import type { Zone } from '../../../content/kinds/dungeon.ts';
import type { Size } from '../../../content/math/vector.ts';
import { own } from '../../../content/pack/address.ts';
import { contentOf } from '../../../content/pack/project.ts';
import { hasTag } from '../../../content/sample/dungeon-plan.ts';
import { FieldProblems, FieldRow, Row } from '../../panels/inspector/FieldRow.tsx';
import { Rows } from '../../panels/inspector/Fields.tsx';
import { useField } from '../../panels/inspector/use-field.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { showOnMap } from '../dungeons/show-on-map.ts';
import { SEEDS_TRIED, shareOf, useDungeonOdds } from '../dungeons/use-odds.ts';
import type { ItemProps } from '../kind-editor.ts';
import { DecorSection } from './DecorSection.tsx';
import { openScene } from './kit.ts';
import { MarkerPalette, TilePalette } from './Palettes.tsx';
import { resizedAgain, SIZE_RANGE } from './resize.ts';
import { SelectionSection } from './SelectionSection.tsx';

function Appearances({ id, dungeonId }: { id: string; dungeonId: string }) {
  const { document } = useEditor();
  const { name, zones } = useDocument(({ project }) => project.items.dungeons[dungeonId]!);
  const { result, isStale } = useDungeonOdds(zones);
  return (
    <Row
      label="Appears"
      help={`Counted over ${SEEDS_TRIED.toLocaleString('en')} seeds of ${name || dungeonId}. Click to see it on the map.`}
    >
      <button
        type="button"
        className="button quiet small"
        aria-busy={isStale}
        onClick={() => showOnMap(document, dungeonId, id, result)}
      >
        <span className="worked-out">
          {result ? `in ${shareOf(own(result.appearances, id) ?? 0, result.seeds)} of runs` : 'counting…'}
        </span>
      </button>
    </Row>
  );
}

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

function SizeRow({ address }: { address: string }) {
  const { document } = useEditor();
  const size = useDocument(useShallow((state) => openScene(state).size));
  const resize = (to: Size) =>
    document.commit(
      'Resize the room',
      { [address]: resizedAgain(openScene(document.state).room, to) },
      { selection: [] },
    );
  return (
    <Row
      label="Size"
      help="In cells. The right and bottom walls move; drag an edge on the canvas to move any other, with Alt to stretch the middle."
    >
      <div className="pair">
        {(['width', 'height'] as const).map((key) => (
          <NumberInput
            key={key}
            label={`Room ${key}`}
            value={size[key]}
            range={SIZE_RANGE}
            suffix={key === 'width' ? 'wide' : 'high'}
            onChange={(value) => resize({ ...size, [key]: value })}
          />
        ))}
      </div>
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
  const dungeonId = useDocument(({ project: { items } }) =>
    Object.keys(items.dungeons).find((each) => items.dungeons[each] === dungeon),
  );
  return (
    <>
      <div className="section lead">
        <SizeRow address={address} />
        <FieldRow address={address} path={['tags']} />
        <ZoneChips address={address} />
        <Rows address={address} keys={['weight', 'mayBe']} />
        {dungeonId && !isArena && <Appearances id={id} dungeonId={dungeonId} />}
        {['rows', 'doors', 'markers'].map((key) => (
          <FieldProblems key={key} address={address} path={[key]} />
        ))}
      </div>
      <TilePalette look={look} />
      <MarkerPalette />
      <SelectionSection address={address} dungeon={dungeon} />
      <DecorSection address={address} />
    </>
  );
});
