// The world as the camera sees it. Nothing here changes the state.

import type { Point } from 'setpiece';
import { atan2, type Content, cos, drawRoom, type Screen, sin } from 'setpiece/game';
import { healthOf } from './foes.ts';
import { heartsOf, isDashing } from './hero.ts';
import { weaponOf } from './pack.ts';
import type { Body, Foe, Prize, State } from './state.ts';
import { idIn, lerp, TICK, type World, worldOf } from './world.ts';

export type View = World & { screen: Screen; blend: number };
type Style = Parameters<Screen['sprite']>[5] & { turn?: number };

/** Its `now` is the moment that the frame shows, which lies between two ticks. */
export const viewOf = (screen: Screen, state: State, pack: Content, blend: number): View => ({
  ...worldOf(state, pack),
  now: state.seconds - (1 - blend) * TICK,
  screen,
  blend,
});

export const shown = (body: Body, blend: number): Point => ({
  x: lerp(body.lastX, body.x, blend),
  y: lerp(body.lastY, body.y, blend),
});

/** What has no sprite yet is a disc, so that a new enemy or prize can be played at once. */
export function sprite(
  { screen, pack, now, dungeon }: View,
  id = '',
  { x, y }: Point,
  style: Style = {},
): void {
  const art = pack.sprites[id];
  if (art) screen.sprite(art, x, y, now, style.turn, style);
  else screen.disc(x, y, (style.width ?? dungeon.cellSize / 2) / 2, dungeon.look.accentColor, style.alpha);
}

export function text(
  { screen, dungeon: { look } }: View,
  words: string,
  { x, y }: Point,
  scale = 1,
  style = {},
): void {
  const base = { font: look.font, size: look.textSize * scale, color: look.textColor, ...style };
  screen.text(words, x, y + 2, { ...base, color: look.background });
  screen.text(words, x, y, base);
}

export function meter(
  { screen, dungeon }: View,
  { x, y }: Point,
  width: number,
  height: number,
  share: number,
  color: string,
): void {
  screen.box(x, y, width + 4, height + 4, dungeon.look.background, 0.8);
  screen.box(x - (width * (1 - share)) / 2, y, width * share, height, color);
}

/** The name, the words and the sprite of whatever can be taken. */
export function cardOf(
  { pack }: World,
  item: string,
): { name: string; description?: string; sprite?: string } {
  const upgrade = pack.upgrades[idIn('upgrades', item) ?? ''];
  if (upgrade) return { ...upgrade, sprite: upgrade.custom?.sprite };
  const loot = pack.loot[idIn('loot', item) ?? ''];
  return loot ? { ...loot, description: loot.custom?.description } : { name: item };
}

function shadow({ screen: { context }, dungeon }: View, { x, y }: Point, radius: number): void {
  context.globalAlpha = 0.4;
  context.fillStyle = dungeon.look.background;
  context.beginPath();
  context.ellipse(x, y + radius, radius, radius / 3, 0, 0, 2 * Math.PI);
  context.fill();
}

/** Draws again, adding light. */
function glowing({ screen: { context } }: View, paint: () => void): void {
  context.globalCompositeOperation = 'lighter';
  paint();
  context.globalCompositeOperation = 'source-over';
}

function drawRooms(view: View): void {
  const { screen, state, pack, map, dungeon, hero, blend } = view;
  const { background } = dungeon.look;
  screen.fill(background);
  map.rooms.forEach((room, index) => {
    const isHere = index === state.room;
    if (!isHere && !room.doors.some(({ to }) => to === state.room) && !state.cleared.includes(index)) return;
    drawRoom(screen, pack, map, index, { isShut: isHere && state.wave > 0 });
    if (!isHere)
      screen.box(room.x + room.width / 2, room.y + room.height / 2, room.width, room.height, background, 0.6);
  });
  // The hero's light falls on the rooms alone, so that no danger is ever in the dark.
  const { x, y } = shown(hero, blend);
  const { context, sight } = screen;
  const light = context.createRadialGradient(x, y, 0, x, y, dungeon.custom?.lightRadius ?? 1);
  light.addColorStop(0, `${dungeon.look.accentColor}38`);
  light.addColorStop(0.3, `${background}00`);
  light.addColorStop(1, background);
  context.globalAlpha = (dungeon.custom?.darkness ?? 0) / 100;
  context.fillStyle = light;
  context.fillRect(sight.x, sight.y, sight.width, sight.height);
}

function drawPrize(view: View, prize: Prize): void {
  const { screen, hero, now, dungeon, blend } = view;
  const { x, y } = shown(prize, blend);
  const { accentColor, debuffColor } = dungeon.look;
  if (prize.choice > 0 || prize.price > 0) {
    screen.disc(x, y, prize.radius * 1.4, accentColor, 0.1);
    screen.ring(x, y, prize.radius * 1.4, 2, accentColor, 0.5);
  }
  sprite(view, cardOf(view, prize.item).sprite, { x, y: y + 2 * sin(now * 4 + x) });
  if (prize.price === 0) return;
  const below = y + prize.radius * 2.4;
  sprite(view, dungeon.custom?.coinSprite, { x: x - 14, y: below }, { frame: 0 });
  const color = prize.price > hero.coins ? debuffColor : accentColor;
  text(view, String(prize.price), { x, y: below }, 0.8, { align: 'left', color });
}

function drawFoe(view: View, foe: Foe): void {
  const { screen, hero, now, pack, dungeon, blend } = view;
  const place = shown(foe, blend);
  const width = 2.45 * foe.radius;
  if (now < foe.wakesAt) return sprite(view, dungeon.custom?.omenSprite, foe, { width });
  const used = foe.attack && pack.attacks[foe.attack.id];
  const wound = used
    ? Math.min(1, Math.max(0, now - foe.attack!.startsAt) / (used.windUpSeconds || TICK))
    : 1;
  if (used?.shape === 'area') {
    screen.disc(foe.attack!.x, foe.attack!.y, used.radius * wound, used.color, 0.25);
    screen.ring(foe.attack!.x, foe.attack!.y, used.radius, 3, used.color, 0.8);
  } else if (used && wound < 1)
    screen.ring(place.x, place.y, foe.radius * (2.2 - wound), 3, used.color, wound);
  const enemy = pack.enemies[foe.enemy]!;
  const body = () => sprite(view, enemy.sprite, place, { width, mirrored: hero.x < foe.x });
  shadow(view, place, foe.radius);
  body();
  if (now < foe.hitAt + 4 * TICK && !screen.noFlashes) glowing(view, body);
  if (foe.damage > 0 && enemy.phases.length === 0)
    meter(
      view,
      { x: place.x, y: place.y - foe.radius - 10 },
      2 * foe.radius,
      3,
      healthOf(view, foe),
      dungeon.look.debuffColor,
    );
}

function drawHero(view: View): void {
  const { hero, now, dungeon, blend } = view;
  const { x, y } = shown(hero, blend);
  const isRunning = Math.abs(hero.x - hero.lastX) + Math.abs(hero.y - hero.lastY) > 0.5;
  const art = (isRunning && dungeon.custom?.runSprite) || dungeon.player.sprite;
  const style = { width: 3 * hero.radius, mirrored: cos(hero.aim) < 0 };
  for (let ghost = isDashing(view) ? 3 : 0; ghost > 0; ghost--) {
    const behind = { x: x - hero.speedX * ghost * 2 * TICK, y: y - hero.speedY * ghost * 2 * TICK };
    sprite(view, art, behind, { ...style, alpha: 0.4 / ghost });
  }
  shadow(view, { x, y: y + 4 }, hero.radius);
  sprite(view, art, { x, y }, { ...style, alpha: now < hero.safeUntil ? 0.55 + 0.25 * sin(now * 18) : 1 });
  const reach = hero.radius * (2.4 - Math.max(0, 0.7 - (now - hero.firedAt) * 6));
  const hand = { x: x + cos(hero.aim) * reach, y: y + sin(hero.aim) * reach };
  sprite(view, cardOf(view, `loot/${hero.weapon}`).sprite, hand, { turn: hero.aim, scale: 2 / 3 });
  const rested = (now - hero.dashedAt) / hero.stats.reloadSeconds;
  if (rested < 1)
    meter(
      view,
      { x, y: y + 2.4 * hero.radius },
      2 * hero.radius,
      2,
      Math.max(0, rested),
      dungeon.look.textColor,
    );
}

export function draw(screen: Screen, state: State, content: Content, blend: number): void {
  const view = viewOf(screen, state, content, blend);
  const { hero, pack, map, dungeon } = view;
  const back = (1 - blend) * TICK;
  drawRooms(view);
  for (const chest of state.chests) {
    shadow(view, chest, dungeon.chest.radius);
    sprite(view, dungeon.chest.sprite, chest, {
      frame: chest.isOpen ? -1 : 0,
      width: 2.2 * dungeon.chest.radius,
    });
  }
  for (const prize of state.prizes) drawPrize(view, prize);
  for (const foe of state.foes) drawFoe(view, foe);
  for (const { x, y, speedX, speedY } of state.shots) {
    const place = { x: x - speedX * back, y: y - speedY * back };
    sprite(view, weaponOf(pack, hero.weapon)?.shotSprite, place, { turn: atan2(speedY, speedX) });
  }
  if (heartsOf(view) > 0) drawHero(view);
  drawRoom(screen, pack, map, state.room, { isAbove: true });
  for (const bullet of state.bullets) {
    const [x, y] = [bullet.x - bullet.speedX * back, bullet.y - bullet.speedY * back];
    screen.disc(x, y, bullet.radius + 3, dungeon.look.background, 0.7);
    screen.disc(x, y, bullet.radius + 1, pack.attacks[bullet.attack]!.color);
    screen.disc(x, y, bullet.radius / 2, dungeon.look.textColor);
  }
}
