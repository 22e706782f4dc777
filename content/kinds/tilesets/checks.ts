import { own } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { capitalised, counted } from '../../data/words.ts';
import type { Content } from '../../pack/content.ts';
import { defineCheck, type Warning } from '../../project/kind.ts';
import { decorCells } from '../rooms/decor.ts';
import { frameCount } from '../sprites/frames.ts';
import { FLOOR, WALL } from '../tiles/symbols.ts';
import { framesByCase, LAYOUTS } from './layouts.ts';
import { deadRules, ruleTitle } from './never-matches.ts';
import type { ArtContent } from './scene.ts';
import type { Tileset } from './schema.ts';

/** The cases of its layout that have no frame among a sheet's. A dual grid needs none where none of its cells is near. */
export const emptyCases = (tileset: Tileset, frames: number): number[] =>
  LAYOUTS[tileset.layout].sheet.filter(
    (serves) =>
      serves >= Number(tileset.layout === 'dual-16') &&
      !framesByCase(tileset)[serves]?.some(({ frame }) => frame < frames),
  );

/**
 * @check {tilesets} unknown-symbol It draws a symbol that no tile has.
 * @check {tilesets} never-matches A rule asks for the impossible, or earlier rules always stop it.
 * @check {tilesets} no-sheet There is no sheet yet.
 * @check {tilesets} empty-case A case of the layout has no frame.
 * @check {tilesets} missing-frame A case, a rule or a tile's variant draws a frame that the sheet lacks.
 */
function checkTileset({ tilesets, tiles, sprites }: ArtContent, id: string): Warning<Tileset>[] {
  const tileset = tilesets[id]!;
  const warnings: Warning<Tileset>[] = [];
  const warn = (check: string, path: string, message: string) => warnings.push({ check, path, message });
  const symbols = Object.values(tiles)
    .map(({ symbol }) => symbol)
    .join('');
  const stray = Array.from(tileset.cells).find((symbol) => !(WALL + FLOOR + symbols).includes(symbol));
  if (stray) warn('unknown-symbol', 'cells', `no tile has the symbol "${stray}"`);
  for (const { group, index, reason } of deadRules(tileset, symbols))
    warn(
      'never-matches',
      `groups[${group}].rules[${index}]`,
      `${capitalised(ruleTitle(tileset, group, index))} can never match: ${reason}`,
    );
  if (tileset.sprite === undefined) warn('no-sheet', 'sprite', 'has no sheet yet, so it draws nothing');
  const sprite = own(sprites, tileset.sprite);
  if (!sprite) return warnings;

  const frames = frameCount(sprite);
  const beyond = (path: string, frame: number) =>
    warn('missing-frame', path, `draws frame ${frame}, but the sheet's last is ${frames - 1}`);
  const empty = emptyCases(tileset, frames).length;
  if (empty > 0)
    warn('empty-case', 'cases', `has no frame for ${counted(empty, 'case')}, so those places stay bare`);
  const lacking = tileset.cases?.findIndex(({ frame }) => frame >= frames) ?? -1;
  if (lacking >= 0 && empty === 0) beyond(`cases[${lacking}].frame`, tileset.cases![lacking]!.frame);
  tileset.groups.forEach(({ rules }, group) =>
    rules.forEach(({ variants }, index) => {
      const lost = variants.flatMap(({ rows }) => decorCells(rows)).find(({ frame }) => frame >= frames);
      if (lost) beyond(`groups[${group}].rules[${index}].variants`, lost.frame);
    }),
  );
  return warnings;
}

const groupNames = memoByItem(
  (tilesets: Content['tilesets']) =>
    new Set(Object.values(tilesets).flatMap(({ groups }) => groups.map(({ name }) => name))),
);

/**
 * An add-on may name its base's groups.
 * @check {tilesets} unknown-rule-group A room or a zone turns on a group of rules that no tileset has.
 */
const strayGroups = (
  { tilesets, requires }: Pick<Content, 'tilesets' | 'requires'>,
  names: string[] | undefined,
  path: string,
) =>
  (requires[0] ? [] : (names ?? []))
    .filter((name) => !groupNames(tilesets).has(name))
    .map((name) => ({
      check: 'unknown-rule-group',
      path,
      message: `turns on "${name}", which is no tileset's group of rules`,
    }));

export const tilesetChecks = [
  defineCheck({ on: 'tilesets', reads: ['tiles', 'sprites'], run: checkTileset }),
  defineCheck({
    on: 'tiles',
    reads: ['sprites'],
    run({ tiles, sprites }, id) {
      const { sprite: sheet, variants = [] } = tiles[id]!;
      const sprite = own(sprites, sheet);
      const at = sprite ? variants.findIndex(({ frame }) => frame >= frameCount(sprite)) : -1;
      if (at < 0) return [];
      const message = `draws frame ${variants[at]!.frame}, but the sprite's last is ${frameCount(sprite!) - 1}`;
      return [{ check: 'missing-frame', path: `variants[${at}].frame`, message }];
    },
  }),
  defineCheck({
    on: 'rooms',
    reads: ['tilesets', 'requires'],
    run: (content, id) => strayGroups(content, content.rooms[id]!.ruleGroups, 'ruleGroups'),
  }),
  defineCheck({
    on: 'boards',
    reads: ['tilesets', 'requires'],
    run: (content, id) => strayGroups(content, content.boards[id]!.look.ruleGroups, 'look.ruleGroups'),
  }),
  defineCheck({
    on: 'dungeons',
    reads: ['tilesets', 'requires'],
    run: (content, id) =>
      content.dungeons[id]!.zones.flatMap(({ ruleGroups }, at) =>
        strayGroups(content, ruleGroups, `zones[${at}].ruleGroups`),
      ),
  }),
];
