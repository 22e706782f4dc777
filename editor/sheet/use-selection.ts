// The cursor's row is the open item, and the selected rows are the picked ones.

import { useEffect, useEffectEvent, useState } from 'react';
import { formatPath } from '../../content/data/path.ts';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { pick, pickedIn } from '../ui/picked.ts';
import type { Row } from './rows.ts';
import { cursorOf, linesOf, only, rowBlocks, type Selection, within } from './selection.ts';

/** Longer than a held key takes to repeat, so that the rows it passes are not all opened. */
const SETTLE_MS = 70;

/** `total` counts the rows that are filtered out too. */
export function useCellSelection(rows: readonly Row[], total: number, columnCount: number) {
  const { document } = useEditor();
  const open = useDocument(({ place }) => place.address);
  const lastColumn = columnCount - 1;
  const rowOf = (address: string) => rows.findIndex((row) => row.address === address);

  function first(): Selection {
    const picked = new Set(pickedIn(document));
    const row = Math.max(0, rowOf(open));
    const others = rows.flatMap(({ address }, at) => (picked.has(address) && at !== row ? at : []));
    return picked.size > 1 && picked.has(rows[row]?.address ?? '')
      ? [...rowBlocks(others, lastColumn), ...rowBlocks([row], lastColumn)]
      : only({ row, column: 0 });
  }
  const [held, setHeld] = useState(() => ({ selection: first(), open, rows, total, columnCount }));

  let { selection } = held;
  if (held.open !== open || held.rows !== rows || held.columnCount !== columnCount) {
    const cursor = cursorOf(selection);
    const isKept = ({ from, to }: Selection[number]) =>
      Math.max(from.row, to.row) < Math.min(rows.length, held.rows.length) &&
      Math.max(from.column, to.column) <= lastColumn;
    const isColumns = selection.every(
      ({ from, to }) => from.row === 0 && to.row === held.rows.length - 1 && to.row > 0,
    );
    const isOpenedElsewhere = held.open !== open && rows[cursor.row]?.address !== open && rowOf(open) >= 0;
    // Only rows that were added at the end leave every selected cell as it was.
    const isUnmoved = held.rows === rows || held.rows.every(({ key }, at) => key === rows[at]?.key);
    if (isOpenedElsewhere)
      selection = only(within({ ...cursor, row: rowOf(open) }, { row: rows.length, column: lastColumn }));
    else if (isColumns && held.columnCount === columnCount && rows.length > 0)
      selection = selection.map(({ from, to }) => ({ from, to: { ...to, row: rows.length - 1 } }));
    else if (!isUnmoved && total > held.total) {
      const known = new Set(held.rows.map(({ key }) => key));
      const added = rows.findIndex(({ key }) => !known.has(key));
      selection = only(within({ ...cursor, row: added }, { row: rows.length, column: lastColumn }));
    } else if (!isUnmoved || !selection.every(isKept))
      selection = only(within(cursor, { row: rows.length - Number(!isUnmoved), column: lastColumn }));
    setHeld({ selection, open, rows, total, columnCount });
  }

  function openRows(): void {
    const row = rows[cursorOf(selection).row];
    if (!row) return;
    const { place } = document.state;
    const inside = row.path.length > 0 ? [formatPath(row.path)] : [];
    if (place.address !== row.address || (inside[0] && place.selection[0] !== inside[0]))
      document.open(row.address, inside);
    const selected = inside[0] ? [] : linesOf(selection, 'row').flatMap((at) => rows[at]?.address ?? []);
    pick(document, selected, row.address);
  }
  const settle = useEffectEvent(openRows);
  useEffect(() => {
    const timer = selection && setTimeout(settle, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [selection]);

  return {
    selection,
    select: (next: Selection) => setHeld((now) => ({ ...now, selection: next })),
    /** For a command that cannot wait for the cursor to settle. */
    openRows,
  };
}
