// A sheet's frames as they lie in its image, to choose one or a block of them from.

import { type KeyboardEvent, type PointerEvent, type ReactNode, useCallback, useEffect, useRef } from 'react';
import { own } from '../../../content/data/address.ts';
import { spriteGrid } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { add, type Box, clamp, ORIGIN, type Point, type Size } from '../../../content/math/vector.ts';
import { drawFrame } from '../../../runtime/browser/sprite-images.ts';
import { ARROWS } from '../../actions/edit-open-item.ts';
import { boxBetween, cellBox, holds } from '../../canvas/cells.ts';
import { followDrag, takeFocus } from '../../ui/drag.ts';
import { Picture } from '../../ui/Picture.tsx';
import { framesIn, gridOfSheet } from './slicing.ts';

/** The picture of a sheet holds no more pixels than this along a side. */
const LARGEST = 4096;

/** The style of an element that covers a block of a sheet. */
export const placeOnSheet = ({ x, y, width, height }: Box, grid: Size) => ({
  left: `${(100 * x) / grid.width}%`,
  top: `${(100 * y) / grid.height}%`,
  width: `${(100 * width) / grid.width}%`,
  height: `${(100 * height) / grid.height}%`,
});

interface SheetGridProps {
  sprite: Sprite;
  held: Box | undefined;
  /** A frame's width on the screen, as a CSS length. */
  side: string;
  onHold: (block: Box) => void;
  /** Enter, or a double click. `adds` is whether Shift was held. */
  onUse?: (adds: boolean) => void;
  /** Offered each press, with the block under it. It tells whether it takes the drag, which otherwise chooses a block. */
  onCarry?: (press: PointerEvent, block: Box, wasHeld: boolean) => boolean;
  children?: ReactNode;
}

export function SheetGrid({ sprite, held, side, onHold, onUse, onCarry, children }: SheetGridProps) {
  const grid = gridOfSheet(sprite);
  const frame = spriteGrid(sprite);
  const scale = Math.min(1, LARGEST / Math.max(grid.width * frame.width, grid.height * frame.height));
  const draw = useCallback(
    (context: CanvasRenderingContext2D) => {
      const { width, height } = spriteGrid(sprite);
      for (const cell of framesIn(sprite, { ...ORIGIN, ...gridOfSheet(sprite) }))
        drawFrame(context, sprite, cell.frame, cell.x * width * scale, cell.y * height * scale, scale);
    },
    [sprite, scale],
  );
  const anchor = useRef(ORIGIN);
  const mark = useRef<HTMLElement>(null);
  useEffect(() => {
    if (mark.current?.parentElement!.matches(':focus-visible'))
      mark.current.scrollIntoView({ block: 'nearest' });
  }, [held]);

  const inside = ({ x, y }: Point) => ({
    x: clamp(Math.floor(x), 0, grid.width - 1),
    y: clamp(Math.floor(y), 0, grid.height - 1),
  });
  function reach(cell: Point, stretches: boolean): void {
    if (!stretches || !held) anchor.current = cell;
    else if (!holds(held, anchor.current)) anchor.current = held;
    onHold(boxBetween(anchor.current, cell));
  }

  function onPointerDown(press: PointerEvent<HTMLDivElement>): void {
    if (press.button !== 0) return;
    takeFocus(press);
    const { left, top, width, height } = press.currentTarget.getBoundingClientRect();
    const cellUnder = ({ clientX, clientY }: { clientX: number; clientY: number }) =>
      inside({ x: ((clientX - left) / width) * grid.width, y: ((clientY - top) / height) * grid.height });
    const cell = cellUnder(press);
    const wasHeld = !!held && holds(held, cell);
    const isCarried = !press.shiftKey && onCarry?.(press, wasHeld ? held : cellBox(cell), wasHeld);
    if (!isCarried || !wasHeld) reach(cell, press.shiftKey);
    followDrag(press, {
      move: (_offset, event) => isCarried || onHold(boxBetween(anchor.current, cellUnder(event))),
      release: (hasMoved) => isCarried && !hasMoved && reach(cell, false),
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = own(ARROWS, event.key);
    if (event.altKey || !(step || (event.key === 'Enter' && onUse))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!step) return onUse!(event.shiftKey);
    if (!held) return reach(ORIGIN, false);
    // The corner that moves is the one across from where the block was begun.
    const end = (axis: 'x' | 'y', length: number) =>
      held[axis] + (anchor.current[axis] > held[axis] ? 0 : length - 1);
    reach(inside(add({ x: end('x', held.width), y: end('y', held.height) }, step)), event.shiftKey);
  }

  const first = held && held.y * grid.width + held.x;
  return (
    <div
      className="sheet-grid on-field"
      role="application"
      aria-label="Frames of the sheet"
      aria-description="Arrow keys choose a frame, and with Shift a block."
      tabIndex={0}
      data-smooth={sprite.image?.smooth || undefined}
      style={{
        width: `calc(${side} * ${grid.width})`,
        aspectRatio: `${grid.width * frame.width} / ${grid.height * frame.height}`,
      }}
      onPointerDown={onPointerDown}
      onDoubleClick={({ shiftKey }) => onUse?.(shiftKey)}
      onKeyDown={onKeyDown}
    >
      <Picture
        width={Math.ceil(grid.width * frame.width * scale)}
        height={Math.ceil(grid.height * frame.height * scale)}
        draw={draw}
        showsSprites
      />
      <i className="lines" style={{ backgroundSize: `${100 / grid.width}% ${100 / grid.height}%` }} />
      {children}
      {held && <i ref={mark} className="held" style={placeOnSheet(held, grid)} />}
      <span className="unseen" role="status">
        {held &&
          (held.width * held.height > 1
            ? `${held.width} × ${held.height} frames from ${first}`
            : `Frame ${first}`)}
      </span>
    </div>
  );
}
