// Which keys and gamepad buttons do what, in one game.

import { own } from '../../content/data/address.ts';
import { memoByItem } from '../../content/data/memo.ts';
import type { Binding, Rules } from '../core/rules.ts';

export type Steering = Pick<Rules, 'buttons' | 'bindings' | 'aims'>;

type Way = 'left' | 'right' | 'up' | 'down';

/** A named button has a plus before it. */
export type Control = Way | `aim ${Way}` | 'fire' | `+${string}`;

const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

/** Keys go by their position, so that they are the same ones on AZERTY or Cyrillic. */
const COMMON: [Control, Binding][] = [
  ['left', { keys: ['KeyA'], pad: [14] }],
  ['right', { keys: ['KeyD'], pad: [15] }],
  ['up', { keys: ['KeyW'], pad: [12] }],
  ['down', { keys: ['KeyS'], pad: [13] }],
  ['fire', { keys: ['Space', 'Enter', 'KeyZ'], pad: [0, 7] }],
];

/** For a game's first four buttons. The rest take the digits. */
const USUAL: Binding[] = [
  { keys: ['ShiftLeft', 'ShiftRight', 'KeyX'], pad: [1, 6], rightClick: true },
  { keys: ['KeyE', 'KeyC'], pad: [2] },
  { keys: ['KeyQ', 'KeyV'], pad: [3] },
  { keys: ['KeyF', 'KeyB'], pad: [4, 5] },
];

const usualBinding = (index: number): Binding =>
  USUAL[index] ?? { keys: [`Digit${(index - USUAL.length + 1) % 10}`] };

/** A key or a button that is named twice does what it was named for last, and a game's own bindings come last. */
export const bindingsOf = /* @__PURE__ */ memoByItem(({ buttons = [], bindings = {}, aims }: Steering) => {
  const bound = {
    keys: new Map<string, Control>(),
    pad: new Map<number, Control>(),
    rightClick: undefined as Control | undefined,
  };
  function bind(control: Control, { keys = [], pad = [], rightClick }: Binding): void {
    for (const code of keys) bound.keys.set(code, control);
    for (const index of pad) bound.pad.set(index, control);
    if (rightClick) bound.rightClick = control;
  }
  for (const [control, binding] of COMMON) bind(control, binding);
  for (const way of Object.keys(ARROWS) as Way[]) bind(aims ? `aim ${way}` : way, { keys: [ARROWS[way]] });
  buttons.forEach((name, index) => own(bindings, name) ?? bind(`+${name}`, usualBinding(index)));
  for (const name of buttons) bind(`+${name}`, own(bindings, name) ?? {});
  return bound;
});

const keyName = (code: string): string =>
  code.replace(/^(Key|Digit|Arrow)|(?<=^(Shift|Control|Alt))(Left|Right)$/, '');

/** The game's own line about its controls, or else one made from its bindings. */
export function controlsOf(rules: Rules): string {
  const { keys } = bindingsOf(rules);
  const line = (control: Control, what: string) => {
    const code = [...keys].find(([, each]) => each === control)?.[0];
    return code ? `${keyName(code)} ${what}` : [];
  };
  const lines = [
    rules.aims ? 'WASD move · arrows or mouse aim' : 'Arrows or WASD move',
    line('fire', 'fire'),
    ...(rules.buttons ?? []).map((name) => line(`+${name}`, name)),
  ];
  return rules.controls ?? lines.flat().join(' · ');
}

const PLAIN: Steering = {};

export const isGameKey = (event: KeyboardEvent, steering = PLAIN): boolean =>
  bindingsOf(steering).keys.has(event.code) && !event.ctrlKey && !event.metaKey && !event.altKey;
