import type { Content } from '../kinds/kinds.ts';
import type { Round } from '../kinds/round.ts';
import { own } from '../pack/address.ts';
import { shipCount } from '../sample/formation.ts';
import { scoreOf } from '../sample/score.ts';
import type { Warning } from './finding.ts';

export function checkRound(content: Content, id: string): Warning<Round>[] {
  const round = content.rounds[id]!;
  if (round.waves.length === 0) return [{ check: 'empty', path: 'waves', message: 'has no waves yet' }];
  const ships = round.waves.reduce((sum, wave) => {
    const pattern = own(content.patterns, wave.pattern);
    return sum + (pattern ? shipCount(pattern) : 0);
  }, 0);
  const [perfect, oneShort] = [scoreOf(round, ships, ships).total, scoreOf(round, ships - 1, ships).total];
  if (ships === 0 || perfect >= oneShort) return [];
  const message = `a perfect round scores ${perfect}, less than the ${oneShort} for missing one alien`;
  return [{ check: 'perfect-pays-less', path: 'scoring.perfectBonus', message }];
}
