import { useMemo, useState } from 'react';
import { arrange, type Arrangement } from './arrange.ts';
import type { Source } from './cells.ts';
import type { Column, Subject } from './columns.ts';
import type { FigureWork } from './figure-work.ts';
import { type Row, rowsOf } from './rows.ts';

/**
 * The rows on screen. They are sorted and filtered when that is asked for, and then keep their places, so that an
 * edit never moves a row from under the hand. New rows join at the end.
 */
export function useRows(
  source: Source,
  work: FigureWork,
  subject: Subject,
  columns: readonly Column[],
  arrangement: Arrangement,
) {
  const [last, setLast] = useState<readonly Row[]>();
  const all = useMemo(() => rowsOf(source.project, subject, last), [source.project, subject, last]);
  if (all !== last) setLast(all);

  const arranged = () => ({
    ...work.watch(() => arrange(source, all, columns, arrangement)),
    source,
    all,
    arrangement,
  });
  const [held, setHeld] = useState(arranged);
  // Entries go by their numbers, which mean other entries once one has gone.
  const isRenumbered = !!subject.list && held.all !== all;
  let order = held;
  if (held.arrangement !== arrangement || isRenumbered || (held.isPending && held.source !== source))
    setHeld((order = arranged()));

  const rows = useMemo(() => {
    if (order.all === all) return order.value;
    const [known, present] = [order.all, all].map((some) => new Set(some.map(({ key }) => key)));
    return [
      ...order.value.filter(({ key }) => present!.has(key)),
      ...all.filter(({ key }) => !known!.has(key)),
    ];
  }, [order, all]);

  return {
    rows,
    total: all.length,
    isWaiting: order.isPending,
    isOutdated: order.source.project !== source.project,
  };
}
