// The open project's problems. An edit waits only for its format and for the checks of the open item. All else that it
// bears on is checked between frames, and keeps its old findings meanwhile, so an edit takes as long in any project.

import { shallow } from 'zustand/shallow';
import { itemAt } from '../../content/pack/content.ts';
import { checkAll, checkItem, withFormatProblems } from '../../content/project/checks.ts';
import type { Finding } from '../../content/project/kind.ts';
import { type EditorDocument, viewState } from './document.ts';

interface Problems {
  problems: Finding[];
  /** Checks have been left for long enough that the list must not pass for the whole truth. */
  isChecking: boolean;
}

export const problemsState = viewState<Problems>(() => ({ problems: [], isChecking: true }));

/** For other items' checks, in each turn between frames. */
const TURN_MS = 10;
/** During a drag, the others wait until the pointer has rested so long. So does the open item, if it takes longer than this. */
const DRAG_MS = { rest: 150, costly: 8 };
const PATIENCE_MS = 250;

/** Keeps `problemsState` up to date, until the function that it gives is called. */
export function followProblems(document: EditorDocument, clockMs = () => performance.now()): () => void {
  const store = document.view(problemsState);
  // A message is not held back, as a timer is in a hidden tab.
  const turns = new MessageChannel();
  let resting: ReturnType<typeof setTimeout> | undefined;
  let design: Finding[] = [];
  let itemsBefore = document.state.project.items;
  let isTurnAsked = false;
  let isCostly = false;
  /** When checks were first left, if any are. */
  let behindSinceMs: number | undefined = -Infinity;

  function check(shareMs: number, takesOpenItem: boolean): void {
    const { project, place, inGesture } = document.state;
    const startMs = clockMs();
    const own = takesOpenItem ? checkItem(project, place.address) : undefined;
    const time = { isUp: shareMs === 0, spend: () => (time.isUp = clockMs() - startMs > shareMs) };
    let isWhole = true;
    design = checkAll(project, time, (kind) => {
      isWhole = false;
      const kept = design
        .filter(({ item }) => item.startsWith(`${kind}/`) && itemAt(project.items, item))
        // A fix is made from the item as it was checked, and would take back the edits since then.
        .map((old) =>
          old.fix && itemAt(project.items, old.item) !== itemAt(itemsBefore, old.item)
            ? { ...old, fix: undefined }
            : old,
        );
      return own && place.address.startsWith(`${kind}/`)
        ? [...kept.filter(({ item }) => item !== place.address), ...own]
        : kept;
    });
    itemsBefore = project.items;
    const endMs = clockMs();
    isCostly = inGesture && (isCostly || (shareMs === 0 && endMs - startMs > DRAG_MS.costly));
    behindSinceMs = isWhole ? undefined : (behindSinceMs ?? startMs);
    const isChecking = endMs - (behindSinceMs ?? endMs) > PATIENCE_MS;
    const problems = withFormatProblems(project, design);
    if (!shallow(problems, store.getState().problems)) store.setState({ problems, isChecking });
    else if (isChecking !== store.getState().isChecking) store.setState({ isChecking });
  }

  function askForTurn(): void {
    resting = undefined;
    if (behindSinceMs === undefined || isTurnAsked) return;
    isTurnAsked = true;
    turns.port2.postMessage(0);
  }

  turns.port1.onmessage = () => {
    isTurnAsked = false;
    if (resting !== undefined) return;
    check(TURN_MS, true);
    askForTurn();
  };

  const stop = document.store.subscribe(({ project, place, inGesture }, before) => {
    const hasMoved = place.address !== before.place.address && behindSinceMs !== undefined;
    if (project === before.project && inGesture === before.inGesture && !hasMoved) return;
    clearTimeout(resting);
    if (!store.getState().isChecking) behindSinceMs = undefined;
    check(0, !(inGesture && isCostly));
    if (inGesture) resting = setTimeout(askForTurn, DRAG_MS.rest);
    else askForTurn();
  });
  askForTurn();

  return () => {
    stop();
    clearTimeout(resting);
    turns.port1.close();
  };
}
