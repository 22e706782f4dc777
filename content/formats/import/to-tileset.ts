// Layers that LDtk's rules paint, and Tiled's terrains, as tilesets.
//
// A level keeps its seed and its optional and biome groups, and IntGrid values that rules tell apart become tiles
// that play alike. The rules' tiles differ from the file's when another layer covers the cells that they read, or
// when they read a grid other than the room's. A layer with Perlin noise is not compared, since the noise is ours.

import { splitAddress } from '../../data/address.ts';
import { cached } from '../../data/memo.ts';
import { isSame } from '../../data/path.ts';
import { problemsOf, refuse } from '../../data/problem.ts';
import { counted } from '../../data/words.ts';
import { decorRows } from '../../kinds/rooms/decor.ts';
import type { Room } from '../../kinds/rooms/schema.ts';
import { FLOOR, WALL } from '../../kinds/tiles/symbols.ts';
import { framesOf } from '../../kinds/tilesets/layers.ts';
import { loneScene } from '../../kinds/tilesets/scene.ts';
import type { Tileset } from '../../kinds/tilesets/schema.ts';
import { grown, sizeOf } from '../../math/grid.ts';
import { type Point, roundTo } from '../../math/vector.ts';
import { validateItem } from '../../pack/validate.ts';
import type { Draft } from './draft.ts';
import type { AutoLayer, Layer, Terrain } from './importer.ts';
import { ruleGroupsOf } from './ldtk-rules.ts';
import { type Json, numberIn } from './loose-json.ts';
import { isFloor, isSoftGround } from './map-names.ts';
import { symbolNamed } from './mapping.ts';
import type { RoomArt } from './placed-frames.ts';
import type { RuleSymbols } from './rule-symbols.ts';
import type { Sprites } from './tileset-sprites.ts';

function validTileset(draft: Draft, fields: object): Tileset {
  draft.requireBuiltIn('tilesets');
  const { item, problems } = validateItem(draft.project.kinds, 'tilesets/imported', fields);
  return (item as Tileset | undefined) ?? refuse(`${problems[0]!.path} ${problems[0]!.message}`);
}

/** Gives its id. One that the project already has is used again. */
function addTileset(draft: Draft, tileset: Tileset, file: string, mayReplace: boolean | undefined): string {
  const [known] =
    Object.entries(draft.project.items.tilesets).find(([, each]) => isSame(each, tileset)) ?? [];
  const address = known ? `tilesets/${known}` : draft.addressFor('tilesets', tileset.name, mayReplace);
  draft.put(address, tileset, file);
  return splitAddress(address).id;
}

export function addTerrain(
  draft: Draft,
  sprites: Sprites,
  terrain: Terrain,
  mayReplace: boolean | undefined,
): void {
  const { file, name, layout } = terrain;
  let sprite: string | undefined;
  const cases = terrain.cases.flatMap(({ art, ...fields }) => {
    const found = sprites.frameOf(art, file);
    if (typeof found === 'string') draft.note(file, found);
    else if (found.sprite() === (sprite ??= found.sprite())) return { ...fields, frame: found.frame };
    else
      draft.note(file, `the terrain "${name}" has tiles on several sheets; only those of the first are kept`);
    return [];
  });
  if (!sprite) return;
  const cells =
    symbolNamed(name, draft.project.items.tiles) ?? (isFloor(name) || isSoftGround(name) ? FLOOR : WALL);
  addTileset(draft, validTileset(draft, { name, sprite, layout, cells, cases }), file, mayReplace);
}

const placeKey = ({ x, y }: Point, frame: number | undefined, mirrored: boolean, isUpsideDown: boolean) =>
  [roundTo(x, 1000) + 0, roundTo(y, 1000) + 0, frame, mirrored, isUpsideDown].join();

/** Makes the tilesets of one import's layers. Levels share them. */
export class RuleLayers {
  private readonly symbols: RuleSymbols;
  private readonly mayReplace: boolean | undefined;
  private readonly made = new Map<Json, Map<string, Tileset | string>>();
  private readonly ids = new Map<Tileset, string>();

  constructor(symbols: RuleSymbols, mayReplace: boolean | undefined) {
    this.symbols = symbols;
    this.mayReplace = mayReplace;
  }

  /** The tileset that draws a layer of a room with these rows. Nothing, with a note, where its tiles must stay decoration. */
  tilesetFor(
    art: RoomArt,
    rows: string[],
    layer: Layer,
    auto: AutoLayer,
    isAbove: boolean,
  ): string | undefined {
    const { draft, level } = art;
    const tileset = this.convert(art, layer, auto, isAbove);
    function note(message: string): undefined {
      draft.note(level.file, message);
    }
    if (typeof tileset === 'string')
      return note(`the rules of "${layer.path}" cannot be kept, so its tiles are decoration: ${tileset}`);
    const noisy = tileset.groups
      .flatMap(({ rules }) => rules)
      .filter(({ noise, isOff }) => noise && !isOff).length;
    if (noisy > 0)
      note(
        `"${layer.path}" has ${counted(noisy, 'rule')} with Perlin noise. Setpiece uses its own noise, so the patches lie elsewhere`,
      );
    const differing = noisy > 0 || !layer.art[0] ? 0 : differences(art, rows, layer, auto, tileset);
    if (differing > 0)
      return note(
        `in "${level.name}", the rules of "${layer.path}" differ from the file by ${counted(differing, 'tile')}, so its tiles are decoration. Save it in LDtk again, or see whether other layers cover the cells that they read`,
      );
    return cached(this.ids, tileset, () => addTileset(draft, tileset, level.file, this.mayReplace));
  }

  /** Or why it cannot be done. */
  private convert(
    { draft, level, grid, sprites }: RoomArt,
    layer: Layer,
    auto: AutoLayer,
    isAbove: boolean,
  ): Tileset | string {
    const { definition, sourcePath, tileset } = auto;
    const { cell, origin } = layer.grid;
    if (cell.width !== grid.cell.width) return "its cells are of another size than the room's";
    const frames = tileset.tile!.width / cell.width;
    const offsetOf = (axis: keyof Point, pivot: string) =>
      (origin[axis] - grid.origin[axis]) / cell.width + numberIn(definition, pivot, 0) * (1 - frames);
    const fields = {
      name: layer.name.slice(0, 200),
      layout: 'none',
      cells: '',
      isAbove,
      opacity: 100 * layer.opacity,
      offsetX: offsetOf('x', 'tilePivotX'),
      // A tileset's tall frame stands on its cell.
      offsetY: offsetOf('y', 'tilePivotY') + frames - 1,
      ...(frames !== 1 && { cellPixels: cell.width }),
      ...(auto.yieldsTo && { yieldsTo: auto.yieldsTo.slice(0, 190) }),
    };
    const known = cached(this.made, definition, () => new Map());
    return cached(known, JSON.stringify([fields, tileset.name]), () => {
      try {
        const frameOf = (frame: Point | number) => sprites.frameOf({ tileset, frame }, level.file);
        const first = frameOf(0);
        if (typeof first === 'string') return first;
        const symbols = this.symbols.get(sourcePath) ?? refuse('the layer that they read is missing');
        const groups = ruleGroupsOf(auto, {
          symbols,
          frameAt(place) {
            const found = frameOf(place);
            return typeof found === 'string' ? undefined : found.frame;
          },
        });
        return validTileset(draft, { ...fields, sprite: first.sprite(), groups });
      } catch (thrown) {
        return problemsOf(thrown)[0]!.message;
      }
    });
  }
}

/** How many tiles the file has and the tileset does not draw, or the other way round. */
function differences(
  { draft, level, grid, sprites }: RoomArt,
  rows: string[],
  layer: Layer,
  auto: AutoLayer,
  tileset: Tileset,
): number {
  const painted = level.layers.find(({ name }) => name === auto.yieldsTo)?.cells ?? [];
  const cells = painted.filter(({ x, y }) => x >= 0 && y >= 0 && x < grid.columns && y < grid.rows);
  const decor = [
    {
      name: tileset.yieldsTo,
      rows: decorRows(cells.map((cell) => ({ ...cell, frame: 0, mirrored: false, turns: 0 }))),
    },
  ];
  const scene = loneScene(rows, { ruleGroups: auto.groupsOn }, { rows, decor } as Room);
  const sprite = draft.project.items.sprites[tileset.sprite!]!;
  const step = { type: 'tileset', id: '', tileset, sprite, seed: auto.seed, isAbove: false } as const;
  const counts = new Map<string, number>();
  const count = (key: string, by: number) => counts.set(key, (counts.get(key) ?? 0) + by);
  for (const tile of framesOf(step, scene, grown({ x: 0, y: 0, ...sizeOf(rows) }, 1)))
    count(placeKey(tile, tile.frame, tile.flipX !== tile.flipY, tile.flipY), 1);
  for (const stamp of layer.art) {
    const found = sprites.frameOf(stamp, level.file);
    const at = {
      x: (stamp.x - grid.origin.x) / grid.cell.width,
      y: (stamp.y - grid.origin.y) / grid.cell.height,
    };
    if (typeof found !== 'string')
      count(placeKey(at, found.frame, stamp.mirrored, stamp.angle % 360 !== 0), -1);
  }
  return [...counts.values()].reduce((sum, each) => sum + Math.abs(each), 0);
}
