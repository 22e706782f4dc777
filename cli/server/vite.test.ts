import * as vite from 'vite';
import { test } from 'vitest';
import { tryServing, tryWatching } from '../../tests/vite-trial.ts';

test('the dev server passes on edits and errors, for a folder named from its root or by an alias', () =>
  tryServing(vite));

test('a build that watches takes in new items', () => tryWatching(vite));
