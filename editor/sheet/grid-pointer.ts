// Selecting with the pointer. A drag past an edge scrolls.

import type { PointerEvent } from 'react';
import { clamp } from '../../content/math/vector.ts';
import { followDrag } from '../ui/drag.ts';
import { lastSpot } from './grid-keys.ts';
import { ROW_PX } from './GridRow.tsx';
import { type Block, cursorOf, holds, type Spot, within } from './selection.ts';
import type { OpenSheet } from './use-sheet.ts';

interface Geometry {
  scroller: HTMLElement;
  /** Where each column begins. */
  lefts: readonly number[];
  headingPx: number;
}

const SCROLL_MS = 30;

/** Above the first row, the row is negative. The first column stands still over those that have scrolled under it. */
function spotAt({ scroller, lefts, headingPx }: Geometry, clientX: number, clientY: number): Spot {
  const box = scroller.getBoundingClientRect();
  const x = clientX - box.left + (clientX - box.left < (lefts[1] ?? 0) ? 0 : scroller.scrollLeft);
  return {
    row: Math.floor((clientY - box.top - headingPx + scroller.scrollTop) / ROW_PX),
    column: Math.max(
      0,
      lefts.findLastIndex((left) => left <= x),
    ),
  };
}

/** A heading selects its column and a row's number its row. Shift extends the selection, and Ctrl adds to it. */
export function pressGrid(sheet: OpenSheet, press: PointerEvent, geometry: Geometry): void {
  const { scroller, lefts, headingPx } = geometry;
  const target = press.target as Element;
  const last = lastSpot(sheet);
  const isColumns = !!target.closest('.headings');
  const isRows = !!target.closest('.gutter');
  const pressed = within(spotAt(geometry, press.clientX, press.clientY), { ...last, row: sheet.rows.length });
  if (isColumns) pressed.row = 0;
  if (press.button === 2 && !isColumns && holds(sheet.selection, pressed)) return;

  const start = press.shiftKey ? cursorOf(sheet.selection) : pressed;
  const isAdding = press.ctrlKey || press.metaKey;
  const kept = press.shiftKey ? sheet.selection.slice(0, -1) : isAdding ? sheet.selection : [];
  function blockTo(end: Spot): Block {
    if (isColumns) return { from: { ...start, row: 0 }, to: { ...end, row: last.row } };
    if (isRows && start.row <= last.row)
      return { from: { ...start, column: 0 }, to: { ...end, column: last.column } };
    return { from: start, to: end.row === start.row && end.column === start.column ? start : end };
  }
  sheet.select([...kept, blockTo(pressed)]);
  if (press.button !== 0 || press.pointerType === 'touch') return;

  let pointer: { clientX: number; clientY: number } | undefined;
  let end = pressed;
  function follow(): void {
    if (!pointer) return;
    const box = scroller.getBoundingClientRect();
    const inner = {
      left: box.left + (scroller.scrollLeft > 0 && !isRows && start.column > 0 ? (lefts[1] ?? 0) : 0),
      top: box.top + headingPx,
    };
    const x = clamp(pointer.clientX, inner.left, box.left + scroller.clientWidth - 12);
    const y = clamp(pointer.clientY, inner.top, box.top + scroller.clientHeight - 1);
    scroller.scrollBy(isRows ? 0 : (pointer.clientX - x) * 2, isColumns ? 0 : pointer.clientY - y);
    const next = within(spotAt(geometry, x, y), last);
    if (next.row !== end.row || next.column !== end.column) sheet.select([...kept, blockTo((end = next))]);
  }
  const scrolling = setInterval(follow, SCROLL_MS);
  const stop = () => clearInterval(scrolling);
  followDrag(press, {
    move(_offset, event) {
      const isFirst = !pointer;
      pointer = event;
      if (isFirst) follow();
    },
    release() {
      follow();
      stop();
    },
    cancel: stop,
  });
}
