// A simulation that can be shown at any tick. It keeps a copy of its state now and then, and plays on from the nearest.

import { copyState } from '../../runtime/core/copy-state.ts';

const TICKS_APART = 60;

/** Gives the state at a tick, which stays as it is only until the next call. `onTick` sees so many of the ticks before it. */
export type Film<State> = (
  tick: number,
  before?: number,
  onTick?: (state: State, ago: number) => void,
) => State;

export function filmOf<State>(first: State, step: (state: State) => void): Film<State> {
  const kept = [first];
  let head = { tick: 0, state: copyState(first) };
  return (tick, before = 0, onTick) => {
    const from = Math.max(0, tick - before);
    const nearest = Math.min(kept.length - 1, Math.floor(from / TICKS_APART));
    if (head.tick > from || head.tick < nearest * TICKS_APART)
      head = { tick: nearest * TICKS_APART, state: copyState(kept[nearest]!) };
    while (head.tick < tick) {
      step(head.state);
      if (++head.tick === kept.length * TICKS_APART) kept.push(copyState(head.state));
      if (head.tick > from) onTick?.(head.state, tick - head.tick);
    }
    return head.state;
  };
}
