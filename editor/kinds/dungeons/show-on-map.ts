import { own } from '../../../content/data/address.ts';
import { layOut } from '../../../content/kinds/dungeons/layout.ts';
import type { Appearances } from '../../../content/kinds/dungeons/odds.ts';
import type { EditorDocument } from '../../document/document.ts';
import { playTestState } from '../../playtest/playtest.ts';

/** Opens a dungeon with one template outlined, at a seed that has it. */
export function showOnMap(
  document: EditorDocument,
  dungeonId: string,
  roomId: string,
  odds: Appearances | undefined,
  also: string[] = [],
): void {
  const { rooms, dungeons } = document.state.project.items;
  const isThere = layOut(
    rooms,
    dungeons[dungeonId]!.zones,
    document.view(playTestState).getState().seed,
  ).rooms.some(({ template }) => template === roomId);
  const seed = own(odds?.firstSeeds ?? {}, roomId);
  if (!isThere && seed) document.view(playTestState).setState({ seed });
  document.open(`dungeons/${dungeonId}`, [...also, `rooms/${roomId}`]);
}
