import { shipOf } from '../builtin/resolve.ts';
import type { Campaign } from '../kinds/campaign.ts';
import type { Content } from '../kinds/kinds.ts';
import { outcomesOf } from '../odds/table-odds.ts';
import { rowTypes } from '../sample/levels.ts';
import type { Warning } from './finding.ts';

export function checkCampaign(content: Content, id: string): Warning<Campaign>[] {
  const campaign = content.campaigns[id]!;
  const { formation, drops } = campaign;
  const warnings: Warning<Campaign>[] = [];

  const ship = shipOf(content, campaign.ship);
  const lowestRow = formation.top + (rowTypes(campaign).length - 1) * formation.spacing.height;
  if (lowestRow > content.field.height - ship.altitude - ship.hitBox.height / 2) {
    const message = `the lowest row, at ${Math.round(lowestRow)} px, is below the gun, so a level may never be cleared`;
    warnings.push({ check: 'out-of-reach', path: 'formation.top', message });
  }

  const outcomes = drops.table === undefined ? [] : outcomesOf(content, drops.table);
  const stray = outcomes.find((address) => !address.startsWith('pickups/'));
  if (stray)
    warnings.push({
      check: 'not-a-pickup',
      path: 'drops.table',
      message: `can give ${stray}, which is not a pickup and so never falls`,
    });
  return warnings;
}
