// What a stage looks like. Stars and shimmer have random streams of their own, and never touch the state.

import { memoByItem } from '../../../content/data/memo.ts';
import type { Look } from '../../../content/fields/look.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import type { Flight } from '../../../content/kinds/patterns/flights.ts';
import { pickupSpriteOf } from '../../../content/kinds/pickups/pickup.ts';
import { spriteTurn } from '../../../content/kinds/rounds/schedule.ts';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import { multiplierAfter } from '../../../content/kinds/rounds/score.ts';
import { ENEMY_SHOT_SPRITE, UFO_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf, spriteSize } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { createRng, nextRandom, randomBetween } from '../../../content/math/rng.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { polar, sin } from '../../../content/math/trig.ts';
import { lerp, type Size } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { drawnSeconds, type Screen } from '../../core/screen.ts';
import { drawBanner, drawMeter, drawTopLine, fadeAt, fillText, textStyle } from '../../core/text.ts';
import { aliensInFlight, hitsOf, planOf, resultOf } from './bonus.ts';
import type { BonusStage, LevelStage, Mover, ShooterState } from './state.ts';

/** The moment being drawn, between two ticks. */
export interface Frame {
  screen: Screen;
  content: Content;
  blend: number;
  seconds: number;
}

export function drawMover(
  { screen, blend, seconds }: Frame,
  { x, y, speedX, speedY }: Mover,
  sprite: Sprite,
  turn = 0,
): void {
  screen.sprite(sprite, x - speedX * (1 - blend), y - speedY * (1 - blend), seconds, turn);
}

export function drawDrops(frame: Frame, { drops }: Pick<LevelStage, 'drops'>): void {
  for (const drop of drops) drawMover(frame, drop, pickupSpriteOf(frame.content, drop.pickup));
}

export function drawLevel(frame: Frame, stage: LevelStage, campaign: Campaign): void {
  const { screen, content, blend, seconds } = frame;
  for (const alien of stage.aliens) {
    const { sprite, hitPoints } = campaign.aliens[alien.kind]!;
    const x = lerp(alien.previous.x, alien.x, blend);
    const y = lerp(alien.previous.y, alien.y, blend);
    const { width, height } = campaign.formation.alienBox;
    screen.sprite(spriteOf(content, sprite), x, y, seconds + alien.row / 8, alien.turn);
    if (alien.damage > 0)
      drawMeter(
        screen,
        x - width / 3,
        y - height * 0.7,
        width / 1.5,
        Math.max(0, 1 - alien.damage / hitPoints),
        campaign.look.accentColor,
      );
  }
  if (stage.ufo) drawMover(frame, stage.ufo, spriteOf(content, campaign.ufo.sprite, UFO_SPRITE));
  drawDrops(frame, stage);
  for (const shot of stage.shots)
    drawMover(frame, shot, spriteOf(content, campaign.fire.sprite, ENEMY_SHOT_SPRITE));
}

/** Along the bottom edge, each with the time that it has left. */
export function drawPowerUps(
  { screen, content, seconds }: Frame,
  { powerUps }: ShooterState,
  look: Look,
): void {
  let left = look.textSize / 2;
  for (const { pickup, ticksLeft } of powerUps) {
    const sprite = pickupSpriteOf(content, pickup);
    const { width, height } = spriteSize(sprite);
    const y = content.field.height - height / 2 - 4;
    const share = Math.min(1, ticksLeft / ticksOf(content.pickups[pickup]!.effect.seconds));
    screen.sprite(sprite, left + width / 2, y, seconds);
    drawMeter(screen, left + width + 6, y, look.textSize * 3, share, look.accentColor);
    left += width + look.textSize * 4;
  }
}

export const campaignText = (text: string, { level, score, lives }: ShooterState): string =>
  fillText(text, { level, score, lives });

export function drawCampaignTexts(
  { screen, content, blend }: Frame,
  state: ShooterState,
  { texts, look, timing }: Campaign,
): void {
  const fill = (text: string) => campaignText(text, state);
  const { stage, ending } = state;
  drawTopLine(screen, look, content.field, fill(texts.score), fill(texts.level), fill(texts.lives));
  if (ending) {
    const alpha = state.outcome ? 1 : Math.min(1, secondsOf(ending.ticks));
    const lines = [
      { text: fill(texts[ending.outcome]), scale: 2.5, accent: true },
      { text: fill(texts.score), scale: 1.3 },
    ];
    screen.fill(look.background, alpha * 0.7);
    drawBanner(screen, look, content.field, lines, alpha);
  } else if (stage.phase === 'opening') {
    const alpha = fadeAt(secondsOf(stage.phaseTicks - 1 + blend), timing.openingSeconds);
    const title = stage.type === 'raid' ? content.stages[stage.id]!.title : '';
    const under = title ? [{ text: title, scale: 1.3, accent: true }] : [];
    drawBanner(screen, look, content.field, [{ text: fill(texts.level), scale: 2.5 }, ...under], alpha);
  }
}

export function drawBonusAliens({ screen, content, blend }: Frame, stage: BonusStage): void {
  const { round, schedule } = planOf(content, stage);
  const now = drawnSeconds(stage.phaseTicks, blend);
  const aliens = aliensInFlight(stage, schedule);
  for (const { wave, flight } of aliens) drawShimmer(screen, round.look, flight, now - wave.startSeconds);
  for (const { wave, flight } of aliens) {
    const pose = flight.poseAt(now - wave.startSeconds);
    screen.sprite(
      spriteOf(content, wave.sprite),
      pose.x,
      pose.y,
      now - flight.startSeconds,
      spriteTurn(wave.facing, pose),
    );
  }
}

export function drawBonusTexts({ screen, content, blend }: Frame, stage: BonusStage, score: number): void {
  const plan = planOf(content, stage);
  const { texts, look, timing } = plan.round;
  const now = drawnSeconds(stage.phaseTicks, blend);
  const result = resultOf(stage, plan);
  const counted = stage.phase !== 'results' || stage.bonusPaid ? 1 : Math.min(1, now / timing.countUpSeconds);
  const values = {
    score,
    hits: hitsOf(stage),
    total: plan.schedule.ships,
    bonus: Math.floor(result.bonus * counted),
    multiplier: multiplierAfter(plan.round, stage.streak),
  };
  const fill = (text: string) => fillText(text, values);

  drawTopLine(screen, look, content.field, fill(texts.score), fill(texts.hud), fill(texts.tally));
  if (stage.phase === 'waves' && values.multiplier > 1) {
    const style = textStyle(look, 1, { color: look.accentColor });
    screen.text(fill(texts.streak), content.field.width / 2, look.textSize * 2.6, style);
  } else if (stage.phase === 'opening') {
    const lines = [
      { text: fill(texts.title), scale: 2.5, accent: true },
      { text: fill(texts.subtitle), scale: 1.2 },
    ];
    drawBanner(screen, look, content.field, lines, fadeAt(now, timing.openingSeconds));
  } else if (stage.phase === 'results') {
    drawBanner(screen, look, content.field, [
      { text: fill(texts.complete), scale: 1.6 },
      result.perfect
        ? { text: fill(texts.perfect), scale: 2.3 + 0.25 * sin(now * 9), accent: true }
        : { text: fill(texts.hits), scale: 1.4 },
      { text: fill(texts.bonus), scale: 1.4, accent: true },
    ]);
  }
}

const starsOf = memoByItem((field: Size, seed: number, count: number) => {
  const rng = createRng(seed, 'stars');
  return Array.from({ length: count }, () => {
    const nearness = randomBetween(rng, 0.2, 1);
    const [x, y] = [nextRandom(rng) * field.width, nextRandom(rng) * field.height];
    return { x, y, nearness, size: 1 + nearness * 1.5, alpha: nearness * nearness * 0.8 };
  });
});

export function drawBackdrop(
  screen: Screen,
  look: Look & Partial<Round['look']>,
  field: Size,
  seed: number,
  seconds: number,
): void {
  screen.fill(look.background);
  if (look.tint) screen.fill(look.tint, (look.tintPercent ?? 0) / 100);
  const stars = starsOf(field, seed, look.stars);
  for (let at = 0; at < stars.length; at++) {
    const { x, y, nearness, size, alpha } = stars[at]!;
    screen.box(
      x,
      (y + seconds * look.starSpeed * nearness) % field.height,
      size,
      size,
      look.starColor,
      alpha,
    );
  }
}

const GLINTS = 12;

/** Glints lie where the alien was a moment ago, so the trail needs no memory and ends with its alien. */
function drawShimmer(
  screen: Screen,
  { shimmerSeconds, shimmerColor }: Round['look'],
  flight: Flight,
  seconds: number,
): void {
  if (shimmerSeconds === 0) return;
  const gap = shimmerSeconds / GLINTS;
  const newest = Math.floor(seconds / gap);
  for (let glint = newest; glint > newest - GLINTS && glint * gap >= flight.startSeconds; glint--) {
    const life = 1 - (seconds - glint * gap) / shimmerSeconds;
    const { x, y } = flight.poseAt(glint * gap);
    // Multiples of the golden angle scatter evenly, with no need for a random stream.
    const drift = polar(4 + 10 * (1 - life), glint * 2.39996 + flight.startSeconds * 40);
    const size = 2 + life * (3 + 2 * sin(seconds * 40 + glint * 2));
    screen.box(x + drift.x, y + drift.y, size * 1.8, size / 2, shimmerColor, life);
    screen.box(x + drift.x, y + drift.y, size / 2, size * 1.8, shimmerColor, life);
  }
}
