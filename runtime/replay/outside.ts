// Stand-ins for what a game's rules must not ask: chance and the time. Two runs in a row would hear nearly the same
// time, and might both miss a rare chance, so the stand-ins make sure that the answers differ. They also note who asked.

import { createRng, nextRandom } from '../../content/math/rng.ts';

export interface Outside {
  /** Calls `work`, and notes what it asks. */
  listen<Result>(work: () => Result): Result;
  /** The last thing that was asked, such as "Math.random". */
  asked: string | undefined;
}

const ALMOST_ONE = 1 - Number.EPSILON / 2;

/** A `calm` one is in 1970. A `wild` one is in 2101 with a clock that races, and half of its draws are the least or the most. */
export function withOutside<Result>(mood: 'calm' | 'wild', pass: (outside: Outside) => Result): Result {
  const rng = createRng(1, mood);
  const isWild = mood === 'wild';
  let ms = isWild ? 4_140_987_654_321 : 0;
  let lastAsked: string | undefined;

  function answer(name: string, value: number): number {
    lastAsked = name;
    return value;
  }
  const time = (name: string) => answer(name, (ms += isWild ? 1237 : 1));
  const draw = () =>
    isWild && nextRandom(rng) < 0.5 ? Math.round(nextRandom(rng)) * ALMOST_ONE : nextRandom(rng);
  const RealDate = globalThis.Date;
  const standIns: [owner: object, key: string, standIn: unknown][] = [
    [globalThis.Math, 'random', () => answer('Math.random', draw())],
    [globalThis.performance, 'now', () => time('performance.now')],
    [RealDate, 'now', () => time('Date.now')],
    [
      globalThis,
      'Date',
      new Proxy(RealDate, {
        construct: (target, given, made) =>
          Reflect.construct(target, given.length > 0 ? given : [time('new Date')], made) as object,
      }),
    ],
  ];

  const outside: Outside = {
    asked: undefined,
    listen(work) {
      lastAsked = undefined;
      const result = work();
      outside.asked = lastAsked ?? outside.asked;
      return result;
    },
  };
  const real = standIns.map(([owner, key]): unknown => Reflect.get(owner, key));
  for (const [owner, key, standIn] of standIns) Reflect.set(owner, key, standIn);
  try {
    return pass(outside);
  } finally {
    standIns.forEach(([owner, key], index) => Reflect.set(owner, key, real[index]));
  }
}
