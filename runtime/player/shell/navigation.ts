// Moving about a menu by keys or a gamepad. Pointers and fingers need no help.
import { connectedPads } from '../../browser/controls.ts';

export type Command = 'up' | 'down' | 'left' | 'right' | 'choose' | 'back' | 'pause';

const KEYS: Record<string, Command | undefined> = {
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  Enter: 'choose',
  NumpadEnter: 'choose',
  Space: 'choose',
  Escape: 'back',
};

/** By index in the standard gamepad layout. */
const PAD_BUTTONS: Record<number, Command> = {
  0: 'choose',
  1: 'back',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const LEAN = 0.6;

export const commandFor = ({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): Command | undefined =>
  ctrlKey || metaKey || altKey ? undefined : KEYS[code];

/** Gives a function to call on every frame, which tells what has newly been pressed. */
export function watchPads(): () => Command[] {
  let held = new Set<Command>();
  return () => {
    const now = new Set<Command>();
    for (const {
      buttons,
      axes: [x = 0, y = 0],
    } of connectedPads()) {
      for (const [index, command] of Object.entries(PAD_BUTTONS))
        if (buttons[Number(index)]?.pressed) now.add(command);
      if (Math.abs(y) > LEAN) now.add(y < 0 ? 'up' : 'down');
      else if (Math.abs(x) > LEAN) now.add(x < 0 ? 'left' : 'right');
    }
    const pressed = [...now].filter((command) => !held.has(command));
    held = now;
    return pressed;
  };
}

export function navigate(panel: HTMLElement, command: Command): void {
  const controls = [...panel.querySelectorAll<HTMLElement>('button, input')];
  const current = controls.findIndex((control) => control === document.activeElement);
  const control = controls[current];
  if (!control || command === 'up' || command === 'down')
    controls.at(control ? (current + (command === 'up' ? -1 : 1)) % controls.length : 0)?.focus();
  else if (command === 'choose') control.click();
  else if (
    control instanceof HTMLInputElement &&
    control.type === 'range' &&
    (command === 'left' || command === 'right')
  ) {
    control.stepUp(command === 'left' ? -1 : 1);
    control.dispatchEvent(new Event('input'));
  }
}
