import { afterEach, expect, test, vi } from 'vitest';
import { createControls } from './controls.ts';

afterEach(() => vi.unstubAllGlobals());

test('pedals at rest neither steer nor fire, and do not hide a gamepad', () => {
  const devices = [{ mapping: '', axes: [-1, 1], buttons: [{ pressed: true }] }, null];
  vi.stubGlobal('navigator', { getGamepads: () => devices });
  const controls = createControls(new EventTarget(), () => ({ x: 0, y: 0 }), new AbortController().signal);
  expect(controls.read()).toMatchObject({ moveX: 0, moveY: 0, fire: false });
  devices.push({ mapping: 'standard', axes: [0.5, 0], buttons: [] });
  expect(controls.read()).toMatchObject({ moveX: 0.5, moveY: 0, fire: false });
});
