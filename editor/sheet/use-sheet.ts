// One sheet as it is on screen, with the ways to change it.

import { useEffect, useMemo, useReducer, useState } from 'react';
import { own } from '../../content/data/address.ts';
import { isSame } from '../../content/data/path.ts';
import { describeProblem, problemsOf } from '../../content/data/problem.ts';
import { contentOf, manifestOf, type Project } from '../../content/project/project.ts';
import { viewState } from '../document/document.ts';
import { withLocalStorage } from '../storage/project-store.ts';
import { useDocument, useEditor, useView } from '../ui/editor-context.ts';
import { isHiddenField } from '../ui/hidden.ts';
import { editorAt } from '../ui/kind-editor.ts';
import { notify } from '../ui/notices.tsx';
import { type Arrangement, UNARRANGED } from './arrange.ts';
import type { Plan } from './cell-edits.ts';
import { type Column, columnsOf, type Subject } from './columns.ts';
import { createFigureWork } from './figure-work.ts';
import type { Maker } from './new-rows.ts';
import { useRows } from './use-rows.ts';
import { useCellSelection } from './use-selection.ts';

const arrangementsState = viewState<Record<string, Arrangement>>(() => ({}));

/** How one designer likes a sheet. It is kept in the browser, and not in the project. */
interface Layout {
  /** By the column's key. */
  isOff: Record<string, boolean>;
  widths: Record<string, number>;
  hasDecimalCommas: boolean;
}

function useLayout(key: string) {
  const [layout, setLayout] = useState<Layout>(() => ({
    isOff: {},
    widths: {},
    hasDecimalCommas: (0.5).toLocaleString().includes(','),
    ...withLocalStorage((storage) => JSON.parse(storage.getItem(key) ?? '{}') as Partial<Layout>),
  }));
  function change(part: Partial<Layout>): void {
    setLayout({ ...layout, ...part });
    withLocalStorage((storage) => storage.setItem(key, JSON.stringify({ ...layout, ...part })));
  }
  return [layout, change] as const;
}

/** Lines of text that an item cannot be without are a drawing, which reads badly in a cell. */
const startsOff = (column: Column): boolean =>
  column.type === 'field' &&
  column.field.type === 'list' &&
  column.field.of.type === 'text' &&
  column.field.min > 0;

/** The same list for as long as the columns read the same, so that an edit draws no heading again. */
function useColumns(project: Project, subject: Subject): Column[] {
  const figures = editorAt(useEditor(), subject.kind)?.figures?.(contentOf(project)) ?? [];
  const wanted = [project.kinds, manifestOf(project), figures.map(({ label, group }) => [label, group])];
  const [held, setHeld] = useState(() => ({ wanted, columns: columnsOf(project, subject, figures) }));
  const isAsWanted = held.wanted[0] === wanted[0] && isSame(held.wanted.slice(1), wanted.slice(1));
  const all = isAsWanted ? held.columns : columnsOf(project, subject, figures);
  if (!isAsWanted) setHeld({ wanted, columns: all });
  const hiding = all
    .map((column, at) =>
      Number(at > 0 && column.type === 'field' && isHiddenField(project, subject.kind, column.node.keys)),
    )
    .join('');
  return useMemo(() => all.filter((_, at) => hiding[at] === '0'), [all, hiding]);
}

/** An edit that some cells could not take. It stands until the project changes. */
export interface Refusal {
  label: string;
  plan: Plan;
  project: Project;
}

export function useSheet(subject: Subject) {
  const editor = useEditor();
  const { document, catalogue } = editor;
  const key = `${subject.kind} ${subject.list}`;
  const project = useDocument((state) => state.project);
  const [results, countResults] = useReducer((count: number) => count + 1, 0);
  const [work] = useState(() => createFigureWork(catalogue.workers, countResults));
  useEffect(() => () => work.stop(), [work]);
  const source = useMemo(() => ({ ...work.sourceOf(project), results }), [work, project, results]);

  const [layout, changeLayout] = useLayout(`setpiece.sheet.${editor.key}.${key}`);
  const allColumns = useColumns(project, subject);
  const columns = useMemo(
    () =>
      allColumns.filter((column, at) => at === 0 || !(own(layout.isOff, column.key) ?? startsOff(column))),
    [allColumns, layout.isOff],
  );
  const arrangement = useView(arrangementsState, (all) => own(all, key) ?? UNARRANGED);
  const arranged = useRows(source, work, subject, columns, arrangement);
  const selected = useCellSelection(arranged.rows, arranged.total, columns.length);
  const [refusal, setRefusal] = useState<Refusal>();

  const make: Maker = (within) => {
    const kind = editorAt(editor, subject.kind);
    return {
      fields: kind?.create?.(within, catalogue) ?? {},
      edits: kind?.alsoCreate?.(within, catalogue) ?? {},
    };
  };

  /** All or nothing, as one undo step. Tells whether it was done. */
  function apply(label: string, makePlan: () => Plan): boolean {
    let plan: Plan;
    try {
      plan = makePlan();
    } catch (thrown) {
      notify(`Nothing was changed. ${describeProblem({ ...problemsOf(thrown)[0]!, item: '' })}`);
      return false;
    }
    setRefusal(plan.faults.length > 0 ? { label, plan, project } : undefined);
    if (plan.faults.length > 0) return false;
    selected.openRows();
    return document.tryCommit(label, plan.edits);
  }

  const standing = refusal?.project === project ? refusal : undefined;
  return {
    editor,
    source,
    subject,
    columns,
    allColumns,
    ...arranged,
    ...selected,
    arrangement,
    arrange: (part: Partial<Arrangement>) =>
      document.view(arrangementsState).setState({ [key]: { ...arrangement, ...part } }),
    layout,
    changeLayout,
    mark: layout.hasDecimalCommas ? (',' as const) : ('.' as const),
    make,
    apply,
    refusal: standing,
    /** Changes the cells that did not refuse. */
    applyRest: () =>
      !!standing?.plan.count && apply(standing.label, () => ({ ...standing.plan, faults: [] })),
    dismiss: () => setRefusal(undefined),
  };
}

export type OpenSheet = ReturnType<typeof useSheet>;
