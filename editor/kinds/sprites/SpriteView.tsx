import { SquareSplitHorizontal } from 'lucide-react';
import { useEffect } from 'react';
import { Layer } from 'react-konva';
import { cellOf, frameCount, spriteGrid, spriteSize } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { centreOf, add, ORIGIN, type Point, scale, subtract } from '../../../content/math/vector.ts';
import { drawFrame, images } from '../../../runtime/browser/sprite-images.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { farCorner } from '../../canvas/cells.ts';
import { Drawing, Marks } from '../../canvas/Drawing.tsx';
import { FieldHandles } from '../../canvas/FieldHandles.tsx';
import type { Pen } from '../../canvas/pen.ts';
import { chooseTool, throughMap, toolState } from '../../canvas/tool-host.ts';
import { Toolbar } from '../../canvas/Toolbar.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { useDecodedImages } from '../../ui/Picture.tsx';
import { CLEAR, imageTools, pencilTool, pivotTool, pixelKitState, pixelTools } from './pixel-tools.ts';

/** A sprite's pixel is this large at 100%. */
const PIXEL = 4;
/** More frames than this are not outlined. */
const MOST_OUTLINED = 2000;

export const frameOf = (sprite: Sprite, wanted: number): number => Math.min(wanted, frameCount(sprite) - 1);

function drawPivot(pen: Pen, sprite: Sprite, corner: Point): void {
  const { width, height } = spriteGrid(sprite);
  const at = scale(
    add(corner, { x: (width * sprite.pivot.x) / 100, y: (height * sprite.pivot.y) / 100 }),
    PIXEL,
  );
  pen.dots([at], 5, { stroke: COLORS.hollow, width: 3.5 });
  pen.dots([at], 5, { stroke: COLORS.gold, width: 1.5 });
}

function drawPixels(pen: Pen, sprite: Sprite, frame: number): void {
  const { width, height } = spriteGrid(sprite);
  const line = { stroke: COLORS.dim, alpha: 0.18 };
  pen.box(ORIGIN, { x: width * PIXEL, y: height * PIXEL }, { fill: '#242833', stroke: COLORS.line });
  // The frame before shows faintly, to animate against.
  pen.context.globalAlpha = 0.15;
  if (frame > 0) drawFrame(pen.context, sprite, frame - 1, 0, 0, PIXEL);
  pen.context.globalAlpha = 1;
  drawFrame(pen.context, sprite, frame, 0, 0, PIXEL);
  if (PIXEL / pen.pixel < 6) return;
  for (let x = 1; x < width; x++) pen.line({ x: x * PIXEL, y: 0 }, { x: x * PIXEL, y: height * PIXEL }, line);
  for (let y = 1; y < height; y++) pen.line({ x: 0, y: y * PIXEL }, { x: width * PIXEL, y: y * PIXEL }, line);
}

function drawSheet(pen: Pen, sprite: Sprite, sheet: ImageBitmap, frame: number): void {
  const image = sprite.image!;
  const outline = (index: number, stroke: string, width: number) => {
    const cell = cellOf(image, index);
    pen.box(scale(cell, PIXEL), scale(farCorner(cell), PIXEL), { stroke, width });
  };
  pen.box(ORIGIN, { x: sheet.width * PIXEL, y: sheet.height * PIXEL }, { fill: '#242833' });
  pen.context.imageSmoothingEnabled = image.smooth;
  pen.context.drawImage(sheet, 0, 0, sheet.width * PIXEL, sheet.height * PIXEL);
  for (let index = 0; index < Math.min(frameCount(sprite), MOST_OUTLINED); index++)
    outline(index, COLORS.selection, 1);
  outline(frame, COLORS.handle, 2);
}

export function SpriteView({ address, id }: ItemProps) {
  const { document } = useEditor();
  const shown = useContent().sprites[id]!;
  const sprite = useDocument(({ project }) => project.items.sprites[id]!);
  const kit = useView(pixelKitState);
  const tools = sprite.image ? imageTools : pixelTools;
  const first = sprite.image ? pivotTool : pencilTool;
  const tool = useView(toolState, ({ toolId }) => tools.find((each) => each.id === toolId) ?? first);
  useDecodedImages();
  useHint(tool.hint);
  useEffect(() => {
    chooseTool(document, first.id);
    document.view(pixelKitState).setState({ frame: 0 });
  }, [document, address, first]);

  const frame = frameOf(sprite, kit.frame);
  const symbol =
    (sprite.palette.find((entry) => entry.symbol === kit.symbol) ?? sprite.palette[0])?.symbol ?? CLEAR;
  const sheet = shown.image && images.get(shown.image);
  const cell = sprite.image && cellOf(sprite.image, frame);
  const corner = cell ? { x: cell.x - cell.left, y: cell.y - cell.top } : ORIGIN;
  const mapped = throughMap(tool, (point) => subtract(scale(point, 1 / PIXEL), corner));
  const scene = {
    ...kit,
    sprite,
    frame,
    symbol,
    hold: (picked: string) => document.view(pixelKitState).setState({ symbol: picked }),
  };
  const [grid, size, world] = [spriteGrid(sprite), spriteSize(sprite), sheet ?? spriteGrid(sprite)];

  const overlay = (
    <>
      <FieldHandles
        address={address}
        origin={scale(corner, PIXEL)}
        centre={scale(add(corner, centreOf(grid)), PIXEL)}
        px={PIXEL}
        cell={PIXEL}
      />
      <Toolbar entries={tools} />
      {!sprite.image && (
        <div className="floating options">
          <IconButton
            icon={SquareSplitHorizontal}
            label="Draw both sides"
            showsLabel
            aria-pressed={kit.isMirrored}
            onClick={() => document.view(pixelKitState).setState({ isMirrored: !kit.isMirrored })}
          />
        </div>
      )}
    </>
  );
  return (
    <Canvas
      label="Sprite canvas"
      world={{ width: world.width * PIXEL, height: world.height * PIXEL }}
      cursor={tool.cursor}
      onPress={(pointer) => mapped.press(scene, pointer)}
      onHover={(pointer) => mapped.hover?.(scene, pointer)}
      keyGrid={{ step: PIXEL, inCells: true }}
      overlay={overlay}
    >
      <Layer listening={false}>
        <Drawing
          draw={(pen) => {
            if (sheet) drawSheet(pen, shown, sheet, frame);
            else if (!sprite.image) drawPixels(pen, shown, frame);
            drawPivot(pen, sprite, corner);
            pen.label(
              `${grid.width} × ${grid.height} pixels, ${Math.round(size.width)} × ${Math.round(size.height)} px on the field`,
              ORIGIN,
              { x: 0, y: -12 },
            );
          }}
        />
        <Marks place={(point) => scale(point, PIXEL)} />
      </Layer>
    </Canvas>
  );
}
