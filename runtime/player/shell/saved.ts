// A player's settings and high scores, as JSON in the browser. Where that is blocked, they last for the visit.
import { isRecord } from '../../../content/math/hash.ts';
import { clamp } from '../../../content/math/vector.ts';
import type { Outcome } from '../../core/mode.ts';

export interface Settings {
  /** From 0 to 1. */
  volume: number;
  shake: boolean;
  reducedFlashing: boolean;
  showsFps: boolean;
  hasSeenTutorial: boolean;
}

export interface HighScore {
  score: number;
  outcome: Outcome;
  /** As 2030-01-31. */
  date: string;
}

export type Keeper = Pick<Storage, 'getItem' | 'setItem'>;

const VERSION = 1;
const MOST_SCORES = 10;

const isScore = (entry: unknown): entry is HighScore =>
  isRecord(entry) && Number.isFinite(entry.score) && typeof entry.date === 'string';

const today = (now = new Date()) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** `keeper` is a function because a browser that blocks storage throws at the mere mention of it. */
export function openSaved(keeper: () => Keeper, pack: { id: string }, play: string, prefersCalm: boolean) {
  const unwritten = new Map<string, Record<string, unknown>>();

  function read(key: string): Record<string, unknown> {
    let text: string | null = null;
    try {
      text = keeper().getItem(key);
      const value: unknown = unwritten.get(key) ?? JSON.parse(text ?? '{}');
      if (isRecord(value)) return value;
    } catch {
      // Treated as empty, below.
    }
    // What cannot be read is set aside, and not written over.
    if (text) write(`${key}.damaged`, { text });
    return unwritten.get(key) ?? {};
  }

  function write(key: string, value: Record<string, unknown>): void {
    try {
      keeper().setItem(key, JSON.stringify({ version: VERSION, ...value }));
      unwritten.delete(key);
    } catch {
      unwritten.set(key, value);
    }
  }

  const name = `${pack.id}.${play}`;
  const [settingsKey, scoresKey] = [`setpiece.settings.${name}`, `setpiece.scores.${name}`];
  const stored = read(settingsKey);
  const flag = (key: keyof Settings, usual: boolean) =>
    typeof stored[key] === 'boolean' ? stored[key] : usual;
  const settings: Settings = {
    volume: Number.isFinite(stored.volume) ? clamp(stored.volume as number, 0, 1) : 1,
    shake: flag('shake', !prefersCalm),
    reducedFlashing: flag('reducedFlashing', prefersCalm),
    showsFps: flag('showsFps', false),
    hasSeenTutorial: flag('hasSeenTutorial', false),
  };

  /** Read afresh each time, since another tab may have added one. The best first. */
  function scores(): HighScore[] {
    const { scores: list } = read(scoresKey);
    return (Array.isArray(list) ? list : [])
      .filter(isScore)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_SCORES);
  }

  return {
    settings,
    scores,
    change(change: Partial<Settings>): void {
      write(settingsKey, { ...stored, ...Object.assign(settings, change) });
    },
    /** Gives its place in the list, from 0; or −1 if it is not among the best. */
    record(score: number, outcome: Outcome): number {
      const earlier = scores();
      const place = earlier.filter((entry) => entry.score >= score).length;
      if (place >= MOST_SCORES) return -1;
      write(scoresKey, {
        ...read(scoresKey),
        scores: earlier.toSpliced(place, 0, { score, outcome, date: today() }).slice(0, MOST_SCORES),
      });
      return place;
    },
  };
}

export type Saved = ReturnType<typeof openSaved>;
