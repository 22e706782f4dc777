// Aseprite's own files, and the sheets that it exports, as art for a sprite.

import { LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import { clearBitmap, pngOf } from '../png.ts';
import { parseAseprite } from './aseprite-file.ts';
import { layOver, painterOf } from './aseprite-picture.ts';
import { animationsOf, pivotAt, readAsepriteSheet, timingOf } from './aseprite-sheet.ts';
import type { Art, ParsedFile } from './importer.ts';
import { recordOf, textOf } from './loose-json.ts';
import type { Reading } from './reading.ts';
import { stemOf } from './sources.ts';

/** Every frame, drawn onto one sheet. */
export function artOfFile(path: string, bytes: Uint8Array): Art {
  const file = parseAseprite(bytes);
  const { width, height, numFrames: count } = file;
  const { framesPerSecond, holds } = timingOf(file.frames.map((_, at) => file.millisecondsOf(at)));
  const columns = Math.min(count, Math.floor(LIMITS.imageSide / width));
  const rows = Math.ceil(count / columns);
  if (rows * height > LIMITS.imageSide)
    refuse(
      `has ${count} frames of ${width} × ${height} pixels, which do not fit one image of ${LIMITS.imageSide} × ${LIMITS.imageSide}; export a trimmed sheet with its JSON`,
    );
  const sheet = clearBitmap({ width: columns * width, height: rows * height });
  const paint = painterOf(file);
  const cells = holds.map((hold, at) => {
    const corner = { x: (at % columns) * width, y: Math.floor(at / columns) * height };
    layOver(sheet, paint(at), corner);
    return { ...corner, width, height, left: 0, top: 0, hold };
  });
  const key = file.slices.flatMap(({ keys }) => keys).find(({ pivot }) => pivot);
  return {
    type: 'art',
    file: path,
    name: stemOf(path),
    image: pngOf(sheet),
    framesPerSecond,
    // Frames that all last alike need no more than the grid.
    slicing: {
      width,
      height,
      columns,
      count,
      margin: 0,
      spacing: 0,
      cells: holds.every((hold) => hold === 1) ? [] : cells,
    },
    animations: animationsOf(file.tags.map((tag) => ({ ...tag, direction: tag.animDirection }))),
    ...(key && { pivot: pivotAt({ x: key.x + key.pivot!.x, y: key.y + key.pivot!.y }, file) }),
  };
}

/** The JSON may name its image by a path on the artist's computer, so one of its own name beside it will do. */
export function artOfSheet({ path, json = {} }: ParsedFile, reading: Reading): Art {
  const named = textOf(recordOf(json.meta).image) || `${stemOf(path)}.png`;
  const image =
    reading.image(path, named).image ??
    reading.image(path, named.split(/[/\\]/).at(-1)!).image ??
    reading.image(path, `${stemOf(path)}.png`).image ??
    refuse(`needs the image ${named}, which was not found`);
  return { type: 'art', file: path, name: stemOf(path), image, ...readAsepriteSheet(json) };
}
