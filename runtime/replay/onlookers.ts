// The parts of a game that are handed its state only to look at.

import { createRng } from '../../content/math/rng.ts';
import { steerOf } from '../core/bot.ts';
import type { GameDefinition } from '../core/game.ts';
import type { Screen } from '../core/screen.ts';
import type { Session } from '../core/session.ts';

/** It takes any call, and any property of it is itself, as is `context`. As a number it is 1. */
const blankScreen: Screen = new Proxy(() => {}, {
  get(_target, key) {
    if (key === Symbol.toPrimitive) return () => 1;
    if (key === 'within') return ((_x, _y, _scale, draw) => draw(blankScreen)) satisfies Screen['within'];
    return key === 'noShake' || key === 'noFlashes' ? false : blankScreen;
  },
  set: () => true,
  apply: () => blankScreen,
}) as unknown as Screen;

export interface Onlooker {
  name: string;
  /** To be called after each tick. */
  look(): void;
}

export function onlookersOf(game: GameDefinition, session: Session): Onlooker[] {
  const { content, events } = session;
  const scene = session.createScene();
  const looks: [name: string, look: () => unknown][] = [
    [
      'draw',
      () => {
        for (const event of events) scene.react(event, session.state, content, () => {});
        scene.draw(blankScreen, session.state, content, 0.5);
      },
    ],
    ['progress', () => game.progress(session.state, content)],
    ['tally', () => game.tally(session.state, content)],
    ['hitShapes', () => game.hitShapes(session.state, content)],
    ...Object.entries(game.bots).map(([name, bot]): [string, () => unknown] => {
      const steer = steerOf(bot, createRng(1, name));
      return [`the bot "${name}"`, () => session.outcome ?? steer(session.state, content)];
    }),
  ];
  return looks.map(([name, look]) => {
    let hasThrown = false;
    return {
      name,
      look() {
        try {
          if (!hasThrown) look();
        } catch {
          // Drawing may need a real page, and a bot a run of its own making. Only what they did to the state matters here.
          hasThrown = true;
        }
      },
    };
  });
}
