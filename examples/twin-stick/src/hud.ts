// What lies over the world: hearts, coins, the map, and words.

import type { Content, Screen } from 'setpiece/game';
import { cardOf, meter, sprite, text, type View, viewOf } from './draw.ts';
import { healthOf } from './foes.ts';
import { heartsOf } from './hero.ts';
import type { State } from './state.ts';
import { distance } from './world.ts';

/** The rooms that are known, around the one that the hero is in. */
function drawMap({ screen, state, pack, map, room, dungeon }: View): void {
  const { look, camera } = dungeon;
  const [width, height] = [camera.minimap, camera.minimap * 0.75];
  const [x, y] = [pack.field.width - width / 2 - 12, 2.4 * look.textSize + height / 2];
  const scale = width / pack.field.width / 5;
  const { context } = screen;
  screen.box(x, y, width, height, look.background, 0.6);
  context.save();
  context.beginPath();
  context.rect(x - width / 2, y - height / 2, width, height);
  context.clip();
  const mark = (box: (typeof room.doors)[number] | typeof room, grow: number, color: string, alpha = 1) =>
    screen.box(
      x + (box.x + box.width / 2 - room.x - room.width / 2) * scale,
      y + (box.y + box.height / 2 - room.y - room.height / 2) * scale,
      box.width * scale + grow,
      box.height * scale + grow,
      color,
      alpha,
    );
  map.rooms.forEach((each, index) => {
    const isCleared = state.cleared.includes(index);
    if (each === room) mark(each, -3, look.accentColor);
    else if (isCleared || state.cleared.includes(each.doors[0]?.to ?? -1))
      mark(each, -3, isCleared ? each.zone.wallColor : look.textColor, isCleared ? 1 : 0.35);
    for (const door of isCleared ? each.doors : []) mark(door, 2, look.doorColor);
  });
  context.restore();
}

/** One line at the foot: a boss's health, what is within reach, what was just taken, or how to play. */
function drawFoot(view: View): void {
  const { state, hero, now, pack, dungeon } = view;
  const { look, texts, feel } = dungeon;
  const foot = { x: pack.field.width / 2, y: pack.field.height - look.textSize };
  const above = { ...foot, y: foot.y - look.textSize };
  const boss = state.foes.find(({ enemy }) => pack.enemies[enemy]!.phases.length > 0);
  const [near] = state.prizes
    .filter((prize) => (prize.choice > 0 || prize.price > 0) && distance(prize, hero) < 3 * dungeon.cellSize)
    .sort((a, b) => distance(a, hero) - distance(b, hero));
  const item =
    state.taken && now < state.taken.at + feel.endingSeconds && !near ? state.taken.item : near?.item;
  if (boss) {
    text(view, pack.enemies[boss.enemy]!.name, above, 0.85);
    meter(view, foot, pack.field.width / 2, 10, healthOf(view, boss), look.debuffColor);
  } else if (item) {
    const { name, description = '' } = cardOf(view, item);
    text(view, near?.choice ? `${texts.question}: ${name}` : name, above, 0.95, { color: look.accentColor });
    text(view, description, foot, 0.75);
  } else if (state.feats === 0) text(view, texts.tutorial, foot, 0.8);
}

export function drawHud(screen: Screen, state: State, content: Content, blend: number): void {
  const view = viewOf(screen, state, content, blend);
  const { hero, now, pack, room, dungeon } = view;
  const { look, texts, feel } = dungeon;
  const { width, height } = pack.field;
  const step = 1.35 * look.textSize;
  const hearts = Math.ceil(hero.stats.hearts);
  // The heart's frames are whole, half and empty.
  for (let index = 0; index < hearts; index++) {
    const left = heartsOf(view) - index;
    sprite(
      view,
      look.heartSprite,
      { x: (index + 1) * step, y: step },
      { frame: left >= 1 ? 0 : left > 0 ? 1 : 2 },
    );
  }
  sprite(view, dungeon.custom?.coinSprite, { x: (hearts + 1.5) * step, y: step }, { frame: 0 });
  text(view, String(hero.coins), { x: (hearts + 2) * step, y: step }, 1, { align: 'left' });
  Object.keys(hero.upgrades).forEach((id, index) => {
    const place = { x: 0.75 * step, y: (index + 2.5) * step };
    sprite(view, pack.upgrades[id]?.custom?.sprite, place, { scale: 2 / 3 });
    if (hero.upgrades[id]! > 1)
      text(view, String(hero.upgrades[id]), { x: place.x + 12, y: place.y + 8 }, 0.6);
  });
  text(view, room.zone.name, { x: width / 2, y: step }, 0.9, { color: look.accentColor });
  text(view, texts.score.replace('{score}', String(state.score)), { x: width - step / 2, y: step }, 1, {
    align: 'right',
  });
  if (state.wave === 0 && view.map.rooms.length > 1) drawMap(view);
  drawFoot(view);

  const middle = { x: width / 2, y: height * 0.3 };
  if (state.ending) {
    const alpha = (now - state.ending.at) / (feel.endingSeconds / 3 || 1);
    screen.fill(look.background, Math.min(0.6, alpha));
    text(view, texts[state.ending.outcome], { ...middle, y: height / 2 }, 2.4, {
      color: look.accentColor,
      alpha,
    });
  } else if (now < state.zoneAt + feel.endingSeconds)
    text(view, room.zone.name, middle, 2, { alpha: 2 * (state.zoneAt + feel.endingSeconds - now) });
}
