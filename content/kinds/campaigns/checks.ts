import { type Content, isOwnKind, nameAt } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { unplayable } from '../rounds/checks.ts';
import { roundsReached } from '../rounds/home.ts';
import { muzzleY, shipOf } from '../ships/ship.ts';
import { outcomesOf } from '../tables/table-odds.ts';
import { isOrdered, ordinaryLevel, rowTypes } from './levels.ts';
import type { Campaign } from './schema.ts';

type Read = Pick<
  Content,
  'field' | 'campaigns' | 'patterns' | 'rounds' | 'stages' | 'ships' | 'tables' | 'upgrades'
>;

/** @check {campaigns} never-comes-up The campaign ends before one of its bonus rounds. */
function unreachedRounds(content: Read, campaign: Campaign): Warning<Campaign>[] {
  const { levels, bonus } = campaign;
  const reached = new Set(roundsReached(campaign));
  return bonus.rounds.flatMap((round, index) =>
    reached.has(round)
      ? []
      : {
          check: 'never-comes-up',
          path: `bonus.rounds[${index}]`,
          message: `${nameAt(content, `rounds/${round}`)} never comes up: it would be level ${(index + 1) * bonus.every}, and the last is ${levels}`,
        },
  );
}

/**
 * The address exists, so no reference is broken. A game of the user's own may know what to do with it, and mute this.
 * @check {campaigns} own-stage The order names an item of the project's own kind `stages`. This one is an error.
 */
export const checkOwnStages = (
  content: Pick<Content, 'campaigns' | 'kinds'>,
  id: string,
): Warning<Campaign>[] =>
  (content.campaigns[id]!.order ?? []).flatMap((address, index) =>
    address.startsWith('stages/') && isOwnKind(content, 'stages')
      ? {
          check: 'own-stage',
          severity: 'error',
          path: `order[${index}]`,
          message: `${address} is of the project's own kind "stages", which the shooter cannot play`,
        }
      : [],
  );

/**
 * @check {campaigns} out-of-reach The formation's lowest row is below the gun.
 * @check {campaigns} not-a-pickup The drop table can give something that cannot fall.
 * @check {campaigns} overlap The formation's columns do not fit the field.
 */
export function checkCampaign(content: Read, id: string): Warning<Campaign>[] {
  const campaign = content.campaigns[id]!;
  const intricate = unplayable<Campaign>(content, `campaigns/${id}`);
  if (isOrdered(campaign)) return intricate;
  const { formation, drops } = campaign;
  const warnings = [...intricate, ...unreachedRounds(content, campaign)];

  const ship = shipOf(content, campaign.ship);
  const lowestRow = formation.top + (rowTypes(campaign).length - 1) * formation.spacing.height;
  if (lowestRow > muzzleY(ship, content.field)) {
    const message = `the lowest row, at ${Math.round(lowestRow)} px, is below the gun, so a level may never be cleared`;
    warnings.push({ check: 'out-of-reach', path: 'formation.top', message });
  }

  const outcomes = drops.table === undefined ? [] : outcomesOf(content, drops.table);
  const [stray, ...more] = outcomes.filter((address) => !address.startsWith('pickups/'));
  if (stray) {
    const message = `only pickups fall, but tables/${drops.table} can give ${stray}${more.length > 0 ? ` and ${more.length} more like it` : ''}`;
    warnings.push({ check: 'not-a-pickup', path: 'drops.table', message });
  }

  const { columns } = ordinaryLevel(campaign, campaign.levels || Infinity);
  if ((columns + 0.5) * formation.alienBox.width > content.field.width) {
    const path = columns > formation.columns ? 'rise.maxColumns' : 'formation.columns';
    warnings.push({
      check: 'overlap',
      path,
      message: `${columns} columns do not fit the field, so the aliens overlap`,
    });
  }
  return warnings;
}
