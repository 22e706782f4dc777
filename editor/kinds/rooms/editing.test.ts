import { describe, expect, test, vi } from 'vitest';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import { leadsOut, SIDES } from '../../../content/kinds/rooms/shape.ts';
import { checkLeaks } from '../../../content/kinds/rooms/ways.ts';
import { createRng, nextRandom, pickOne } from '../../../content/math/rng.ts';
import { projectOfPack } from '../../../content/project/kept-files.ts';
import { packWith, refusal, walledRoom } from '../../../tests/packs.ts';
import { runGesture } from '../../canvas/tool-host.ts';
import { EditorDocument } from '../../document/document.ts';
import { notify } from '../../ui/notices.tsx';
import { deleteSelection, orientActions, resizeRoom, selectAll } from './actions.ts';
import { pieceClipboard, readPiece } from './clipboard.ts';
import { cursorState, kitState, openScene, roomTools } from './kit.ts';
import { withEdgeMoved } from './tools/resize.ts';

vi.mock('../../ui/notices.tsx');

const [flipAcross, , turn] = orientActions;

/** A designer with one room open. Points are cells, and the pointer is in their middles. */
function open(room = walledRoom(7, 5, []), kit = {}, content = {}) {
  const project = projectOfPack(builtInKinds, packWith({ ...content, rooms: { r: room } }));
  const document = new EditorDocument(project, (message) => expect.unreachable(message));
  document.open('rooms/r');
  document.view(kitState).setState(kit);
  const pointer = ([x, y], keys) => ({ at: { x: x + 0.5, y: y + 0.5 }, pixel: 1, ...keys });
  return {
    document,
    room: () => document.state.project.items.rooms.r,
    inside: () => document.state.project.items.rooms.r.rows.slice(1, -1).map((row) => row.slice(1, -1)),
    use(id, [first, ...rest], keys = {}) {
      const gesture = roomTools
        .find((tool) => tool.id === id)
        .press(openScene(document), pointer(first, keys));
      const running = gesture && runGesture(document, gesture);
      for (const point of rest) running?.move(pointer(point, keys));
      running?.release(rest.length > 0);
    },
  };
}
const boxed = (...inside) => [
  '#'.repeat(inside[0].length + 2),
  ...inside.map((row) => `#${row}#`),
  '#'.repeat(inside[0].length + 2),
];
const placesOf = (things) =>
  things
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');

// oxfmt-ignore
describe('painting', () => {
  test.each([
    ['a fast brush leaves no gap', 'brush', [[1, 1], [5, 1], [5, 2]], {}, {}, ['#####', '....#', '.....']],
    ['a brush of 3', 'brush', [[2, 1]], {}, { brushSize: 3 }, ['###..', '###..', '.....']],
    ['a line forgets where it passed', 'line', [[1, 1], [1, 3], [3, 3]], {}, {}, ['#....', '.#...', '..#..']],
    ['a line kept straight', 'line', [[1, 1], [5, 2]], { shift: true }, {}, ['#####', '.....', '.....']],
    ['a rectangle', 'rectangle', [[4, 3], [2, 2]], {}, {}, ['.....', '.###.', '.###.']],
    ['a hollow square', 'rectangle', [[1, 1], [3, 2]], { shift: true, mod: true }, {}, ['###..', '#.#..', '###..']],
    ['left and right', 'brush', [[1, 1]], {}, { symmetry: 'leftRight' }, ['#...#', '.....', '.....']],
    ['top and bottom', 'brush', [[2, 1]], {}, { symmetry: 'topBottom' }, ['.#...', '.....', '.#...']],
    ['all four', 'brush', [[2, 1]], {}, { symmetry: 'both' }, ['.#.#.', '.....', '.#.#.']],
    ['half a turn', 'brush', [[2, 1]], {}, { symmetry: 'halfTurn' }, ['.#...', '.....', '...#.']],
    ['a stroke from outside the room', 'brush', [[-9, 2], [2, 2]], {}, {}, ['.....', '##...', '.....']],
  ])('%s', (_, tool, points, keys, kit, expected) => {
    const designer = open(undefined, kit);
    designer.use(tool, points, keys);
    expect(designer.room().rows).toEqual(boxed(...expected));
    expect(designer.document.state.past).toHaveLength(1);
  });

  test('a fill stops at walls that touch by a corner, and painting what is there is no step', () => {
    const designer = open({ rows: boxed('..#..', '.#...', '#....') });
    designer.use('brush', [[3, 1]]);
    expect(designer.document.state.past).toEqual([]);
    designer.use('fill', [[1, 1]]);
    expect(designer.inside()).toEqual(['###..', '##...', '#....']);
  });

  test('a wall grows along the outside, both when it is cut and when floor is added', () => {
    const designer = open(undefined, { symbol: ' ' });
    designer.use('rectangle', [[4, 0], [6, 1]]);
    expect(designer.room().rows).toEqual(['####   ', '#..#   ', '#..####', '#.....#', '#######']);
    designer.document.view(kitState).setState({ symbol: '.' });
    designer.use('line', [[5, 1], [5, 2]]);
    expect(designer.room().rows).toEqual(['#######', '#..##.#', '#..##.#', '#.....#', '#######']);
  });

  test('the eraser spares the outer wall, and takes a marker without the tile under it', () => {
    const designer = open({ rows: boxed('##ii#'), markers: [{ x: 3, y: 1 }, { x: 4, y: 1 }] }, {}, { tiles: { ice: { symbol: 'i' } } });
    designer.use('eraser', [[2, 1], [0, 1]]);
    designer.use('eraser', [[3, 1]]);
    expect([designer.room().rows, placesOf(designer.room().markers)]).toEqual([boxed('..ii#'), '4,1']);
  });

  test('each open project has its own kit', () => {
    const [one, other] = [open(), open()];
    one.use('picker', [[1, 1]]);
    for (const designer of [one, other]) designer.use('brush', [[1, 1]]);
    expect([one.inside()[0], other.inside()[0]]).toEqual(['.....', '#....']);
  });

  test('the picker takes a tile, or a marker with its settings', () => {
    const designer = open({ rows: boxed('i....'), markers: [{ type: 'torch', x: 2, y: 1, chance: 30 }] }, {}, { tiles: { ice: { symbol: 'i' } } });
    designer.use('picker', [[1, 1]]);
    designer.use('brush', [[5, 1]]);
    designer.use('picker', [[2, 1]]);
    designer.use('marker', [[4, 1]]);
    expect([designer.inside(), designer.room().markers[1]]).toEqual([['i...i'], { type: 'torch', x: 4, y: 1, chance: 30 }]);
  });
});

// oxfmt-ignore
describe('doors and markers', () => {
  test('a door finds the nearest wall, stays clear of corners, and is as wide as it is dragged', () => {
    const designer = open(walledRoom(9, 7, []));
    designer.use('door', [[1, 0]]);
    designer.use('door', [[7, 3]]);
    designer.use('door', [[5, 6], [20, 6]]);
    expect(designer.room().doors).toEqual([
      { side: 'top', x: 1, y: 0, width: 3 }, { side: 'right', x: 8, y: 2, width: 3 }, { side: 'bottom', x: 5, y: 6, width: 3 },
    ]);
  });

  test('a door goes in a recess, and a dragged one goes round the corner', () => {
    const designer = open({ rows: ['#####    ', '#...#    ', '#...#####', '#.......#', '#.......#', '#.......#', '#########'] });
    designer.use('door', [[6, 2]]);
    expect(designer.room().doors).toEqual([{ side: 'top', x: 5, y: 2, width: 3 }]);
    designer.use('select', [[6, 2], [8, 4]]);
    expect(designer.room().doors).toEqual([{ side: 'right', x: 8, y: 3, width: 3 }]);
  });

  test('symmetry doubles enemies and doors, but not on its axis, and there is one start', () => {
    const designer = open(walledRoom(9, 7, []), { symmetry: 'leftRight' });
    designer.use('marker', [[2, 2]]);
    designer.use('marker', [[4, 4]]);
    designer.use('door', [[0, 3]]);
    designer.use('door', [[4, 0]]);
    designer.document.view(kitState).setState({ marker: { type: 'start', chance: 100 } });
    designer.use('marker', [[1, 1]]);
    designer.use('marker', [[1, 5]]);
    expect([placesOf(designer.room().markers), placesOf(designer.room().doors)]).toEqual(['1,5 2,2 4,4 6,2', '0,2 3,0 8,2']);
  });
});

// oxfmt-ignore
describe('a selection', () => {
  const start = () => {
    const designer = open({ rows: boxed('##...', '#...#', '.....'), markers: [{ x: 2, y: 2 }] });
    designer.use('select', [[1, 1], [2, 2]]);
    return designer;
  };

  test('moves with its markers, and gives back what it covered when it moves on', () => {
    const designer = start();
    designer.use('select', [[1, 1], [4, 1]]);
    expect([designer.inside(), placesOf(designer.room().markers)]).toEqual([['...##', '...#.', '.....'], '5,2']);
    designer.use('select', [[4, 1], [2, 2]]);
    expect([designer.inside(), placesOf(designer.room().markers)]).toEqual([['.....', '.##.#', '.#...'], '3,3']);
  });

  test('is still afloat after an undo', () => {
    const designer = start();
    designer.use('select', [[1, 1], [4, 1]]);
    designer.use('select', [[4, 1], [3, 2]]);
    designer.document.undo();
    designer.use('select', [[4, 1], [1, 1]]);
    expect(designer.inside()).toEqual(['##...', '#...#', '.....']);
  });

  test('is not announced as pasted in a tab that may not edit', () => {
    const from = open({ rows: boxed('i....') }, {}, { tiles: { ice: { symbol: 'i' } } });
    selectAll.run(from);
    const refusals = [];
    const document = new EditorDocument(open().document.state.project, (message) => refusals.push(message));
    document.open('rooms/r');
    document.lock(true);
    vi.mocked(notify).mockClear();
    pieceClipboard.paste({ document }, pieceClipboard.copy(from));
    expect([refusals.length, vi.mocked(notify).mock.calls]).toEqual([1, []]);
    document.lock(false);
    pieceClipboard.paste({ document }, pieceClipboard.copy(from));
    expect(notify).toHaveBeenCalledWith('Added 1 tile that the pasted cells use.');
  });

  test('is copied with Alt, flipped, turned and deleted', () => {
    const designer = start();
    designer.use('select', [[1, 1], [3, 2]], { alt: true });
    flipAcross.run(designer);
    expect([designer.inside(), placesOf(designer.room().markers)]).toEqual([['##...', '#.###', '...#.'], '2,2 3,3']);
    turn.run(designer);
    expect([designer.inside(), placesOf(designer.room().markers)]).toEqual([['##...', '#..##', '..##.'], '2,2 3,2']);
    deleteSelection.run(designer);
    expect([designer.inside(), placesOf(designer.room().markers)]).toEqual([['##...', '#...#', '.....'], '2,2']);
  });

  test('that is not square is where it began after four turns', () => {
    const designer = open({ rows: boxed('.....', '.##..', '..#.#', '.#...', '.....') });
    const before = designer.room();
    designer.use('select', [[2, 2], [3, 4]]);
    for (let quarter = 0; quarter < 4; quarter++) turn.run(designer);
    expect(designer.room()).toEqual(before);
  });

  test('pasted over itself, it doubles nothing; pasted elsewhere, it brings the one start along', () => {
    const designer = open(walledRoom(9, 7, undefined, { markers: [{ type: 'start', x: 1, y: 1 }, { x: 5, y: 5 }] }));
    const before = designer.room();
    selectAll.run(designer);
    pieceClipboard.paste(designer, pieceClipboard.copy(designer));
    expect(designer.room()).toEqual(before);
    designer.document.select(['cells[1,1,2,2]']);
    designer.document.view(cursorState).setState({ cell: { x: 3, y: 2 } });
    pieceClipboard.paste(designer, pieceClipboard.copy(designer));
    expect(placesOf(designer.room().markers)).toBe('3,2 5,5');
  });

  test('reaches another project with its tiles, even where their symbols are taken', () => {
    const room = { rows: boxed('i#...'), markers: [{ x: 1, y: 1, item: 'enemies/imp' }] };
    const from = open(room, {}, { tiles: { ice: { symbol: 'i', friction: 0.1 } }, enemies: { imp: {} } });
    from.use('select', [[2, 1], [1, 1]]);
    const text = pieceClipboard.copy(from);
    const to = open(undefined, {}, { tiles: { iron: { symbol: 'i' } } });
    to.document.view(cursorState).setState({ cell: { x: 2, y: 3 } });
    expect(pieceClipboard.paste(to, text)).toBe(true);
    expect(to.document.state.project.items.tiles.ice).toMatchObject({ symbol: 'a', friction: 0.1 });
    expect([to.inside()[2], to.room().markers]).toEqual(['.a#..', [{ type: 'enemy', x: 2, y: 3, chance: 100 }]]);
    to.document.undo();
    expect(Object.keys(to.document.state.project.items.tiles)).toEqual(['iron']);
  });

  test('rows from a text editor paste, and the room grows to hold them; other text does not', () => {
    const designer = open(walledRoom(3, 3, []));
    const { project } = designer.document.state;
    pieceClipboard.paste(designer, '\r\n#####\r\n#.#.#  \r\n#...#\r\n#####\r\n');
    expect(designer.room().rows).toEqual(boxed('.#.', '...'));
    for (const text of ['', 'two\nwords', '## A heading\nand its text', '{"lanes":[]}', '[1]']) expect(readPiece(project, text)).toBeUndefined();
    expect(refusal(() => readPiece(project, `${'#'.repeat(257)}\n##`))[0].message).toContain('256');
  });
});

// oxfmt-ignore
describe('resizing', () => {
  const room = { rows: boxed('#..', '...', '..#'), markers: [{ x: 3, y: 1 }], doors: [{ side: 'right', x: 4, y: 1, width: 2 }] };

  test('dragging an edge moves that wall with its doors, and the rest stays together', () => {
    const designer = open(room);
    designer.use('select', [[4.6, 2], [6.6, 2]]);
    expect([designer.inside(), placesOf(designer.room().doors)]).toEqual([['#....', '.....', '..###'], '6,1']);
    designer.use('select', [[2, -0.6], [2, -1.6]]);
    expect([designer.inside()[0], placesOf(designer.room().markers), placesOf(designer.room().doors)]).toEqual(['#....', '3,2', '6,2']);
  });

  test('with Alt the middle stretches, and a door there stays in the middle', () => {
    const designer = open({ rows: boxed('#...#', '.....'), doors: [{ side: 'top', x: 2, y: 0, width: 3 }] });
    designer.use('select', [[6.6, 1], [8.6, 1]], { alt: true });
    expect([designer.inside(), placesOf(designer.room().doors)]).toEqual([['#.....#', '.......'], '3,0']);
  });

  const stepTo = (designer, ...widths) => widths.forEach((width) => resizeRoom(designer.document, { width, height: 5 }));

  test('stepping the size down and up again loses nothing, also across an undo and an edit of another item', () => {
    const designer = open(room, {}, { tiles: { ice: { symbol: 'i' } } });
    const before = designer.room();
    stepTo(designer, 4, 3);
    expect(designer.inside()).toEqual(['#', '.', '.']);
    designer.document.undo();
    designer.document.commit('Delete', { 'tiles/ice': undefined });
    stepTo(designer, 3, 8, 5);
    expect(designer.room()).toEqual(before);
  });

  test('stepping the size keeps what was painted meanwhile, and what a drag of the left edge did', () => {
    const designer = open(room);
    stepTo(designer, 4);
    designer.use('brush', [[1, 2]]);
    stepTo(designer, 5);
    expect(designer.inside()).toEqual(['#..', '#..', '...']);
    designer.use('select', [[-0.6, 2], [-1.6, 2]]);
    const dragged = designer.room();
    stepTo(designer, 4, 6);
    expect(designer.room()).toEqual(dragged);
  });

  test('shrinking pushes markers along', () => {
    const designer = open(room);
    designer.use('select', [[4.6, 2], [3.6, 2]]);
    expect([designer.inside(), placesOf(designer.room().markers)]).toEqual([['#.', '..', '..'], '2,1']);
  });

  test('a room of any shape grows and shrinks by any edge with no leak, and keeps its markers and doors', () => {
    const { rooms, tiles } = packWith({ rooms: {
      square: walledRoom(15, 15, undefined, { markers: [{ x: 1, y: 1 }, { x: 13, y: 13 }] }),
      pillars: { ...room, rows: boxed('#..', '.#.', '..#') },
      cross: {
        rows: ['   #####   ', '   #...#   ', '####...####', '#.........#', '#....#....#', '#.........#', '####...####', '   #...#   ', '   #####   '],
        doors: [{ side: 'top', x: 4, y: 0, width: 3 }, { side: 'left', x: 0, y: 3, width: 3 }],
        markers: [{ x: 9, y: 4 }, { x: 5, y: 7 }],
      },
    } });
    for (const [id, original] of Object.entries(rooms))
      for (const side of SIDES)
        for (const length of [3, 9, 12, 30]) {
          const resized = withEdgeMoved(original, side, length);
          const { rows, markers, doors } = resized;
          const label = `${id} ${side} ${length}`;
          expect(SIDES.indexOf(side) % 2 ? rows[0].length : rows.length, label).toBe(length);
          expect(checkLeaks(resized, tiles), label).toEqual([]);
          expect(markers.filter(({ x, y }) => rows[y]?.[x]), label).toHaveLength(original.markers.length);
          if (length === 30) expect(doors.filter((door) => leadsOut(rows, door)), label).toHaveLength(original.doors.length);
        }
  });
});

test('600 random gestures are never refused, and undoing them all gives the room back', () => {
  const rng = createRng(3);
  const designer = open(walledRoom(11, 9));
  const before = designer.room();
  const point = () => [nextRandom(rng) * 14 - 2, nextRandom(rng) * 12 - 2];
  for (let step = 0; step < 600; step++) {
    designer.document
      .view(kitState)
      .setState({ symbol: pickOne(['#', '.', '.', ' '], rng), symmetry: pickOne(['none', 'both'], rng) });
    const keys = { [pickOne(['shift', 'alt', 'mod', 'none'], rng)]: true };
    designer.use(
      pickOne([...roomTools, roomTools[0], roomTools[0]], rng).id,
      [point(), point(), point()].slice(step % 3),
      keys,
    );
    if (step % 7 === 0) pickOne(orientActions, rng).run(designer);
  }
  expect(designer.document.state.past.length).toBeGreaterThan(150);
  designer.document.travelTo(0);
  expect(designer.room()).toBe(before);
});

describe('a layer of decoration with a finer grid', () => {
  const picture = { sprite: 'moss', x: 3, y: 1, width: 2, height: 2 };
  const held = () =>
    open(
      walledRoom(7, 5, [], { decor: [{ sprite: 'moss', cellSize: 0.5, pictures: [picture] }] }),
      { decor: { layer: 0, frame: 0, mirrored: false, turns: 0 } },
      { formatVersion: 2, sprites: { moss: {} } },
    );

  test('is painted in its own cells', () => {
    const designer = held();
    designer.use('brush', [
      [0.1, 0.1],
      [1.1, 0.1],
    ]);
    expect(designer.room().decor[0].rows).toEqual(['', '. 0 0 0']);
  });

  test('has pictures that are dragged, and erased at their centres', () => {
    const designer = held();
    designer.use('select', [
      [3, 1],
      [1.75, 2],
    ]);
    expect(designer.room().decor[0].pictures).toMatchObject([{ x: 1.75, y: 2 }]);
    designer.use('eraser', [[2.25, 2.6]]);
    expect(designer.room().decor[0].pictures).toEqual([]);
  });
});

describe('decoration', () => {
  const sprites = { s: {} };
  const decorated = (rows, rest = {}, kit = {}) =>
    open({ ...walledRoom(7, 5, []), decor: [{ name: 'Rugs', sprite: 's', rows, ...rest }] }, kit, {
      formatVersion: 2,
      sprites,
    });
  const rowsIn = (designer) => designer.room().decor[0].rows;
  const picture = { sprite: 's', frame: 0, x: 1.25, y: 1.25, width: 0.5, height: 0.5 };
  function selected(...parts) {
    const designer = decorated(...parts);
    designer.use('select', [
      [1, 1],
      [2, 1],
    ]);
    return designer;
  }

  test('it moves with a selection, and gives back what it passed over', () => {
    const designer = selected(['', '. 1 2', '. 3'], { pictures: [picture] });
    designer.use('select', [
      [1, 1],
      [1, 2],
    ]);
    expect(rowsIn(designer)).toEqual(['', '', '. 1 2']);
    designer.use('select', [
      [1, 2],
      [3, 3],
    ]);
    expect(rowsIn(designer)).toEqual(['', '', '. 3', '. . . 1 2']);
    expect(designer.room().decor[0].pictures).toMatchObject([{ x: 3.25, y: 3.25 }]);
  });

  test('it turns with one, also on a finer grid, and four turns bring it back', () => {
    const designer = selected(['', '. 1 2']);
    turn.run(designer);
    expect(rowsIn(designer)).toEqual(['', '. 1:2', '. 2:2']);
    const rows = ['', '', '. . 1 . . 2'];
    const fine = selected(rows, { cellSize: 0.5 });
    turn.run(fine);
    expect(rowsIn(fine)).toEqual(['', '', '. . . 1:2', '', '', '. . . 2:2']);
    for (let more = 0; more < 3; more++) turn.run(fine);
    expect(rowsIn(fine)).toEqual(rows);
  });

  test('it is deleted with one, and pasted into a room that has no such layer', () => {
    const designer = selected(['', '. 1 2 3']);
    const text = pieceClipboard.copy(designer);
    deleteSelection.run(designer);
    expect(rowsIn(designer)).toEqual(['', '. . . 3']);
    const other = open(undefined, {}, { sprites });
    other.document.view(cursorState).setState({ cell: { x: 3, y: 2 } });
    pieceClipboard.paste(other, text);
    expect(other.room().decor).toMatchObject([{ name: 'Rugs', sprite: 's', rows: ['', '', '. . . 1 2'] }]);
    expect(readPiece(open().document.state.project, text).lostLayers).toBe(1);
  });

  test('a paste tells of all that it left out', () => {
    const piece = JSON.parse(pieceClipboard.copy(selected(['', '. 1 2 3'])));
    const markers = [{ type: 'enemy', x: 0, y: 0, item: 'enemies/stranger' }];
    pieceClipboard.paste(open(), JSON.stringify({ ...piece, markers }));
    expect(notify).toHaveBeenLastCalledWith(expect.stringMatching(/Left out 1 layer .* 1 marker drew from/));
  });

  test('a stamp paints whole, lines up along a stroke, and turns', () => {
    const stamp = [
      { x: 0, y: 0, frame: 4 },
      { x: 1, y: 0, frame: 5 },
    ];
    const holding = (turns) =>
      decorated([], {}, { decor: { layer: 0, frame: 4, stamp, mirrored: false, turns } });
    const [flat, upright] = [holding(0), holding(1)];
    flat.use('brush', [
      [1, 1],
      [3, 1],
    ]);
    upright.use('brush', [[1, 1]]);
    expect([rowsIn(flat), rowsIn(upright)]).toEqual([
      ['', '. 4 5 4 5'],
      ['', '. 4:2', '. 5:2'],
    ]);
    flat.use('eraser', [[2, 1]]);
    expect(rowsIn(flat)).toEqual(['', '. 4 . 4 5']);
  });
});
