import { ArrowDown, ArrowUp, ArrowUpDown } from 'lucide-react';
import { memo, type PointerEvent } from 'react';
import { own } from '../../content/data/address.ts';
import { clamp } from '../../content/math/vector.ts';
import { followDrag } from '../ui/drag.ts';
import { FILTER_HELP, filterFor } from './arrange.ts';
import { type Column, holdsNumbers, titleOf } from './columns.ts';
import { sortBy } from './commands.ts';
import type { Placed } from './GridRow.tsx';
import { hasColumn } from './selection.ts';
import type { OpenSheet } from './use-sheet.ts';

export const HEADING_PX = 42;
export const FILTERS_PX = 30;

/** The padding, and the button that sorts. */
const BESIDE_WORDS_PX = 32;

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

function widthOf(text: string, font: string): number {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

const subtitleOf = ({ group, unit }: Column): string => [group, unit].filter(Boolean).join(' · ');

/** Enough for its heading, and for what such a column usually holds. */
export function usualWidth(column: Column, index: number): number {
  if (index === 0) return 216;
  const type = column.type === 'field' ? column.field.type : column.type;
  const widths: Record<string, number> = {
    list: 200,
    text: 116,
    reference: 120,
    id: 110,
    choice: 110,
    color: 96,
  };
  const words = Math.max(widthOf(column.label, '600 13px'), widthOf(subtitleOf(column), '11px'));
  return Math.ceil(clamp(words + BESIDE_WORDS_PX, widths[type] ?? 72, 220));
}

interface HeadingsProps {
  sheet: OpenSheet;
  placed: readonly Placed[];
  hasFilters: boolean;
}

export const Headings = memo(function Headings({ sheet, placed, hasFilters }: HeadingsProps) {
  const { arrangement, layout, selection } = sheet;
  const [sort] = arrangement.sorts;

  function resize(press: PointerEvent, { column, width }: Placed): void {
    press.stopPropagation();
    const setWidth = (px: number) => sheet.changeLayout({ widths: { ...layout.widths, [column.key]: px } });
    followDrag(press, {
      move: ({ x }) => setWidth(clamp(width + x, 56, 600)),
      cancel: () => setWidth(width),
    });
  }

  return (
    <div
      role="row"
      aria-rowindex={1}
      className="headings"
      style={{ height: HEADING_PX + (hasFilters ? FILTERS_PX : 0) }}
    >
      {placed.map((each) => {
        const { column, index, left, width } = each;
        const direction = sort?.key === column.key ? sort.direction : undefined;
        const Arrow = direction ? (direction > 0 ? ArrowUp : ArrowDown) : ArrowUpDown;
        const filter = own(arrangement.filters, column.key) ?? '';
        return (
          <div
            key={column.key}
            role="columnheader"
            aria-label={titleOf(column)}
            aria-colindex={index + 1}
            aria-sort={direction && (direction > 0 ? 'ascending' : 'descending')}
            data-mark={hasColumn(selection, index) ? 's' : undefined}
            data-tone={column.type === 'figure' ? 'figure' : undefined}
            style={{ left, width }}
          >
            <div className="heading" title={`${titleOf(column)}. ${column.help}`}>
              <strong>{column.label}</strong>
              <span>{subtitleOf(column)}</span>
              <button
                type="button"
                tabIndex={-1}
                aria-label={`Sort by ${titleOf(column)}`}
                title={`Sort by ${titleOf(column)}`}
                onClick={() => sortBy(sheet, column, direction === 1 ? -1 : 1)}
              >
                <Arrow />
              </button>
            </div>
            {hasFilters && (
              <label className="input" title={FILTER_HELP}>
                <input
                  aria-label={`Filter ${titleOf(column)}`}
                  aria-description={FILTER_HELP}
                  aria-invalid={/[^\s<>=!]/.test(filter) && !filterFor(filter, column)}
                  placeholder={holdsNumbers(column) ? '>0' : 'Has…'}
                  spellCheck={false}
                  value={filter}
                  onChange={({ target }) =>
                    sheet.arrange({ filters: { ...arrangement.filters, [column.key]: target.value } })
                  }
                />
              </label>
            )}
            <i className="resizer" onPointerDown={(press) => resize(press, each)} />
          </div>
        );
      })}
    </div>
  );
});
