import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packWithLane } from '../../../tests/packs.ts';
import { splitByChange } from './stretches.ts';
import { editPoints, sceneOf } from './tools/scene.ts';

const { patterns, field } = packWithLane(Array.from({ length: 9 }, (_, at) => [50 * at, 70 * at]));
const older = sceneOf(Object.values(patterns)[0], field, []);

const curvesIn = ({ paths }, stretches): string[] =>
  stretches.flatMap(({ lane, from, to }) =>
    paths[lane].slice(from + 1, to).map((end, at) => JSON.stringify([paths[lane][from + at], end])),
  );

const edited = (indices, edit) =>
  sceneOf(
    editPoints(
      older,
      indices.map((index) => ({ lane: 0, index })),
      edit,
    ),
    field,
    [],
  );

const lower = (point) => ({ ...point, y: point.y + 5 });

test('moving one point changes only the two curves beside it', () => {
  expect(splitByChange(older, edited([4], lower)).changed).toEqual([{ lane: 0, from: 3, to: 6 }]);
});

test('whichever points are moved or removed, each curve of the new path is drawn once', () => {
  fc.assert(
    fc.property(fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]), fc.boolean(), (indices, removes) => {
      const newer = edited(indices, removes ? () => undefined : lower);
      const { still, changed } = splitByChange(older, newer);
      expect([...curvesIn(older, still), ...curvesIn(newer, changed)].sort()).toEqual(
        curvesIn(newer, [{ lane: 0, from: 0, to: 9 }]).sort(),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
