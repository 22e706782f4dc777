import { type Address, own, splitAddress } from '../../../content/data/address.ts';
import { refuse } from '../../../content/data/problem.ts';
import { lastLevel } from '../../../content/kinds/campaigns/levels.ts';
import { USUAL_HINTS } from '../../../content/kinds/menus/usual-texts.ts';
import { tooIntricate } from '../../../content/kinds/patterns/path-pieces.ts';
import { patternsFlownBy } from '../../../content/kinds/rounds/home.ts';
import { homeCampaign } from '../../../content/kinds/stages/home.ts';
import { createRng } from '../../../content/math/rng.ts';
import { clamp } from '../../../content/math/vector.ts';
import { type Content, isOwnKind } from '../../../content/pack/content.ts';
import { roundInput } from '../../core/input.ts';
import type { Rules } from '../../core/rules.ts';
import { adoptBonus, startBonus, stepBonus } from './bonus.ts';
import { adoptCampaign, campaignOf, isShipFlying, playedShip, stageFor, stepCampaign } from './campaign.ts';
import { fireGun, moveShip, powerUp, wearOffPowerUps } from './gun.ts';
import { adoptRaid, startRaid } from './raid.ts';
import { createScene } from './scene.ts';
import type { ShooterEvent, ShooterState } from './state.ts';

const AT_REST = roundInput({});

declare module '../../core/rules.ts' {
  interface StartOptions {
    /** A campaign's first level. */
    level?: number;
    /** The ids of pickups that are already active. */
    pickups?: readonly string[];
    health?: number;
  }
}

// A project may have had a kind of that name first.
const canPlay = (content: Content, play: Address) => !isOwnKind(content, splitAddress(play).kind);

function faultIn(content: Content, play: Address): string | undefined {
  const { kind, id } = splitAddress(play);
  const level = kind === 'campaigns' && content.campaigns[id]?.order?.find((each) => !canPlay(content, each));
  return level
    ? `plays ${level}, which is of the project's own kind`
    : tooIntricate(content, patternsFlownBy(content, play));
}

export const rules: Rules<ShooterState, ShooterEvent> = {
  id: 'shooter',
  rulesVersion: 1,
  plays: ['campaigns', 'stages', 'rounds', 'patterns'],
  controls: USUAL_HINTS.campaigns,

  canPlay,

  obstacle(content, play) {
    const fault = faultIn(content, play);
    return fault && `${play} ${fault}`;
  },

  start(content, { play, seed, from: { level: wanted = 1, pickups = [], health } = {} }) {
    if (!Number.isInteger(wanted) || wanted < 1)
      throw new RangeError(`The level must be a whole number from 1, not ${wanted}.`);
    const fault = faultIn(content, play);
    if (fault) refuse(fault, '', play);
    const { kind, id } = splitAddress(play);
    const campaign = kind === 'campaigns' ? content.campaigns[id] : undefined;
    const level = Math.min(wanted, campaign ? lastLevel(campaign) : Infinity);
    const lone =
      kind === 'stages' ? startRaid(content, id, 'fight', clamp(health ?? 1, 0.001, 1)) : undefined;
    const x = content.field.width / 2;
    const state: ShooterState = {
      tick: 0,
      score: 0,
      outcome: undefined,
      campaign: campaign && id,
      level,
      lives: (lone ? homeCampaign(content, id) : campaign)?.lives ?? 1,
      rewardedScore: 0,
      player: { x, previousX: x, reloadTicks: 0, downTicks: 0, safeTicks: 0 },
      bullets: [],
      powerUps: [],
      stage: campaign ? stageFor(content, campaign, level) : (lone ?? startBonus(content, play, 0)),
      ending: undefined,
      combat: createRng(seed, 'combat'),
      loot: createRng(seed, 'loot'),
      pity: {},
    };
    // As after a swap, a pickup that the pack does not have is left out.
    for (const pickup of pickups)
      if (own(content.pickups, pickup)) powerUp(state, pickup, content.pickups[pickup]!);
    return state;
  },

  step(state, content, input, emit) {
    state.tick++;
    const tick = { state, content, ship: playedShip(state, content), emit };
    const given = isShipFlying(state) ? input : AT_REST;
    moveShip(tick, given);
    fireGun(
      tick,
      (given.fire || given.pointerDown || given.moveY < -0.5) &&
        state.stage.phase !== 'results' &&
        !state.ending,
    );
    wearOffPowerUps(state);
    const campaign = campaignOf(state, content);
    if (campaign) stepCampaign(tick, campaign);
    else if (state.stage.type === 'bonus' && stepBonus(tick, state.stage)) state.outcome = 'won';
  },

  adopt(state, content, before) {
    const { stage } = state;
    const campaign = own(content.campaigns, state.campaign);
    if (campaign) adoptCampaign(state, content, campaign, campaignOf(state, before)!);
    if (state.stage === stage && stage.type === 'bonus') adoptBonus(stage, content, before);
    if (state.stage === stage && stage.type === 'raid') adoptRaid(stage, content, before);
    state.powerUps = state.powerUps.filter(({ pickup }) => own(content.pickups, pickup));
  },

  createScene,
};
