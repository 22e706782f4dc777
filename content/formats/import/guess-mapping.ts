// The first guess at what a game takes for its walls. Each kind of evidence is heard only if no better one gives any.
//
// 1. Layers named like "Collisions" or "Solid", or with such a class or property.
// 2. Layers, IntGrid values and classes named like "Walls", and tiles and objects that have a collision shape or a
//    property such as `solid` or `collides`. Backgrounds, decoration and helpers such as "Camera" do not count.
// 3. A layer named "Walkable", around which all is wall.
// 4. The main IntGrid, else a tile layer named like "Ground", else the only tile layer. If it is named as floor,
//    or the objects stand on it, it is the floor and all else is wall.

import { WALL } from '../../kinds/tiles/symbols.ts';
import { preferring } from '../../math/rng.ts';
import type { Items } from '../../pack/content.ts';
import { type Evidence, evidenceIn, hasWallValue, isFull, isPlayed } from './guess-evidence.ts';
import { asGround, asItsOwnSay, asOnlyFloor, asTerrain, asWalls, type Finding } from './guess-values.ts';
import type { Level } from './importer.ts';
import * as names from './map-names.ts';
import {
  isOwnMap,
  type LayerTally,
  type Mapping,
  mappingOf,
  NOTHING,
  ONLY_FLOOR,
  symbolNamed,
  talliesOf,
  type Verdicts,
} from './mapping.ts';

/** Of some grids of values, the one that is named like the ground, or else the top one. */
const mainOf = (grids: LayerTally[]): LayerTally[] =>
  [grids.findLast(({ layer }) => names.isGround(layer.name)) ?? grids.at(-1) ?? []].flat();

const platformsIn = (tallies: LayerTally[]): LayerTally[] =>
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

function byWallsAndSolids(evidence: Evidence): Finding[] {
  const { tallies } = evidence;
  const played = tallies.filter((tally) => isPlayed(tally) && tally.layer.isSolid !== false);
  const named = preferring(
    played.filter(({ layer: { sort, path, name } }) =>
      sort === 'objects'
        ? names.isWall(path) || names.isGroundClass(name)
        : sort !== 'image' && names.isWall(path),
    ),
    ({ layer: { name } }) => !names.isOnWall(name),
  );
  const isGrid = (tally: LayerTally) => tally.layer.sort === 'values' && tally.count > 0;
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

const plainLayers = (evidence: Evidence, sort: string): LayerTally[] =>
  evidence.tallies.filter(
    (tally) =>
      tally.count > 0 &&
      isPlayed(tally) &&
      tally.layer.sort === sort &&
      tally.layer.isSolid !== false &&
      !evidence.tileNamed(tally.layer.name),
  );

const byMainGrid = (evidence: Evidence): Finding[] =>
  mainOf(plainLayers(evidence, 'values').filter((tally) => !evidence.isCoarse(tally))).map((tally) =>
    asGround(tally, evidence),
  );

const byAnyGrid = (evidence: Evidence): Finding[] =>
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
  byAnyGrid,
];

/** `settled` is the paths that an earlier guess has spoken for. */
function guessAmong(levels: Level[], tiles: Items['tiles'], settled: Set<string>) {
  const evidence = evidenceIn(levels, tiles, settled);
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
