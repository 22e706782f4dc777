import { expect, test } from 'vitest';
import { packWith } from '../../../tests/packs.ts';
import { renderSound } from './synth.ts';

test('a note twelve semitones above 440 Hz crosses zero upward 880 times a second', () => {
  const sound = {
    wave: 'sine',
    volume: 50,
    attackSeconds: 0,
    releaseSeconds: 0,
    notes: [{ semitones: 12, holdSeconds: 1 }],
  };
  const samples = renderSound(packWith({ sounds: { a: sound } }).sounds.a, 44_100);
  expect(samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length).toBeCloseTo(
    880,
    -0.5,
  );
  expect(Math.max(...samples)).toBeCloseTo(0.5, 3);
});
