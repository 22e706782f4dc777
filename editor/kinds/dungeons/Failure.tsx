import { TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { splitAddress } from '../../../content/data/address.ts';
import { layOut } from '../../../content/kinds/dungeons/layout.ts';
import type { Zone } from '../../../content/kinds/dungeons/schema.ts';
import { newItem } from '../../document/item-edits.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { newRoom } from '../rooms/new-room.ts';
import type { DungeonMap } from './dungeon-map.ts';

/** Why a seed gives no dungeon, or none that can be finished. If a plain new room would take it further, one click makes that room. */
export function Failure({ map, zones, seed }: { map: DungeonMap; zones: Zone[]; seed: number }) {
  const { document } = useEditor();
  const project = useDocument((state) => state.project);
  const { message, isBlocked } = map.fault!;
  const slot = map.fault!.snag?.cause === 'steps' ? undefined : map.fault!.snag?.slot;
  const remedy = useMemo(() => {
    if (!slot) return undefined;
    const { name, id, tags } = zones[slot.zoneIndex]!;
    const made = newItem(
      project,
      'rooms',
      `${name || id} ${slot.boss ? 'arena' : 'room'}`,
      newRoom({ tags: [...new Set([...slot.tags.slice(0, 1), ...tags.slice(0, 1)])], hasBoss: slot.boss }),
    );
    const { rooms, snag } = layOut(
      { ...project.items, rooms: { ...project.items.rooms, [splitAddress(made.address).id]: made.item } },
      zones,
      seed,
    );
    return !snag || rooms.length > map.rooms.length ? made : undefined;
  }, [project, zones, seed, slot, map]);
  return (
    <div role="alert" className="callout map-failure">
      <TriangleAlert />
      <p>
        Seed {seed} {isBlocked ? 'cannot be finished' : 'gives no dungeon'}: {message}.
      </p>
      {remedy && (
        <span className="remedies">
          <button
            type="button"
            className="button small"
            onClick={() => document.commit('Make the missing room', { [remedy.address]: remedy.item })}
          >
            Make this room
          </button>
        </span>
      )}
    </div>
  );
}
