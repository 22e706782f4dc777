import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { images } from '../../../runtime/browser/sprite-images.ts';
import { FieldRow } from '../../inspector/FieldRow.tsx';
import type { Adjust } from '../../inspector/use-field.ts';
import { useContent } from '../../ui/editor-context.ts';
import { useDecodedImages } from '../../ui/Picture.tsx';
import { filledSheet } from './slicing.ts';

/** The fields that cut a sprite's image into a grid. The number of frames follows. */
export function GridRows({ id }: { id: string }) {
  const sheet = images.get(useContent().sprites[id]!.image!);
  useDecodedImages();
  const adjust: Adjust | undefined =
    sheet && ((edited, old) => filledSheet(edited as Sprite, old as Sprite, sheet));
  return ['width', 'height', 'margin', 'spacing'].map((key) => (
    <FieldRow key={key} address={`sprites/${id}`} path={['image', key]} adjust={adjust} />
  ));
}
