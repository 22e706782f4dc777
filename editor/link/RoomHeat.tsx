import { useStore } from 'zustand';
import type { Address } from '../../content/data/address.ts';
import { Drawing } from '../canvas/Drawing.tsx';
import { isLinkedPlay, playTestState } from '../playtest/playtest.ts';
import { useView } from '../ui/editor-context.ts';
import { drawHeat } from '../ui/HeatPicture.tsx';
import { gameLogState } from './game-log.ts';

/** On a room's canvas, for as long as a linked game plays: where it has hurt. `cell` is a cell's side there. */
export function RoomHeat({ address, cell }: { address: Address; cell: number }) {
  const { log } = useView(gameLogState);
  const isLinked = useView(playTestState, isLinkedPlay);
  const heat = useStore(log.shown, ({ heats }) => heats.find(({ room }) => room === address));
  if (!heat || !isLinked) return undefined;
  return (
    <Drawing
      draw={({ context, pixel }) => {
        context.save();
        context.scale(cell, cell);
        context.globalAlpha = 0.8;
        drawHeat(context, heat.cells, cell / pixel);
        context.restore();
      }}
    />
  );
}
