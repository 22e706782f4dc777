import { afterEach, expect, test, vi } from 'vitest';
import { createControls } from './controls.ts';

afterEach(() => vi.unstubAllGlobals());

function controlsFor(steering) {
  const target = new EventTarget();
  const send = (type, details) => target.dispatchEvent(Object.assign(new Event(type), details));
  const toField = () => ({ x: 7, y: 9 });
  return { send, controls: createControls(target, toField, new AbortController().signal, () => steering) };
}

test('the arrows aim in a game that aims, where walking keeps the pointer, and move in any other', () => {
  const [aiming, plain] = [controlsFor({ aims: true }), controlsFor({})];
  for (const { send } of [aiming, plain]) {
    send('pointermove', { pointerId: 1 });
    send('keydown', { code: 'KeyW' });
  }
  expect(aiming.controls.read()).toMatchObject({ moveY: -1, pointerX: 7 });
  expect(plain.controls.read()).toMatchObject({ moveY: -1, pointerX: undefined });
  for (const { send } of [aiming, plain]) send('keydown', { code: 'ArrowLeft' });
  expect(aiming.controls.read()).toMatchObject({ moveX: 0, aimX: -1, pointerX: undefined });
  expect(plain.controls.read()).toMatchObject({ moveX: -1, aimX: 0 });
});

test('named buttons have usual keys, a game can bind others, and the second stick aims', () => {
  const pad = { mapping: 'standard', axes: [0, 0, 0, 0.75], buttons: [] };
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  const { send, controls } = controlsFor({
    buttons: ['dash', 'jump', 'map'],
    bindings: { jump: { keys: ['Space'], pad: [0] } },
  });
  for (const code of ['Space', 'KeyQ']) for (const type of ['keydown', 'keyup']) send(type, { code });
  expect(controls.read()).toMatchObject({ fire: false, buttons: { dash: false, jump: true, map: true } });
  pad.buttons[0] = { pressed: true };
  send('mousedown', { button: 2 });
  expect(controls.read()).toMatchObject({ fire: false, aimY: 0.75, buttons: { dash: true, jump: true } });
  send('mouseup', { button: 2, buttons: 0 });
  expect(controls.read().buttons).toEqual({ dash: false, jump: true, map: false });
});

test('pedals at rest neither steer nor fire, and do not hide a gamepad', () => {
  const devices = [{ mapping: '', axes: [-1, 1], buttons: [{ pressed: true }] }, null];
  vi.stubGlobal('navigator', { getGamepads: () => devices });
  const { controls } = controlsFor({});
  expect(controls.read()).toMatchObject({ moveX: 0, moveY: 0, fire: false });
  devices.push({ mapping: 'standard', axes: [0.5, 0], buttons: [] });
  expect(controls.read()).toMatchObject({ moveX: 0.5, moveY: 0, fire: false });
});
