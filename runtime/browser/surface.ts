// The canvas that a game is played on, with its input devices.

import type { Content } from '../../content/pack/content.ts';
import { recordings, unlockAudio } from './audio.ts';
import { isGameKey, type Steering } from './bindings.ts';
import { letterbox } from './canvas-screen.ts';
import { createControls } from './controls.ts';
import { images } from './sprite-images.ts';

/** It takes the focus, and goes when the signal aborts. `onPause` hears a wish to pause, to go on, or, unset, to switch. */
export function createSurface(
  element: HTMLElement,
  content: Content,
  steering: () => Steering,
  signal: AbortSignal,
  onPause: (wish: boolean | undefined) => void,
) {
  let { field } = content;
  const canvas = document.createElement('canvas');
  canvas.tabIndex = 0;
  canvas.setAttribute('role', 'application');
  canvas.setAttribute('aria-label', content.name || content.id);
  canvas.style.cssText =
    'display:block;width:100%;height:100%;outline:none;touch-action:none;user-select:none;contain:size';

  function fit(next: Content): void {
    field = next.field;
    // In an element with no height of its own, the aspect ratio gives it one.
    canvas.style.aspectRatio = `${field.width} / ${field.height}`;
    void preload(next);
  }
  const toField = ({ clientX, clientY }: PointerEvent) => {
    const area = canvas.getBoundingClientRect();
    const { scale, left, top } = letterbox(field, area);
    return { x: (clientX - area.left - left) / scale, y: (clientY - area.top - top) / scale };
  };
  const controls = createControls(canvas, toField, signal, steering);

  const onKey = (event: KeyboardEvent) => {
    if (event.repeat) return;
    if (event.code === 'Escape') onPause(undefined);
    else if (isGameKey(event, steering())) onPause(false);
  };
  canvas.addEventListener('keydown', onKey, { signal });
  canvas.addEventListener('pointerdown', () => onPause(false), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && onPause(true), { signal });
  // A touch counts as a gesture only when it ends.
  for (const type of ['keydown', 'pointerdown', 'pointerup'])
    window.addEventListener(type, unlockAudio, { signal, capture: true });
  if (navigator.userActivation?.hasBeenActive) unlockAudio();
  signal.addEventListener('abort', () => canvas.remove());

  fit(content);
  element.append(canvas);
  canvas.focus({ preventScroll: true });
  return { canvas, controls, fit };
}

/** Starts decoding all of a pack's images and recordings. Each promise gives the file's name if it cannot be decoded. */
export const preload = ({ sprites, sounds }: Content): Promise<string | false>[] => [
  ...Object.values(sprites).flatMap(({ image }) =>
    image ? images.load(image).then((isGood) => !isGood && image.file) : [],
  ),
  ...Object.values(sounds).flatMap(({ audio }) =>
    audio ? recordings.load(audio).then((isGood) => !isGood && audio.file) : [],
  ),
];
