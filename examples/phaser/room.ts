// Shows a room in a Phaser scene: its art, its walls and its markers. Any project's will do, such as one from Tiled.
import type Phaser from 'phaser';
import { type Pack, roomLayers } from 'setpiece';

type Sprite = Pack['sprites'][string];

const CELL = 32;
const [FLOOR, WALL, MARKER] = [0x1b2f52, 0xd8e6ff, 0xffc94d];

/** Its sheet as a texture with numbered frames. A sprite that was not edited stays the same object, so it loads once. */
const textures = new WeakMap<Sprite, Promise<string>>();

async function loadTexture(scene: Phaser.Scene, sheet: NonNullable<Sprite['image']>): Promise<string> {
  const { width, height, margin, spacing, cells, data = '' } = sheet;
  const image = Object.assign(new Image(), { src: data });
  await image.decode();
  const key = `sheet ${scene.textures.getTextureKeys().length}`;
  if (!cells[0])
    scene.textures.addSpriteSheet(key, image, { frameWidth: width, frameHeight: height, margin, spacing });
  else {
    const texture = scene.textures.addImage(key, image)!;
    cells.forEach((cell, frame) => texture.add(frame, 0, cell.x, cell.y, cell.width, cell.height));
  }
  return key;
}

/** Gives one object, fitted to the game's size. Art from images joins it as it loads; pixel art drawn in the editor is left out. */
export function showRoom(scene: Phaser.Scene, pack: Pack, id: string): Phaser.GameObjects.Container {
  const { rows, markers } = pack.rooms[id]!;
  const [width, height] = [CELL * Math.max(1, ...rows.map((row) => row.length)), CELL * rows.length];
  const { gameSize } = scene.scale;
  const scale = Math.min(gameSize.width / width, gameSize.height / height);
  const room = scene.add
    .container((gameSize.width - width * scale) / 2, (gameSize.height - height * scale) / 2)
    .setScale(scale)
    .setDepth(-1);
  room.add(scene.add.rectangle(0, 0, width, height, FLOOR).setOrigin(0));

  for (const layer of roomLayers(pack, id)) {
    const sprite = pack.sprites[layer.sprite];
    if (!sprite?.image) continue;
    const art = scene.add.container().setAlpha(layer.opacity);
    room.add(art);
    if (!textures.has(sprite)) textures.set(sprite, loadTexture(scene, sprite.image));
    void textures.get(sprite)!.then((key) => {
      // The next edit may have replaced the room already.
      if (!art.active) return;
      for (const tile of layer.tiles)
        art.add(
          scene.add
            .image((tile.x + tile.width / 2) * CELL, (tile.y + tile.height / 2) * CELL, key, tile.frame)
            .setDisplaySize(tile.width * CELL, tile.height * CELL)
            .setFlip(tile.flipX, tile.flipY)
            .setAngle(tile.angle)
            .setAlpha(tile.opacity ?? 1),
        );
    });
  }

  // A game would make static bodies of these cells.
  const solid = Object.values(pack.tiles).flatMap((tile) => (tile.solid ? tile.symbol : []));
  const pen = scene.add.graphics().fillStyle(WALL, 0.35);
  rows.forEach((row, y) =>
    row.split('').forEach((symbol, x) => {
      if (['#', ' ', ...solid].includes(symbol)) pen.fillRect(x * CELL, y * CELL, CELL, CELL);
    }),
  );
  pen.fillStyle(MARKER);
  for (const { x, y } of markers) pen.fillCircle((x + 0.5) * CELL, (y + 0.5) * CELL, CELL / 4);
  return room.add(pen);
}
