import { Shape } from 'react-konva';
import { useDecodedImages } from '../ui/use-decoded-images.ts';
import { useCamera } from './Canvas.tsx';
import { Pen } from './pen.ts';

/** One Konva node that draws any number of things, which is far cheaper than a node for each. */
export function Drawing({ draw }: { draw: (pen: Pen) => void }) {
  useDecodedImages();
  const { zoom } = useCamera();
  return <Shape listening={false} sceneFunc={(context) => draw(new Pen(context._context, 1 / zoom))} />;
}
