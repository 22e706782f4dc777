import { expect, onTestFinished, test } from 'vitest';
import { findProblems } from '../../content/project/checks.ts';
import { pathOf, projectWith } from '../../tests/packs.ts';
import { EditorDocument } from './document.ts';
import { followProblems, problemsState } from './problems.ts';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const lanes = [
  {
    path: pathOf([
      [-50, 300],
      [650, 300],
    ]),
  },
];

/** Every look at its clock takes 100 ms, so it has time for little. Its ship flies under six patterns. */
async function followed() {
  const project = projectWith({
    ships: { s: {} },
    patterns: Object.fromEntries(IDS.map((id) => [id, { lanes }])),
    rounds: { r: { ship: 's', waves: IDS.map((pattern, at) => ({ pattern, startSeconds: 9 * at })) } },
  });
  const document = new EditorDocument(project, () => {});
  const store = document.view(problemsState);
  const shown = [];
  let nowMs = 0;
  store.subscribe((state) => shown.push(state));
  onTestFinished(followProblems(document, () => (nowMs += 100)));
  expect(store.getState().isChecking).toBe(true);
  await expect.poll(() => store.getState().isChecking).toBe(false);
  return {
    document,
    store,
    shown,
    shipAt: (altitude) => ({ 'ships/s': { ...project.items.ships.s, altitude } }),
    patternsAtFault: () => [
      ...new Set(store.getState().problems.flatMap(({ item }) => item.match(/^patterns\/(.)/)?.[1] ?? [])),
    ],
  };
}

test('an edit waits for the open item alone, and the rest is found while it says that it is checking', async () => {
  const { document, store, shown, shipAt, patternsAtFault } = await followed();
  document.open('patterns/f');
  shown.length = 0;
  document.commit('Raise', shipAt(790));
  expect(patternsAtFault()).toContain('f');
  expect(patternsAtFault()).not.toContain('e');
  await expect.poll(() => [patternsAtFault(), store.getState().isChecking]).toEqual([IDS, false]);
  expect(shown.some(({ isChecking }) => isChecking)).toBe(true);
  const { manifest, items } = document.state.project;
  expect(store.getState().problems).toEqual(
    findProblems({ ...document.state.project, ...structuredClone({ manifest, items }) }),
  );
});

test('an item keeps its findings until it is checked again, and a broken reference shows at once', async () => {
  const { document, store, shipAt, patternsAtFault } = await followed();
  document.commit('Raise', shipAt(790));
  await expect.poll(patternsAtFault).toEqual(IDS);
  document.commit('Lower and delete', { ...shipAt(50), 'patterns/d': undefined });
  expect(patternsAtFault()).toContain('e');
  expect(patternsAtFault()).not.toContain('d');
  expect(store.getState().problems[0].message).toContain('refers to patterns/d');
  await expect.poll(patternsAtFault).toEqual([]);
});

test('a drag is checked once the pointer rests', async () => {
  const { document, shipAt, patternsAtFault } = await followed();
  document.open('ships/s');
  document.begin('Drag').update(shipAt(790));
  expect(patternsAtFault()).toEqual([]);
  await expect.poll(patternsAtFault).toEqual(IDS);
});

test('an old finding offers no fix that would take back a later edit of its item', async () => {
  const { document, store } = await followed();
  const { a } = document.state.project.items.patterns;
  const path = pathOf([
    [100, 300],
    [500, 300],
  ]);
  const short = { ...a, lanes: [{ ...a.lanes[0], path }] };
  const fixed = () =>
    store
      .getState()
      .problems.flatMap(({ item, fix }) => (item === 'patterns/a' && fix ? fix.apply().name : []));
  document.open('ships/s');
  document.commit('Shorten', { 'patterns/a': short });
  await expect.poll(fixed).toContain(a.name);
  document.commit('Name', { 'patterns/a': { ...short, name: 'Later' } });
  expect(fixed()).not.toContain(a.name);
  await expect.poll(fixed).toContain('Later');
});
