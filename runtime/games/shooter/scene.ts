import { shipY } from '../../../content/kinds/ships/ship.ts';
import * as builtIn from '../../../content/kinds/sounds/built-in.ts';
import type { Sound } from '../../../content/kinds/sounds/schema.ts';
import { soundOf } from '../../../content/kinds/sounds/synth.ts';
import { BULLET_SPRITE, SHIP_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { atan2 } from '../../../content/math/trig.ts';
import { lerp } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { type Burst, colorsOf, createBursts } from '../../core/bursts.ts';
import type { Scene } from '../../core/rules.ts';
import { drawnSeconds } from '../../core/screen.ts';
import { drawPausedText } from '../../core/text.ts';
import { planOf } from './bonus.ts';
import { campaignOf, isShipFlying, lookOf, playedShip, stageItem } from './campaign.ts';
import { drawBossBars, drawEnemyFire, drawRaid } from './raid-draw.ts';
import {
  campaignText,
  drawBackdrop,
  drawBonusAliens,
  drawBonusTexts,
  drawCampaignTexts,
  drawLevel,
  drawMover,
  drawPowerUps,
  type Frame,
} from './stage-draw.ts';
import type { ShooterEvent, ShooterState } from './state.ts';

const BLINK_TICKS = 6;

function drawPlayer(frame: Frame, state: ShooterState): void {
  const { screen, content, blend, seconds } = frame;
  const { player } = state;
  const ship = playedShip(state, content);
  const bulletSprite = spriteOf(content, ship.gun.sprite, BULLET_SPRITE);
  for (const bullet of state.bullets)
    drawMover(frame, bullet, bulletSprite, atan2(bullet.speedX, -bullet.speedY));
  if (!isShipFlying(state) || (!screen.noFlashes && Math.floor(player.safeTicks / BLINK_TICKS) % 3 === 1))
    return;
  screen.sprite(
    spriteOf(content, ship.sprite, SHIP_SPRITE),
    lerp(player.previousX, player.x, blend),
    shipY(ship, content.field),
    seconds,
  );
}

function burstFor(
  event: ShooterEvent,
  state: ShooterState,
  content: Content,
): Omit<Burst, 'startSeconds'> | undefined {
  const ship = playedShip(state, content);
  const atShip = { x: state.player.x, y: shipY(ship, content.field), points: 0, colors: [] };
  const aboveShip = { ...atShip, y: atShip.y - ship.hitBox.height * 1.5, size: 0 };
  switch (event.type) {
    case 'hit':
    case 'graze':
      return {
        x: event.x,
        y: event.y,
        points: event.points,
        size: event.size ?? (event.type === 'hit' ? 1 : 0.4),
        colors: colorsOf(spriteOf(content, event.sprite)),
      };
    case 'phase':
      return {
        x: event.x,
        y: event.y,
        points: 0,
        size: 2.2,
        colors: colorsOf(spriteOf(content, content.enemies[event.enemy]?.sprite)),
      };
    case 'death':
      return { ...atShip, size: 2.2, colors: colorsOf(spriteOf(content, ship.sprite, SHIP_SPRITE)) };
    case 'pickup':
      return { ...aboveShip, message: content.pickups[event.pickup]?.message };
    case 'extra-life':
      return { ...aboveShip, message: campaignText(campaignOf(state, content)!.texts.extraLife, state) };
    default:
      return undefined;
  }
}

export function createScene(seed: number): Scene<ShooterState, ShooterEvent> {
  const bursts = createBursts();
  return {
    react(event, state, content, play) {
      play(soundFor(event, state, content));
      const burst = burstFor(event, state, content);
      if (burst) bursts.add({ ...burst, startSeconds: secondsOf(state.tick - 1) }, lookOf(state, content));
    },

    draw(screen, state, content, blend, overlay) {
      const { stage } = state;
      const look = lookOf(state, content);
      const campaign = campaignOf(state, content);
      const frame = { screen, content, blend, seconds: drawnSeconds(state.tick, blend) };

      const background = stage.type === 'raid' && content.stages[stage.id]!.tint;
      drawBackdrop(screen, background ? { ...look, background } : look, content.field, seed, frame.seconds);
      if (stage.type === 'bonus') drawBonusAliens(frame, stage);
      else if (stage.type === 'raid') drawRaid(frame, stage, look, state.tick);
      else drawLevel(frame, stage, campaign!);
      drawPlayer(frame, state);
      bursts.draw(screen, look, content.field, frame.seconds);
      // Above all else, so that no explosion hides one.
      if (stage.type === 'raid') drawEnemyFire(frame, stage);
      overlay?.(screen, 1, 0);
      if (stage.type === 'raid') drawBossBars(frame, stage, look);
      drawPowerUps(frame, state, look);
      if (stage.type === 'bonus' && !state.ending) drawBonusTexts(frame, stage, state.score);
      else drawCampaignTexts(frame, state, campaign!);
    },

    drawPaused: (screen, state, content) => drawPausedText(screen, lookOf(state, content), content),
  };
}

function soundFor(event: ShooterEvent, state: ShooterState, content: Content): Sound {
  const campaign = campaignOf(state, content);
  const round = state.stage.type === 'bonus' ? planOf(content, state.stage).round : undefined;
  const { sounds } = stageItem(state, content);
  const choices: Record<ShooterEvent['type'], [id: string | undefined, fallback: Sound]> = {
    opening: [sounds.opening, builtIn.OPENING_SOUND],
    hit: [sounds.hit, builtIn.HIT_SOUND],
    shot: [playedShip(state, content).gun.sound, builtIn.SHOT_SOUND],
    results:
      'perfect' in event && event.perfect
        ? [round?.sounds.perfect, builtIn.PERFECT_SOUND]
        : [round?.sounds.fanfare, builtIn.FANFARE_SOUND],
    pickup: ['pickup' in event ? content.pickups[event.pickup]?.sound : undefined, builtIn.PICKUP_SOUND],
    graze: [campaign?.sounds.graze, builtIn.GRAZE_SOUND],
    'enemy-shot': [
      'attack' in event ? content.attacks[event.attack!]?.sound : campaign?.fire.sound,
      builtIn.ENEMY_SHOT_SOUND,
    ],
    phase: [campaign?.sounds.hit, builtIn.HIT_SOUND],
    swoop: [campaign?.swoops.sound, builtIn.SWOOP_SOUND],
    ufo: [campaign?.ufo.sound, builtIn.UFO_SOUND],
    death: [campaign?.sounds.death, builtIn.DEATH_SOUND],
    'extra-life': [campaign?.sounds.extraLife, builtIn.PICKUP_SOUND],
    lost: [campaign?.sounds.lost, builtIn.LOST_SOUND],
    won: [campaign?.sounds.won, builtIn.PERFECT_SOUND],
  };
  return soundOf(content, ...choices[event.type]);
}
