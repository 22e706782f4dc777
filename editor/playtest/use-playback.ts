import { type RefObject, useEffect, useRef } from 'react';
import { type Content, itemAt } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { obstacleFor } from '../../runtime/core/catalogue.ts';
import type { GameOptions } from '../../runtime/core/rules.ts';
import { Timeline } from '../../runtime/replay/timeline.ts';
import { viewState } from '../document/document.ts';
import { useEditor, useView } from '../ui/editor-context.ts';
import { keepLastRun, renamesIn, reopenRenamed } from './follow-renames.ts';
import { mountPlayback } from './mount-playback.ts';
import { Playback } from './playback.ts';
import { obstacleTo, playTestState, stopPlayTest } from './playtest.ts';

/** The playback of the play-test that is open. */
export const openDeckState = viewState<{ deck?: Playback | undefined }>(() => ({}));

/** Mounts the game, and hands it every edit that leaves its content free of errors. */
export function usePlayback(
  host: RefObject<HTMLElement | null>,
  options: Omit<GameOptions, 'seed'>,
): Playback | undefined {
  const { catalogue, document } = useEditor();
  const seed = useView(playTestState, (state) => state.seed);
  const lastGood = useRef<Content>(undefined);

  useEffect(() => {
    const takeEdits = (): boolean => {
      const { project } = document.state;
      if (obstacleTo(document, options.play)) return false;
      lastGood.current = contentOf(project);
      return true;
    };
    takeEdits();
    const { opened } = document.view(playTestState).getState();
    const review = opened?.options === options && opened.timeline.options.seed === seed ? opened : undefined;
    // Content that was good for one seed may not be for the next.
    const content = lastGood.current;
    if (!content || obstacleFor(catalogue.games, content, options.play, seed)) return undefined;
    const start = review ?? new Timeline(catalogue, content, { ...options, seed });
    const playback = new Playback(content, start, (run) => keepLastRun(document, run));
    const mounted = new AbortController();
    const edit = mountPlayback(document, host.current!, playback, mounted.signal);
    document.view(openDeckState).setState({ deck: playback });
    // Straight from the store, not through a render, so that the edit is there for the very next frame.
    const unsubscribe = document.store.subscribe((next, previous) => {
      if (next.project === previous.project) return;
      const renames = renamesIn(next, previous);
      const play = renames.get(options.play) ?? options.play;
      const isReopened = playback.state.isLive ? play !== options.play : renames.size > 0;
      if (isReopened && !obstacleTo(document, play)) {
        close();
        reopenRenamed(document, playback, renames);
      } else if (takeEdits()) edit(lastGood.current!);
      else if (!itemAt(next.project.items, options.play)) {
        close();
        stopPlayTest(document);
      }
    });
    // It may come before the unmounting, so that the last run, which listens from then on, hears of a rename too.
    function close(): void {
      if (mounted.signal.aborted) return;
      unsubscribe();
      mounted.abort();
      playback.leave();
    }
    return () => {
      close();
      document.view(openDeckState).setState({ deck: undefined });
    };
  }, [catalogue, document, host, options, seed]);

  return useView(openDeckState, (state) => state.deck);
}
