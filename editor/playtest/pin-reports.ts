// Plays the project's pinned recordings in a worker, after each edit that bears on them.

import { debounce } from 'es-toolkit';
import { useEffect } from 'react';
import { contentOf, type KeptFile, type Project } from '../../content/project/project.ts';
import { pinPaths } from '../../content/recording/recording.ts';
import { openPin, type PinReport } from '../../runtime/replay/pin-check.ts';
import { contentToSend } from '../../runtime/replay/reads.ts';
import { differsFor } from '../../runtime/replay/replay.ts';
import { type DocumentCatalogue, type EditorDocument, viewState } from '../document/document.ts';
import { type Editor, useView } from '../ui/editor-context.ts';
import { useIsLoaded } from '../ui/on-demand.tsx';

const QUIET_MS = 250;

/** In the order of their paths. One that has not been played yet has no report. */
export const pinReportsState = viewState<{ reports: PinReport[] }>(() => ({ reports: [] }));

export const useFailingPins = (): PinReport[] =>
  useView(pinReportsState).reports.filter(({ status }) => status !== 'same');

function followPins(document: EditorDocument, catalogue: DocumentCatalogue): () => void {
  const known = new Map<KeptFile, { project: Project; report: PinReport }>();
  const shown = document.view(pinReportsState);
  let cancel: (() => void) | undefined;
  const checkSoon = debounce(checkNext, QUIET_MS);

  /** One pin at a time, so that many of them never take more than one worker. */
  function checkNext(): void {
    const { project } = document.state;
    const files = pinPaths(project).map((path) => ({ path, file: project.kept[path]! }));
    for (const file of known.keys()) if (!files.some((each) => each.file === file)) known.delete(file);
    const reports = files.flatMap(({ file }) => known.get(file)?.report ?? []);
    if (reports.length + shown.getState().reports.length > 0) shown.setState({ reports });

    const stale = files.find(({ file }) => {
      const last = known.get(file);
      if (!last || last.project === project) return !last;
      return (
        last.report.status === 'broken' ||
        !!catalogue.benched ||
        differsFor(catalogue, last.report.play, contentOf(last.project), contentOf(project))
      );
    });
    if (!stale) return;
    const done = (report: PinReport) => {
      known.set(stale.file, { project, report });
      checkNext();
    };
    const pin = openPin(catalogue, project, stale.path);
    if ('status' in pin) done(pin);
    else
      cancel = catalogue.workers.run(
        'checkPin',
        [contentToSend(catalogue, contentOf(project)), stale.path, pin],
        done,
      );
  }

  function stop(): void {
    cancel?.();
    checkSoon.cancel();
  }
  const unsubscribe = document.store.subscribe((next, previous) => {
    if (next.project === previous.project) return;
    stop();
    checkSoon();
  });
  checkNext();
  return () => {
    stop();
    unsubscribe();
    shown.setState({ reports: [] });
  };
}

export function usePinChecks({ document, catalogue }: Editor): void {
  const hasGames = useIsLoaded();
  useEffect(() => (hasGames ? followPins(document, catalogue) : undefined), [document, catalogue, hasGames]);
}
