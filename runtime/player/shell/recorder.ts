// A play-tester's runs. They stay in the browser until the player saves them as a file; nothing is sent anywhere.

import { type Input, roundInput } from '../../core/input.ts';
import type { Game } from '../../core/session.ts';
import { inputText } from '../../replay/tape.ts';
import { button, element } from './parts.ts';
import type { Keeper } from './saved.ts';

export interface Testing {
  file: string;
  /** Tells this build's runs from those of another. */
  build: string;
  /** All of the file but its runs. */
  head: object;
}

/** @limit Characters of a play-tester's latest runs that their browser keeps. The visit keeps all. */
const MOST_STORED = 1_000_000;

export function createRecorder(
  { file, build, head }: Testing,
  keeper: () => Keeper,
  buttons?: readonly string[],
) {
  const key = `setpiece.runs.${file}`;
  /** By seed. */
  const runs = new Map<number, object>();
  let [seed, inputs, held, count] = [0, '', '', 0];

  /** Takes in those of an earlier visit, or of another tab. */
  function all(): object[] {
    try {
      const stored = JSON.parse(keeper().getItem(key)!) as Record<string, { seed: number }[]>;
      for (const run of stored[build]!) if (!runs.has(run.seed)) runs.set(run.seed, run);
    } catch {
      // There are none.
    }
    return [...runs.values()];
  }

  function save(): void {
    const href = URL.createObjectURL(new Blob([JSON.stringify({ ...head, runs: all() })]));
    element('a', { href, download: file }).click();
  }

  return {
    /** Gives the seed of the new run. */
    begin(): number {
      [inputs, count] = ['', 0];
      return (seed = Math.floor(Math.random() * 1e9));
    },
    add(input: Input): void {
      const now = inputText(roundInput(input, buttons));
      if (now !== held && count) [inputs, count] = [`${inputs}${count}${held} `, 0];
      held = now;
      count++;
    },
    /** A run may be kept again when it has gone further. */
    keep(game: Pick<Game, 'tick' | 'score' | 'outcome'> | undefined): void {
      if (!game?.tick) return;
      const latest = all().filter((run) => run !== runs.get(seed));
      const run = {
        seed,
        ticks: game.tick,
        outcome: game.outcome,
        score: game.score,
        inputs: inputs + count + held,
      };
      runs.set(seed, run);
      for (latest.push(run); JSON.stringify(latest).length > MOST_STORED;) latest.shift();
      try {
        keeper().setItem(key, JSON.stringify({ [build]: latest }));
      } catch {
        // They last for the visit.
      }
    },
    button: (label: string) => all()[0] && button(`${label} (${runs.size})`, save),
  };
}

export type Recorder = ReturnType<typeof createRecorder>;
