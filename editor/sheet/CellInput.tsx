// Typing in the cursor's cell. What is refused stays there to be mended.

import { partition } from 'es-toolkit';
import { Popover } from 'radix-ui';
import { type FocusEvent, type KeyboardEvent, useRef, useState } from 'react';
import { problemsOf } from '../../content/data/problem.ts';
import { allItems } from '../../content/pack/content.ts';
import { expectation } from '../../content/pack/validate.ts';
import type { Project } from '../../content/project/project.ts';
import { matchesKeys } from '../actions/keys.ts';
import { searchFor } from '../ui/words.ts';
import { nameFor } from './cell-text.ts';
import { cellValue, valueText } from './cells.ts';
import { type Column, holdsNumbers, titleOf } from './columns.ts';
import { addRow, cursorCell, editCells, editsTyped } from './commands.ts';
import { APPLY_REST, Refused } from './Refused.tsx';
import type { OpenSheet } from './use-sheet.ts';

const MOST_OFFERED = 50;

/** What a choice, a reference or the first cell of a new entry can be. */
function offersFor(project: Project, ownKind: string, column: Column, typed: string): string[] {
  const isFound = searchFor(typed);
  const field = column.type === 'field' ? column.field : undefined;
  if (column.type === 'field' && field?.type === 'choice')
    return field.options.map((option) => valueText(project, field, column.node, option)).filter(isFound);
  if (field?.type !== 'reference' && column.type !== 'owner') return [];
  const kind = field?.type === 'reference' ? field.kind : ownKind;
  return allItems(project.kinds, project.items)
    .filter(
      ([address, { name }]) =>
        (!kind || address.startsWith(`${kind}/`)) && isFound(`${name} ${kind ? '' : address}`),
    )
    .slice(0, MOST_OFFERED)
    .map(([address]) => nameFor(project, address, kind))
    .sort((a, b) => a.localeCompare(b));
}

/** What Enter would do, such as "3 → 3.6, and 11 more cells". */
function forecast(sheet: OpenSheet, typed: string): string {
  const [first, ...others] = editsTyped(sheet, typed);
  const more = others.length > 0 ? `${others.length + 1} cells` : '';
  if (!first || first.column.field.type !== 'number') return more && `Enter sets ${more}`;
  const old = cellValue(sheet.source, first.row, first.column);
  try {
    const next = first.next(old);
    if (typeof next === 'number' && String(next) !== typed.trim() && next !== old)
      return `${typeof old === 'number' ? old : 'Not set'} → ${next}${more && `, the first of ${more}`}`;
  } catch (thrown) {
    problemsOf(thrown);
  }
  return `${more ? `For ${more}: ` : 'Type '}${expectation(first.column.field)}, or *1.2, +5, -=5, +10%`;
}

interface CellInputProps {
  sheet: OpenSheet;
  /** The cell's text, or nothing when a key has begun to type over it. */
  start: string;
  /** With the key that ended it, if one did. */
  onEnd: (key?: KeyboardEvent) => void;
}

export function CellInput({ sheet, start, onEnd }: CellInputProps) {
  const { row, column } = cursorCell(sheet);
  const [typed, setTyped] = useState<string>();
  const [chosen, setChosen] = useState<number>();
  const isOver = useRef(false);
  // Those that begin with what was typed come first.
  const offers = partition(
    offersFor(sheet.source.project, sheet.subject.kind, column, typed ?? ''),
    (offer) => offer.toLowerCase().startsWith(typed?.toLowerCase() ?? ''),
  ).flat();
  const exact = offers.findIndex((offer) => offer.toLowerCase() === (typed ?? start).toLowerCase());
  const current = chosen ?? (exact < 0 && typed ? 0 : exact);
  const note = row && !sheet.refusal && forecast(sheet, typed ?? '');

  function end(key?: KeyboardEvent): void {
    isOver.current = true;
    sheet.dismiss();
    onEnd(key);
  }

  function take(text: string | undefined, key?: KeyboardEvent): void {
    if (isOver.current) return;
    const isUntouched = text === undefined || (!row && !text.trim());
    if (isUntouched || (row ? editCells(sheet, 'Change', editsTyped(sheet, text)) : addRow(sheet, text)))
      end(key);
  }

  function onBlur({ relatedTarget }: FocusEvent): void {
    if (!document.hasFocus()) return;
    take(typed);
    // Once the hand has left the grid, a refusal is told below it.
    if (!isOver.current && !relatedTarget?.matches('.grid')) {
      isOver.current = true;
      onEnd();
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    // After a plain number typed over the cell, every arrow goes on to the next, as in a spreadsheet.
    const isPlain = !start && holdsNumbers(column) && /^-?[\d.,]+$/.test(typed ?? '');
    const isLeaving = !!step || (isPlain ? /^(Enter|Tab|Arrow)/ : /^(Enter|Tab)/).test(event.key);
    if (event.key === 'Escape' || (matchesKeys(APPLY_REST, event) && sheet.applyRest())) end();
    else if (step && offers.length > 0)
      setChosen((Math.max(current, step < 0 ? 0 : -1) + step + offers.length) % offers.length);
    else if (isLeaving)
      take(typed === undefined && chosen === undefined ? undefined : (offers[current] ?? typed), event);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Popover.Root open={offers.length > 0 || !!note || !!sheet.refusal}>
      <Popover.Anchor asChild>
        <input
          className="cell-input"
          autoFocus
          role={offers.length > 0 ? 'combobox' : undefined}
          aria-label={row ? titleOf(column) : 'New row'}
          aria-expanded={offers.length > 0 || undefined}
          aria-controls={offers.length > 0 ? 'cell-offers' : undefined}
          aria-activedescendant={offers[current] ? `cell-offer-${current}` : undefined}
          aria-invalid={!!sheet.refusal}
          autoComplete="off"
          spellCheck={false}
          data-editing
          value={typed ?? start}
          onFocus={({ target }) => typed === undefined && target.select()}
          onChange={({ target }) => {
            setTyped(target.value);
            setChosen(undefined);
            sheet.dismiss();
          }}
          onKeyDown={onKeyDown}
          onBlur={onBlur}
        />
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          className="menu cell-popup"
          aria-label="What the cell takes"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
        >
          {sheet.refusal && <Refused sheet={sheet} refusal={sheet.refusal} onDone={end} />}
          {note && <p className="note">{note}</p>}
          {offers.length > 0 && (
            <div id="cell-offers" role="listbox" aria-label={titleOf(column)}>
              {offers.map((offer, at) => (
                <div
                  key={at}
                  id={`cell-offer-${at}`}
                  ref={
                    at === current ? (element) => element?.scrollIntoView({ block: 'nearest' }) : undefined
                  }
                  role="option"
                  className="menu-item"
                  aria-selected={at === current}
                  data-selected={at === current}
                  onClick={() => take(offer)}
                >
                  <span>{offer}</span>
                </div>
              ))}
            </div>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
