// Giving a tileset its sheet and its layout, so that the frames fall on the right cases at once.

import { own, splitAddress } from '../../../content/data/address.ts';
import { hasAsepriteEnding } from '../../../content/formats/import/file-types.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { LAYOUTS } from '../../../content/kinds/tilesets/layouts.ts';
import type { Tileset } from '../../../content/kinds/tilesets/schema.ts';
import type { Size } from '../../../content/math/vector.ts';
import { itemAt } from '../../../content/pack/content.ts';
import { mediaIn } from '../../../content/pack/media.ts';
import type { Project } from '../../../content/project/project.ts';
import type { Edits } from '../../document/change.ts';
import { freeName, usersOf } from '../../document/item-edits.ts';
import { withFile } from '../../document/media-edits.ts';
import type { Editor } from '../../ui/editor-context.ts';
import { bytesOf, whenDecoded, stemOf } from '../../ui/files.ts';
import { reading } from '../../ui/RefusalDialog.tsx';
import { readAseprite, sizeOfImage, withImage } from '../sprites/image-files.ts';
import { blockOf, framesIn, gridOfSheet, layoutOfShape, slicedForLayout } from '../sprites/slicing.ts';
import { isWholeBlock, withFramesFor } from './cases.ts';

/** Its cases begun afresh: as in the usual sheet, which in a wider one is taken to lie at the top left. */
export function withUsualCases({ cases: _cases, ...tileset }: Tileset, sprite: Sprite | undefined): Tileset {
  if (!sprite?.image || gridOfSheet(sprite).width <= LAYOUTS[tileset.layout].columns) return tileset;
  const block = framesIn(sprite, { x: 0, y: 0, ...blockOf(tileset.layout) });
  return isWholeBlock(tileset.layout, block) ? withFramesFor(tileset, 0, block) : tileset;
}

/** A new version of its sheet keeps the slicing and the cases. Any other image becomes a sprite of its own. */
export function withSheet(project: Project, address: string, fileName: string, bytes: Uint8Array): Edits {
  const { extension, width, height } = mediaIn(bytes, 'image') as Size & { extension: string };
  const tileset = project.items.tilesets[splitAddress(address).id]!;
  const stem = stemOf(fileName);
  const old = own(project.items.sprites, tileset.sprite);
  const oldSize = sizeOfImage(project, old);
  const isAlike = oldSize?.width === width && oldSize.height <= height;
  const oldAddress = `sprites/${tileset.sprite}`;
  const isReplaced = isAlike && (old!.name === stem || usersOf(project, oldAddress).length === 1);
  const target = isReplaced ? { address: oldAddress, name: old!.name } : freeName(project, 'sprites', stem);
  const { file, edits } = withFile(project, target.address, extension, bytes);
  const id = splitAddress(target.address).id;
  if (isAlike) {
    const image = old!.image!;
    const rows = Math.floor((height - oldSize.height) / (image.height + image.spacing));
    const count = image.count + rows * image.columns;
    const sprite = { ...old, name: target.name, image: { ...image, file, count } };
    return { ...edits, [target.address]: sprite, [address]: { ...tileset, sprite: id } };
  }
  const layout = layoutOfShape({ width, height }, tileset.layout);
  const uncut = project.kinds.sprites.schema.parse({ name: target.name, image: { file } }) as Sprite;
  const sprite = slicedForLayout(uncut, { width, height }, layout);
  return {
    ...edits,
    [target.address]: sprite,
    [address]: withUsualCases({ ...tileset, sprite: id, layout }, sprite),
  };
}

/** The image becomes a sprite of its own. */
export function withTileImage(project: Project, address: string, fileName: string, bytes: Uint8Array): Edits {
  const { extension, width, height } = mediaIn(bytes, 'image') as Size & { extension: string };
  const target = freeName(project, 'sprites', stemOf(fileName));
  const { file, edits } = withFile(project, target.address, extension, bytes);
  const { variants: _old, ...tile } = project.items.tiles[splitAddress(address).id]!;
  return {
    ...edits,
    [target.address]: project.kinds.sprites.schema.parse({
      name: target.name,
      ...withImage(undefined, file, { width, height }),
    }) as Sprite,
    [address]: { ...tile, sprite: splitAddress(target.address).id },
  };
}

/** Gives a dropped image to the open item. */
export function takeSheet(editor: Editor, file: File, editsFor = withSheet): Promise<void> {
  const { document } = editor;
  const { address } = document.state.place;
  return reading(file, async () => {
    const bytes = await bytesOf(
      hasAsepriteEnding(file.name) ? (await readAseprite(editor, file)).sheet : file,
    );
    mediaIn(bytes, 'image');
    await whenDecoded(createImageBitmap(new Blob([bytes])));
    const { project } = document.state;
    if (itemAt(project.items, address))
      document.commit(`Use ${file.name}`, editsFor(project, address, file.name, bytes));
  });
}
