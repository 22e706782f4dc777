import type { Input } from '../core/input.ts';

type Button = 'left' | 'right' | 'fire';

/** By position on the keyboard, so that they are the same keys on AZERTY or Cyrillic. */
const KEYS: Record<string, Button | undefined> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Space: 'fire',
  ArrowUp: 'fire',
  KeyW: 'fire',
  KeyZ: 'fire',
};

export const isGameKey = (event: KeyboardEvent): boolean =>
  !!KEYS[event.code] && !event.ctrlKey && !event.metaKey && !event.altKey;

/** Gathers keyboard, mouse and touch between ticks. Keys are heard only while the game has the focus. */
export function createControls(
  target: HTMLElement,
  toFieldX: (clientX: number) => number,
  signal: AbortSignal,
) {
  /** By key code or pointer id, so that letting go of one of two fire keys does not stop the fire. */
  const held = new Map<string | number, Button>();
  /** Pressed since the last tick: a tap that is already over still counts. */
  const tapped = new Set<Button>();
  let pointerX: number | undefined;

  const press = (source: string | number, button: Button) => {
    held.set(source, button);
    tapped.add(button);
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => target.addEventListener(type, listener, { signal });

  on('keydown', (event) => {
    if (!isGameKey(event)) return;
    event.preventDefault();
    const button = KEYS[event.code]!;
    press(event.code, button);
    if (button !== 'fire') pointerX = undefined;
  });
  on('keyup', (event) => held.delete(event.code));
  on('blur', () => held.clear());
  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    target.focus({ preventScroll: true });
    target.setPointerCapture(event.pointerId);
    pointerX = toFieldX(event.clientX);
    press(event.pointerId, 'fire');
  });
  on('pointermove', (event) => (pointerX = toFieldX(event.clientX)));
  on('pointerup', (event) => held.delete(event.pointerId));
  on('pointercancel', (event) => held.delete(event.pointerId));

  return {
    /** The input for one tick. */
    read(): Input {
      const down = new Set([...held.values(), ...tapped]);
      tapped.clear();
      return {
        moveX: Number(down.has('right')) - Number(down.has('left')),
        pointerX,
        fire: down.has('fire'),
      };
    },
  };
}
