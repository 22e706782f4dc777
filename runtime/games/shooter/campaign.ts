// From level to level: which stage comes next, lives, and the end.

import { own } from '../../../content/data/address.ts';
import { matchEntries } from '../../../content/diff/match.ts';
import { levelOf } from '../../../content/kinds/campaigns/levels.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import { ticksOf } from '../../../content/math/time.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { Outcome } from '../../core/rules.ts';
import { startBonus, stepBonus } from './bonus.ts';
import { startLevel, stepLevel } from './level.ts';
import type { ShooterState, Tick } from './state.ts';

export const campaignOf = (state: ShooterState, content: Content): Campaign | undefined =>
  own(content.campaigns, state.campaign);

export function stageFor(content: Content, campaign: Campaign, level: number): ShooterState['stage'] {
  const plays = levelOf(campaign, level);
  return plays.type === 'bonus'
    ? startBonus(content, `rounds/${plays.round}`, plays.cycle)
    : startLevel(plays.columns);
}

function enterLevel(state: ShooterState, content: Content, campaign: Campaign, level: number): void {
  Object.assign(state, { level, stage: stageFor(content, campaign, level), bullets: [] });
  state.player.downTicks = state.player.safeTicks = 0;
}

/** An edit that gives this level something else to play starts the level again. */
export function adoptCampaign(
  state: ShooterState,
  content: Content,
  campaign: Campaign,
  before: Campaign,
): void {
  const { stage } = state;
  if (campaign.levels > 0 && state.level > campaign.levels)
    return enterLevel(state, content, campaign, campaign.levels);
  const plays = levelOf(campaign, state.level);
  const isSame =
    plays.type === 'bonus'
      ? stage.type === 'bonus' && stage.address === `rounds/${plays.round}`
      : stage.type === 'ordinary' && stage.columns === plays.columns;
  if (!isSame) return enterLevel(state, content, campaign, state.level);
  if (stage.type !== 'ordinary') return;
  const origins = matchEntries(before.aliens, campaign.aliens);
  for (const alien of stage.aliens) alien.kind = origins.indexOf(alien.kind);
  stage.aliens = stage.aliens.filter(({ kind }) => kind >= 0);
  stage.drops = stage.drops.filter(({ pickup }) => own(content.pickups, pickup));
}

function giveExtraLives({ state, emit }: Tick, { extraLifePoints }: Campaign): void {
  const earned =
    extraLifePoints &&
    Math.floor(state.score / extraLifePoints) - Math.floor(state.rewardedScore / extraLifePoints);
  state.rewardedScore = state.score;
  state.lives += earned;
  if (earned > 0) emit({ type: 'extra-life' });
}

export function stepCampaign(tick: Tick, campaign: Campaign): void {
  const { state, content, emit } = tick;
  const { stage, player } = state;
  const end = (outcome: Outcome) => {
    state.ending = { outcome, ticks: 0 };
    emit({ type: outcome });
  };

  if (player.downTicks > 0) player.downTicks--;
  else if (player.safeTicks > 0) player.safeTicks--;
  const isOver = stage.type === 'bonus' ? stepBonus(tick, stage) : stepLevel(tick, stage, campaign);
  if (state.ending) {
    if (++state.ending.ticks >= ticksOf(campaign.timing.endingSeconds)) state.outcome = state.ending.outcome;
    return;
  }

  giveExtraLives(tick, campaign);
  if (state.lives === 0) end('lost');
  else if (isOver && campaign.levels > 0 && state.level >= campaign.levels) end('won');
  else if (isOver) enterLevel(state, content, campaign, state.level + 1);
}
