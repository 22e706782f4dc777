import { Shape } from 'react-konva';
import { useCamera } from './Canvas.tsx';
import { Pen } from './pen.ts';

/** One Konva node that draws any number of things, which is far cheaper than a node for each. */
export function Drawing({ draw }: { draw: (pen: Pen) => void }) {
  const { zoom } = useCamera();
  return <Shape listening={false} sceneFunc={(context) => draw(new Pen(context._context, 1 / zoom))} />;
}
