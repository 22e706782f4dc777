// The item that an optional reference names, or the built-in one in its place.

import { own } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import type { RoomLook } from '../fields/look.ts';
import type { Board } from '../kinds/boards/schema.ts';
import type { Dungeon, Zone } from '../kinds/dungeons/schema.ts';
import type { Menu } from '../kinds/menus/schema.ts';
import type { Round } from '../kinds/rounds/schema.ts';
import type { Ship } from '../kinds/ships/schema.ts';
import type { Sound } from '../kinds/sounds/schema.ts';
import type { Sprite } from '../kinds/sprites/schema.ts';
import type { Size } from '../math/vector.ts';
import type { Content } from '../pack/content.ts';
import {
  ALIEN_SPRITE,
  DEFAULT_DUNGEON,
  DEFAULT_MENU,
  DEFAULT_ROUND,
  DEFAULT_SHIP,
  FRUIT_SPRITE,
  PICKUP_SPRITE,
} from './items.ts';

export const shipOf = (content: Content, id: string | undefined): Ship =>
  own(content.ships, id) ?? DEFAULT_SHIP;

export const spriteOf = (content: Content, id: string | undefined, builtIn = ALIEN_SPRITE): Sprite =>
  own(content.sprites, id) ?? builtIn;

export const soundOf = (content: Content, id: string | undefined, builtIn: Sound): Sound =>
  own(content.sounds, id) ?? builtIn;

/** The first by id that stands around this game. */
export const menuFor = ({ menus }: Content, play: string): Menu =>
  own(
    menus,
    Object.keys(menus)
      .sort()
      .find((id) => menus[id]!.plays === play),
  ) ?? DEFAULT_MENU;

const firstId = memoByItem((byId: object): string | undefined => Object.keys(byId).sort()[0]);

/** The dungeon whose player and zones a fight outside any dungeon uses: the first by id. */
export const homeDungeon = ({ dungeons }: Pick<Content, 'dungeons'>): Dungeon =>
  own(dungeons, firstId(dungeons)) ?? DEFAULT_DUNGEON;

export const tagsTakenBy = ({ tags, mustHave, branches }: Zone): string[] => [
  ...tags,
  ...mustHave,
  ...branches.tags,
];

/** The ids of the rooms whose tags some zone of a dungeon asks for. */
export const roomsTakenBy = (rooms: Content['rooms'], { zones }: Pick<Dungeon, 'zones'>): string[] =>
  Object.keys(rooms).filter((id) =>
    zones.some(
      (zone) => zone.tags.length === 0 || tagsTakenBy(zone).some((tag) => rooms[id]!.tags.includes(tag)),
    ),
  );

const firstAsking = memoByItem((tags: readonly string[], dungeons: Content['dungeons']) => {
  for (const id of Object.keys(dungeons).sort()) {
    const dungeon = dungeons[id]!;
    const zone = dungeon.zones.find((each) => tagsTakenBy(each).some((tag) => tags.includes(tag)));
    if (zone) return { dungeon, zone };
  }
  const dungeon = homeDungeon({ dungeons });
  return { dungeon, zone: dungeon.zones[0]! };
});

/** The first dungeon by id, and its first zone, that asks for one of these tags; or else the first of each. */
export const homeOfTags = (
  { dungeons }: Pick<Content, 'dungeons'>,
  tags: readonly string[],
): { dungeon: Dungeon; zone: Zone } => firstAsking(tags, dungeons);

/** With no sprite of its own, a pickup that a board spawns is a fruit, and any other a capsule. */
export function pickupSpriteOf(content: Content, id: string): Sprite {
  const isFruit = Object.values(content.boards).some(({ rules }) =>
    rules.some(({ pickup }) => pickup === id),
  );
  return spriteOf(content, own(content.pickups, id)?.sprite, isFruit ? FRUIT_SPRITE : PICKUP_SPRITE);
}

/** The board whose arena a room is, unless it has tags and so belongs to a dungeon too. */
export const boardOfRoom = ({ boards, rooms }: Content, id: string): Board | undefined =>
  own(rooms, id)?.tags.length ? undefined : Object.values(boards).find(({ room }) => room === id);

export const lookOfRoom = (content: Content, id: string): RoomLook =>
  boardOfRoom(content, id)?.look ?? homeOfTags(content, content.rooms[id]!.tags).zone;

/** In the sprite's own pixels: the widest row and the tallest frame. */
export const spriteGrid = memoByItem(({ frames, image }: Sprite): Size => ({
  width: image?.width ?? Math.max(1, ...frames.map(({ rows }) => Math.max(...rows.map((row) => row.length)))),
  height: image?.height ?? Math.max(...frames.map(({ rows }) => rows.length)),
}));

/** In field pixels. */
export function spriteSize(sprite: Sprite): Size {
  const { width, height } = spriteGrid(sprite);
  return { width: width * sprite.scale, height: height * sprite.scale };
}

/** For each pattern that a round plays, the first such round in the order of ids. */
const homeRounds = memoByItem((rounds: Content['rounds']) => {
  const homes = new Map<string, string>();
  for (const id of Object.keys(rounds).sort().reverse()) {
    for (const wave of rounds[id]!.waves) homes.set(wave.pattern, id);
  }
  return homes;
});

export const homeRoundId = (content: Content, patternId: string): string | undefined =>
  homeRounds(content.rounds).get(patternId);

/** The round in which a pattern is judged, and the sprite that it flies with there. */
export function homeOfPattern(
  content: Content,
  patternId: string,
): { home: Round; sprite: string | undefined } {
  const home = own(content.rounds, homeRoundId(content, patternId)) ?? DEFAULT_ROUND;
  return { home, sprite: home.waves.find((wave) => wave.pattern === patternId)?.sprite };
}

/** A pattern alone, as a round of one wave: its home round's ship and look, with no opening and short results. */
export function soloRound(content: Content, patternId: string): Round {
  const { home, sprite } = homeOfPattern(content, patternId);
  return {
    ...home,
    waves: [{ pattern: patternId, startSeconds: 0, sprite }],
    timing: { openingSeconds: 0, countUpSeconds: 0, resultsSeconds: home.timing.countUpSeconds },
  };
}
