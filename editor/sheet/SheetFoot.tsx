import { PanelBottom, PanelRight } from 'lucide-react';
import { useMemo } from 'react';
import { capitalised, counted } from '../../content/data/words.ts';
import { sumOf } from '../../content/math/vector.ts';
import { SeverityIcon } from '../inspector/ProblemList.tsx';
import { useProblems, useView } from '../ui/editor-context.ts';
import { cellValue } from './cells.ts';
import { holdsNumbers, titleOf } from './columns.ts';
import { cursorCell } from './commands.ts';
import { problemAt } from './GridRow.tsx';
import { sheetState } from './open-sheet.ts';
import { blocksOn, linesOf } from './selection.ts';
import type { OpenSheet } from './use-sheet.ts';

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 });

/** What the selected numbers come to. Reading them also has their figures worked out, ready to be copied. */
function useTotals({ source, rows, columns, selection }: OpenSheet): string {
  return useMemo(() => {
    const numbers: number[] = [];
    let isPending = false;
    for (const at of linesOf(selection, 'row'))
      for (const index of rows[at] ? linesOf(blocksOn(selection, at), 'column') : []) {
        const column = columns[index]!;
        const value = holdsNumbers(column) && cellValue(source, rows[at]!, column);
        if (typeof value === 'number') numbers.push(value);
        isPending ||= column.type === 'figure' && source.figure(column.figure, rows[at]!).isPending;
      }
    if (isPending) return 'Working out figures…';
    if (numbers.length < 2) return '';
    const sum = sumOf(numbers);
    const [least, most] = [Math.min, Math.max].map((pick) => numbers.reduce((a, b) => pick(a, b)));
    return `Sum ${figure(sum)} · Mean ${figure(sum / numbers.length)} · From ${figure(least!)} to ${figure(most!)}`;
  }, [source, rows, columns, selection]);
}

export function SheetFoot({ sheet }: { sheet: OpenSheet }) {
  const { rows, total, editor } = sheet;
  const { row, column } = cursorCell(sheet);
  const problems = useProblems();
  const problem = row && problemAt(problems, row, column);
  const totals = useTotals(sheet);
  const panels = [
    ['hasDock', useView(sheetState, (state) => state.hasDock), PanelBottom, 'Dock'],
    ['hasInspector', useView(sheetState, (state) => state.hasInspector), PanelRight, 'Inspector'],
  ] as const;
  return (
    <footer>
      <span role="status" aria-label="Rows shown" className="figure">
        {rows.length < total && `${rows.length} of `}
        {counted(total, 'row')}
        {sheet.isWaiting && ', so far'}
      </span>
      <span className={`grow ${problem?.severity ?? ''}`}>
        {problem && <SeverityIcon severity={problem.severity} />}
        {problem ? capitalised(problem.message) : `${titleOf(column)}: ${column.help}`}
      </span>
      <span className="figure totals">{totals}</span>
      {panels.map(([key, isShown, Icon, label]) => (
        <button
          key={key}
          type="button"
          className="button quiet small"
          aria-pressed={isShown}
          onClick={() => editor.document.view(sheetState).setState({ [key]: !isShown })}
        >
          <Icon /> {label}
        </button>
      ))}
    </footer>
  );
}
