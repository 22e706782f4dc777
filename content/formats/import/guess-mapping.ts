// The first guess at what a game takes for its walls. Each kind of evidence is heard only if no better one gives any.

import { cached } from '../../data/memo.ts';
import { WALL } from '../../kinds/tiles/symbols.ts';
import type { Items } from '../../pack/content.ts';
import type { CellValue, Level } from './importer.ts';
import * as names from './map-names.ts';
import {
  isOwnMap,
  type Mapping,
  mappingOf,
  NOTHING,
  ONLY_FLOOR,
  OWN_TILE,
  symbolNamed,
  talliesOf,
  type Tally,
  type Verdicts,
} from './mapping.ts';

/** How many of a level's objects are asked what they stand on. */
const MOST_WITNESSES = 200;

type Verdict = (value: CellValue) => string;
type Finding = [Tally, Verdict];

interface Evidence {
  /** The lowest first. */
  tallies: Tally[];
  /** The tile that a name stands for, if any. */
  tileNamed: (name: string) => string | undefined;
  /** The share of the levels' small objects that stand on some values of a layer. Nothing if there are none. */
  standingOn(tally: Tally, only?: CellValue): number | undefined;
}

const isFull = ({ layer, count, area }: Tally): boolean => layer.sort !== 'objects' && count > 0.95 * area;
const hasCells = ({ layer, count }: Tally): boolean => count > 0 && ['values', 'tiles'].includes(layer.sort);
const isPlayed = ({ layer: { path } }: Tally): boolean => !names.isScenery(path) && !names.isHelper(path);
const isWallValue = ({ label }: CellValue): boolean => names.isWall(label) && !names.isScenery(label);
const hasWallValue = ({ values }: Tally): boolean =>
  values.some(({ value, count }) => count && isWallValue(value));
const isMarker = ({ label }: CellValue): boolean => !!names.markerNamed(label) || names.isPassage(label);

/** A layer of water or ladders. One that fills the map lies under all else, as the sea does under islands. */
function terrainOf(tally: Tally, { tileNamed }: Evidence): string | undefined {
  return isFull(tally) || tally.layer.sort === 'image' ? undefined : tileNamed(tally.layer.name);
}

/** In a layer that holds the walls, all is wall but what says otherwise. */
function asWalls(tally: Tally, evidence: Evidence): Finding {
  const { sort, path } = tally.layer;
  const [hasWalls, isCollision] = [hasWallValue(tally), names.isCollision(path)];
  function verdict(value: CellValue): string {
    const { label, isSolid } = value;
    const tile = evidence.tileNamed(label);
    if (tile && !(isSolid && tile === OWN_TILE)) return tile;
    if (isSolid !== undefined) return isSolid ? WALL : NOTHING;
    if (isWallValue(value)) return WALL;
    if (names.isEmptiness(label) || names.isScenery(label)) return NOTHING;
    if (isMarker(value)) return sort === 'objects' ? NOTHING : OWN_TILE;
    if (sort === 'objects' || names.isRock(label)) return WALL;
    // With no gaps, some of its values must be what is walked on.
    if (isFull(tally) && sort === 'values') {
      const isWalkedOn = names.isFloor(label) || names.isSoftGround(label);
      return hasWalls || isWalkedOn || (evidence.standingOn(tally, value) ?? 0) > 0.5 ? NOTHING : WALL;
    }
    return hasWalls && (names.isFloor(label) || (!isCollision && names.isSoftGround(label))) ? NOTHING : WALL;
  }
  return [tally, verdict];
}

const asOnlyFloor = (tally: Tally, { tileNamed }: Evidence): Finding => [
  tally,
  ({ label }) =>
    tileNamed(label) ?? (names.isRock(label) && tally.layer.sort === 'values' ? WALL : ONLY_FLOOR),
];

/** Ground is solid when seen from the side and walked on when seen from above. Where things stand tells which. */
function asGround(tally: Tally, evidence: Evidence): Finding {
  const labels = tally.values.flatMap(({ value, count }) => (count && value.label) || []);
  const all = [tally.layer.name, ...labels];
  const standing = evidence.standingOn(tally);
  const isFloor = labels[0] ? labels.some(names.isFloor) : names.isFloor(tally.layer.name);
  const mayBeFloor = isFloor || all.some((name) => names.isGround(name) || names.isSoftGround(name));
  const isWalkedOn = standing === undefined ? isFloor : mayBeFloor && standing > 0.6;
  return (isWalkedOn && !isFull(tally) ? asOnlyFloor : asWalls)(tally, evidence);
}

/** Of some grids of values, the one that is named like the ground, or else the top one. */
const mainOf = (grids: Tally[]): Tally[] =>
  [grids.findLast(({ layer }) => names.isGround(layer.name)) ?? grids.at(-1) ?? []].flat();

const platformsIn = (tallies: Tally[]): Tally[] =>
  tallies.filter(({ layer }) => layer.sort === 'objects' && names.isPlatform(layer.name));

function byCollisionLayers(evidence: Evidence): Finding[] {
  const { tallies } = evidence;
  const found = tallies.filter(
    ({ layer: { path, name, isSolid, className = '', sort } }) =>
      sort !== 'image' &&
      (isSolid ??
        ((names.isCollision(path) || names.isCollision(className)) &&
          !names.isForOthers(path) &&
          (names.terrainNamed(name)?.name ?? 'Water') === 'Water')),
  );
  if (!found.some(({ count }) => count > 0)) return [];
  return [...found, ...platformsIn(tallies)].map((tally) => asWalls(tally, evidence));
}

/** The tiles and objects that say for themselves that they are solid. */
function asItsOwnSay(tally: Tally, evidence: Evidence): Finding {
  const { sort, path } = tally.layer;
  const isInPlay = isPlayed(tally);
  const terrain = terrainOf(tally, evidence);
  function verdict(value: CellValue): string {
    const { label, isSolid, hasShapes, hasClass } = value;
    const tile = isInPlay ? (evidence.tileNamed(label) ?? terrain) : undefined;
    if (tile && !(isSolid && tile === OWN_TILE)) return tile;
    if (isSolid === false) return NOTHING;
    const isNamed =
      isInPlay && (names.isWallClass(label) || (sort === 'objects' && names.isGroundClass(label)));
    if (isNamed) return WALL;
    if (sort === 'objects' && (hasClass || isMarker(value) || names.isHelper(path))) return NOTHING;
    return isSolid || (hasShapes && !isMarker(value) && !names.isHelper(path)) ? WALL : NOTHING;
  }
  return [tally, verdict];
}

function byWallsAndSolids(evidence: Evidence): Finding[] {
  const { tallies } = evidence;
  const played = tallies.filter((tally) => isPlayed(tally) && tally.layer.isSolid !== false);
  const named = played.filter(({ layer: { sort, path, name } }) =>
    sort === 'objects'
      ? names.isWall(path) || names.isGroundClass(name)
      : sort !== 'image' && names.isWall(path),
  );
  const isGrid = (tally: Tally) => tally.layer.sort === 'values' && tally.count > 0;
  const grids = named.some(isGrid)
    ? named.filter(isGrid)
    : mainOf(played.filter(isGrid).filter(hasWallValue));
  // A grid of meanings is likelier to hold the walls than a picture of walls is.
  const walls = grids[0] ? [...grids, ...named.filter(({ layer }) => layer.sort === 'objects')] : named;
  const others = tallies.filter(
    ({ layer: { sort, path, isSolid } }) =>
      (sort === 'objects' || (sort === 'tiles' && !grids[0])) &&
      isSolid !== false &&
      !names.isOutOfPlay(path) &&
      !names.isForOthers(path),
  );
  return [
    ...others.map((tally) => asItsOwnSay(tally, evidence)),
    ...walls.map((tally) => asWalls(tally, evidence)),
  ];
}

const bySolidsAnywhere = (evidence: Evidence): Finding[] =>
  evidence.tallies
    .filter(
      ({ layer }) => layer.sort === 'tiles' && layer.isSolid !== false && !names.isForOthers(layer.path),
    )
    .map((tally) => asItsOwnSay(tally, evidence));

const byWalkableLayers = (evidence: Evidence): Finding[] =>
  evidence.tallies
    .filter(({ layer }) => layer.sort !== 'image' && names.isWalkable(layer.name))
    .map((tally) => asOnlyFloor(tally, evidence));

const plainLayers = (evidence: Evidence, sort: string): Tally[] =>
  evidence.tallies.filter(
    (tally) =>
      hasCells(tally) &&
      isPlayed(tally) &&
      tally.layer.sort === sort &&
      tally.layer.isSolid !== false &&
      !evidence.tileNamed(tally.layer.name),
  );

const byMainGrid = (evidence: Evidence): Finding[] =>
  mainOf(plainLayers(evidence, 'values')).map((tally) => asGround(tally, evidence));

function byMainTiles(evidence: Evidence): Finding[] {
  const layers = plainLayers(evidence, 'tiles');
  const named = (test: (name: string) => boolean) => layers.filter(({ layer }) => test(layer.name));
  const grounds = named(names.isGround);
  // Ground that fills the map is seen from above, and says nothing of the walls on it.
  if (grounds.some(isFull)) return [];
  const likely = [grounds, named(names.isMainLayer).slice(0, 1), layers[1] ? [] : layers].find(
    (each) => each[0],
  );
  return (likely ?? []).filter((tally) => !isFull(tally)).map((tally) => asGround(tally, evidence));
}

const STEPS = [
  byCollisionLayers,
  byWallsAndSolids,
  bySolidsAnywhere,
  byWalkableLayers,
  byMainGrid,
  byMainTiles,
];

/** For a layer that holds no walls: its ladders, water and spikes. */
function asTerrain(tally: Tally, evidence: Evidence): Finding {
  const [isInPlay, terrain] = [isPlayed(tally), terrainOf(tally, evidence)];
  const isPlain = (value: CellValue) => tally.layer.sort !== 'objects' || !isMarker(value);
  return [
    tally,
    (value) =>
      (isInPlay && isPlain(value) ? (evidence.tileNamed(value.label) ?? terrain) : undefined) ?? NOTHING,
  ];
}

function standingIn(levels: Level[], path: string) {
  const counts = new Map<string, number>();
  let total = 0;
  for (const { layers, grid: room } of levels) {
    const layer = layers.find((each) => each.path === path);
    if (!layer) continue;
    const { origin, cell } = layer.grid;
    const witnesses = layers
      .flatMap(({ things }) => things)
      .filter(({ facts, isPicture }) => !isPicture && Number(facts.width ?? 0) <= 3 * room.cell.width)
      .slice(0, MOST_WITNESSES)
      .map(({ centre: { x, y } }) => ({
        x: Math.floor((x - origin.x) / cell.width),
        // A point on the line between two rows stands on the lower one, and so is in the upper.
        y: Math.ceil((y - origin.y) / cell.height) - 1,
      }));
    const rows = new Set(witnesses.map(({ y }) => y));
    const under = new Map(
      layer.cells.filter(({ y }) => rows.has(y)).map(({ x, y, value }) => [`${x} ${y}`, value.key]),
    );
    total += witnesses.length;
    for (const key of witnesses.map(({ x, y }) => under.get(`${x} ${y}`)))
      if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return { counts, total };
}

/** `settled` is the paths that an earlier guess has spoken for. */
function guessAmong(levels: Level[], tiles: Items['tiles'], settled: Set<string>) {
  const [knownTiles, knownStands] = [
    new Map<string, string | undefined>(),
    new Map<Tally, ReturnType<typeof standingIn>>(),
  ];
  const all = talliesOf(levels).filter(({ layer }) => !settled.has(layer.path));
  const hasGrid = all.some(({ layer, count }) => layer.sort === 'values' && count > 0);
  const evidence: Evidence = {
    tallies: all.filter(({ layer }) => !(hasGrid && layer.isDerived)),
    tileNamed: (name) =>
      cached(knownTiles, name, () => {
        const terrain = names.terrainNamed(name);
        return symbolNamed(name, tiles) ?? (terrain && (symbolNamed(terrain.name, tiles) ?? OWN_TILE));
      }),
    standingOn(tally, only) {
      const { counts, total } = cached(knownStands, tally, () => standingIn(levels, tally.layer.path));
      const count = only
        ? (counts.get(only.key) ?? 0)
        : [...counts.values()].reduce((sum, each) => sum + each, 0);
      return total > 0 ? count / total : undefined;
    },
  };
  const givesWalls = ([{ values }, verdict]: Finding) =>
    values.some(({ value, count }) => count > 0 && [WALL, ONLY_FLOOR].includes(verdict(value)));
  let found: Finding[] = [];
  for (const step of STEPS) if (!found.some(givesWalls)) found = step(evidence);
  const findings = [...evidence.tallies.map((tally) => asTerrain(tally, evidence)), ...found];
  return {
    verdicts: findings.map(([{ layer }, verdict]) => [layer.path, verdict] as const),
    wallPaths: new Set(found.filter(givesWalls).map(([{ layer }]) => layer.path)),
  };
}

/** Levels of one game share their layers, but levels that have none of its walls need a guess of their own. */
export function guessMapping(levels: Level[], tiles: Items['tiles']): Mapping {
  const verdicts: Verdicts = new Map();
  const settled = new Set<string>();
  let open = levels.filter((level) => !isOwnMap(level));
  for (let round = 0; open[0] && round < 2 * STEPS.length; round++) {
    const guess = guessAmong(open, tiles, settled);
    for (const [path, verdict] of guess.verdicts) verdicts.set(path, verdict);
    if (guess.wallPaths.size === 0) break;
    const hasWalls = ({ layers }: Level) => layers.some(({ path }) => guess.wallPaths.has(path));
    for (const { layers } of open.filter(hasWalls)) for (const { path } of layers) settled.add(path);
    open = open.filter((level) => !hasWalls(level));
  }
  const tallies = talliesOf(levels);
  for (const { layer } of tallies) {
    const guessed = verdicts.get(layer.path);
    verdicts.set(layer.path, (value) =>
      value.symbol?.length === 1
        ? (symbolNamed(value.label, tiles) ?? value.symbol)
        : (guessed?.(value) ?? NOTHING),
    );
  }
  return mappingOf(levels, tallies, verdicts);
}
