// The ship and the look that apply now: the campaign's, or those of a round.

import type { Look } from '../../../content/fields/look.ts';
import type { Ship } from '../../../content/kinds/ships/schema.ts';
import { shipOf } from '../../../content/kinds/ships/ship.ts';
import type { Content } from '../../../content/pack/content.ts';
import { planOf } from './bonus.ts';
import { campaignOf } from './campaign.ts';
import type { ShooterState } from './state.ts';

/** The item that the present stage takes its look and sounds from. */
export const stageItem = (state: ShooterState, content: Content) =>
  state.stage.type === 'bonus' ? planOf(content, state.stage).round : campaignOf(state, content)!;

export const lookOf = (state: ShooterState, content: Content): Look => stageItem(state, content).look;

export const playedShip = (state: ShooterState, content: Content): Ship =>
  shipOf(content, (campaignOf(state, content) ?? stageItem(state, content)).ship);

export const isShipFlying = ({ player, lives }: ShooterState): boolean => player.downTicks === 0 && lives > 0;
