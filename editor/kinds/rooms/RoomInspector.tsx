import { useEffect, useRef } from 'react';
import { homeOfTags } from '../../../content/builtin/resolve.ts';
import type { Dungeon, Zone } from '../../../content/kinds/dungeon.ts';
import type { Room } from '../../../content/kinds/room.ts';
import { own } from '../../../content/pack/address.ts';
import { nameAt } from '../../../content/pack/items.ts';
import { hasTag } from '../../../content/sample/dungeon-plan.ts';
import { FieldProblems, FieldRow, Row } from '../../panels/inspector/FieldRow.tsx';
import { Rows } from '../../panels/inspector/Fields.tsx';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { showOnMap } from '../dungeons/show-on-map.ts';
import { SEEDS_TRIED, shareOf, useDungeonOdds } from '../dungeons/use-odds.ts';
import type { ItemProps } from '../kind-editor.ts';
import { openScene } from './kit.ts';
import { MarkerPalette, TilePalette } from './Palettes.tsx';
import { SIZE_RANGE, withSize } from './resize.ts';
import { SelectionSection } from './SelectionSection.tsx';

function Appearances({ id, dungeonId, dungeon }: { id: string; dungeonId: string; dungeon: Dungeon }) {
  const { document } = useEditor();
  const content = useContent();
  const { result, isStale } = useDungeonOdds(content.rooms, dungeon.zones);
  const address = `dungeons/${dungeonId}`;
  return (
    <Row
      label="Appears"
      help={`Counted over ${SEEDS_TRIED.toLocaleString('en')} seeds of ${nameAt(content, address)}. Click to see it on the map.`}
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
function ZoneChips({ address, room }: { address: string; room: Room }) {
  const { document } = useEditor();
  const zones = Object.values(useContent().dungeons).flatMap((dungeon) => dungeon.zones);
  function toggle({ tags: wanted }: Zone): void {
    const tags = hasTag(room, wanted)
      ? room.tags.filter((tag) => !wanted.includes(tag))
      : [...room.tags, wanted[0]!];
    document.commit('Change zones', { [address]: { ...room, tags } });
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

export function RoomInspector({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const scene = openScene({
    project: useDocument((state) => state.project),
    place: useDocument((state) => state.place),
  });
  const { room, size, selection } = scene;
  const selected = useRef<HTMLDivElement>(null);
  const thing = scene.box ? undefined : selection[0];
  useEffect(() => {
    if (thing) selected.current!.scrollIntoView({ block: 'nearest' });
  }, [thing]);
  const { dungeon, zone } = homeOfTags(content, room.tags);
  const dungeonId = Object.keys(content.dungeons).find((each) => content.dungeons[each] === dungeon);
  return (
    <>
      <div className="section lead">
        <Row
          label="Size"
          help="In cells. The right and bottom walls move; drag an edge on the canvas to move any other."
        >
          <div className="pair">
            {(['width', 'height'] as const).map((key) => (
              <NumberInput
                key={key}
                label={`Room ${key}`}
                value={size[key]}
                range={SIZE_RANGE}
                suffix={key === 'width' ? 'wide' : 'high'}
                onChange={(value) =>
                  document.commit(
                    'Resize the room',
                    { [address]: withSize(room, { ...size, [key]: value }) },
                    { selection: [] },
                  )
                }
              />
            ))}
          </div>
        </Row>
        <FieldRow address={address} path={['tags']} />
        <ZoneChips address={address} room={room} />
        <Rows address={address} keys={['weight', 'mayBe']} />
        {dungeonId && <Appearances id={id} dungeonId={dungeonId} dungeon={dungeon} />}
        {['rows', 'doors', 'markers'].map((key) => (
          <FieldProblems key={key} address={address} path={[key]} />
        ))}
      </div>
      <TilePalette zone={zone} />
      <MarkerPalette />
      <div ref={selected}>
        <SelectionSection address={address} scene={scene} dungeon={dungeon} />
      </div>
    </>
  );
}
