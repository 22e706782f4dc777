// A tileset as a sprite.

import { own, splitAddress } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import { parseJson } from '../../data/parse-json.ts';
import { isSame } from '../../data/path.ts';
import { problemsOf, refuse } from '../../data/problem.ts';
import { frameCount, spriteGrid } from '../../kinds/sprites/frames.ts';
import { spriteKind } from '../../kinds/sprites/kind.ts';
import type { Sprite, SpriteImage } from '../../kinds/sprites/schema.ts';
import type { Size } from '../../math/vector.ts';
import { mediaIn } from '../../pack/media.ts';
import { validateItem } from '../../pack/validate.ts';
import { keptFile } from '../../project/kept-files.ts';
import type { Draft } from './draft.ts';
import type { Stamp, TileSheet } from './importer.ts';

const MOST_FRAMES = 65_536;

type Cuts = Omit<SpriteImage, 'file' | 'data' | 'smooth'>;

/** A frame of one of the project's sprites, which is only added when `sprite` is called. */
export interface Frame {
  sprite(): string;
  frame: number;
  /** In pixels. */
  size: Size;
}

/** A sprite's grid has one margin, one spacing and only whole frames. Any other is written out frame by frame. */
function slicingOf({ tile, margin, spacing, farMargin, used }: TileSheet, whole: Size): Cuts {
  const { width, height } = tile ?? whole;
  const step = { x: width + spacing.x, y: height + spacing.y };
  const fit = (axis: 'x' | 'y', length: number) =>
    Math.floor((length - margin[axis] - (farMargin?.[axis] ?? 0) + spacing[axis]) / step[axis]);
  const begun = (axis: 'x' | 'y', length: number) =>
    Math.max(fit(axis, length), Math.min(used?.[axis] ?? 0, Math.ceil((length - margin[axis]) / step[axis])));
  const [columns, rows] = [begun('x', whole.width), begun('y', whole.height)];
  if (!(columns > 0 && rows > 0)) refuse('is smaller than one tile');
  const count = Math.min(MOST_FRAMES, columns * rows);
  const isEven = margin.x === margin.y && spacing.x === spacing.y;
  const isWhole = columns === fit('x', whole.width) && rows === fit('y', whole.height);
  const isGrid = isEven && (isWhole || count > LIMITS.imageSide);
  const cells = Array.from({ length: isGrid ? 0 : Math.min(count, LIMITS.imageSide) }, (_, at) => {
    const [x, y] = [margin.x + (at % columns) * step.x, margin.y + Math.floor(at / columns) * step.y];
    const size = { width: Math.min(width, whole.width - x), height: Math.min(height, whole.height - y) };
    return { x, y, ...size, left: 0, top: 0, hold: 1 };
  });
  return {
    width,
    height,
    columns,
    count: cells.length || count,
    margin: margin.x,
    spacing: spacing.x,
    cells,
  };
}

/** How a tileset's image is cut up, or why it cannot be used. */
const sheetOf = memoByItem((tileset: TileSheet) => {
  const { name, image, imageName, fault } = tileset;
  if (!imageName) return `the tileset "${name}" has no image, so its art is left out`;
  try {
    const { width = 0, height = 0, extension } = mediaIn(image ?? refuse(fault ?? 'was not found'), 'image');
    const kept = keptFile({ sprites: spriteKind }, `sprites/sheet.${extension}`, image!);
    return { slicing: slicingOf(tileset, { width, height }), extension, kept };
  } catch (thrown) {
    return `the image ${imageName} ${problemsOf(thrown)[0]!.message}, so its art is left out`;
  }
});

type CutImage = Exclude<ReturnType<typeof sheetOf>, string>;

/** Finds or makes the sprites of one import. */
export class Sprites {
  private readonly draft: Draft;
  private readonly finders = new Map<TileSheet, (frame: Stamp['frame']) => Frame | string>();
  /** The ids of the sprites that have an image, by its data. */
  private readonly byData = new Map<string | undefined, string[]>();

  constructor(draft: Draft) {
    this.draft = draft;
    const { items, kept } = draft.project;
    for (const [id, { image }] of Object.entries(items.sprites))
      if (image) cached(this.byData, kept[`sprites/${image.file}`]?.data, () => []).push(id);
  }

  /** A stamp's frame, or why it has none. `file` is the map's. */
  frameOf({ tileset, frame }: Pick<Stamp, 'tileset' | 'frame'>, file: string): Frame | string {
    return cached(this.finders, tileset, () => this.finderFor(tileset, file))(frame);
  }

  private finderFor(tileset: TileSheet, file: string): (frame: Stamp['frame']) => Frame | string {
    const sheet = sheetOf(tileset);
    const exported = this.exportedFrames(tileset, typeof sheet === 'string' ? undefined : sheet, file);
    let id: string | undefined;
    const sprite = () => (id ??= this.spriteOn(sheet as CutImage, tileset.name, file));
    return (place) => {
      const known = typeof place === 'number' && exported?.(place);
      if (known) return known;
      if (typeof sheet === 'string') return sheet;
      const { columns, count } = sheet.slicing;
      const frame = typeof place === 'number' ? place : place.x < columns ? place.y * columns + place.x : -1;
      return frame >= 0 && frame < count && Number.isInteger(frame)
        ? { sprite, frame, size: sheet.slicing }
        : `tiles that lie beyond the image ${tileset.imageName} are left out`;
    };
  }

  private add(name: string, fields: Partial<Sprite>, sheet: CutImage | undefined, file: string): string {
    const { draft } = this;
    const address = draft.addressFor('sprites', name || 'tileset');
    const { id } = splitAddress(address);
    if (sheet && fields.image) {
      const sharers = cached(this.byData, sheet.kept.data, () => []);
      const shared = sharers[0] && draft.project.items.sprites[sharers[0]]!.image!.file;
      const image = { ...fields.image, file: shared || draft.keep(address, sheet.extension, sheet.kept) };
      draft.put(address, { ...fields, image }, file);
      sharers.push(id);
    } else draft.put(address, fields, file);
    return id;
  }

  private isCut(id: string, slicing: Cuts): boolean {
    const { image } = own(this.draft.project.items.sprites, id) ?? {};
    const keys = ['width', 'height', 'columns', 'count', 'margin', 'spacing', 'cells'] as const;
    return !!image && keys.every((key) => isSame(image[key], slicing[key]));
  }

  /** A sprite with the same image cut the same way is used again. */
  private spriteOn(sheet: CutImage, name: string, file: string): string {
    const image = { ...sheet.slicing, file: '', smooth: false };
    return (
      this.byData.get(sheet.kept.data)?.find((id) => this.isCut(id, sheet.slicing)) ??
      this.add(name, { name: name.slice(0, 200), framesPerSecond: 0, image }, sheet, file)
    );
  }

  /** The frames of the sprite that an export wrote a tileset for, which Tiled may number otherwise. */
  private exportedFrames(tileset: TileSheet, sheet: CutImage | undefined, file: string) {
    if (!tileset.sprite) return undefined;
    const { id: formerId, json, isRedrawn, columns } = tileset.sprite;
    const { kinds, items } = this.draft.project;
    const fields = validateItem(kinds, 'sprites/exported', parseJson(json).value).item as Sprite | undefined;
    if (!fields) return undefined;
    const { name, image, frames, palette } = fields;
    const looksSame = (id: string) => {
      const other = own(items.sprites, id);
      if (image) return this.isCut(id, image) && (!isRedrawn || other!.image!.file === image.file);
      return !!other && !other.image && isSame([other.frames, other.palette], [frames, palette]);
    };
    const all = isRedrawn
      ? Object.keys(items.sprites)
      : sheet
        ? this.byData.get(sheet.kept.data)
        : [formerId];
    const same = all?.filter(looksSame) ?? [];
    let id = same.includes(formerId) ? formerId : same[0];
    if (!id && image && (isRedrawn || !sheet)) return undefined;
    const sprite = () => (id ??= this.add(name || formerId, fields, sheet, file));
    const across = image && !isRedrawn ? image.columns : columns;
    return (tile: number): Frame | undefined => {
      const frame = Math.floor(tile / columns) * across + (tile % columns);
      const isFrame = tile % columns < across && frame < frameCount(fields);
      return isFrame ? { sprite, frame, size: spriteGrid(fields) } : undefined;
    };
  }
}
