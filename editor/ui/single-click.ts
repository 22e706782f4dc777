import type { MouseEvent } from 'react';

/** For `onClickCapture` on a list whose buttons remove their row: a double click's second half would land on the next. */
export function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
