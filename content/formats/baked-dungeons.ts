import type { Content } from '../kinds/kinds.ts';
import { PackError, problemsOf } from '../pack/problem.ts';
import { type GeneratedDungeon, generateDungeon } from '../sample/dungeon.ts';
import { doorBox } from '../sample/room-shape.ts';
import { type Budget, type ExportOptions, refuseAsTooLarge } from './exporter.ts';

/** After this many seeds, their sizes tell well enough whether all of them are far too much. */
const SEEDS_TO_JUDGE_BY = 5;

/** The same picture with rows counted from the bottom, so `rows[y][x]` is still the cell at (x, y). */
function upward(dungeon: GeneratedDungeon): GeneratedDungeon {
  return {
    ...dungeon,
    rooms: dungeon.rooms.map((room) => ({
      ...room,
      y: dungeon.height - room.y - room.height,
      rows: room.rows.toReversed(),
      markers: room.markers.map((marker) => ({ ...marker, y: room.height - 1 - marker.y })),
      doors: room.doors.map((door) => ({ ...door, y: room.height - door.y - doorBox(door).height })),
    })),
  };
}

function generate(content: Content, id: string, seed: number): GeneratedDungeon {
  try {
    return generateDungeon(content, id, seed);
  } catch (thrown) {
    throw new PackError(
      problemsOf(thrown).map((problem) => ({ ...problem, message: `with seed ${seed}, ${problem.message}` })),
    );
  }
}

export function bakeDungeon(content: Content, id: string, { seeds, yAxis }: ExportOptions, budget: Budget) {
  const count = seeds.last - seeds.first + 1;
  const before = budget.bytesLeft;
  const layouts = Array.from({ length: count }, (_, index) => {
    if (index >= SEEDS_TO_JUDGE_BY && ((before - budget.bytesLeft) / index) * count > 2 * before)
      refuseAsTooLarge();
    const seed = seeds.first + index;
    const dungeon = generate(content, id, seed);
    budget.spend(JSON.stringify(dungeon).length);
    return { seed, ...(yAxis === 'up' ? upward(dungeon) : dungeon) };
  });
  return { ...content.dungeons[id]!, layouts };
}
