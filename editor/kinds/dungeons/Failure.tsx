import { TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { splitAddress } from '../../../content/data/address.ts';
import { hasFlows, layOut } from '../../../content/kinds/dungeons/layout.ts';
import type { DungeonMap } from '../../../content/kinds/dungeons/seed-maps.ts';
import { newItem } from '../../document/item-edits.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { withNames } from '../../ui/words.ts';
import { newRoom } from '../rooms/new-room.ts';

/** Why a seed gives no dungeon, or none that can be finished. If a plain new room would take it further, one click makes that room. */
export function Failure({ map, openFlow }: { map: DungeonMap; openFlow?: string }) {
  const { zones, seed } = map;
  const { document } = useEditor();
  const project = useDocument((state) => state.project);
  const { isBlocked, snag: found } = map.fault!;
  // Beside its own flow, a message need not say which zone and which flow it is about.
  const message =
    openFlow && found?.inFlow?.flow === openFlow
      ? found.message!.replace(`with flows/${openFlow}, `, '')
      : map.fault!.message;
  const slot = found?.cause === 'steps' || found?.cause === 'flow' ? undefined : found?.slot;
  const remedy = useMemo(() => {
    if (!slot) return undefined;
    const { name, id, tags } = zones[slot.zoneIndex]!;
    const made = newItem(
      project,
      'rooms',
      `${name || id} ${slot.boss ? 'arena' : 'room'}`,
      newRoom({
        tags: [...new Set([...slot.tags.slice(0, 1), ...tags.slice(0, 1)])],
        hasBoss: slot.boss,
        doors: slot.doors,
      }),
    );
    // It has all that the flow's room asks for, and corridors reach any door.
    if (hasFlows(zones)) return made;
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
        Seed {seed} {isBlocked ? 'cannot be finished' : 'gives no dungeon'}:{' '}
        {withNames(project.items, message)}.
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
