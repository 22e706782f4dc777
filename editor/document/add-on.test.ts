import { expect, test } from 'vitest';
import { loadPack, mergePacks } from '../../content/index.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { withBase } from '../../content/project/add-on.ts';
import { buildPack, packOf } from '../../content/project/build.ts';
import { findProblems } from '../../content/project/checks.ts';
import { projectFiles, readProject } from '../../content/project/folder.ts';
import { projectOfPack } from '../../content/project/kept-files.ts';
import { obstacleIn } from '../../runtime/replay/reads.ts';
import { rawPack, refusal } from '../../tests/packs.ts';
import { catalogue } from '../../tests/play.ts';
import { withBaseFrom } from './base-edits.ts';
import { keptAddress } from './change.ts';
import { EditorDocument } from './document.ts';
import { deleteItem, newItem, renameItem } from './item-edits.ts';

const bytesOf = (fields) =>
  new TextEncoder().encode(JSON.stringify(rawPack({ formatVersion: 2, ...fields })));
const BASE = {
  id: 'base',
  version: '1.2.0',
  field: { width: 900, height: 500 },
  customFields: [{ on: 'enemies', key: 'carries', type: 'reference', kind: 'loot' }],
  kinds: { shops: { fields: [{ key: 'markUp', type: 'number', max: 5 }] } },
  own: { shops: { smith: { markUp: 2 } } },
  attacks: { spit: {} },
  loot: { gem: { name: 'Gem', points: 5 } },
  tables: { chest: { entries: [{ item: 'loot/gem' }] } },
};

function opened(fields = {}) {
  const refusals = [];
  const project = projectOfPack(builtInKinds, rawPack({ id: 'more', ...fields }));
  const document = new EditorDocument(project, (message) => refusals.push(message), catalogue);
  const edit = (make) => document.tryCommit('Edit', make(document.state.project));
  const load = (pack) => edit((now) => withBaseFrom(now, bytesOf(pack)));
  load(BASE);
  const errors = () =>
    findProblems(document.state.project)
      .filter(({ severity }) => severity === 'error')
      .map(({ message }) => message);
  const files = () => [...projectFiles(document.state.project).keys()].sort();
  return { document, edit, load, refusals, errors, files };
}

const adding = (kind, name, fields) => (project) => {
  const { address, item } = newItem(project, kind, name, fields);
  return { [address]: item };
};

test('the editor plays what mergePacks gives, and saves and builds only the add-on', () => {
  const { document, edit, files } = opened();
  edit(adding('loot', 'Ruby', {}));
  edit(adding('enemies', 'Imp', { custom: { carries: 'ruby' } }));
  edit(adding('shops', 'Inn', { markUp: 3 }));
  edit((project) => renameItem(project, 'loot/ruby', 'Opal', 'opal').edits);
  const { project } = document.state;
  expect(files()).toEqual([
    'base-packs/base.json',
    'enemies/imp.json',
    'kinds/shops.json',
    'loot/opal.json',
    'setpiece.json',
    'shops/inn.json',
  ]);
  const { pack } = buildPack(project);
  expect([pack.requires, Object.keys(pack.loot), pack.customFields, pack.enemies.imp.custom]).toEqual([
    [{ id: 'base', atLeast: '1.2.0' }],
    ['opal'],
    [],
    { carries: 'opal' },
  ]);
  const played = ({ loot, tables, enemies, own, field, customFields }) => [
    loot,
    tables,
    enemies,
    own,
    field,
    customFields,
  ];
  const merged = played(mergePacks(loadPack(bytesOf(BASE)), pack));
  expect(played(packOf(project))).toEqual(merged);
  expect(played(packOf(withBase(readProject(builtInKinds, projectFiles(project)))))).toEqual(merged);
  document.travelTo(0);
  expect([files(), document.state.project.items.loot]).toEqual([['setpiece.json'], {}]);
});

test('a base item is read-only until it is replaced, and is back when that is deleted', () => {
  const { document, edit, refusals, files } = opened();
  const raising = (project) => ({ 'loot/gem': { ...project.items.loot.gem, points: 9 } });
  const points = () => document.state.project.items.loot.gem.points;
  expect([edit(raising), edit((project) => deleteItem(project, 'loot/gem', 'remove')), points()]).toEqual([
    false,
    false,
    5,
  ]);
  expect(refusals[0]).toMatch(/^Gem is the base pack’s/);
  document.replaceBaseItem('loot/gem');
  expect([edit(raising), points(), files().includes('loot/gem.json')]).toEqual([true, 9, true]);
  expect([edit((project) => deleteItem(project, 'loot/gem', 'remove')), points()]).toEqual([true, 5]);
  document.undo();
  expect(points()).toBe(9);
  document.travelTo(1);
  expect(files()).toEqual(['base-packs/base.json', 'setpiece.json']);
});

test('with its base it play-tests, and its references are checked', () => {
  const { document, edit, load, errors } = opened({
    requires: [{ id: 'base' }],
    enemies: { imp: { attacks: [{ attack: 'spit' }] } },
  });
  const obstacle = () => obstacleIn(catalogue, document.state.project, 'enemies/imp', 1);
  expect([obstacle(), errors()]).toEqual([undefined, []]);
  load({ ...BASE, attacks: {} });
  expect(errors()).toEqual(['refers to attacks/spit, which does not exist']);
  edit(() => ({ [keptAddress('base-packs/base.json')]: undefined }));
  expect([obstacle(), errors()]).toEqual([expect.stringMatching(/attacks\/spit.*Load its base pack/), []]);
});

test('a base of the wrong version, or with another declaration, is an error that says so', () => {
  const { edit, load, errors } = opened();
  edit(adding('shops', 'Inn', {}));
  load({
    ...BASE,
    version: '2.0.0',
    kinds: { shops: { fields: [{ key: 'markUp', type: 'number', max: 7 }] } },
  });
  expect(errors()).toEqual([
    'more needs base from 1.2.0 and below 2.0.0, but it is 2.0.0',
    expect.stringContaining('the field "markUp" is declared with max 7 in base, and with max 5 in more'),
  ]);
  expect(refusal(() => load({ id: 'more' }))[0].message).toMatch(/own id/);
});

test('a base may be an add-on itself, loaded before the pack that it requires', () => {
  const { document, load, errors } = opened();
  load({ id: 'a', requires: [{ id: 'z' }], loot: { gem: { points: 7 } } });
  expect(errors()).toEqual([expect.stringContaining('a needs z')]);
  load({ id: 'z', version: '1.0.0', loot: { gem: { points: 6 } } });
  expect([errors(), document.state.project.items.loot.gem.points]).toEqual([[], 7]);
});
