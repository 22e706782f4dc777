// Images, and Aseprite's files and sheets, that are dropped, pasted or chosen.

import { splitAddress } from '../../../content/data/address.ts';
import { decodeText } from '../../../content/data/decode.ts';
import { parseJson } from '../../../content/data/parse-json.ts';
import { PackError, problemsOf, refuse } from '../../../content/data/problem.ts';
import { isAsepriteSheet, readAsepriteSheet } from '../../../content/formats/import/aseprite-sheet.ts';
import { hasAsepriteEnding } from '../../../content/formats/import/file-types.ts';
import { slicedSprite } from '../../../content/formats/import/to-sprite.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { fitFrame, PIXEL_ART_SIDE } from '../../../content/kinds/sprites/sheet.ts';
import { isRecord } from '../../../content/math/hash.ts';
import type { Size } from '../../../content/math/vector.ts';
import { mediaIn } from '../../../content/pack/media.ts';
import { validateItem } from '../../../content/pack/validate.ts';
import type { Project } from '../../../content/project/project.ts';
import { takeMedia } from '../../inspector/MediaFile.tsx';
import type { Editor } from '../../ui/editor-context.ts';
import { bytesOf, stemOf } from '../../ui/files.ts';
import type { KindEditor } from '../../ui/kind-editor.ts';
import { reading } from '../../ui/RefusalDialog.tsx';

/** A strip of squares is sliced at once. A new image keeps the size that the old one had on the field. */
export function withImage(old: Sprite | undefined, file: string, size: Size, oldSheet?: Size): object {
  if (old?.image && oldSheet?.width === size.width && oldSheet.height === size.height)
    return { ...old, image: { ...old.image, file } };
  const count =
    size.width % size.height === 0 && size.height <= PIXEL_ART_SIDE ? size.width / size.height : 1;
  const frame = { width: size.width / count, height: size.height };
  const { scale, smooth } = fitFrame(old, frame);
  return { ...old, scale, image: { file, ...frame, columns: count, count, smooth } };
}

export function sizeOfImage({ kept }: Project, sprite: Sprite | undefined): Size | undefined {
  const file = sprite?.image && kept[`sprites/${sprite.image.file}`];
  return file?.data ? (mediaIn(file.bytes, 'image') as Size) : undefined;
}

const takeImage = (editor: Editor, file: File, isNew: boolean) =>
  takeMedia(editor, 'sprites', file, isNew, async (bytes) => {
    const size = await createImageBitmap(new Blob([bytes]));
    return (project, id, name) => {
      const old = project.items.sprites[id];
      return withImage(old, name, size, sizeOfImage(project, old));
    };
  });

/** A worker draws its frames onto a sheet, and the project keeps that. */
export async function readAseprite(editor: Editor, file: File) {
  const { run, stop } = editor.catalogue.workers.start();
  const { pieces, problems } = await run('readDropped', [file]).finally(stop);
  const art = pieces.find((piece) => piece.type === 'art');
  if (!art) throw new PackError(problems);
  return { art, sheet: new File([art.image as Uint8Array<ArrayBuffer>], file.name) };
}

async function takeAseprite(editor: Editor, file: File, isNew: boolean): Promise<boolean> {
  const { art, sheet } = await readAseprite(editor, file);
  return takeMedia(
    editor,
    'sprites',
    sheet,
    isNew,
    async () =>
      ({ items }, id, name) =>
        slicedSprite(items.sprites[id], name, art),
  );
}

/** Nothing unless it is the JSON of an Aseprite sheet. */
async function sheetIn(file: File): Promise<Record<string, unknown> | undefined> {
  try {
    const raw =
      /\.json$/i.test(file.name) && file.size < 4_000_000
        ? parseJson(decodeText(await bytesOf(file))).value
        : undefined;
    return isAsepriteSheet(raw) ? raw : undefined;
  } catch (thrown) {
    problemsOf(thrown);
    return undefined;
  }
}

/** Slices the open sprite's image as the sheet says. */
function sliceOpenSprite({ document }: Editor, raw: Record<string, unknown>): void {
  const {
    project,
    place: { address },
  } = document.state;
  const sprite = address.startsWith('sprites/') ? project.items.sprites[splitAddress(address).id] : undefined;
  if (!sprite?.image)
    refuse('describes a sprite sheet: drop it together with its image, or on the sprite that has that image');
  const sliced = slicedSprite(sprite, sprite.image.file, readAsepriteSheet(raw));
  const { item, problems } = validateItem(project.kinds, address, sliced);
  if (!item) throw new PackError(problems);
  document.commit("Slice by Aseprite's sheet", { [address]: item });
}

/** Each image is sliced by the Aseprite sheet that came with it. */
async function receive(editor: Editor, files: File[], areNew: boolean): Promise<void> {
  const sheets = new Map<File, Record<string, unknown>>();
  for (const file of files) {
    const sheet = await sheetIn(file);
    if (sheet) sheets.set(file, sheet);
  }
  const images = files.filter((file) => !sheets.has(file));
  const slice = async ([file, sheet]: [File, Record<string, unknown>]) => (
    sheets.delete(file),
    reading(file, () => sliceOpenSprite(editor, sheet))
  );
  for (const file of images)
    await reading(file, async () => {
      const isTaken = await (hasAsepriteEnding(file.name) ? takeAseprite : takeImage)(editor, file, areNew);
      const own = [...sheets].find(
        ([json, { meta }]) =>
          images.length === 1 ||
          stemOf(json.name) === stemOf(file.name) ||
          (isRecord(meta) && String(meta.image).split(/[/\\]/).at(-1) === file.name),
      );
      if (own && isTaken) await slice(own);
      else if (own) sheets.delete(own[0]);
    });
  for (const sheet of sheets)
    await (images.length === 0
      ? slice(sheet)
      : reading(sheet[0], () =>
          refuse('belongs to none of the images that came with it; drop it on its sprite'),
        ));
}

/** By its name or its type. What it really is shows when it is read. */
export const isImage = (file: File): boolean =>
  file.type.startsWith('image/') || /\.(png|webp|jpe?g|gif|bmp|avif|psd|aseprite|ase)$/i.test(file.name);

export const imageFiles: KindEditor['files'] = {
  accept: '.png,.webp,.jpg,.jpeg,.aseprite,.ase,.json',
  claims: async (file) => isImage(file) || !!(await sheetIn(file)),
  receive,
};
