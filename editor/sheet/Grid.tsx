// Only the rows and columns in view are in the page, so a sheet costs the same whatever its size.

import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import {
  type ComponentProps,
  type KeyboardEvent,
  type PointerEvent,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { own } from '../../content/data/address.ts';
import { kindAt } from '../../content/project/kind.ts';
import { searchFor } from '../ui/words.ts';
import { CellInput } from './CellInput.tsx';
import { afterTyping, enterCell, onGridKey, toggleFlags } from './grid-keys.ts';
import { pressGrid } from './grid-pointer.ts';
import { cellId, GridRow, ROW_PX } from './GridRow.tsx';
import { FILTERS_PX, HEADING_PX, Headings, usualWidth } from './Headings.tsx';
import { blocksOn, cursorOf, hasColumn } from './selection.ts';
import type { OpenSheet } from './use-sheet.ts';

/** The cursor's cell stays in the page, for screen readers and for what is being typed in it. */
const useRangeWith = (cursor: number, first = cursor) =>
  useCallback(
    (range: Range) => [...new Set([first, cursor, ...defaultRangeExtractor(range)])].sort((a, b) => a - b),
    [cursor, first],
  );

interface GridProps extends ComponentProps<'div'> {
  sheet: OpenSheet;
  label: string;
  hasFilters: boolean;
  /** The input's first text, while a cell is being typed in. */
  typing: string | undefined;
  setTyping: (start: string | undefined) => void;
}

export function Grid({ sheet, label, hasFilters, typing, setTyping, ...menuProps }: GridProps) {
  const { source, rows, columns, selection, layout, arrangement, refusal, subject } = sheet;
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null);
  const cursor = cursorOf(selection);
  const headingPx = HEADING_PX + (hasFilters ? FILTERS_PX : 0);
  const all = useMemo(() => {
    const widths = columns.map((column, at) => own(layout.widths, column.key) ?? usualWidth(column, at));
    const lefts = widths.reduce((sums, width) => [...sums, sums.at(-1)! + width], [0]);
    return columns.map((column, index) => ({ column, index, left: lefts[index]!, width: widths[index]! }));
  }, [columns, layout.widths]);

  // oxlint-disable-next-line react/incompatible-library -- it concerns the React Compiler, which is not in use
  const down = useVirtualizer({
    count: rows.length + 1,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_PX,
    paddingStart: headingPx,
    scrollPaddingStart: headingPx,
    overscan: 3,
    rangeExtractor: useRangeWith(cursor.row),
  });
  const across = useVirtualizer({
    horizontal: true,
    count: all.length,
    getScrollElement: () => scroller,
    estimateSize: (index) => all[index]!.width,
    // A new function has it measure again.
    getItemKey: useCallback((index: number) => all[index]!.column.key, [all]),
    scrollPaddingStart: all[0]!.width,
    overscan: 1,
    rangeExtractor: useRangeWith(cursor.column, 0),
  });
  const inView = across.getVirtualIndexes().join();
  const placed = useMemo(() => inView.split(',').flatMap((index) => all[Number(index)] ?? []), [all, inView]);

  // The end that moves is kept in view, but selecting a whole row or column scrolls nowhere.
  const lastEnd = useRef({ row: -1, column: -1 });
  const reveal = useEffectEvent(() => {
    const { from, to } = selection.at(-1)!;
    const isKeyed = !scroller?.matches(':active');
    const spansRows = from.row === 0 && to.row === rows.length - 1 && to.row > 0;
    const spansColumns = from.column === 0 && to.column === columns.length - 1;
    if (isKeyed && !spansRows && to.row !== lastEnd.current.row) down.scrollToIndex(to.row);
    if (isKeyed && !spansColumns && to.column !== lastEnd.current.column) across.scrollToIndex(to.column);
    lastEnd.current = to;
  });
  useEffect(() => {
    if (scroller && selection) reveal();
  }, [scroller, selection]);
  useEffect(() => {
    if (document.activeElement?.getAttribute('role') !== 'tab') scroller?.focus({ preventScroll: true });
  }, [scroller]);

  const isFound = useMemo(() => {
    const words = arrangement.search.split(/\s+/).filter(Boolean).map(searchFor);
    return words.length > 0 ? (text: string) => words.some((each) => each(text)) : undefined;
  }, [arrangement.search]);
  const refused = useMemo(
    () => new Set(refusal?.plan.faults.map(({ row, column }) => `${row.key} ${column.key}`)),
    [refusal],
  );
  function marksOn(index: number): string {
    const blocks = blocksOn(selection, index);
    return placed
      .map(({ column, index: at }) => {
        if (index === cursor.row && at === cursor.column) return 'c';
        if (refused.size > 0 && refused.has(`${rows[index]?.key} ${column.key}`)) return 'x';
        return hasColumn(blocks, at) ? 's' : ' ';
      })
      .join('');
  }

  const edit = (start?: string) => {
    if (start === undefined) return;
    down.scrollToIndex(cursor.row);
    flushSync(() => setTyping(start));
  };
  function endTyping(key?: KeyboardEvent): void {
    setTyping(undefined);
    if (key) sheet.select(afterTyping(sheet, key));
    if (document.activeElement?.matches('.cell-input')) scroller!.focus({ preventScroll: true });
  }
  const isOnCells = ({ target }: { target: EventTarget }) =>
    !!scroller?.contains(target as Node) &&
    target !== scroller &&
    !(target as Element).closest('input, button, label');

  function onPointerDown(press: PointerEvent): void {
    if (!isOnCells(press)) return;
    // Leaving the input enters what was typed. If that is refused, it stays, and so does the cursor.
    flushSync(() => scroller!.focus({ preventScroll: true }));
    const input = scroller!.querySelector<HTMLElement>('.cell-input');
    if (input) {
      press.preventDefault();
      input.focus();
    } else pressGrid(sheet, press, { scroller: scroller!, lefts: all.map(({ left }) => left), headingPx });
  }

  const { singular } = kindAt(source.project.kinds, subject.kind);
  return (
    <div
      {...menuProps}
      ref={setScroller}
      role="grid"
      className="grid"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable
      aria-rowcount={rows.length + 2}
      aria-colcount={columns.length}
      aria-activedescendant={cellId(cursor.row, cursor.column)}
      onPointerDown={onPointerDown}
      onClick={(event) => (event.target as Element).closest('.tick') && !event.shiftKey && toggleFlags(sheet)}
      onDoubleClick={(event) =>
        isOnCells(event) && !(event.target as Element).closest('.headings, .tick') && edit(enterCell(sheet))
      }
      onKeyDown={(event) => {
        if (event.target === scroller)
          onGridKey(sheet, event, Math.floor((scroller.clientHeight - headingPx) / ROW_PX), edit);
        else if (
          /^(Enter|Escape|ArrowDown)$/.test(event.key) &&
          (event.target as Element).closest('.headings')
        )
          scroller!.focus({ preventScroll: true });
      }}
    >
      <div role="rowgroup" style={{ width: across.getTotalSize(), height: down.getTotalSize() }}>
        <Headings sheet={sheet} placed={placed} hasFilters={hasFilters} />
        <div role="presentation" className="lines">
          {down.getVirtualIndexes().map((index) => (
            <GridRow
              key={rows[index]?.key ?? ''}
              source={source}
              row={rows[index]}
              index={index}
              placed={placed}
              marks={marksOn(index)}
              isFound={isFound}
              invitation={subject.list ? `Type which ${singular}…` : `Name a new ${singular}…`}
              input={
                index === cursor.row &&
                typing !== undefined && <CellInput sheet={sheet} start={typing} onEnd={endTyping} />
              }
            />
          ))}
        </div>
      </div>
    </div>
  );
}
