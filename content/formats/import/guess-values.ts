// What each value of a layer is guessed to be, once it is known what part the layer plays.

import { WALL } from '../../kinds/tiles/symbols.ts';
import { type Evidence, hasValue, hasWallValue, isFull, isPlayed, isWallValue } from './guess-evidence.ts';
import type { CellValue } from './importer.ts';
import * as names from './map-names.ts';
import { type LayerTally, NOTHING, ONLY_FLOOR, OWN_TILE } from './mapping.ts';

export type Finding = [LayerTally, (value: CellValue) => string];

const isMarker = ({ label }: CellValue): boolean => !!names.markerNamed(label) || names.isPassage(label);

const mayBeWalkedOn = ({ label }: CellValue): boolean => names.isFloor(label) || names.isSoftGround(label);

/** A layer of water or ladders. One that fills the map lies under all else, as the sea does under islands. */
function terrainOf(tally: LayerTally, { tileNamed }: Evidence): string | undefined {
  return isFull(tally) || tally.layer.sort === 'image' ? undefined : tileNamed(tally.layer.name);
}

/** Water or a pit that says it is solid is a wall. A ladder or spikes say so only to be touched. */
const isBarrier = ({ isSolid }: CellValue, name: string): boolean => !!isSolid && names.mayBar(name);

/** Tells which of a wall layer's values are walked on, among those whose names leave that open. */
function floorsIn(tally: LayerTally, { standingOn }: Evidence): (value: CellValue) => boolean {
  const [hasWalls, isCollision] = [hasWallValue(tally), names.isCollision(tally.layer.path)];
  const hasSolids = hasWalls || hasValue(tally, ({ label }) => names.isRock(label));
  const hasGaps = !isFull(tally) || hasValue(tally, ({ label }) => names.isEmptiness(label));
  if (!hasGaps && tally.layer.sort === 'values')
    return (value) =>
      hasWalls ||
      names.isFloor(value.label) ||
      (mayBeWalkedOn(value) && (hasSolids || !isCollision)) ||
      (standingOn(tally, ({ key }) => key === value.key) ?? 0) > 0.5;
  if (!hasWalls) return () => false;
  // Beside walls, a floor is solid when seen from the side. Then nothing stands in it.
  const standing = standingOn(tally, mayBeWalkedOn);
  return (value) => {
    if (!mayBeWalkedOn(value)) return false;
    if (standing === 0 && names.isGround(value.label)) return false;
    return names.isFloor(value.label) || !isCollision || (standing ?? 0) > 0.5;
  };
}

/** In a layer that holds the walls, all is wall but what says otherwise. */
export function asWalls(tally: LayerTally, evidence: Evidence): Finding {
  const isObjects = tally.layer.sort === 'objects';
  // Where some pieces of the ground say that they are solid, the other pictures among them are ornament.
  const hasOrnaments =
    isObjects && !names.isWall(tally.layer.path) && hasValue(tally, ({ isSolid }) => !!isSolid);
  const isFloor = isObjects
    ? ({ hasShapes }: CellValue) => hasOrnaments && hasShapes === false
    : floorsIn(tally, evidence);
  function verdict(value: CellValue): string {
    const { label, isSolid } = value;
    const tile = evidence.tileNamed(label);
    if (tile && !(tile === OWN_TILE && isBarrier(value, label))) return tile;
    if (isSolid !== undefined) return isSolid ? WALL : NOTHING;
    if (isWallValue(value)) return WALL;
    if (names.isEmptiness(label) || names.isScenery(label)) return NOTHING;
    if (isMarker(value)) return isObjects ? NOTHING : OWN_TILE;
    return !names.isRock(label) && isFloor(value) ? NOTHING : WALL;
  }
  return [tally, verdict];
}

export const asOnlyFloor = (tally: LayerTally, { tileNamed }: Evidence): Finding => [
  tally,
  ({ label }) =>
    tileNamed(label) ?? (names.isRock(label) && tally.layer.sort === 'values' ? WALL : ONLY_FLOOR),
];

/** Ground is solid when seen from the side and walked on when seen from above. Where things stand tells which. */
export function asGround(tally: LayerTally, evidence: Evidence): Finding {
  const labels = tally.values.flatMap(({ value, count }) => (count && value.label) || []);
  const all = [tally.layer.name, ...labels];
  const standing = evidence.standingOn(tally);
  const isFloor = labels[0] ? labels.some(names.isFloor) : names.isFloor(tally.layer.name);
  const mayBeFloor = isFloor || all.some((name) => names.isGround(name) || names.isSoftGround(name));
  const isWalkedOn = standing === undefined ? isFloor : mayBeFloor && standing > 0.6;
  return (isWalkedOn && !isFull(tally) ? asOnlyFloor : asWalls)(tally, evidence);
}

/** The tiles and objects that say for themselves that they are solid. */
export function asItsOwnSay(tally: LayerTally, evidence: Evidence): Finding {
  const { sort, path } = tally.layer;
  const [isInPlay, isHelper, terrain] = [isPlayed(tally), names.isHelper(path), terrainOf(tally, evidence)];
  function verdict(value: CellValue): string {
    const { label, isSolid, hasShapes, hasClass } = value;
    const tile = isInPlay ? (evidence.tileNamed(label) ?? terrain) : undefined;
    if (tile && !(tile === OWN_TILE && isBarrier(value, `${label} ${tally.layer.name}`))) return tile;
    if (isSolid === false) return NOTHING;
    if (isInPlay && (names.isWallClass(label) || (sort === 'objects' && names.isGroundClass(label))))
      return WALL;
    if (sort === 'objects' && (hasClass || isMarker(value) || isHelper)) return NOTHING;
    return isSolid || (hasShapes && !isMarker(value) && !isHelper) ? WALL : NOTHING;
  }
  return [tally, verdict];
}

/** For a layer that holds no walls: its ladders, water and spikes. */
export function asTerrain(tally: LayerTally, evidence: Evidence): Finding {
  const [isInPlay, terrain] = [isPlayed(tally), terrainOf(tally, evidence)];
  const isPlain = (value: CellValue) => tally.layer.sort !== 'objects' || !isMarker(value);
  return [
    tally,
    (value) =>
      (isInPlay && isPlain(value) ? (evidence.tileNamed(value.label) ?? terrain) : undefined) ?? NOTHING,
  ];
}
