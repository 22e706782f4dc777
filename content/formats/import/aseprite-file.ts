// An .aseprite file as layers, cels and tags, read by ase-parser.

import AseParser from 'ase-parser';
import { LIMITS, TOO_LARGE } from '../../data/limits.ts';
import { PackError, refuse } from '../../data/problem.ts';
import { inflate } from '../inflate.ts';

const DAMAGED = 'is a damaged Aseprite file, or one that was cut short';
const TOO_MANY_BYTES = 'has cels that come to more than the limit of 256 MB once decompressed';
/** @limit An Aseprite file's cels, once they are decompressed. */
const MOST_BYTES = 4 * LIMITS.fileBytes;
const MOST_CHUNKS = 1_000_000;
const CHUNKS = { cel: 0x2005, palette: 0x2019, tileset: 0x2023 };

/** What the library has and does not declare. */
declare class Parser extends AseParser {
  constructor(source: object);
  protected _offset: number;
  protected readHeader(): number;
  protected readFrame(): void;
  protected readChunk(): { chunkSize: number; type: number };
  protected readNextRawBytes(length: number): Uint8Array;
  protected readNextBytes(length: number): string;
}

export const isAseprite = (bytes: Uint8Array): boolean =>
  bytes[4] === 0xe0 && bytes[5] === 0xa5 && bytes.length > 12 && [8, 16, 32].includes(bytes[12]!);

/**
 * The library wants Node's Buffer, decompresses with no limit, and loses its place in a chunk that is longer than
 * it knows, such as a layer with a UUID. It is given its bytes through this class, which sees to all three.
 */
export class AsepriteFile extends (AseParser as typeof Parser) {
  /** For each frame. An indexed sprite may change its colours as it plays. */
  readonly palettes: AseParser.Color[][] = [];
  private readonly view: DataView<ArrayBuffer>;
  private chunkEnd = 0;
  private isPacked = false;
  private chunks = 0;
  private unpackedBytes = 0;

  constructor(bytes: Uint8Array) {
    const view = new DataView(new Uint8Array(bytes).buffer);
    super({
      readUInt8: (at: number) => view.getUint8(at),
      readUInt16LE: (at: number) => view.getUint16(at, true),
      readInt16LE: (at: number) => view.getInt16(at, true),
      readUInt32LE: (at: number) => view.getUint32(at, true),
      readInt32LE: (at: number) => view.getInt32(at, true),
      readFloatLE: (at: number) => view.getFloat32(at, true),
    });
    this.view = view;
  }

  /** Files from before Aseprite 1.1 have none. */
  get hasLayerOpacity(): boolean {
    return (this.view.getUint8(14) & 1) > 0;
  }

  /** Whether a group is drawn apart first, and then laid down with an opacity and a blend mode of its own. */
  get composesGroups(): boolean {
    return (this.view.getUint8(14) & 2) > 0;
  }

  /** The oldest files have one time for all frames. */
  millisecondsOf(frame: number): number {
    return this.frames[frame]!.frameDuration || this.view.getUint16(18, true) || 100;
  }

  protected override readHeader(): number {
    const count = super.readHeader();
    const { width, height } = this;
    if (!(count && width && height)) refuse(DAMAGED);
    if (Math.max(width, height) > LIMITS.imageSide)
      refuse(`is ${width} × ${height} pixels; the limit is ${LIMITS.imageSide} × ${LIMITS.imageSide}`);
    return count;
  }

  protected override readFrame(): void {
    const { view, _offset: start } = this;
    if (view.getUint16(start + 4, true) !== 0xf1fa) refuse(DAMAGED);
    // Older files count their chunks in another field.
    if (!view.getUint32(start + 12, true)) view.setUint32(start + 12, view.getUint16(start + 6, true), true);
    this.chunkEnd = start + 16;
    const before = this.palette;
    super.readFrame();
    this._offset = start + Math.max(16, view.getUint32(start, true));

    let colors = this.palettes.at(-1) ?? [];
    if (this.palette !== before) {
      const { firstColor, colors: changed } = this.palette;
      colors = Array.from({ length: 256 }, (_, at) => changed[at - firstColor] ?? colors[at]!);
    }
    this.palettes.push(colors);
  }

  protected override readChunk(): { chunkSize: number; type: number } {
    this._offset = this.chunkEnd;
    const chunk = super.readChunk();
    const { view, _offset: at } = this;
    this.chunkEnd += chunk.chunkSize;
    if (chunk.chunkSize < 6 || this.chunkEnd > view.byteLength) refuse(DAMAGED);
    if (++this.chunks > MOST_CHUNKS) refuse('has more than the limit of 1,000,000 cels and other parts');
    this.isPacked =
      chunk.type === CHUNKS.tileset || (chunk.type === CHUNKS.cel && view.getUint16(at + 7, true) >= 2);
    // A palette lists only the colours that change, where the library reads as many as the whole palette has.
    if (chunk.type === CHUNKS.palette) {
      const count = view.getUint32(at + 8, true) - view.getUint32(at + 4, true) + 1;
      if (count < 0 || count * 6 > chunk.chunkSize) refuse(DAMAGED);
      view.setUint32(at, count, true);
    }
    return chunk;
  }

  private take(length: number): Uint8Array {
    if (this._offset + length > this.chunkEnd) refuse(DAMAGED);
    return new Uint8Array(this.view.buffer, (this._offset += length) - length, length);
  }

  protected override readNextRawBytes(length: number): Uint8Array {
    const bytes = this.take(length);
    if (this.isPacked)
      this.unpackedBytes += inflate(bytes, 'zlib', MOST_BYTES - this.unpackedBytes, TOO_MANY_BYTES).length;
    return bytes;
  }

  protected override readNextBytes(length: number): string {
    return new TextDecoder().decode(this.take(length));
  }
}

/** Throws a PackError. */
export function parseAseprite(bytes: Uint8Array): AsepriteFile {
  if (bytes.length > LIMITS.fileBytes) refuse(TOO_LARGE);
  if (!isAseprite(bytes)) refuse('is not an Aseprite file');
  const file = new AsepriteFile(bytes);
  try {
    file.parse();
  } catch (thrown) {
    if (thrown instanceof PackError) throw thrown;
    refuse(DAMAGED);
  }
  return file;
}
