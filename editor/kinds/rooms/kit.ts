import { create } from 'zustand';
import { splitAddress } from '../../../content/pack/address.ts';
import { tilesBySymbol } from '../../../content/sample/room-reach.ts';
import { FLOOR, OUTSIDE, WALL } from '../../../content/sample/room-shape.ts';
import type { DocumentState } from '../../document/document.ts';
import { type Kit, type RoomScene, sceneOf } from './scene.ts';

export const useKit = create<Kit>(() => ({
  symbol: WALL,
  brushSize: 1,
  marker: { type: 'enemy', chance: 100 },
  symmetry: 'none',
}));

export function openScene(
  { project, place }: Pick<DocumentState, 'project' | 'place'>,
  kit = useKit.getState(),
): RoomScene {
  const { rooms, tiles } = project.items;
  // The held tile may have been deleted, or belong to another project.
  const isKnown = [FLOOR, OUTSIDE].includes(kit.symbol) || tilesBySymbol(tiles).has(kit.symbol);
  return sceneOf(
    rooms[splitAddress(place.address).id]!,
    tiles,
    place.selection,
    isKnown ? kit : { ...kit, symbol: WALL },
  );
}
