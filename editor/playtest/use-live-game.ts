import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Content } from '../../content/kinds/kinds.ts';
import { MANIFEST } from '../../content/pack/address.ts';
import { itemAt } from '../../content/pack/items.ts';
import { contentOf } from '../../content/pack/project.ts';
import { type MountedGame, mountGame } from '../../runtime/browser/mount.ts';
import type { GameOptions } from '../../runtime/core/mode.ts';
import { obstacleFor } from '../../runtime/modes/modes.ts';
import { useEditor } from '../ui/editor-context.ts';
import { obstacleTo, startPlayTest, stopPlayTest, usePlayTest } from './playtest.ts';

/** Mounts the game that ships, and hands it every edit that leaves its content free of errors. */
export function useLiveGame(host: RefObject<HTMLElement | null>, options: Omit<GameOptions, 'seed'>) {
  const { document } = useEditor();
  const { seed, muted } = usePlayTest();
  const game = useRef<MountedGame>(undefined);
  const lastGood = useRef<Content>(undefined);
  const [paused, setPaused] = useState(false);
  const [lastRun, setLastRun] = useState<{ options: object; score: number }>();

  useEffect(() => {
    const takeEdits = (): boolean => {
      const { project } = document.state;
      if (obstacleTo(project, options.play)) return false;
      lastGood.current = contentOf(project);
      return true;
    };
    takeEdits();
    // Content that was good for one seed may not be for the next.
    if (!lastGood.current || obstacleFor(lastGood.current, options.play, seed)) return undefined;
    const mounted = (game.current = mountGame(host.current!, lastGood.current, { ...options, seed }));
    mounted.muted = usePlayTest.getState().muted;
    mounted.on('pause', (event) => setPaused(event.paused));
    mounted.on('end', ({ score }) => {
      setLastRun({ options, score });
      if (usePlayTest.getState().loops) mounted.restart();
    });
    // Straight from the store, not through a render, so that the edit is there for the very next frame.
    const unsubscribe = document.store.subscribe((next, previous) => {
      if (next.project === previous.project) return;
      if (takeEdits()) mounted.swapPack(lastGood.current!);
      else if (!itemAt(next.project.items, options.play)) {
        // A rename leaves the item open under a new address, and the play-test follows it there.
        const wasRenamed =
          next.place.address !== MANIFEST && !itemAt(previous.project.items, next.place.address);
        stopPlayTest();
        if (wasRenamed) startPlayTest(document);
      }
    });
    return () => {
      unsubscribe();
      mounted.destroy();
      setPaused(false);
    };
  }, [document, host, options, seed]);

  useEffect(() => {
    if (game.current) game.current.muted = muted;
  }, [muted]);

  return { game, paused, lastScore: lastRun?.options === options ? lastRun.score : undefined };
}
