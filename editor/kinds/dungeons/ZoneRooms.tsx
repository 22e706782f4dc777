import { ArrowUpRight, Plus } from 'lucide-react';
import { useMemo } from 'react';
import { own } from '../../../content/data/address.ts';
import { roomsTakenBy, withRoomsTaken } from '../../../content/kinds/dungeons/home.ts';
import { ballOf, dungeonOdds } from '../../../content/kinds/dungeons/odds.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { newItem } from '../../document/item-edits.ts';
import { Section } from '../../inspector/Section.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useSelection } from '../../ui/editor-context.ts';
import { Menu } from '../../ui/menu.tsx';
import { addAndName } from '../../ui/naming.ts';
import { useTask } from '../../ui/use-task.ts';
import { SEEDS_TRIED, shareText, showOnMap } from '../rooms/Appearances.tsx';
import { newRoom } from '../rooms/new-room.ts';
import { useGround } from './use-maps.ts';

/** The templates that a zone takes, and how often each turns up in the dungeon. */
export function ZoneRooms({ id, index }: { id: string; index: number }) {
  const { document } = useEditor();
  const content = useContent();
  const selection = useSelection();
  const dungeon = content.dungeons[id]!;
  const zone = dungeon.zones[index]!;
  const { result, isStale } = useDungeonOdds(dungeon);
  const taken = roomsTakenBy(content, { ...dungeon, zones: [zone] }).sort();
  const tags = zone.tags.slice(0, 1);

  function create(): void {
    const { address, item } = newItem(document.state.project, 'rooms', 'New room', newRoom({ tags }));
    addAndName(document, 'New room', address, { [address]: item });
  }
  const entries = () => [
    { label: 'New room', icon: Plus, choose: create },
    ...Object.entries(content.rooms)
      .filter(([roomId]) => !taken.includes(roomId))
      .map(([roomId, room]) => ({
        label: nameAt(content, `rooms/${roomId}`),
        choose: () =>
          document.commit('Add a room to a zone', {
            [`rooms/${roomId}`]: { ...room, tags: [...room.tags, ...tags] },
          }),
      })),
  ];

  const add = (
    <Menu entries={entries}>
      <IconButton icon={Plus} label="Add a room to this zone" />
    </Menu>
  );
  return (
    <Section title="Its rooms" aside={add}>
      <div className="pick-list" aria-busy={isStale}>
        {taken.map((roomId) => {
          const address = `rooms/${roomId}`;
          const count = own(result?.appearances ?? {}, roomId) ?? 0;
          return (
            <div key={roomId} aria-current={selection.includes(address)}>
              <button
                type="button"
                title="Show it on the map"
                onClick={() => showOnMap(document, id, roomId, result, [`zones[${index}]`])}
              >
                <span className="grow">{nameAt(content, address)}</span>
                <span className="worked-out share">
                  <i
                    className="meter"
                    style={{ width: (44 * count) / (result?.seeds ?? 1), background: zone.wallColor }}
                  />
                  <span>{result && shareText(count, result.seeds)}</span>
                </span>
              </button>
              <IconButton
                icon={ArrowUpRight}
                label={`Open ${nameAt(content, address)}`}
                onClick={() => document.open(address)}
              />
            </div>
          );
        })}
      </div>
      <p className="note">
        {taken.length === 0
          ? 'No room has its tags yet. Add one with +, or tag a room.'
          : `The share of ${withCommas(result?.seeds ?? SEEDS_TRIED)} seeds whose dungeon has the room.${result?.repeats ? ` ${shareText(result.repeats, result.seeds)} have some room twice.` : ''}`}
      </p>
    </Section>
  );
}

export function useDungeonOdds(dungeon: Dungeon) {
  const ground = useGround(useContent());
  const { zones } = dungeon;
  const radius = ballOf(dungeon);
  const args = useMemo(
    (): Parameters<typeof dungeonOdds> => [withRoomsTaken(ground, zones), zones, radius, SEEDS_TRIED],
    [ground, zones, radius],
  );
  return useTask(dungeonOdds, args);
}
