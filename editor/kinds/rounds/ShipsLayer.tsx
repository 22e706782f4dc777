import { Layer } from 'react-konva';
import { Drawing } from '../../canvas/Drawing.tsx';
import { drawMissed, drawShips } from './draw-waves.ts';
import { type Preview, usePlayhead } from './preview.ts';
import { useMissedShips } from './use-solution.ts';

/** A layer of its own, so that nothing else is drawn again as the playhead moves. */
export function ShipsLayer({ preview, alphaOf }: { preview: Preview; alphaOf: (wave: number) => number }) {
  const seconds = usePlayhead((state) => state.seconds);
  const missed = useMissedShips();
  return (
    <Layer listening={false}>
      <Drawing
        draw={(pen) => {
          drawShips(pen, preview, seconds, alphaOf);
          drawMissed(pen, preview, seconds, missed);
        }}
      />
    </Layer>
  );
}
