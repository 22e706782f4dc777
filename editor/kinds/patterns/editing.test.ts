import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createFlights, createRng, nextRandom } from '../../../content/index.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { Track } from '../../../content/kinds/patterns/track.ts';
import { cubicPoint, cubicsOf } from '../../../content/math/bezier.ts';
import { projectOfPack } from '../../../content/project/kept-files.ts';
import { packWith, packWithLane } from '../../../tests/packs.ts';
import { runGesture } from '../../canvas/tool-host.ts';
import { EditorDocument } from '../../document/document.ts';
import { notify } from '../../ui/notices.tsx';
import { SWOOP } from '../rounds/new-round.ts';
import { addToRound, toggleMirror, transformActions } from './actions.ts';
import { copyLanes, lanesIn, pasteLanes } from './clipboard.ts';
import { openScene, shapeState, withKit } from './kit.ts';
import { reverseLane } from './lane-edits.ts';
import { fitStroke } from './tools/freehand.ts';
import { bendSegment, corner, insertPoint, withAutoHandles, withMode } from './tools/path-edits.ts';
import { penTool } from './tools/pen.ts';
import { sceneOf, withPath } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';
import { shapeTools } from './tools/shape.ts';
import { initialValues, shapePath, shapes } from './tools/shapes.ts';

vi.mock('../../ui/notices.tsx');

const FIELD = { width: 600, height: 800 };
const sceneFor = (pattern, selection = []) => ({ ...sceneOf(pattern, FIELD, selection), snapping: {} });
const sceneWith = (points, selection?) => sceneFor(packWithLane(points).patterns.p, selection);
const pointer = (x, y, keys = {}) => ({ at: { x, y }, pixel: 1, ...keys });
const pathIn = (pattern, lane = 0) => sceneFor(pattern).paths[lane];
const near = (x, y, digits = 2) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const along = (path, count = 200) => {
  const track = new Track(path);
  return Array.from({ length: count + 1 }, (_, step) => track.pointAt(step / count, {}));
};

const curves = () =>
  packWith({
    patterns: {
      swoop: { lanes: [{ path: SWOOP }] },
      corners: packWithLane([
        [0, -40],
        [300, 400],
        [100, 500],
        [640, 90],
      ]).patterns.p,
      spiral: withPath(
        sceneWith([]),
        0,
        shapePath({
          name: 'spiral',
          from: { x: 300, y: 100 },
          to: { x: 300, y: 400 },
          values: initialValues('spiral'),
        }),
      ),
    },
  });

describe('points', () => {
  test('inserting one, anywhere on a pattern, moves no ship', () => {
    const pack = curves();
    const ids = Object.keys(pack.patterns);
    const property = fc.property(
      fc.constantFrom(...ids),
      fc.nat(),
      fc.integer({ min: 2, max: 98 }),
      (id, pick, percent) => {
        const scene = sceneFor(pack.patterns[id]);
        const edited = withPath(
          scene,
          0,
          insertPoint(scene.paths[0], { segment: pick % (scene.paths[0].length - 1), t: percent / 100 }),
        );
        const [before, after] = [pack.patterns[id], edited].map(
          (p) => createFlights({ ...pack, patterns: { p } }, 'p')[0],
        );
        for (let step = 0; step <= 40; step++)
          expect(gap(before.pointAt(step / 40), after.pointAt(step / 40))).toBeLessThan(0.005);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 80 });
  });

  test('nor does inserting between automatic points', () => {
    const path = withAutoHandles(
      [
        [0, 0],
        [100, 200],
        [400, 50],
        [500, 400],
      ].map(([x, y]) => ({ x, y, handles: 'auto' })),
    );
    const after = along(withAutoHandles(insertPoint(path, { segment: 1, t: 0.3 })));
    along(path).forEach((point, index) => expect(gap(point, after[index])).toBeLessThan(0.001));
  });

  test.each(['aligned', 'mirrored', 'auto'])(
    'a corner made %s gets handles along the direction of travel, and no loop',
    (mode) => {
      // Travelling leftward, with legs of very different lengths.
      const path = [corner({ x: 500, y: 0 }), corner({ x: 100, y: 100 }), corner({ x: 80, y: 95 })];
      const point = withMode(path, 1, mode);
      expect([point.in.x > 0, point.out.x < 0]).toEqual([true, true]);
      expect(point.in.x * point.out.y - point.in.y * point.out.x).toBeCloseTo(0);
      const xs = along(path.with(1, point)).map(({ x }) => x);
      expect(xs).toEqual(xs.toSorted((a, b) => b - a));
    },
  );

  test('a bent segment passes through the place it was dragged to', () => {
    const path = pathIn(
      packWithLane([
        [0, 0, undefined, [50, 90]],
        [300, 0, [-20, 60]],
      ]).patterns.p,
    );
    const before = cubicPoint(cubicsOf(path)[0], 0.3);
    const after = cubicPoint(cubicsOf(bendSegment(path, { segment: 0, t: 0.3 }, { x: 10, y: -40 }))[0], 0.3);
    expect(after).toEqual(near(before.x + 10, before.y - 40));
  });

  test('reversing a lane flies each ship’s path backward', () => {
    const spread = { ships: 4, entryOffset: { x: 0, y: 0.05 }, exitOffset: { x: 0.02, y: -0.03 } };
    const pack = packWith({ patterns: { swoop: { lanes: [{ path: SWOOP, ...spread }] } } });
    const reversed = { ...pack.patterns.swoop, lanes: [reverseLane(pack.patterns.swoop.lanes[0])] };
    const { x, y } = createFlights(pack, 'swoop')[1].pointAt(0.2);
    expect(createFlights({ ...pack, patterns: { reversed } }, 'reversed')[1].pointAt(0.8)).toEqual(
      near(x, y),
    );
  });
});

describe('gestures', () => {
  test('every move is worked out from the press, so coming back restores the pattern', () => {
    const scene = sceneWith([
      [100, 100],
      [200, 300],
    ]);
    const gesture = selectTool.press(scene, pointer(102, 101));
    expect(pathIn(gesture.move(pointer(152, 121)).item)[0]).toMatchObject(near(150, 120));
    expect(pathIn(gesture.move(pointer(102, 101)).item)[0]).toMatchObject(near(100, 100));
  });

  test('Shift lays a handle on a multiple of 15°', () => {
    const scene = sceneWith(
      [
        [100, 100, undefined, [50, 0]],
        [400, 400],
      ],
      ['lanes[0].path[0]'],
    );
    const { out } = pathIn(
      selectTool.press(scene, pointer(150, 100)).move(pointer(200, 153, { shift: true })).item,
    )[0];
    expect((Math.atan2(out.y, out.x) * 180) / Math.PI).toBeCloseTo(30, 2);
  });

  test('the pen draws on from either end, over its own path, and else starts a lane', () => {
    const points = [
      [100, 100],
      [300, 100],
    ];
    const xs = (selection, x, y, lane = 0) =>
      pathIn(penTool.press(sceneWith(points, selection), pointer(x, y)).item, lane).map((point) =>
        Math.round(point.x),
      );
    expect(xs(['lanes[0].path[1]'], 200, 100)).toEqual([100, 300, 200]);
    expect(xs(['lanes[0].path[0]'], 20, 50)).toEqual([20, 100, 300]);
    expect(xs([], 200, 100)).toEqual([100, 200, 300]);
    expect(xs([], 500, 500, 1)).toEqual([500]);
  });

  test('a clipboard that holds something else pastes nothing', () => {
    const scene = sceneWith([
      [1, 2],
      [3, 4],
    ]);
    for (const text of ['', 'hello', '[]', copyLanes(scene).replace('"ships":1', '"ships":"x"')]) {
      expect(pasteLanes(scene, lanesIn(builtInKinds, text))).toBeUndefined();
    }
    expect(() => pasteLanes(scene, lanesIn(builtInKinds, '{"formatVersion":9,"lanes":[]}'))).toThrow(
      'format 9 is newer',
    );
    expect(pasteLanes(scene, lanesIn(builtInKinds, copyLanes(scene))).item.lanes).toHaveLength(2);
  });
});

describe('freehand', () => {
  const rng = createRng(6);
  const shaky = (points) =>
    points.map(({ x, y }) => ({ x: x + 3 * (nextRandom(rng) - 0.5), y: y + 3 * (nextRandom(rng) - 0.5) }));

  test('a shaky S of 300 samples becomes a few smooth curves that stay close to it', () => {
    const ideal = Array.from({ length: 300 }, (_, step) => ({
      x: step * 2,
      y: 150 * Math.sin((step / 150) * Math.PI),
    }));
    const path = fitStroke(shaky(ideal), 1);
    expect(path.length).toBeLessThanOrEqual(7);
    expect(path.slice(1, -1).every(({ handles }) => handles === 'aligned')).toBe(true);
    for (const point of along(path))
      expect(Math.min(...ideal.map((each) => gap(each, point)))).toBeLessThan(7);
  });

  test('a sharp turn stays a corner', () => {
    const path = fitStroke(
      shaky(Array.from({ length: 201 }, (_, step) => ({ x: step * 2, y: Math.abs(step - 100) * 4 }))),
      1,
    );
    expect(path.slice(1, -1).filter(({ handles }) => handles === 'corner')).toMatchObject([
      near(200, 0, -1.2),
    ]);
  });

  test('a tap is no stroke', () => {
    expect(
      fitStroke(
        [
          { x: 5, y: 5 },
          { x: 6, y: 5 },
        ],
        1,
      ),
    ).toHaveLength(1);
  });
});

describe('shapes', () => {
  const from = { x: 100, y: 300 };
  const draw = (name, values = {}) =>
    shapePath({ name, from, to: { x: 500, y: 300 }, values: { ...initialValues(name), ...values } });

  test('a sine follows its formula within a pixel', () => {
    for (const { x, y } of along(draw('sine')))
      expect(Math.abs(y - (300 - 70 * Math.sin(((x - 100) / 200) * 2 * Math.PI)))).toBeLessThan(1);
  });

  test('an arc of 180° is half a circle, and a loop adds one circumference', () => {
    for (const point of along(draw('arc', { sweep: 180 })))
      expect(gap(point, { x: 300, y: 300 })).toBeCloseTo(200, 0);
    expect(along(draw('arc', { sweep: 180 }), 2)).toEqual([near(100, 300), near(300, 100), near(500, 300)]);
    expect(new Track(draw('loop')).length).toBeCloseTo(400 + 2 * Math.PI * 100, 0);
  });

  test('a spiral closes in steadily, clockwise, and an eight crosses its middle twice', () => {
    const points = along(draw('spiral'));
    const radii = points.map((point) => gap(point, from));
    expect([radii[0], radii.at(-1), points[5].y > 300]).toEqual([
      expect.closeTo(400),
      expect.closeTo(100),
      true,
    ]);
    expect(radii).toEqual(radii.toSorted((a, b) => b - a));
    expect(draw('eight').filter((point) => gap(point, { x: 300, y: 300 }) < 0.01)).toHaveLength(2);
  });

  test('every parameter at its least, at 0 and at its most gives finite points', () => {
    for (const [name, { parameters }] of Object.entries(shapes)) {
      for (const [key, { min, max }] of Object.entries(parameters)) {
        for (const value of [min, Math.max(0, min), max])
          expect(JSON.stringify(draw(name, { [key]: value })), `${name} ${key}`).not.toContain('null');
      }
    }
  });
});

describe('an open pattern', () => {
  function open() {
    const pack = packWith({ patterns: { p: { lanes: [{ path: SWOOP, ships: 7 }] } }, rounds: { r: {} } });
    const document = new EditorDocument(projectOfPack(builtInKinds, pack), () => {});
    document.open('patterns/p');
    return { document, lanes: () => document.state.project.items.patterns.p.lanes };
  }

  test('seven ships that a mirror rounded to eight are seven again without it, until the lane is edited', () => {
    const editor = open();
    const mirrored = () => (toggleMirror.run(editor), editor.lanes()[0].ships);
    expect([mirrored(), mirrored(), mirrored()]).toEqual([4, 7, 4]);
    editor.document.travelTo(1);
    expect([mirrored(), mirrored()]).toEqual([7, 4]);
    transformActions[0].run(editor);
    expect(mirrored()).toBe(8);
  });

  test('a shape stays live until its points are edited, and an undo brings it back', () => {
    const editor = open();
    const { document } = editor;
    const live = () =>
      editor.lanes().map(
        (lane) =>
          document
            .view(shapeState)
            .getState()
            .drawn.find(({ path }) => path === lane.path)?.spec.name,
      );
    function draw(name) {
      const tool = shapeTools.find(({ id }) => id === name);
      const running = runGesture(
        document,
        tool.press(withKit(document, openScene(document.state)), pointer(100, 100)),
      );
      for (const x of [200, 300, 400]) running.move(pointer(x, 400));
      running.release(true);
    }
    draw('sine');
    transformActions[0].run(editor);
    draw('arc');
    expect(live()).toEqual([undefined, undefined, 'arc']);
    document.travelTo(1);
    expect(live()).toEqual([undefined, 'sine']);
  });

  test('is not announced as added to a round in a tab that may not edit', () => {
    const { document } = open();
    const add = () => addToRound(document, 'p', 'rounds/r', 'R', document.state.project.items.rounds.r);
    document.lock(true);
    add();
    expect(notify).not.toHaveBeenCalled();
    document.lock(false);
    add();
    expect(notify).toHaveBeenCalledWith('Added to R as wave 1.');
  });
});
