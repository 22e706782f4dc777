import {
  BULLET_SPRITE,
  FANFARE_SOUND,
  HIT_SOUND,
  OPENING_SOUND,
  PERFECT_SOUND,
  SHIP_SPRITE,
  SHOT_SOUND,
} from '../../../content/builtin/items.ts';
import { shipOf, soundOf, spriteOf } from '../../../content/builtin/resolve.ts';
import type { Content } from '../../../content/kinds/kinds.ts';
import type { Sound } from '../../../content/kinds/sound.ts';
import { atan2 } from '../../../content/math/trig.ts';
import { lerp } from '../../../content/math/vector.ts';
import type { Scene } from '../../core/mode.ts';
import type { Screen } from '../../core/screen.ts';
import { secondsOf } from '../../core/time.ts';
import { drawBonusAliens, drawBonusTexts } from './bonus-draw.ts';
import { planOf } from './bonus.ts';
import { addExplosion, drawExplosion, drawStars, type Explosion, isOver } from './effects.ts';
import { shipY } from './gun.ts';
import type { ShooterEvent, ShooterState } from './state.ts';

function soundFor(event: ShooterEvent, state: ShooterState, content: Content): Sound {
  const { sounds, ship } = planOf(content, state.stage).round;
  switch (event.type) {
    case 'opening':
      return soundOf(content, sounds.opening, OPENING_SOUND);
    case 'shot':
      return soundOf(content, shipOf(content, ship).gun.sound, SHOT_SOUND);
    case 'hit':
      return soundOf(content, sounds.hit, HIT_SOUND);
    case 'results':
      return event.perfect
        ? soundOf(content, sounds.perfect, PERFECT_SOUND)
        : soundOf(content, sounds.fanfare, FANFARE_SOUND);
  }
}

function drawPlayer(
  screen: Screen,
  state: ShooterState,
  content: Content,
  blend: number,
  seconds: number,
): void {
  const ship = shipOf(content, planOf(content, state.stage).round.ship);
  const bulletSprite = spriteOf(content, ship.gun.sprite, BULLET_SPRITE);
  for (const { x, y, speedX, speedY } of state.bullets) {
    screen.sprite(
      bulletSprite,
      x - speedX * (1 - blend),
      y - speedY * (1 - blend),
      seconds,
      atan2(speedX, -speedY),
    );
  }
  const x = lerp(state.player.previousX, state.player.x, blend);
  screen.sprite(spriteOf(content, ship.sprite, SHIP_SPRITE), x, shipY(ship, content.field), seconds);
}

export function createScene(seed: number): Scene<ShooterState, ShooterEvent> {
  let explosions: Explosion[] = [];
  return {
    react(event, state, content, play) {
      play(soundFor(event, state, content));
      if (event.type !== 'hit') return;
      addExplosion(
        explosions,
        {
          x: event.x,
          y: event.y,
          startSeconds: secondsOf(state.tick - 1),
          colors: spriteOf(content, event.sprite).palette.map((entry) => entry.color),
          points: event.points,
          seed: seed + state.tick + event.x,
        },
        planOf(content, state.stage).round.look,
      );
    },

    draw(screen, state, content, blend) {
      const { look } = planOf(content, state.stage).round;
      const seconds = secondsOf(Math.max(0, state.tick - 1 + blend));
      screen.fill(look.background);
      drawStars(screen, look, content.field, seed, seconds);
      drawBonusAliens(screen, state.stage, content, blend);
      drawPlayer(screen, state, content, blend, seconds);
      explosions = explosions.filter((explosion) => !isOver(explosion, look, seconds));
      for (const explosion of explosions) drawExplosion(screen, explosion, look, seconds);
      drawBonusTexts(screen, state.stage, content, state.score, blend);
    },

    drawPaused(screen, state, content) {
      const { look } = planOf(content, state.stage).round;
      // Low on the field and with no veil, so that a designer can study the frame behind it.
      const style = { font: look.font, size: look.textSize * 1.4, color: look.textColor };
      screen.text(content.texts.paused, content.field.width / 2, content.field.height * 0.8, style);
    },
  };
}
