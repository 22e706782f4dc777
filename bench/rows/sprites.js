import assert from 'node:assert/strict';
import { join } from 'node:path';
import { root } from '../../scripts/run.js';
import { importLibrary } from '../lab.js';
import { sideBySide } from '../measure.js';
import { meterOf } from '../meter.js';

const FIELD = { width: 800, height: 600 };
const FRAME_MS = 1000 / 60;
const FRAMES = 8;

/** Four round sprites of 16 px, with clear corners. */
const SPRITES = ['#ff5566', '#55ddff', '#ffcc44', '#88ee66'].map((color) => ({
  scale: 1,
  palette: [
    { symbol: 'a', color },
    { symbol: 'b', color: '#ffffff' },
  ],
  frames: [
    {
      rows: Array.from({ length: 16 }, (_row, y) =>
        Array.from({ length: 16 }, (_, x) =>
          Math.hypot(x - 7.5, y - 7.5) > 8 ? '.' : (x + y) % 5 ? 'a' : 'b',
        ).join(''),
      ),
    },
  ],
}));

/** In the page: gives each renderer a canvas and a `draw(count, frame)`. */
async function setUp({ field, sprites }) {
  const xOf = (index, frame) => 8 + ((index * 37 + frame * (1 + (index % 3))) % (field.width - 16));
  const yOf = (index, frame) => 8 + ((index * 101 + frame * (1 + (index % 2))) % (field.height - 16));

  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `width:${field.width}px;height:${field.height}px`;
  const ours = (count, frame) =>
    setpiece.paint(canvas, field, (screen) => {
      screen.fill('#000000');
      for (let index = 0; index < count; index++)
        screen.sprite(sprites[index % 4], xOf(index, frame), yOf(index, frame), frame / 60);
    });

  const config = { ...field, type: Phaser.CANVAS, antialias: false, banner: false, audio: { noAudio: true } };
  const game = new Phaser.Game({ ...config, scene: { create() {} } });
  await new Promise((resolve) => game.events.once('poststep', resolve));
  const [scene] = game.scene.scenes;
  game.loop.stop();
  // It gets them as a game would: as images, decoded from PNG files.
  for (const [index, { palette, frames }] of sprites.entries()) {
    const drawn = Object.assign(document.createElement('canvas'), { width: 16, height: 16 }).getContext('2d');
    frames[0].rows.forEach((row, y) =>
      row.split('').forEach((symbol, x) => {
        drawn.fillStyle = palette.find((entry) => entry.symbol === symbol)?.color ?? 'transparent';
        drawn.fillRect(x, y, 1, 1);
      }),
    );
    const image = Object.assign(new Image(), { src: drawn.canvas.toDataURL() });
    await image.decode();
    scene.textures.addImage(`${index}`, image);
  }
  const images = [];
  const theirs = (count, frame) => {
    while (images.length < count) images.push(scene.add.image(0, 0, `${images.length % 4}`));
    while (images.length > count) images.pop().destroy();
    images.forEach((image, index) => image.setPosition(xOf(index, frame), yOf(index, frame)));
    game.step(frame * 16, 16);
  };
  window.renderers = { Setpiece: { canvas, draw: ours }, Phaser: { canvas: game.canvas, draw: theirs } };
}

/** In the page. Reading a pixel makes the canvas rasterise. */
async function drawFrames({ name, count, frames }) {
  const { canvas, draw } = window.renderers[name];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    draw(count, frame);
    canvas.getContext('2d').getImageData(0, 0, 1, 1);
  }
}

/** In the page: the shares of the pixels that are lit, and that differ between the two. */
function comparePictures() {
  const [one, other] = Object.values(window.renderers).map(({ canvas, draw }) => {
    draw(1000, 7);
    return new Uint32Array(
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
  });
  const share = (test) => one.filter(test).length / one.length;
  return { lit: share((pixel) => pixel & 0xffffff), differing: share((pixel, at) => pixel !== other[at]) };
}

export async function* measure(lab) {
  const { packWith } = await importLibrary();
  const sprites = Object.values(packWith({ sprites: Object.fromEntries(SPRITES.entries()) }).sprites);
  const page = await lab.openBare();
  await page.addScriptTag({ path: join(root, 'node_modules/phaser/dist/phaser.min.js') });
  await page.evaluate(setUp, { field: FIELD, sprites });
  const { lit, differing } = await page.evaluate(comparePictures);
  assert.ok(lit > 0.2 && differing === 0, 'The two drew different pictures.');

  const meter = await meterOf(page);
  /** Each round draws as many as the last one found to fill a frame. */
  const side = (name) => {
    let count = 3000;
    return async () => {
      const ms =
        (await meter.cpuMs(() => page.evaluate(drawFrames, { name, count, frames: FRAMES }))) / FRAMES;
      return (count = Math.round((count * FRAME_MS) / ms));
    };
  };
  const figures = await sideBySide(25, { Setpiece: side('Setpiece'), Phaser: side('Phaser') });
  await page.close();
  yield {
    work: 'Moving sprites of 16 px, drawn and rasterised in a sixtieth of a second',
    unit: 'sprites',
    figures,
    ratio: figures.Setpiece / figures.Phaser,
    target: { atLeast: 1.5 },
  };
}
