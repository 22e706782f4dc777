import { type Address, own } from '../../data/address.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import { withValueAt } from '../../data/path.ts';
import { sumOf } from '../../math/vector.ts';
import { type Content, nameAt } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { allowanceFor, checkFlights } from '../patterns/checks.ts';
import { shipCount } from '../patterns/formation.ts';
import { tooIntricate } from '../patterns/path-pieces.ts';
import type { Pattern } from '../patterns/schema.ts';
import { shipName, shipOf } from '../ships/ship.ts';
import { spriteOf } from '../sprites/frames.ts';
import { campaignsPlaying, homeOfPattern, homeRoundId, patternsFlownBy, shipsFlying } from './home.ts';
import type { Round } from './schema.ts';
import { scoreOf } from './score.ts';

type Read = Pick<
  Content,
  'field' | 'patterns' | 'rounds' | 'stages' | 'campaigns' | 'ships' | 'sprites' | 'menus'
>;

/** @check {rounds} perfect-pays-less The perfect bonus is worth less than the bonus with one miss. */
function perfectPaysLess(content: Read, round: Round): Warning<Round>[] {
  const ships = sumOf(
    round.waves.flatMap((wave) => own(content.patterns, wave.pattern) ?? []).map(shipCount),
  );
  const [perfect, oneShort] = [scoreOf(round, ships, ships).total, scoreOf(round, ships - 1, ships).total];
  if (ships === 0 || perfect >= oneShort) return [];
  const message = `a perfect round scores ${perfect}, less than the ${oneShort} for missing one alien`;
  return [{ check: 'perfect-pays-less', path: 'scoring.perfectBonus', message }];
}

/**
 * A play-test of the round alone would then not be what players get.
 * @check {rounds} other-ship The round names one ship, and a campaign flies it with another. The fix takes the
 * campaign's.
 */
function otherShip(content: Read, id: string): Warning<Round>[] {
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

/** @check {rounds} empty There are no waves yet. */
export function checkRound(content: Read, id: string): Warning<Round>[] {
  const round = content.rounds[id]!;
  if (round.waves.length === 0) return [{ check: 'empty', path: 'waves', message: 'has no waves yet' }];
  return [
    ...unplayable<Round>(content, `rounds/${id}`),
    ...perfectPaysLess(content, round),
    ...otherShip(content, id),
  ];
}

/** A pattern's checks are those of a bonus wave. These do not apply to one that only dives and bullets fly. */
const ONLY_ITS_SHAPE = ['appears-on-screen', 'vanishes-on-screen', 'out-of-reach', 'too-fast'];
const ENDS_IN_A_SLOT = ONLY_ITS_SHAPE.slice(1);

/** By a pattern's id, what each of its uses makes harmless. */
const usesIn = memoByItem((stages: Content['stages'], attacks: Content['attacks']) => {
  const uses = new Map<string | undefined, string[][]>();
  const note = (pattern: string | undefined, harmless: string[]) =>
    cached(uses, pattern, () => []).push(harmless);
  for (const { waves, dives } of Object.values(stages)) {
    for (const { pattern, slots } of waves) note(pattern, slots[0] ? ENDS_IN_A_SLOT : []);
    for (const { pattern } of dives) note(pattern, ONLY_ITS_SHAPE);
  }
  for (const { script = [] } of Object.values(attacks))
    for (const { pattern } of script) note(pattern, ONLY_ITS_SHAPE);
  return uses;
});

function harmlessChecks(
  { stages, attacks }: Pick<Content, 'stages' | 'attacks'>,
  patternId: string,
): string[] {
  const uses = usesIn(stages, attacks).get(patternId) ?? [];
  return ONLY_ITS_SHAPE.filter((check) => uses[0] && uses.every((harmless) => harmless.includes(check)));
}

/** Judges a pattern with the ship that flies its first round and the sprite that it has there, on a field of any size. */
export function checkPattern(
  content: Read & Pick<Content, 'attacks'>,
  id: string,
  field = content.field,
): Warning<Pattern>[] {
  const { home, sprite } = homeOfPattern(content, id);
  const warnings = checkFlights(
    content.patterns[id]!,
    content.field,
    field,
    shipOf(content, shipsFlying(content, homeRoundId(content, id))[0]),
    spriteOf(content, sprite),
    home.alienBox,
    allowanceFor(content, content.patterns[id]!, field),
  );
  const harmless = homeRoundId(content, id) === undefined ? harmlessChecks(content, id) : [];
  return [
    ...unplayable<Pattern>(content, `patterns/${id}`),
    ...warnings.filter(({ check }) => !harmless.includes(check)),
  ];
}

/**
 * For a pattern, a round or a campaign that games refuse.
 * @check {rounds} too-intricate Its paths are past the limit, so games refuse it. Patterns and campaigns get this
 * too.
 */
export function unplayable<Item>(
  content: Omit<Read, 'ships' | 'sprites' | 'menus'>,
  address: Address,
): Warning<Item>[] {
  const fault = tooIntricate(content, patternsFlownBy(content, address));
  return fault ? [{ check: 'too-intricate', path: '', message: `cannot be played: it ${fault}` }] : [];
}
