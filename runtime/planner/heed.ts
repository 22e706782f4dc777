// Which inputs a game heeds, found by watching what its rules read.

import type { GameDefinition } from '../core/game.ts';

const noting = <Value extends object>(value: Value, note: (key: string) => void): Value =>
  new Proxy(value, { get: (target, key) => (note(String(key)), Reflect.get(target, key)) });

/** The same game, but it adds the name of each input that it reads to `heeded`, such as `moveX` or `buttons.dash`. */
export const heeding = (game: GameDefinition, heeded: Set<string>): GameDefinition => ({
  ...game,
  step(state, content, input, emit) {
    const buttons = noting(input.buttons, (name) => heeded.add(`buttons.${name}`));
    game.step(
      state,
      content,
      noting({ ...input, buttons }, (name) => heeded.add(name)),
      emit,
    );
  },
});
