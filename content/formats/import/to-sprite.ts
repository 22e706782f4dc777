// Art as a sprite.

import { splitAddress } from '../../data/address.ts';
import type { Sprite } from '../../kinds/sprites/schema.ts';
import { fitFrame } from '../../kinds/sprites/sheet.ts';
import { mediaIn } from '../../pack/media.ts';
import { keptFile } from '../../project/kept-files.ts';
import type { Slicing } from './aseprite-sheet.ts';
import type { Draft } from './draft.ts';
import type { Art } from './importer.ts';

/** The fields of a sprite whose image, in `file`, is sliced anew. Frames of the same size are drawn as before. */
export function slicedSprite(old: Sprite | undefined, file: string, from: Slicing): object {
  const { slicing, framesPerSecond, pivot } = from;
  const isSameSize = old?.image?.width === slicing.width && old.image.height === slicing.height;
  const { scale, smooth } = isSameSize ? { ...old, ...old.image! } : fitFrame(old, slicing);
  const { animations: before, ...rest } = old ?? {};
  const fresh = 'animations' in from ? from.animations : before;
  // The one that the designer made the usual one stays so.
  const usual = fresh?.find(({ name }) => name === before?.[0]?.name);
  const animations = usual ? [usual, ...fresh!.filter((each) => each !== usual)] : fresh;
  return {
    ...rest,
    scale,
    framesPerSecond,
    ...(pivot && { pivot }),
    ...(animations && { animations }),
    image: { ...old?.image, file, ...slicing, smooth },
  };
}

export function addSprite(draft: Draft, art: Art, { replace }: { replace?: boolean | undefined }): void {
  const { kinds, items, kept } = draft.before;
  const address = draft.addressFor('sprites', art.name, replace);
  const old = items.sprites[splitAddress(address).id];
  const { extension } = mediaIn(art.image, 'image');
  const image = keptFile(kinds, `sprites/sheet.${extension}`, art.image);
  const oldFile = old?.image?.file ?? '';
  const isShared = Object.values(items.sprites).some((each) => each !== old && each.image?.file === oldFile);
  const isSame = kept[`sprites/${oldFile}`]?.data === image.data;
  const file =
    isSame || (oldFile.endsWith(`.${extension}`) && !isShared)
      ? oldFile
      : draft.keep(address, extension, image);
  if (!isSame) {
    draft.project.kept[`sprites/${file}`] = image;
    draft.redrawn.add(address);
  }
  draft.put(address, { name: art.name.slice(0, 200), ...slicedSprite(old, file, art) }, art.file);
}
