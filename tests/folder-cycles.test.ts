import { expect, test } from 'vitest';
import { cycleThrough, edgeOf } from '../scripts/folder-cycles.js';

test.each([
  ['editor/kinds/rooms/tools/paint.ts', '../../../ui/drag.ts', ['editor/kinds', 'editor/ui']],
  ['editor/kinds/rooms/kit.ts', './tools/paint.ts', ['editor/kinds/rooms', 'editor/kinds/rooms/tools']],
  ['editor/kinds/rooms/kit.ts', './actions.ts', ['editor/kinds/rooms', 'editor/kinds/rooms']],
  ['cli/odds.ts', '../content/data/words.ts', ['cli', 'content']],
])('%s importing %s is an edge between neighbours', (file, specifier, edge) => {
  expect(edgeOf(file, specifier)).toEqual(edge);
});

test('only an edge that lies on a cycle is reported, with the way round', () => {
  const graph = new Map(Object.entries({ a: ['a', 'b'], b: ['c'], c: ['a', 'd'] }));
  expect(cycleThrough(graph, ['a', 'b'])).toEqual(['a', 'b', 'c', 'a']);
  expect(cycleThrough(graph, ['c', 'd'])).toBeUndefined();
  expect(cycleThrough(graph, ['a', 'a'])).toBeUndefined();
});
