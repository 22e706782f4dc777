import { Check, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { memoByItem, cached } from '../../content/data/memo.ts';
import { formatPath } from '../../content/data/path.ts';
import { type Finding, kindAt } from '../../content/project/kind.ts';
import { isLent } from '../../content/project/project.ts';
import { SeverityIcon } from '../inspector/ProblemList.tsx';
import { useEditor, useProblems } from '../ui/editor-context.ts';
import { Guarded } from '../ui/Guarded.tsx';
import { editorAt } from '../ui/kind-editor.ts';
import { appliesTo, cellText, cellValue, shortened, type Source } from './cells.ts';
import { type Column, holdsNumbers } from './columns.ts';
import { holderOf, itemOf, type Row } from './rows.ts';

export const ROW_PX = 28;

/** A column in view. */
export interface Placed {
  column: Column;
  index: number;
  left: number;
  width: number;
}

export const cellId = (row: number, column: number): string => `cell-${row}-${column}`;

const problemsByItem = memoByItem((problems: Finding[]) => {
  const byItem = new Map<string, Finding[]>();
  for (const problem of problems) cached(byItem, problem.item, () => []).push(problem);
  return byItem;
});

/** The worst problem of a field, or of anything in it. The first cell stands for the whole row. */
export function problemAt(all: Finding[], row: Row, column: Column): Finding | undefined {
  const problems = problemsByItem(all).get(row.address);
  const isFirst = column.key === 'name' ? row.path.length === 0 : column.type === 'owner';
  if (!problems || (!isFirst && column.type !== 'field')) return undefined;
  const at = formatPath([...row.path, ...(column.type === 'field' && !isFirst ? column.path : [])]);
  return problems.find(({ path }) => path.startsWith(at) && (!at || !/^\w/.test(path.slice(at.length))));
}

const RowThumbnail = memo(function RowThumbnail({ address, id }: Pick<Row, 'address' | 'id'>) {
  const { Thumbnail } = editorAt(useEditor(), address)!;
  return (
    <span className="thumbnail on-field" aria-hidden>
      <Guarded>
        <Thumbnail address={address} id={id} />
      </Guarded>
    </span>
  );
});

function insideOf(source: Source, row: Row, column: Column, text: string): ReactNode {
  const type = column.type === 'field' ? column.field.type : undefined;
  if (type === 'flag' && column.type === 'field' && appliesTo(column, holderOf(source.project, row)))
    return (
      <span className="tick" data-on={text === 'Yes' || undefined} role="img" aria-label={text || 'Not set'}>
        {text === 'Yes' && <Check />}
      </span>
    );
  if (type !== 'color' || !text) return shortened(text);
  return (
    <>
      <i className="swatch" style={{ backgroundColor: String(cellValue(source, row, column)) }} /> {text}
    </>
  );
}

/** How a cell stands out from a plain field. */
function toneOf(source: Source, row: Row, column: Column): string | undefined {
  if (column.type === 'figure') return source.figure(column.figure, row).isPending ? 'pending' : 'figure';
  if (column.type !== 'field') return column.type === 'owner' ? undefined : 'fixed';
  const { project } = source;
  if (isLent(project, row.address)) return 'fixed';
  const isUnplayed = kindAt(project.kinds, row.kind).isUnplayed?.(itemOf(project, row)!, [
    ...row.path,
    ...column.path,
  ]);
  return isUnplayed || !appliesTo(column, holderOf(project, row)) ? 'unplayed' : undefined;
}

interface GridRowProps {
  source: Source;
  /** None for the last row, in which one is added. */
  row: Row | undefined;
  index: number;
  placed: readonly Placed[];
  /** A letter for each placed column: s for selected, c for the cursor, x for refused, and a space for neither. */
  marks: string;
  isFound: ((text: string) => boolean) | undefined;
  /** What the last row says. */
  invitation: string;
  /** Stands in the cursor's cell. */
  input: ReactNode;
}

/** Its cells are plain elements, since a screenful of components would not scroll within a frame. */
export const GridRow = memo(function GridRow({
  source,
  row,
  index,
  placed,
  marks,
  isFound,
  invitation,
  input,
}: GridRowProps) {
  const problems = useProblems();
  return (
    <div role="row" aria-rowindex={index + 2} style={{ top: index * ROW_PX }}>
      {placed.map(({ column, index: at, left, width }, place) => {
        const mark = marks[place];
        const text = row ? cellText(source, row, column) : '';
        const problem = row && problemAt(problems, row, column);
        return (
          <div
            key={column.key}
            id={mark === 'c' ? cellId(index, at) : undefined}
            role={at === 0 ? 'rowheader' : 'gridcell'}
            aria-colindex={at + 1}
            aria-selected={mark !== ' '}
            aria-readonly={column.type !== 'field' && (at > 0 || !!row) ? true : undefined}
            aria-description={problem?.message}
            title={problem?.message}
            className={holdsNumbers(column) ? 'number' : undefined}
            data-mark={mark === ' ' ? undefined : mark}
            data-tone={row ? toneOf(source, row, column) : 'new'}
            data-problem={at > 0 ? problem?.severity : undefined}
            data-found={(text && isFound?.(text)) || undefined}
            style={{ left, width }}
          >
            {at > 0 ? (
              row && insideOf(source, row, column, text)
            ) : (
              <>
                <span className="gutter" aria-hidden>
                  {row ? index + 1 : <Plus />}
                </span>
                {row && <RowThumbnail address={row.address} id={row.id} />}
                <span className="grow">
                  {row ? text || <span className="note">{row.id}</span> : invitation}
                </span>
                {problem && <SeverityIcon severity={problem.severity} />}
              </>
            )}
            {mark === 'c' && input}
          </div>
        );
      })}
    </div>
  );
});
