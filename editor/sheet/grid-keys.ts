// The keys that the grid answers by itself. Commands with a key of their own come through the page.

import type { KeyboardEvent } from 'react';
import { matchesKeys } from '../actions/keys.ts';
import { notify } from '../ui/notices.tsx';
import { isChange } from '../ui/sums.ts';
import { editableText } from './cell-text.ts';
import { cellValue } from './cells.ts';
import type { Column } from './columns.ts';
import { clearCells, cursorCell, editCells, selectedFields } from './commands.ts';
import { hasEntries } from './field-tree.ts';
import { openSheet } from './open-sheet.ts';
import { APPLY_REST } from './Refused.tsx';
import { cursorOf, movedBy, only, type Selection, type Spot, within } from './selection.ts';
import type { OpenSheet } from './use-sheet.ts';

export const lastSpot = ({ rows, columns }: OpenSheet): Spot => ({
  row: Math.max(0, rows.length - 1),
  column: columns.length - 1,
});

/** All the selected yes-or-no cells become what the cursor's was not. */
export function toggleFlags(sheet: OpenSheet): boolean {
  const { row, column } = cursorCell(sheet);
  if (!row || column.type !== 'field' || column.field.type !== 'flag') return false;
  const value = !cellValue(sheet.source, row, column);
  const flags = selectedFields(sheet).filter((cell) => cell.column.field.type === 'flag');
  editCells(
    sheet,
    'Switch',
    flags.map((cell) => ({ ...cell, next: () => value })),
  );
  return true;
}

function sayFixed({ label, help }: Column): undefined {
  notify(`${label} cannot be edited here. ${help}`);
}

/** What Enter or a double click does. Gives the text to edit, if that is what it comes to. */
export function enterCell(sheet: OpenSheet): string | undefined {
  const { row, column } = cursorCell(sheet);
  const { project } = sheet.source;
  if (!row) return typingStart(sheet, '');
  if (column.type !== 'field') return sayFixed(column);
  if (toggleFlags(sheet)) return undefined;
  if (hasEntries(column.node)) {
    sheet.openRows();
    openSheet(sheet.editor.document, row.kind, column.node.keys.join('.'));
    return undefined;
  }
  return editableText(project, column, cellValue(sheet.source, row, column));
}

/** What the input starts with when a key types over the cell, if it may. */
function typingStart(sheet: OpenSheet, key: string): string | undefined {
  const { row, column } = cursorCell(sheet);
  if (!row) sheet.select(only({ row: sheet.rows.length, column: 0 }));
  if (!row || column.type === 'field' || (isChange(key) && selectedFields(sheet).length > 0)) return '';
  return sayFixed(column);
}

/** Where Enter, Tab or an arrow leads once a cell has been typed in. A selection stays, to be changed again. */
export function afterTyping(sheet: OpenSheet, event: KeyboardEvent): Selection {
  const { selection } = sheet;
  if (event.key === 'Enter' && (selection.length > 1 || selection[0]!.from !== selection[0]!.to))
    return selection;
  const { row, column } = cursorOf(selection);
  const step = event.shiftKey || /Up|Left/.test(event.key) ? -1 : 1;
  const next = /Enter|Up|Down/.test(event.key) ? { row: row + step, column } : { row, column: column + step };
  const last = lastSpot(sheet);
  return only(within(next, { ...last, row: row < sheet.rows.length ? last.row : row + 1 }));
}

function selectedBy(sheet: OpenSheet, event: KeyboardEvent, pageRows: number): Selection | undefined {
  const { selection } = sheet;
  const [last, cursor] = [lastSpot(sheet), cursorOf(selection)];
  if (matchesKeys('Mod+A', event)) return [{ from: { row: 0, column: 0 }, to: last }];
  if (event.key === ' ' && (event.ctrlKey || event.metaKey))
    return selection.map(({ from, to }) => ({ from: { ...from, row: 0 }, to: { ...to, row: last.row } }));
  if (event.key === ' ' && event.shiftKey)
    return selection.map(({ from, to }) => ({
      from: { ...from, column: 0 },
      to: { ...to, column: last.column },
    }));
  if (event.key === 'Escape') return only(cursor);
  if (event.key !== 'Tab') return event.altKey ? undefined : movedBy(event, selection, last, pageRows);
  // From the end of a row, Tab leaves the grid.
  const column = cursor.column + (event.shiftKey ? -1 : 1);
  return sheet.columns[column] && only({ ...cursor, column });
}

export function onGridKey(
  sheet: OpenSheet,
  event: KeyboardEvent,
  pageRows: number,
  edit: (start?: string) => void,
): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const selection = selectedBy(sheet, event, pageRows);
  // AltGr is Ctrl and Alt together. An input method or an accent has no letter yet.
  const isTyping =
    (/^.$/u.test(key) || ['Process', 'Dead'].includes(key)) && !metaKey && (!ctrlKey || altKey);
  if (selection) {
    sheet.select(selection);
    sheet.dismiss();
  } else if (matchesKeys(APPLY_REST, event)) sheet.applyRest();
  else if (key === 'Delete' || key === 'Backspace') clearCells(sheet);
  else if ((key === 'Enter' && !ctrlKey && !metaKey) || key === 'F2' || key === ' ') edit(enterCell(sheet));
  else if (isTyping) {
    // The key goes on, into the input that has the focus by now.
    edit(typingStart(sheet, key));
    return event.stopPropagation();
  } else return;
  event.preventDefault();
}
