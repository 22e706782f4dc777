import { spriteTurn } from '../../../content/kinds/rounds/schedule.ts';
import { multiplierAfter } from '../../../content/kinds/rounds/score.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { sin } from '../../../content/math/trig.ts';
import type { Content } from '../../../content/pack/content.ts';
import { drawBanner, drawTopLine, fadeAt } from '../../core/hud.ts';
import type { Screen } from '../../core/screen.ts';
import { fillText } from '../../core/text.ts';
import { aliensInFlight, hitsOf, planOf, resultOf } from './bonus.ts';
import { drawShimmer } from './effects.ts';
import type { BonusStage } from './state.ts';

const phaseSeconds = (stage: BonusStage, blend: number): number =>
  secondsOf(Math.max(0, stage.phaseTicks - 1 + blend));

export function drawBonusAliens(screen: Screen, stage: BonusStage, content: Content, blend: number): void {
  const { round, schedule } = planOf(content, stage);
  const now = phaseSeconds(stage, blend);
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

export function drawBonusTexts(
  screen: Screen,
  stage: BonusStage,
  content: Content,
  score: number,
  blend: number,
): void {
  const plan = planOf(content, stage);
  const { texts, look, timing } = plan.round;
  const now = phaseSeconds(stage, blend);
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
    const style = { font: look.font, size: look.textSize, color: look.accentColor };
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
