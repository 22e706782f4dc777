import { ArrowDown, ArrowUp, Copy, FolderPlus, RotateCw, Trash2, WandSparkles } from 'lucide-react';
import { isError, PackError } from '../../../content/data/problem.ts';
import type { Tileset } from '../../../content/kinds/tilesets/schema.ts';
import { FORMAT_VERSION, migrationFrom } from '../../../content/pack/migrate.ts';
import { readItem } from '../../../content/pack/validate.ts';
import { actionsOn, recordIn } from '../../actions/edit-open-item.ts';
import type { Action, KindEditor } from '../../ui/kind-editor.ts';
import { firstFree, reordered } from '../../ui/lists.ts';
import { sourceKey } from '../rooms/DrawnBy.tsx';
import { filledByTurning, withCaseFrames } from './cases.ts';
import { change, emptyCasesOf, sceneOf, type TilesetScene } from './kit.ts';
import { movedRule, placeBeside, ruleAt, spliceRules, turnedRule } from './rule-edits.ts';

const onScene = actionsOn<TilesetScene, Tileset>(sceneOf);
const hasRule = ({ rule }: TilesetScene) => !!rule;
const hasGroup = ({ group }: TilesetScene) => group !== undefined;
const groupKey = (group: number) => `groups[${group}]`;

const deleteSelection = onScene(
  { label: 'Delete the selection', icon: Trash2, keys: ['Delete', 'Backspace'] },
  (scene) => hasGroup(scene) || scene.serves !== undefined,
  ({ tileset, serves, group, rule }) => {
    if (serves !== undefined) return { item: withCaseFrames(tileset, serves, []) };
    const item = rule
      ? spliceRules(tileset, rule, 1)
      : { ...tileset, groups: tileset.groups.toSpliced(group!, 1) };
    return { item, selection: [] };
  },
);

const duplicateSelection = onScene(
  { label: 'Duplicate the selection', icon: Copy, keys: ['Mod+D'] },
  hasGroup,
  ({ tileset, group = 0, rule }) => {
    const { groups } = tileset;
    if (rule)
      return { item: spliceRules(tileset, rule, 0, ruleAt(tileset, rule)), selection: [sourceKey(rule)] };
    const copy = { ...groups[group]!, name: `${groups[group]!.name} copy` };
    return { item: { ...tileset, groups: groups.toSpliced(group, 0, copy) }, selection: [groupKey(group)] };
  },
);

const move = (action: Omit<Action, 'run'>, by: -1 | 1) =>
  onScene(
    { ...action, repeats: true },
    ({ tileset, group, rule }) =>
      !!(rule ? placeBeside(tileset, rule, by) : group !== undefined && tileset.groups[group + by]),
    ({ tileset, group = 0, rule }) => {
      const { groups } = tileset;
      if (!rule)
        return {
          item: { ...tileset, groups: reordered(groups, group, group + by) },
          selection: [groupKey(group + by)],
        };
      const moved = movedRule(tileset, rule, placeBeside(tileset, rule, by)!);
      return { item: moved.tileset, selection: [sourceKey(moved.at)] };
    },
  );

const moveActions = [
  move({ label: 'Try it earlier', icon: ArrowUp, keys: ['Alt+ArrowUp'] }, -1),
  move({ label: 'Try it later', icon: ArrowDown, keys: ['Alt+ArrowDown'] }, 1),
];

const turnRule = onScene(
  { label: 'Turn the rule by 90°', icon: RotateCw, keys: ['Shift+T'] },
  hasRule,
  ({ tileset, rule }) => ({
    item: spliceRules(tileset, rule!, 1, turnedRule(ruleAt(tileset, rule!))),
  }),
);

const addTurnedCopies = onScene({ label: 'Add a copy for each other side' }, hasRule, ({ tileset, rule }) => {
  const rules = [ruleAt(tileset, rule!)];
  for (const degrees of [90, 180, 270])
    rules.push({ ...turnedRule(rules.at(-1)!), name: rules[0]!.name && `${rules[0]!.name}, ${degrees}°` });
  return { item: spliceRules(tileset, rule!, 1, ...rules) };
});

export const addGroup = onScene(
  { label: 'Add a group of rules', icon: FolderPlus },
  () => true,
  ({ tileset }) => {
    const name = firstFree(
      'Group ',
      tileset.groups.map((group) => group.name),
    );
    const groups = [{ name, isOptional: false, rules: [] }, ...tileset.groups];
    return { item: { ...tileset, groups }, selection: [groupKey(0)] };
  },
);

export const fillByTurning = onScene(
  { label: 'Fill empty cases by turning others', icon: WandSparkles },
  (scene) => filledByTurning(scene.tileset, emptyCasesOf(scene)) !== scene.tileset,
  (scene) => ({ item: filledByTurning(scene.tileset, emptyCasesOf(scene)) }),
);

const selectNothing: Action = {
  label: 'Select nothing',
  keys: ['Escape'],
  unlisted: true,
  run: ({ document }) => document.select([]),
};

export const ruleMenu = [
  ...moveActions,
  turnRule,
  addTurnedCopies,
  'separator',
  duplicateSelection,
  deleteSelection,
] as const;

export const tilesetActions: Action[] = [
  selectNothing,
  deleteSelection,
  duplicateSelection,
  ...moveActions,
  turnRule,
  addTurnedCopies,
  addGroup,
  fillByTurning,
];

/** The clipboard holds a rule or a group as the text of a tileset's file, so that it reaches other tilesets and projects. */
export const ruleClipboard: KindEditor['clipboard'] = {
  copy({ document }) {
    const { tileset, group, rule } = sceneOf(document.state);
    if (group === undefined) return undefined;
    const copied = rule ? { rules: [ruleAt(tileset, rule)] } : tileset.groups[group];
    return JSON.stringify({ formatVersion: FORMAT_VERSION, groups: [copied] });
  },
  cut: (editor) => deleteSelection.run(editor),
  paste({ document }, text) {
    const raw = recordIn(text);
    if (!Array.isArray(raw?.groups)) return false;
    const { kinds } = document.state.project;
    const { item, problems } = readItem(kinds, 'tilesets/pasted', raw, migrationFrom(raw.formatVersion));
    if (!item) throw new PackError(problems.filter(isError));
    const { groups } = item as Tileset;
    const { tileset, group = 0, rule = { group, rule: 0 } } = sceneOf(document.state);
    if (groups.length === 1 && !groups[0]!.name)
      change(document, 'Paste', spliceRules(tileset, rule, 0, ...groups[0]!.rules), sourceKey(rule));
    else
      change(
        document,
        'Paste',
        { ...tileset, groups: tileset.groups.toSpliced(group, 0, ...groups) },
        groupKey(group),
      );
    return true;
  },
};
