import { Layer } from 'react-konva';
import { DEFAULT_ROUND } from '../../../content/kinds/rounds/built-in.ts';
import { shipOf, shipY } from '../../../content/kinds/ships/ship.ts';
import { BULLET_SPRITE, SHIP_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import type { Point, Size } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { drawSprite } from '../../../runtime/browser/sprite-images.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { Drawing } from '../../canvas/Drawing.tsx';
import { FieldHandles } from '../../canvas/FieldHandles.tsx';
import type { Pen } from '../../canvas/pen.ts';
import { COLORS } from '../../ui/colors.ts';
import { useContent } from '../../ui/editor-context.ts';
import type { ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { drawField } from '../rounds/draw-waves.ts';
import { testRound } from '../rounds/new-round.ts';
import { SpriteImage } from '../sprites/SpriteImage.tsx';

/** The ship on the field with its hit box, and its bullets as far apart as held fire puts them. */
function drawShip(pen: Pen, content: Content, id: string): void {
  const { field } = content;
  const ship = shipOf(content, id);
  const { gun } = ship;
  const centre = { x: field.width / 2, y: shipY(ship, field) };
  const muzzle = centre.y - ship.hitBox.height / 2;
  const outline = ({ x, y }: Point, { width, height }: Size) =>
    pen.box(
      { x: x - width / 2, y: y - height / 2 },
      { x: x + width / 2, y: y + height / 2 },
      { stroke: COLORS.gold, alpha: 0.8 },
    );

  drawField(pen, { content, field, round: { ...DEFAULT_ROUND, ship: id } });
  outline(centre, ship.hitBox);
  const gap = gun.bulletSpeed / gun.shotsPerSecond;
  for (let shot = 0; shot < gun.maxBullets && muzzle > gap * (shot + 0.5); shot++) {
    const at = { x: centre.x, y: muzzle - gap * (shot + 0.5) };
    drawSprite(pen.context, spriteOf(content, gun.sprite, BULLET_SPRITE), at.x, at.y, 0);
    outline(at, gun.bulletBox);
  }
  const crossing = Math.max(0, field.width - ship.hitBox.width) / ship.speed;
  pen.label(`crosses in ${crossing.toFixed(2)} s`, { x: 0, y: centre.y }, { x: 8, y: -11 });
  pen.label(
    `to the top in ${(Math.max(0, muzzle) / gun.bulletSpeed).toFixed(2)} s`,
    { x: centre.x, y: 0 },
    { x: 14, y: 14 },
  );
}

function ShipView({ address, id }: ItemProps) {
  const content = useContent();
  const centre = { x: content.field.width / 2, y: shipY(shipOf(content, id), content.field) };
  useHint('The gold boxes are hit boxes · drag a label at the right to change its number');
  return (
    <Canvas
      label="Ship canvas"
      world={content.field}
      overlay={<FieldHandles address={address} origin={centre} />}
    >
      <Layer listening={false}>
        <Drawing draw={(pen) => drawShip(pen, content, id)} />
      </Layer>
    </Canvas>
  );
}

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  return <SpriteImage sprite={spriteOf(content, shipOf(content, id).sprite, SHIP_SPRITE)} />;
}

export const shipEditor: KindParts = {
  testBed: (project, id) => testRound(project, { ship: id }),
  Thumbnail,
  View: ShipView,
};
