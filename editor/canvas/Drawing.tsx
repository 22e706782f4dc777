import { Shape } from 'react-konva';
import { mapPath } from '../../content/math/bezier.ts';
import type { Point } from '../../content/math/vector.ts';
import { COLORS } from '../ui/colors.ts';
import { useView } from '../ui/editor-context.ts';
import { useDecodedImages } from '../ui/Picture.tsx';
import { useCamera } from './Canvas.tsx';
import { Pen } from './pen.ts';
import { toolState } from './tool-host.ts';
import type { Mark } from './tool.ts';

/** One Konva node that draws any number of things, which is far cheaper than a node for each. */
export function Drawing({ draw }: { draw: (pen: Pen) => void }) {
  useDecodedImages();
  const { zoom } = useCamera();
  return <Shape listening={false} sceneFunc={(context) => draw(new Pen(context._context, 1 / zoom))} />;
}

type Projection = (point: Point) => Point;

function drawMark(pen: Pen, mark: Mark, place: Projection): void {
  if (mark.type === 'box')
    pen.box(place(mark.from), place(mark.to), { stroke: COLORS.selection, fill: `${COLORS.selection}22` });
  else if (mark.type === 'guide') pen.line(place(mark.from), place(mark.to), { stroke: COLORS.guide });
  else if (mark.type === 'stroke')
    pen.path(mapPath(mark.path, place), { stroke: COLORS.text, width: 1.5, alpha: 0.6 });
  else if (mark.type === 'label') pen.label(mark.text, place(mark.at), { x: 10, y: 16 }, COLORS.gold);
  else pen.dots([place(mark.at)], 3.5, { stroke: COLORS.handle, fill: COLORS.hollow, width: 1.3 });
}

/** What the tool shows of its gesture or its hover. `place` leads from the tool's pixels to the canvas's. */
export function Marks({ place }: { place: Projection }) {
  const marks = useView(toolState, (state) => state.marks);
  return <Drawing draw={(pen) => marks.forEach((mark) => drawMark(pen, mark, place))} />;
}
