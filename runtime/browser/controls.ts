import type { Point } from '../../content/math/vector.ts';
import type { Input } from '../core/input.ts';

type Button = 'left' | 'right' | 'up' | 'down' | 'fire';

/** By position on the keyboard, so that they are the same keys on AZERTY or Cyrillic. */
const KEYS: Record<string, Button | undefined> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  Space: 'fire',
  Enter: 'fire',
  KeyZ: 'fire',
};

/** In the standard gamepad layout: the lower face button, the right trigger, and the direction pad. */
const PAD_BUTTONS: [index: number, button: Button][] = [
  [0, 'fire'],
  [7, 'fire'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const DEAD_ZONE = 0.25;

export const isGameKey = (event: KeyboardEvent): boolean =>
  !!KEYS[event.code] && !event.ctrlKey && !event.metaKey && !event.altKey;

/** The browser lists pedals, wheels and some mice too, with no layout. Their axes may rest at one end. */
const NOT_PADS = new Set(['', 'xr-standard']);

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => !!pad && !NOT_PADS.has(pad.mapping));
  } catch {
    // A page that is not secure, or a frame that is not allowed gamepads, has none.
    return [];
  }
}

/** Gathers keyboard, mouse, touch and gamepads between ticks. Keys are heard only while the game has the focus. */
export function createControls(
  target: HTMLElement,
  toField: (event: PointerEvent) => Point,
  signal: AbortSignal,
) {
  /** By key code, so that letting go of one of two fire keys does not stop the fire. */
  const held = new Map<string, Button>();
  /** Pressed since the last tick: a tap that is already over still counts. */
  const tapped = new Set<Button>();
  let pointer: Point | undefined;
  /** The first finger down is the pointer until it lifts. */
  let pressedId: number | undefined;
  /** A press is reported where it began, even if the pointer has moved on by the next tick. */
  let pressedAt: Point | undefined;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => target.addEventListener(type, listener, { signal });
  const lift = ({ pointerId }: PointerEvent) => {
    if (pointerId === pressedId) pressedId = undefined;
  };

  on('keydown', (event) => {
    if (!isGameKey(event)) return;
    event.preventDefault();
    const button = KEYS[event.code]!;
    held.set(event.code, button);
    tapped.add(button);
    if (button !== 'fire') pointer = undefined;
  });
  on('keyup', (event) => held.delete(event.code));
  on('blur', () => {
    held.clear();
    pressedId = undefined;
  });
  on('pointerdown', (event) => {
    if (event.button !== 0 || pressedId !== undefined) return;
    target.focus({ preventScroll: true });
    target.setPointerCapture(event.pointerId);
    pressedId = event.pointerId;
    pointer = pressedAt = toField(event);
  });
  on('pointermove', (event) => {
    if (event.pointerId === (pressedId ?? event.pointerId)) pointer = toField(event);
  });
  on('pointerup', lift);
  on('pointercancel', lift);

  return {
    /** The input for one tick. */
    read(): Input {
      const pads = connectedPads();
      const onPads = PAD_BUTTONS.filter(([index]) => pads.some((pad) => pad.buttons[index]?.pressed)).map(
        ([, button]) => button,
      );
      const down = new Set([...held.values(), ...tapped, ...onPads]);
      const [stickX = 0, stickY = 0] =
        pads.find(({ axes: [x = 0, y = 0] }) => Math.hypot(x, y) > DEAD_ZONE)?.axes ?? [];
      if (stickX || stickY || onPads.length > 0) pointer = undefined;
      const place = pressedAt ?? pointer;
      const pointerDown = pressedId !== undefined || !!pressedAt;
      tapped.clear();
      pressedAt = undefined;
      return {
        moveX: Number(down.has('right')) - Number(down.has('left')) || stickX,
        moveY: Number(down.has('down')) - Number(down.has('up')) || stickY,
        fire: down.has('fire'),
        pointerX: place?.x,
        pointerY: place?.y,
        pointerDown,
      };
    },
  };
}
