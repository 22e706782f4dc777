import { expect, test } from 'vitest';
import { joinFiles } from './picked-files.ts';

const file = (name, lastModified) => new File(['<map/>'], name, { lastModified });

test('a map that comes again inside its folder is imported once, and its namesake is kept', () => {
  const joined = joinFiles(
    [file('hall.tmx', 1), file('cave.tmx', 2)],
    [file('maps/hall.tmx', 1), file('maps/cave.tmx', 3)],
  );
  expect(joined.map(({ name }) => name)).toEqual(['cave.tmx', 'maps/hall.tmx', 'maps/cave.tmx']);
});
