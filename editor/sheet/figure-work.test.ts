import { expect, test } from 'vitest';
import { fixed, projectWith } from '../../tests/packs.ts';
import { applyChanges, changesFor } from '../document/change.ts';
import { enemyFigures } from '../kinds/enemies/figures.ts';
import { tableFigures } from '../kinds/tables/figures.ts';
import { createFigureWork } from './figure-work.ts';
import { rowAt } from './rows.ts';

const project = projectWith({
  attacks: { jab: { shape: 'aimed', damage: 0.5 }, cut: { shape: 'aimed', damage: 1 } },
  enemies: {
    imp: {
      attackEvery: fixed(4),
      attacks: [
        { attack: 'jab', weight: 3 },
        { attack: 'cut', weight: 1 },
      ],
    },
  },
  loot: { gold: {} },
  tables: { chest: { rolls: fixed(2), entries: [{ item: 'loot/gold', weight: 1 }, { weight: 3 }] } },
});

function workerInHand() {
  const waiting = [];
  const run = (task, args, finish) => {
    waiting.push(() => finish(task(...args)));
    return () => {};
  };
  return { waiting, work: createFigureWork({ run }, () => {}) };
}

const find = (figures, label, list?) => figures.find((each) => each.label === label && each.list === list);

test('a figure is pending until a worker has it, and again only after an edit that bears on it', () => {
  const { waiting, work } = workerInHand();
  const chance = (of) =>
    work
      .sourceOf(of)
      .figure(find(tableFigures, 'Chance in a roll', 'entries'), rowAt('tables', 'chest', ['entries', 0]));
  const edited = (edits) => applyChanges(project, changesFor(project, edits));

  expect(chance(project)).toEqual({ value: undefined, isPending: true });
  waiting.pop()();
  // Two picks, each one in four.
  expect(chance(project)).toEqual({ value: 43.75, isPending: false });
  expect(chance(edited({ 'enemies/imp': undefined })).isPending).toBe(false);

  const once = edited({ 'tables/chest': { ...project.items.tables.chest, rolls: fixed(1) } });
  expect(chance(once)).toEqual({ value: 43.75, isPending: true });
  waiting.pop()();
  expect(chance(once)).toEqual({ value: 25, isPending: false });
  work.stop();
});

test('an enemy’s figures follow from its weights, its pace and its attacks', () => {
  const { waiting, work } = workerInHand();
  const read = (label, list?, path = []) =>
    work.sourceOf(project).figure(find(enemyFigures, label, list), rowAt('enemies', 'imp', path)).value;
  read('Damage a second');
  waiting.pop()();
  expect(read('Share in play', 'attacks', ['attacks', 0])).toBeCloseTo(75, 0);
  const seconds = 4 + project.items.attacks.jab.windUpSeconds;
  expect(read('Damage a second')).toBeCloseTo((0.75 * 0.5 + 0.25 * 1) / seconds, 2);
  work.stop();
});
