import { pickupSpriteOf } from '../../../content/kinds/pickups/pickup.ts';
import { contentOf } from '../../../content/project/project.ts';
import { useDocument } from '../../ui/editor-context.ts';
import { SpriteImage } from '../sprites/SpriteImage.tsx';

export function PickupImage({ id }: { id: string }) {
  return <SpriteImage sprite={useDocument(({ project }) => pickupSpriteOf(contentOf(project), id))} />;
}
