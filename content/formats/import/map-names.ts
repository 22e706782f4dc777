// What the names of layers, values, classes and properties mean in games' maps.

/** "PlayerStart", "player_start" and "Player start 2" all give "player" and "start". */
export const wordsOf = (name: string): string[] =>
  name
    .slice(0, 200)
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, '$1$3 $2$4')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

const pattern = (words: string): RegExp => new RegExp(`^(${words.trim().replace(/\s+/g, '|')})(e?s)?$`, 'u');

type Test = (name: string) => boolean;

/** Whether any word of a name is one of these, or its plural. */
function anyOf(words: string): Test {
  const known = pattern(words);
  return (name) => wordsOf(name).some((word) => known.test(word));
}

/** Whether a name has one of these words, and no others but the fillers. */
function wholly(words: string, fillers: string): Test {
  const [isNamed, allowed] = [anyOf(words), pattern(`${words} ${fillers}`)];
  return (name) => isNamed(name) && wordsOf(name).every((word) => allowed.test(word));
}

const either =
  (...tests: Test[]): Test =>
  (name) =>
    tests.some((test) => test(name));

const COLLISION = String.raw`\p{L}*[ck]oll?i[sdz]\p{L}* coll solid solido hitbox physics blocked blocking
  blocker impassable unpassable unwalkable коллизи\p{L}*`;
const WALL = String.raw`wall block obstacle obstruction barrier boundary boundaries mur muro pared parede
  obst[aá]culo wand wände стен[аы]`;
const GROUND = 'ground terrain land platform plataforma plateforme';
const BEHIND = String.raw`background backdrop backwall bg back behind parallax sky above overhead roof shadow shading
  fake`;
const FOR_OTHERS =
  'camera cam enemy enemies npc ai mob monster bullet projectile light trigger door spawn item coin';
const EDITOR_ONLY = 'camera cam guide helper minimap nav navmesh navigation';

const isNegation = anyOf(String.raw`no non not without non?(coll|solid|block)\p{L}*`);

/** A test of a name, which "NoCollision" and "non-solid" fail. */
const unlessNegated =
  (test: Test): Test =>
  (name) =>
    test(name) && !isNegation(name);

export const isCollision = unlessNegated(anyOf(COLLISION));
export const isWall = unlessNegated(anyOf(`${COLLISION} ${WALL}`));

/** "SolidBlock" is one, and "WallTorch" is not. */
export const isWallClass = wholly(
  `${COLLISION} ${WALL}`,
  `invisible static rect rectangle box shape poly polygon tile area object outer inner top bottom left right
   corner side stone brick rock ${GROUND} floor`,
);

const isWallLayer = wholly(
  `${COLLISION} ${WALL}`,
  'layer level tile object top bottom left right front upper lower inner outer side main',
);

/** "WallTorches" is something on a wall, while "Castle walls" and "Walls level 2" are walls. */
export const isOnWall = (name: string): boolean =>
  isWall(name) && !isWallLayer(name) && !isWall(wordsOf(name).at(-1)!);

/** What is solid in a game seen from the side, and what is walked on in one seen from above. */
export const isGround = anyOf(`${GROUND} floor`);
export const isGroundClass = wholly(
  `${GROUND} floor ceiling slope pipe brick`,
  'static layer object obj rect box',
);
export const isPlatform = wholly('platform plataforma plateforme', 'static layer tile object');
export const isMainLayer = anyOf('foreground fg main world level');
export const isFloor = anyOf('floor path road corridor carpet');
export const isWalkable = unlessNegated(anyOf('walkable passable'));
export const isSoftGround = anyOf('ground grass sand');
export const mayBar = anyOf('water pit hole');
export const isRock = anyOf('rock stone cliff mountain tree');
export const isEmptiness = either(isNegation, isWalkable, anyOf('empty air none nothing open void'));

/** Art that lies behind or over the play, whatever its tiles would do elsewhere. */
export const isOutOfPlay = anyOf(BEHIND);
export const isScenery = either(
  anyOf(String.raw`${BEHIND} deco\p{L}* detail overlay over paper`),
  (name) => /\btops\b|\bwalls? top\b/.test(wordsOf(name).join(' ')),
  isNegation,
);

/** What stops or guides something other than the player. */
export const isForOthers = anyOf(FOR_OTHERS);
export const isHelper = anyOf(
  `${FOR_OTHERS} ${EDITOR_ONLY} zone region lighting music sound audio meta marker biome event pickup collectible collectable`,
);

/** A layer that its game reads and never draws. */
export const isEditorOnly = wholly(EDITOR_ONLY, 'layer zone area bound limit region grid');

export const isAbove = anyOf('above foreground fg overhead over roof canopy front top');

/** Something that the player passes through or touches. */
export const isPassage = anyOf(
  'door gate exit entrance goal portal teleport warp trigger sensor checkpoint spawn start coin pickup item key',
);

interface UsualTile {
  name: string;
  /** The one that it gets if it is free. */
  symbol: string;
  color: string;
  damage?: number;
  friction?: number;
}

const TERRAINS: [words: string, UsualTile][] = [
  ['ladder climb climbable vine rope', { name: 'Ladder', symbol: 'H', color: '#b98a4e' }],
  ['water', { name: 'Water', symbol: '~', color: '#3f7fd1' }],
  ['spike', { name: 'Spikes', symbol: '^', color: '#c9ced6', damage: 1 }],
  ['lava', { name: 'Lava', symbol: '%', color: '#f06a2c', damage: 1 }],
  [
    'hazard danger damage death deadly kill hurt acid',
    { name: 'Hazard', symbol: '!', color: '#e0483e', damage: 1 },
  ],
  ['pit hole', { name: 'Pit', symbol: 'O', color: '#15131c' }],
  ['oneway jumpthrough jumpthru semisolid', { name: 'One way', symbol: '-', color: '#8f9bb3' }],
];

const TERRAIN_FILLERS = `${COLLISION} layer tile zone area object floor platform top bottom left right up down deep
  shallow surface`;

const terrainTests = TERRAINS.map(([words, terrain]) => [wholly(words, TERRAIN_FILLERS), terrain] as const);

/** Ground that is neither wall nor floor. "Ladder_top" is, and "WaterBottle" is not. */
export function terrainNamed(name: string): UsualTile | undefined {
  const joined = wordsOf(name)
    .join(' ')
    .replace(/\b(one|jump|semi) (way|through|thru|solid)/, '$1$2');
  return terrainTests.find(([test]) => test(joined))?.[1];
}

const PLACE = 'spawn spawner point position pos location marker';

const MARKERS: [string, Test][] = [
  ['boss', wholly('boss', `${PLACE} start enemy`)],
  ['enemy', wholly('enemy enemies monster mob foe', `${PLACE} start`)],
  ['start', wholly('player hero start starting spawn spawnpoint playerstart playerspawn', PLACE)],
  ['chest', wholly('chest treasure', PLACE)],
  ['well', wholly('well', 'gravity')],
];

/** By the whole name, so "BossDoor" is no boss. Only the first player's start is the room's. */
export function markerNamed(name: string): string | undefined {
  const type = MARKERS.find(([, test]) => test(name))?.[0];
  return type === 'start' && Number(/\d+/.exec(name)?.[0]) > 1 ? undefined : type;
}

const isSolidKey = wholly(`${COLLISION} wall obstacle`, 'is has can ge');
const isOpenKey = wholly('passable walkable sensor', 'is');

/** Games that only ask whether a tile has a property leave its value empty. */
const TRUTHS = new Map([
  ...['true', '1', 'yes', ''].map((text) => [text, true] as const),
  ...['false', '0', 'no'].map((text) => [text, false] as const),
]);

/** By the properties that games commonly use for it. */
export function solidityIn(properties: Record<string, unknown>): boolean | undefined {
  let isSolid: boolean | undefined;
  for (const [key, value] of Object.entries(properties)) {
    const text = typeof value === 'object' ? undefined : String(value as string).toLowerCase();
    const isSet = TRUTHS.get(text ?? 'none');
    if (/^body_?type$/i.test(key)) isSolid ??= text === 'static';
    if (isSet === undefined) continue;
    if (/sensor$/i.test(key) && isOpenKey(key)) isSolid = isSet ? false : isSolid;
    else if (isOpenKey(key)) isSolid ??= !isSet;
    else if (isSolidKey(key) && !isNegation(key)) isSolid ??= isSet;
  }
  return isSolid;
}
