import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateDungeon } from '../../../content/kinds/dungeons/dungeon.ts';
import { proveFlow } from '../../../content/kinds/dungeons/flow-proof.ts';
import { flowFaults, flowSchema } from '../../../content/kinds/flows/schema.ts';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { cubicPoint } from '../../../content/math/bezier.ts';
import { overlaps } from '../../../content/math/grid.ts';
import { projectOfPack } from '../../../content/project/kept-files.ts';
import { contentOf } from '../../../content/project/project.ts';
import { packWith } from '../../../tests/packs.ts';
import { holds } from '../../canvas/cells.ts';
import { applyChanges, changesFor } from '../../document/change.ts';
import { newRoom } from '../rooms/new-room.ts';
import { fromReady, READY_FLOWS } from './ready-flows.ts';
import { linkTool, roomTool } from './tools/draw.ts';
import {
  addLink,
  addPiece,
  addSideRoom,
  allRooms,
  deleteParts,
  pieceOf,
  renameRoom,
  splitLink,
} from './tools/edits.ts';
import { keyTool } from './tools/lock.ts';
import { openScene } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';
import { boxOfRoom, curvesOf } from './tools/shapes.ts';
import { placed, tidied } from './tools/tidy.ts';
import { verdictOf } from './verdict.ts';

const linksOf = (text) => text.split(' ').map(([from, to]) => ({ from, to }));
const pairsIn = ({ links }) => links.map(({ from, to }) => `${from}-${to}`);

/** Three rooms in a row, 200 px apart. */
const ROW = {
  start: 'a',
  goal: 'c',
  rooms: ['a', 'b', 'c'].map((id, index) => ({ id, at: { x: 200 * index, y: 0 } })),
  links: linksOf('ab bc'),
};

/** Plays gestures as the canvas does. A gesture is a press, and perhaps a place that it is dragged to. */
function drawing(fields = ROW) {
  let project = projectOfPack(builtInKinds, packWith({ flows: { keep: fields } }));
  let selection = [];
  return (tool, [x, y], to, keys) => {
    const gesture = tool.press(openScene({ project, place: { address: 'flows/keep', selection } }), {
      at: { x, y },
      pixel: 1,
      ...keys,
    });
    const moved = to && gesture.move({ at: { x: to[0], y: to[1] }, pixel: 1 });
    const draft = { ...gesture, ...moved, ...gesture.release?.(!!to) };
    if (draft.item)
      project = applyChanges(project, changesFor(project, { ...draft.also, 'flows/keep': draft.item }));
    selection = draft.selection ?? selection;
    return { ...project.items.flows.keep, selection, loot: Object.keys(project.items.loot) };
  };
}

describe('tools', () => {
  test("a drag from a room's edge links it to another room, or to a new one, and never twice", () => {
    const draw = drawing();
    expect(pairsIn(draw(selectTool, [0, 17], [400, 0]))).toEqual(['a-b', 'b-c', 'a-c']);
    expect(draw(linkTool, [400, 0], [0, 0])).toMatchObject({ links: { length: 3 }, selection: ['links[2]'] });
    const { rooms, links } = draw(selectTool, [200, 17], [203, 198]);
    expect([rooms[3].at, links[3].from, links[3].to]).toEqual([{ x: 200, y: 200 }, 'b', 'room']);
  });

  test('a room that is put into a link leaves the lock on the first half', () => {
    const draw = drawing();
    draw(keyTool, [100, 0]);
    expect(draw(roomTool, [100, 0]).links.map(({ from, to, needs }) => [from, to, needs])).toEqual([
      ['a', 'room', 'loot/gold-key'],
      ['b', 'c', undefined],
      ['room', 'b', undefined],
    ]);
  });

  test('locks and keys pair up in order, and the project gains each key once', () => {
    const draw = drawing();
    for (const place of [
      [100, 0],
      [300, 0],
      [0, 0],
    ])
      draw(keyTool, place);
    expect(draw(keyTool, [200, 0])).toMatchObject({
      links: [{ needs: 'loot/gold-key' }, { needs: 'loot/blue-key' }],
      rooms: [{ gives: ['loot/gold-key'] }, { gives: ['loot/blue-key'] }, { gives: [] }],
      loot: ['gold-key', 'blue-key'],
    });
    expect(draw(keyTool, [100, 0]).links[0].needs).toBeUndefined();
    expect(draw(keyTool, [0, 0], undefined, { alt: true }).rooms[0].gives).toEqual([]);
  });
});

describe('edits', () => {
  const row = flowSchema.parse({ ...ROW, sideRooms: [{ id: 'shop', beside: ['a'], at: { x: 0, y: 200 } }] });

  test('a renamed room keeps its links, its role and its side rooms', () => {
    const renamed = renameRoom(row, row.rooms[0], 'gate');
    expect(renamed).toMatchObject({ start: 'gate', sideRooms: [{ beside: ['gate'] }] });
    expect(pairsIn(renamed)).toEqual(['gate-b', 'b-c']);
  });

  test('a deleted start passes to its neighbour', () => {
    expect(deleteParts(row, [row.rooms[0]])).toMatchObject({
      start: 'b',
      goal: 'c',
      links: [{ from: 'b' }],
      sideRooms: [{ beside: [] }],
    });
  });

  test('no run of edits leaves a mention of a room that is not there, or one id for two', () => {
    const pick = (list, nth) => list[nth % list.length];
    const edits = [
      (flow, a, b) => deleteParts(flow, [pick(allRooms(flow), a), pick(allRooms(flow), b)]),
      (flow, a, b) =>
        a % flow.rooms.length === b % flow.rooms.length
          ? flow
          : addLink(flow, pick(flow.rooms, a).id, pick(flow.rooms, b).id).item,
      (flow, a) => (flow.links[0] ? splitLink(flow, a % flow.links.length).item : flow),
      (flow, a, b) => addPiece(flow, pieceOf(flow, [pick(allRooms(flow), a), pick(allRooms(flow), b)])).item,
      (flow, a) => addSideRoom(flow, { id: 'room', beside: [pick(flow.rooms, a).id] }).item,
      (flow, a, _b, step) => renameRoom(flow, pick(allRooms(flow), a), `named ${step}`),
    ];
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(20), fc.nat(20)), { maxLength: 12 }),
        (steps) => {
          const flow = steps.reduce((now, [edit, a, b], step) => edit(now, a, b, step), row);
          expect(flowFaults(flowSchema.parse(flow))).toEqual([]);
          expect(flow.rooms.map(({ id }) => id)).toEqual(
            expect.arrayContaining(flow.sideRooms.flatMap(({ beside }) => beside)),
          );
        },
      ),
      { seed: 1 },
    );
  });
});

describe('the drawing', () => {
  const written = flowSchema.parse({
    start: 'a',
    goal: 'f',
    rooms: Array.from('abcdefg', (id) => ({ id })),
    links: [...linksOf('ab bc cd de bf'), { from: 'e', to: 'a', oneWay: true }],
    sideRooms: [{ id: 'shop' }, { id: 'cache' }],
  });
  const overlapping = (flow) =>
    allRooms(flow).filter((room, _, all) =>
      all.some((other) => other !== room && overlaps(boxOfRoom(room), boxOfRoom(other))),
    );

  test('a flow with no places has the start on top, no room on another, and no link through a room', () => {
    const flow = placed(written);
    expect(flow.rooms[0].at.y).toBe(Math.min(...flow.rooms.map(({ at }) => at.y)));
    expect(overlapping(flow)).toEqual([]);
    const points = curvesOf(flow).flatMap((curve) =>
      Array.from({ length: 19 }, (_, at) => cubicPoint(curve, (at + 1) / 20)),
    );
    expect(points.filter((point) => flow.rooms.some((room) => holds(boxOfRoom(room), point)))).toEqual([]);
  });

  test('rooms that are added by hand move no other', () => {
    const drawn = tidied(written);
    const flow = placed(
      flowSchema.parse({
        ...drawn,
        rooms: [...drawn.rooms, { id: 'h' }, { id: 'i' }],
        links: [...drawn.links, ...linksOf('bh bi')],
      }),
    );
    expect(flow.rooms.slice(0, 7)).toEqual(drawn.rooms);
    expect(overlapping(flow)).toEqual([]);
  });
});

test.each(READY_FLOWS)(
  '$label has no finding, and lays out between two zones from one plain room',
  (ready) => {
    const zones = [{ id: 'before' }, { flow: 'flows/keep' }, { id: 'after' }];
    const project = projectOfPack(
      builtInKinds,
      packWith({ flows: { keep: {} }, rooms: { plain: newRoom() }, dungeons: { run: { zones } } }),
    );
    const { item, also } = fromReady(project, project.items.flows.keep, ready);
    const content = contentOf(applyChanges(project, changesFor(project, { ...also, 'flows/keep': item })));
    expect(proveFlow(content, 'keep')).toMatchObject({ findings: [], isPartial: false });
    for (const seed of [1, 2, 3])
      expect(generateDungeon(content, 'run', seed).rooms.flatMap(({ node }) => node ?? [])).toHaveLength(
        item.rooms.length,
      );
  },
);

test.each([
  [[], false, 'fine'],
  [['unused-key'], false, 'fine'],
  [['partial-proof'], true, 'warning'],
  [[], true, 'note'],
  [['soft-lock'], false, 'warning'],
  [['wasted-key'], false, 'warning'],
  [['soft-lock', 'cannot-finish', 'partial-proof'], true, 'error'],
])('with the findings %j and partial %s, the verdict is %s', (checks, isPartial, tone) => {
  expect(verdictOf({ findings: checks.map((check) => ({ check })), variants: 2, isPartial }).tone).toBe(tone);
});
