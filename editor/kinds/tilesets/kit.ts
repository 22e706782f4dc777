// What the designer holds and has selected in a tileset, and the edits that put the two together.

import { own, splitAddress } from '../../../content/data/address.ts';
import type { DecorCell } from '../../../content/kinds/rooms/decor.ts';
import { frameCount } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { WALL } from '../../../content/kinds/tiles/symbols.ts';
import { emptyCases } from '../../../content/kinds/tilesets/checks.ts';
import { LAYOUTS } from '../../../content/kinds/tilesets/layouts.ts';
import { RULE_LIMITS, type TileRule, type Tileset } from '../../../content/kinds/tilesets/schema.ts';
import type { Box, Point } from '../../../content/math/vector.ts';
import { contentOf } from '../../../content/project/project.ts';
import { type DocumentState, type EditorDocument, viewState } from '../../document/document.ts';
import { useDocument } from '../../ui/editor-context.ts';
import { notify } from '../../ui/notices.tsx';
import { sourceKey } from '../rooms/DrawnBy.tsx';
import { framesIn } from '../sprites/slicing.ts';
import { withFramesFor } from './cases.ts';
import { newRule, ruleAt, type RulePlace, spliceRules, variantsOf } from './rule-edits.ts';

interface Kit {
  tab: 'cases' | 'rules';
  /** The frames chosen on the sheet. */
  block: Box | undefined;
  /** Whether several frames go to a rule as one stamp, or as variants. */
  isStamp: boolean;
  /** What a click in a rule's picture asks for. */
  symbols: string;
  /** The key of the case or the rule that frames are being dragged over. */
  dropKey?: string | undefined;
}

export const kitState = viewState<Kit>(() => ({
  tab: 'cases',
  block: undefined,
  isStamp: true,
  symbols: WALL,
}));

/** Where the pointer is in the scratch room, in cells, and the keys of what drew the art there. */
export const pointedState = viewState<{ at?: Point | undefined; keys: string[] }>(() => ({ keys: [] }));

/** At most one of a case, a group, or a rule with its group. */
interface Chosen {
  serves?: number;
  group?: number;
  rule?: RulePlace;
}

/** A problem selects a field, such as groups[0].rules[2].variants, or cases[3].frame. */
function chosenIn({ layout, groups, cases }: Tileset, key = ''): Chosen {
  const [, serves] = /^case\[(\d+)/.exec(key) ?? [];
  if (serves) return LAYOUTS[layout].sheet.includes(+serves) ? { serves: +serves } : {};
  const [, entry] = /^cases\[(\d+)/.exec(key) ?? [];
  if (entry && cases?.[+entry]) return { serves: cases[+entry]!.case };
  const [, group, rule] = /^groups\[(\d+)](?:\.rules\[(\d+))?/.exec(key) ?? [];
  if (!group || !groups[+group]) return {};
  return {
    group: +group,
    ...(rule && groups[+group]!.rules[+rule] && { rule: { group: +group, rule: +rule } }),
  };
}

export interface TilesetScene extends Chosen {
  address: string;
  tileset: Tileset;
  sprite: Sprite | undefined;
}

/** Of the open item, which must be a tileset. */
export function sceneOf({ project, place }: Pick<DocumentState, 'project' | 'place'>): TilesetScene {
  const tileset = project.items.tilesets[splitAddress(place.address).id]!;
  const sprite = own(contentOf(project).sprites, tileset.sprite);
  return { address: place.address, tileset, sprite, ...chosenIn(tileset, place.selection[0]) };
}

export function useTilesetScene(): TilesetScene {
  const project = useDocument((state) => state.project);
  const place = useDocument((state) => state.place);
  return sceneOf({ project, place });
}

export const emptyCasesOf = ({ tileset, sprite }: Pick<TilesetScene, 'tileset' | 'sprite'>): number[] =>
  emptyCases(tileset, sprite ? frameCount(sprite) : 0);

function heldFrames(document: EditorDocument): DecorCell[] {
  const { sprite } = sceneOf(document.state);
  const { block } = document.view(kitState).getState();
  return sprite && block ? framesIn(sprite, block) : [];
}

/** Changes the open tileset, and selects one part of it if a key is given. */
export const change = (document: EditorDocument, label: string, tileset: Tileset, key?: string): boolean =>
  document.tryCommit(
    label,
    { [document.state.place.address]: tileset },
    key ? { selection: [key] } : undefined,
  );

export function changeRule(
  document: EditorDocument,
  label: string,
  at: RulePlace,
  fields: Partial<TileRule>,
): void {
  const { tileset } = sceneOf(document.state);
  change(document, label, spliceRules(tileset, at, 1, { ...ruleAt(tileset, at), ...fields }), sourceKey(at));
}

/** Nothing, once the designer has been told why, if the frames are past a limit. */
function heldVariants(document: EditorDocument) {
  const [cells, { isStamp }] = [heldFrames(document), document.view(kitState).getState()];
  const { stampSide } = RULE_LIMITS;
  if (!isStamp || cells.every(({ x, y }) => x < stampSide && y < stampSide))
    return variantsOf(cells, isStamp);
  notify(`The limit of a stamp is ${stampSide} × ${stampSide} frames.`);
  return undefined;
}

/** Gives the held frames to a case or a rule, in place of its own or beside them. */
export function giveFrames(document: EditorDocument, key: string | undefined, adds: boolean): void {
  const { tileset } = sceneOf(document.state);
  const { serves, rule } = chosenIn(tileset, key);
  const cells = heldFrames(document);
  if (!cells[0]) return notify('Choose frames on the sheet first.');
  if (serves !== undefined)
    change(document, 'Give a case frames', withFramesFor(tileset, serves, cells, adds), key);
  else if (!rule) notify('Select a case or a rule first, or drag the frames onto one.');
  else {
    const variants = heldVariants(document);
    const kept = adds ? ruleAt(tileset, rule).variants : [];
    if (variants) changeRule(document, 'Give a rule frames', rule, { variants: [...kept, ...variants] });
  }
}

/** It draws the held frames. It goes before the selected rule, or first in its group, so that no other hides it. */
export function addRule(document: EditorDocument, fields: object): void {
  const { tileset, group = 0, rule = { group, rule: 0 } } = sceneOf(document.state);
  const variants = heldFrames(document)[0] ? heldVariants(document) : [];
  if (variants)
    change(
      document,
      'Add a rule',
      spliceRules(tileset, rule, 0, newRule({ ...fields, variants })),
      sourceKey(rule),
    );
}
