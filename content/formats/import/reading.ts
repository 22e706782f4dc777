import { bytesOfDataUrl } from '../../data/decode.ts';
import { LIMITS } from '../../data/limits.ts';
import { cached } from '../../data/memo.ts';
import { PackError, type Problem, problemsOf, refuse, warningIn } from '../../data/problem.ts';
import type { Bitmap } from '../png.ts';
import { bitmapIn } from '../read-png.ts';
import { isAseprite } from './aseprite-file.ts';
import { asepritePng } from './aseprite-picture.ts';
import { encodingNote } from './encodings.ts';
import type { ParsedFile, Terrain, TileSheet } from './importer.ts';
import { open } from './open.ts';
import { resolved, type Sources } from './sources.ts';

/** In all the layers of one import: as many as 64 MB of Tiled's data holds. */
const MOST_CELLS = LIMITS.fileBytes / 4;
/** @limit Filled cells in one import. Each is an object in memory. */
const MOST_FILLED_CELLS = 3_000_000;
const MOST_KEPT_PIXELS = 2 * LIMITS.imageSide * LIMITS.imageSide;

type FoundImage = Pick<TileSheet, 'image' | 'fault'>;

/** An address on the web or on another computer, which is never fetched. A drive letter is neither. */
const isRemote = (reference: string): boolean => /^([a-z][\w+.-]+:|[/\\]{2})/i.test(reference);

/** Puts a file's name on whatever refuses some work, and before the message the part of the file that it is about. */
export function naming<Result>(file: string, part: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw new PackError(
      problemsOf(thrown).map((problem) =>
        problem.file && problem.file !== file
          ? problem
          : { ...problem, file, message: [part, problem.message].filter(Boolean).join(': ') },
      ),
    );
  }
}

export function checkRoomSize(columns: number, rows: number): void {
  const most = LIMITS.roomCells;
  if (columns > most || rows > most)
    refuse(`is ${columns} × ${rows} cells; the limit is ${most} × ${most} a room`);
}

/** One import's files, and what is found while they are read. */
export class Reading {
  readonly sources: Sources;
  /** What will be left out. */
  readonly notes: Problem[] = [];
  /** Files that others need. The designer may go on without them. */
  readonly missing: Problem[] = [];
  /** Files that were read for the sake of another, by path. */
  readonly opened = new Map<string, ParsedFile>();
  /** Those of every tileset that was read. */
  readonly terrains: Terrain[] = [];
  /** Whether any file was not Unicode. */
  hasLegacyText = false;
  private readonly chosenEncoding: string | undefined;
  private readonly images = new Map<string, FoundImage>();
  private readonly bitmaps = new Map<Uint8Array, Bitmap>();
  private keptPixels = 0;
  private readonly usedImages = new Set<string>();
  private readonly said = new Set<string>();
  private cells = 0;
  private filledCells = 0;

  constructor(sources: Sources, encoding?: string) {
    this.sources = sources;
    this.chosenEncoding = encoding;
  }

  /** Says so if the file's encoding had to be assumed. */
  open(path: string, bytes: Uint8Array): ParsedFile {
    const file = open(path, bytes, this.chosenEncoding);
    this.hasLegacyText ||= !!file.encoding;
    const note = file.encoding && encodingNote(file.text, this.chosenEncoding);
    if (note) this.note(path, note);
    return file;
  }

  note(file: string, message: string, list = this.notes): void {
    if (!this.said.has(file + message)) list.push(warningIn(file, message));
    this.said.add(file + message);
  }

  spendCells(count: number, filled: number): void {
    this.cells += count;
    this.filledCells += filled;
    if (this.cells > MOST_CELLS) refuse('its layers come to more than the limit of 64 MB once decompressed');
    if (this.filledCells > MOST_FILLED_CELLS)
      refuse('takes this import past the limit of 3,000,000 filled cells; import fewer maps at once');
  }

  /** The file that another refers to. `role` is what to call it if it is not there. */
  follow(from: string, reference: string, role: string): ParsedFile | undefined {
    const path = resolved(from, reference);
    const known = this.opened.get(path);
    const source = known || isRemote(reference) ? undefined : this.sources.read(path);
    if (!known && !source) {
      const reason = isRemote(reference) ? 'is a remote address, and is never fetched' : 'was not found';
      this.note(from, `needs the ${role} ${reference}, which ${reason}`, this.missing);
    }
    if (!source) return known;
    const file =
      this.opened.get(source.path) ?? naming(source.path, '', () => this.open(source.path, source.bytes));
    this.opened.set(path, file).set(source.path, file);
    return file;
  }

  /** Whether a map has taken this file for one of its images. */
  usesImage(path: string): boolean {
    return this.usedImages.has(path);
  }

  /** An image's bytes, from its file or from a data URL. Of an Aseprite file, its first frame. */
  image(from: string, reference: string): FoundImage {
    if (reference.startsWith('data:'))
      return cached(this.images, reference, () => ({ image: bytesOfDataUrl(reference) }));
    if (!reference || isRemote(reference)) return { image: undefined };
    const path = resolved(from, reference);
    return cached(this.images, path, () => {
      try {
        const { path: found, bytes } = this.sources.read(path) ?? {};
        if (found) this.usedImages.add(found);
        return { image: bytes && isAseprite(bytes) ? asepritePng(bytes) : bytes };
      } catch (thrown) {
        return { image: undefined, fault: problemsOf(thrown)[0]!.message };
      }
    });
  }

  /** An image's pixels, which are kept for a while, since many tiles may be cut from one. Throws a PackError. */
  bitmap(image: Uint8Array): Bitmap {
    if (this.keptPixels > MOST_KEPT_PIXELS && !this.bitmaps.has(image)) {
      this.bitmaps.clear();
      this.keptPixels = 0;
    }
    return cached(this.bitmaps, image, () => {
      const bitmap = bitmapIn(image);
      this.keptPixels += bitmap.width * bitmap.height;
      return bitmap;
    });
  }
}
