import { ORIGIN, type Point } from '../../content/math/vector.ts';
import type { Input } from '../core/input.ts';
import { bindingsOf, type Control, isGameKey, type Steering } from './bindings.ts';

const DEAD_ZONE = 0.25;
/** Stands among the held keys. */
const RIGHT_CLICK = 'right click';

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

/** The first that is pushed, of the sticks whose axes begin at this one. */
function stickAt(pads: readonly Gamepad[], first: number): Point {
  for (const { axes } of pads) {
    const stick = { x: axes[first] ?? 0, y: axes[first + 1] ?? 0 };
    if (Math.hypot(stick.x, stick.y) > DEAD_ZONE) return stick;
  }
  return ORIGIN;
}

/** Gathers keyboard, mouse, touch and gamepads between ticks. Keys are heard only while the game has the focus. */
export function createControls(
  target: HTMLElement,
  toField: (event: PointerEvent) => Point,
  signal: AbortSignal,
  steering: () => Steering,
) {
  /** By key code, so that letting go of one of two fire keys does not stop the fire. */
  const held = new Map<string, Control>();
  /** Pressed since the last tick: a tap that is already over still counts. */
  const tapped = new Set<Control>();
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

  function press(code: string, control: Control): void {
    held.set(code, control);
    tapped.add(control);
    // Whoever steers by keys has let go of the mouse; where there is aim, only whoever aims by keys has.
    if (steering().aims ? control.startsWith('aim') : /^(left|right|up|down)$/.test(control))
      pointer = undefined;
  }

  on('keydown', (event) => {
    if (!isGameKey(event, steering())) return;
    event.preventDefault();
    press(event.code, bindingsOf(steering()).keys.get(event.code)!);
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
    if (event.pointerId !== (pressedId ?? event.pointerId)) return;
    pointer = toField(event);
    // While another button is down, the first one's press and release come as moves.
    if (event.button === 0) pressedId = event.buttons & 1 ? event.pointerId : undefined;
  });
  // A second button that is pressed while the first is down gives no pointer event.
  on('mousedown', ({ button }) => {
    const { rightClick } = bindingsOf(steering());
    if (button === 2 && rightClick) press(RIGHT_CLICK, rightClick);
  });
  for (const type of ['mouseup', 'mouseleave'] as const)
    on(type, ({ buttons }) => (type === 'mouseup' && buttons & 2) || held.delete(RIGHT_CLICK));
  on('contextmenu', (event) => bindingsOf(steering()).rightClick && event.preventDefault());
  on('pointerup', lift);
  on('pointercancel', lift);

  return {
    /** The input for one tick. */
    read(): Input {
      const pads = connectedPads();
      const down = new Set(tapped);
      held.forEach((control) => down.add(control));
      for (const { buttons } of pads)
        for (const [index, control] of bindingsOf(steering()).pad) {
          if (!buttons[index]?.pressed) continue;
          down.add(control);
          pointer = undefined;
        }
      const axis = (less: Control, more: Control) => Number(down.has(more)) - Number(down.has(less));
      const move = stickAt(pads, 0);
      const aim = stickAt(pads, 2);
      if (move !== ORIGIN || aim !== ORIGIN) pointer = undefined;
      const place = pressedAt ?? pointer;
      const pointerDown = pressedId !== undefined || !!pressedAt;
      tapped.clear();
      pressedAt = undefined;
      return {
        moveX: axis('left', 'right') || move.x,
        moveY: axis('up', 'down') || move.y,
        fire: down.has('fire'),
        pointerX: place?.x,
        pointerY: place?.y,
        pointerDown,
        aimX: axis('aim left', 'aim right') || aim.x,
        aimY: axis('aim up', 'aim down') || aim.y,
        buttons: Object.fromEntries(steering().buttons?.map((name) => [name, down.has(`+${name}`)]) ?? []),
      };
    },
  };
}
