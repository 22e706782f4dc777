import { own } from '../../data/address.ts';
import { counted } from '../../data/words.ts';
import { matchedEntries } from '../../diff/match.ts';
import { nameIn } from '../../diff/values.ts';
import { figure, figures, fromTo, measured } from '../../diff/words.ts';
import type { Content } from '../../pack/content.ts';
import type { Comparison, Describer } from '../../project/describer.ts';
import { fliesTheSame, patternSeconds, speedChange } from '../patterns/diff.ts';
import { shipCount } from '../patterns/formation.ts';
import type { Round, Wave } from './schema.ts';
import { scoreOf } from './score.ts';

const patternOf = (wave: Wave) => wave.pattern;

function waveEffects(before: Wave, after: Wave, comparison: Comparison): string[] {
  const older = own(comparison.before.patterns, before.pattern);
  const newer = own(comparison.after.patterns, after.pattern);
  if (!older || !newer || fliesTheSame(older, newer)) return [];
  const more = shipCount(newer) - shipCount(older);
  const effects = [
    ...speedChange(older, newer, comparison).map((change) => `is ${change}`),
    ...(more === 0
      ? []
      : [
          `${more > 0 ? 'gains' : 'loses'} ${counted(Math.abs(more), 'ship')} (${fromTo(shipCount(older), shipCount(newer))})`,
        ]),
  ];
  if (effects.length > 0 || before.pattern !== after.pattern) return effects;
  const lasting = measured('lasts', patternSeconds(older), patternSeconds(newer), 's');
  return lasting.length > 0
    ? lasting
    : [`flies differently: ${nameIn(comparison.after, `patterns/${after.pattern}`)} was edited`];
}

/** None for an add-on's round that plays a pattern of another pack. */
function totalsOf(round: Round, { patterns }: Content) {
  let [ships, seconds] = [0, 0];
  for (const wave of round.waves) {
    const pattern = own(patterns, wave.pattern);
    if (!pattern) return undefined;
    ships += shipCount(pattern);
    seconds = Math.max(seconds, wave.startSeconds + patternSeconds(pattern));
  }
  return { ships, seconds, perfect: scoreOf(round, ships, ships).total };
}

export const roundDescriber: Describer<Round> = {
  lists: {
    waves: {
      key: patternOf,
      summary: (wave: Wave, content) =>
        `${nameIn(content, `patterns/${wave.pattern}`)} at ${figure(wave.startSeconds)} s`,
    },
  },
  fields: {
    'waves[].startSeconds': (before: number, after: number) => [
      `starts ${figures(0, Math.abs(after - before))[1]} s ${after > before ? 'later' : 'earlier'} (${fromTo(before, after, 's')})`,
    ],
  },
  effects: {
    isReached: ({ waves }, { edited }) => waves.some(({ pattern }) => edited.has(`patterns/${pattern}`)),
    describe(before, after, comparison) {
      const waves = matchedEntries(before.waves, after.waves, patternOf).flatMap(([older, newer, index]) =>
        waveEffects(older, newer, comparison).map((effect) => `Wave ${index + 1} ${effect}`),
      );
      const [older, newer] = [totalsOf(before, comparison.before), totalsOf(after, comparison.after)];
      if (!older || !newer) return waves;
      return [
        ...waves,
        ...measured('Ships in all', older.ships, newer.ships),
        ...measured('The waves last', older.seconds, newer.seconds, 's'),
        ...measured('Perfect score', older.perfect, newer.perfect, 'pts'),
      ];
    },
  },
};
