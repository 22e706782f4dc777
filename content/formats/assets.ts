// Sprites, tilesets and sounds as the files that artists and engines use.
//
// Sounds are 44.1 kHz, 16 bits and mono. A tileset with the id of another sprite becomes ID.tileset.png.

import { imageMeta } from 'image-meta';
import { own } from '../data/address.ts';
import { bytesOfDataUrl } from '../data/decode.ts';
import { refuse } from '../data/problem.ts';
import type { Sound } from '../kinds/sounds/schema.ts';
import { renderSound, soundSeconds } from '../kinds/sounds/synth.ts';
import { cellOf, frameCount, spriteGrid } from '../kinds/sprites/frames.ts';
import type { Sprite } from '../kinds/sprites/schema.ts';
import type { Size } from '../math/vector.ts';
import { type Content, sortedIds } from '../pack/content.ts';
import type { Files } from '../project/folder.ts';
import { Budget, type Exporter, jsonLines, usedBy } from './exporter.ts';
import { drawnSheetPng } from './png.ts';

const SAMPLE_RATE = 44_100;
/** What one comes to in the file, roughly. */
const FRAME_BYTES = 220;
/** Aseprite's, for a sprite that is not animated. */
const USUAL_MS = 100;
/** No wider, so that any graphics card takes it. */
const WIDEST_SHEET = 4096;

/** 16 bits, one channel. */
function wavOf(sound: Sound): Uint8Array {
  const samples = renderSound(sound, SAMPLE_RATE);
  const bytes = new Uint8Array(44 + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  for (const [at, word] of [
    [0, 'RIFF'],
    [8, 'WAVEfmt '],
    [36, 'data'],
  ] as const)
    bytes.set(new TextEncoder().encode(word), at);
  for (const [at, value] of [
    [4, bytes.length - 8],
    [16, 16],
    [24, SAMPLE_RATE],
    [28, 2 * SAMPLE_RATE],
    [40, 2 * samples.length],
  ] as const)
    view.setUint32(at, value, true);
  for (const [at, value] of [
    [20, 1],
    [22, 1],
    [32, 2],
    [34, 16],
  ] as const)
    view.setUint16(at, value, true);
  samples.forEach((sample, at) => view.setInt16(44 + 2 * at, Math.round(sample * 32_767), true));
  return bytes;
}

function fileIn({ file, data }: { file: string; data?: string | undefined }, address: string) {
  const bytes = (data && bytesOfDataUrl(data)) || refuse(`${file} is missing`, '', address);
  return { bytes, ending: file.slice(file.lastIndexOf('.') + 1) };
}

/** A drawn sprite's frames lie in rows, a pixel to a symbol. An image stays the file that it is. */
function sheetOf(sprite: Sprite, address: string) {
  const { image, frames } = sprite;
  if (image) {
    const file = fileIn(image, address);
    return { ...file, size: imageMeta(file.bytes) as Size, cellAt: (frame: number) => cellOf(image, frame) };
  }
  const { width, height } = spriteGrid(sprite);
  const columns = Math.min(frames.length, Math.floor(WIDEST_SHEET / width));
  const size = { width: columns * width, height: Math.ceil(frames.length / columns) * height };
  const cellAt = (frame: number) => ({
    x: (frame % columns) * width,
    y: Math.floor(frame / columns) * height,
    width,
    height,
    left: 0,
    top: 0,
  });
  return { bytes: drawnSheetPng(sprite, columns), ending: 'png', size, cellAt };
}

/** As Aseprite's "JSON Data" of the type Array. The frames are named by their numbers, which Phaser needs. */
function frameData(sprite: Sprite, { size, cellAt }: ReturnType<typeof sheetOf>, image: string): object {
  const { width: w, height: h } = spriteGrid(sprite);
  const { framesPerSecond, animations = [], pivot } = sprite;
  const last = frameCount(sprite) - 1;
  const frames = Array.from({ length: last + 1 }, (_, frame) => {
    const { x, y, width, height, left, top } = cellAt(frame);
    return {
      filename: `${frame}`,
      frame: { x, y, w: width, h: height },
      rotated: false,
      trimmed: width !== w || height !== h,
      spriteSourceSize: { x: left, y: top, w: width, h: height },
      sourceSize: { w, h },
      duration:
        framesPerSecond > 0
          ? Math.round((1000 * (sprite.image?.cells[frame]?.hold ?? 1)) / framesPerSecond)
          : USUAL_MS,
    };
  });
  const frameTags = animations.map(({ name, firstFrame, lastFrame, direction, repeat }) => ({
    name,
    from: Math.min(last, firstFrame - 1),
    to: Math.min(last, lastFrame - 1),
    direction: direction.replace('ping-pong', 'pingpong').replace('-', '_'),
    ...(repeat > 0 && { repeat: `${repeat}` }),
  }));
  const key = {
    frame: 0,
    bounds: { x: 0, y: 0, w, h },
    pivot: { x: (w * pivot.x) / 100, y: (h * pivot.y) / 100 },
  };
  const slices = [{ name: 'pivot', keys: [key] }];
  return {
    frames,
    meta: {
      app: 'Setpiece',
      image,
      format: 'RGBA8888',
      size: { w: size.width, h: size.height },
      scale: '1',
      frameTags,
      slices,
    },
  };
}

export const assetsFormat: Exporter = {
  label: 'Art and sound',
  summary:
    "Each sprite and tileset as an image with Aseprite's frame data, and each sound as a WAV or its own file.",
  extension: 'zip',
  signature: /(?!)/,
  takes: ['sprites', 'tilesets', 'sounds', 'campaigns', 'dungeons', 'boards'],
  options: [],
  write(content: Content, { address }, kinds): Files {
    const used = address === undefined ? undefined : usedBy(kinds, content, address, []);
    const idsIn = (kind: 'sprites' | 'tilesets' | 'sounds') =>
      sortedIds(content[kind]).filter((id) => used?.has(`${kind}/${id}`) ?? true);
    const [files, budget] = [new Map() as Files, new Budget()];
    function add(name: string, bytes: Uint8Array): void {
      budget.spend(bytes.length);
      files.set(name, bytes);
    }
    function addSprite(stem: string, id: string): void {
      const sprite = content.sprites[id]!;
      budget.spend(frameCount(sprite) * FRAME_BYTES);
      const sheet = sheetOf(sprite, `sprites/${id}`);
      add(`${stem}.${sheet.ending}`, sheet.bytes);
      files.set(
        `${stem}.json`,
        new TextEncoder().encode(`${jsonLines(frameData(sprite, sheet, `${stem}.${sheet.ending}`), 2)}\n`),
      );
    }
    for (const id of idsIn('sprites')) addSprite(id, id);
    for (const id of idsIn('tilesets')) {
      const { sprite } = content.tilesets[id]!;
      if (sprite !== id && own(content.sprites, sprite))
        addSprite(own(content.sprites, id) ? `${id}.tileset` : id, sprite!);
    }
    const sounds = idsIn('sounds').map((id) => ({ id, sound: content.sounds[id]! }));
    // Counted first, so that hours of sound are refused before any is made.
    for (const { sound } of sounds) if (!sound.audio) budget.spend(2 * SAMPLE_RATE * soundSeconds(sound));
    for (const { id, sound } of sounds) {
      const file = sound.audio && fileIn(sound.audio, `sounds/${id}`);
      if (file) add(`${id}.${file.ending}`, file.bytes);
      else files.set(`${id}.wav`, wavOf(sound));
    }
    return files.size > 0 ? files : refuse(`${address ?? 'the project'} has no sprites or sounds to write`);
  },
};
