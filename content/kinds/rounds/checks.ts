import { own } from '../../data/address.ts';
import { withValueAt } from '../../data/path.ts';
import { type Content, nameAt } from '../../pack/content.ts';
import type { Warning } from '../../project/finding.ts';
import { campaignsPlaying, shipsFlying } from '../campaigns/levels.ts';
import { unplayable } from '../patterns/checks.ts';
import { shipCount } from '../patterns/formation.ts';
import { shipName } from '../ships/checks.ts';
import type { Round } from './schema.ts';
import { scoreOf } from './score.ts';

function perfectPaysLess(content: Content, round: Round): Warning<Round>[] {
  const ships = round.waves.reduce((sum, wave) => {
    const pattern = own(content.patterns, wave.pattern);
    return sum + (pattern ? shipCount(pattern) : 0);
  }, 0);
  const [perfect, oneShort] = [scoreOf(round, ships, ships).total, scoreOf(round, ships - 1, ships).total];
  if (ships === 0 || perfect >= oneShort) return [];
  const message = `a perfect round scores ${perfect}, less than the ${oneShort} for missing one alien`;
  return [{ check: 'perfect-pays-less', path: 'scoring.perfectBonus', message }];
}

/** A play-test of the round alone would then not be what players get. */
function otherShip(content: Content, id: string): Warning<Round>[] {
  const round = content.rounds[id]!;
  const campaign = campaignsPlaying(content, id).find((each) => content.campaigns[each]!.ship !== round.ship);
  if (campaign === undefined) return [];
  const { ship } = content.campaigns[campaign]!;
  const name = shipName(content, ship);
  return [
    {
      check: 'other-ship',
      path: 'ship',
      message: `plays alone with ${shipName(content, round.ship)}, but ${nameAt(content, `campaigns/${campaign}`)} flies it with ${name}`,
      fix:
        shipsFlying(content, id).length === 1
          ? { label: `Use ${name}`, apply: () => withValueAt(round, ['ship'], ship) }
          : undefined,
    },
  ];
}

export function checkRound(content: Content, id: string): Warning<Round>[] {
  const round = content.rounds[id]!;
  if (round.waves.length === 0) return [{ check: 'empty', path: 'waves', message: 'has no waves yet' }];
  return [
    ...unplayable<Round>(content, `rounds/${id}`),
    ...perfectPaysLess(content, round),
    ...otherShip(content, id),
  ];
}
