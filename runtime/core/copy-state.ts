// Copying a game's state. V8 keeps a list of numbers unboxed, until structuredClone copies it or code that also reads
// other lists reads it by `[index]`. Every number that is then written to it is garbage, and the game's loops convert
// each later list to match. So whatever walks any state reads its lists with `at`.

import type { Content } from '../../content/pack/content.ts';
import type { GameState } from './rules.ts';

/** An object or a list within a state. */
export type Branch = Record<string | number, unknown>;

/**
 * What structuredClone gives for a fit state, many times sooner. An object that the state holds in two places is one
 * object in the copy too. `copies` is left with the copy of each.
 */
export function copyState<State>(state: State, copies = new Map<object, object>()): State {
  function copyOf(value: object): object {
    const known = copies.get(value);
    if (known) return known;
    if (Array.isArray(value)) {
      const list: unknown[] = value.slice();
      copies.set(value, list);
      for (let index = 0; index < list.length; index++) {
        const entry = list.at(index);
        if (typeof entry === 'object' && entry !== null) list[index] = copyOf(entry);
      }
      return list;
    }
    if (Object.getPrototypeOf(value) !== Object.prototype) {
      const isNumbers = ArrayBuffer.isView(value) && !(value instanceof DataView);
      const other = isNumbers ? (value as Uint8Array).slice() : structuredClone(value);
      copies.set(value, other);
      return other;
    }
    const record: Branch = { ...value };
    copies.set(value, record);
    for (const key in record) {
      const entry = record[key];
      if (typeof entry === 'object' && entry !== null) record[key] = copyOf(entry);
    }
    return record;
  }
  return copyOf(state as object) as State;
}

/** All that a session needs in order to go on from a tick. */
export interface Checkpoint<State = GameState> {
  tick: number;
  state: State;
  content: Content;
}

export const snapshotOf = <State>({ tick, state, content }: Checkpoint<State>): Checkpoint<State> => ({
  tick,
  state: copyState(state),
  content,
});

export function restore<State>(session: Checkpoint<State>, from: Checkpoint<State>): void {
  Object.assign(session, snapshotOf(from));
}
