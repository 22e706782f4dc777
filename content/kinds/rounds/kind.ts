import { partCustomHelp } from '../../fields/help.ts';
import { lookHelp } from '../../fields/look-help.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { checkedShare } from '../patterns/checks.ts';
import { checkPattern, checkRound } from './checks.ts';
import { roundDescriber } from './diff.ts';
import { comesBack } from './home.ts';
import { format } from './schema.ts';

export const roundKind = defineKind(format, {
  singular: 'bonus round',
  plural: 'Bonus rounds',
  showsName: true,
  isUnplayed: (_item, [key]) => key === 'look',
  whyIdle({ streak, look }, [, key]) {
    if (key === 'hitsPerStep' || key === 'streak')
      return streak.maxMultiplier === 1 && 'while the highest multiplier is 1';
    if (key === 'starColor' || key === 'starSpeed') return look.stars === 0 && 'without stars';
    if (key === 'shimmerColor') return look.shimmerSeconds === 0 && 'while the trail has no length';
    return key === 'tintPercent' && !look.tint && 'without a tint';
  },
  whyUnread: (_round, [key, inner], { id, content }) =>
    key === 'laterCycles' && !inner && !comesBack(content, id) && 'until a campaign comes back to this round',
  summary: 'Waves on a timeline, with their scoring and texts. Nothing can harm the player.',
  checks: [
    defineCheck({
      on: 'rounds',
      reads: ['field', 'patterns', 'stages', 'campaigns', 'ships', 'sprites', 'menus'],
      run: checkRound,
    }),
    defineCheck({
      on: 'patterns',
      reads: ['field', 'rounds', 'attacks', 'stages', 'campaigns', 'ships', 'sprites', 'menus'],
      among: checkedShare,
      run: (content, id) => checkPattern(content, id),
    }),
  ],
  describer: roundDescriber,
  help: {
    ship: ['Ship', "The player's ship when the round is played alone. A campaign flies its own."],
    alienBox: ['Alien hit box', 'The box round an alien that a bullet must touch.'],
    waves: [
      'Waves',
      'Each plays one pattern. They may overlap.',
      {
        pattern: ['Pattern', 'What this wave flies.'],
        startSeconds: ['Starts at', 'Counted from the end of the opening.'],
        sprite: ['Sprite', "How this wave's aliens look."],
        custom: partCustomHelp,
      },
    ],
    scoring: [
      'Scoring',
      'Points during the round, and the bonus after it.',
      {
        pointsPerHit: ['Each hit', 'Scored at once.'],
        bonusPerHit: ['Bonus per hit', 'Added in the results.'],
        perfectBonus: ['Perfect bonus', 'Replaces the bonus when every alien was hit.'],
      },
    ],
    streak: [
      'Streak',
      'A multiplier on hits that follow each other without a miss. A bullet that leaves the screen is a miss.',
      {
        maxMultiplier: ['Up to', 'The highest multiplier. 1 turns streaks off.'],
        hitsPerStep: ['Hits per step', 'The multiplier rises by one after this many.'],
      },
    ],
    laterCycles: [
      'Later cycles',
      'Each time a campaign comes back to this round.',
      {
        fasterPercent: ['Faster', 'Added to the speed of every flight.'],
        tighterPercent: ['Tighter', 'Added to the rate at which ships enter.'],
      },
    ],
    timing: [
      'Timing',
      'Before and after the waves.',
      {
        openingSeconds: ['Opening', 'How long the title shows before the first wave.'],
        resultsSeconds: ['Results', 'How long the results show, the count included.'],
        countUpSeconds: ['Count-up', 'How long the bonus counts up before it is added to the score.'],
      },
    ],
    texts: [
      'Texts',
      'Each may use {score}, {hits}, {total}, {bonus} and {multiplier}.',
      {
        title: ['Title', 'The first line of the opening.'],
        subtitle: ['Subtitle', 'The second line of the opening.'],
        hud: ['HUD', 'Stands at the top in place of the level.'],
        score: ['Score', 'At the top left. {score} is the score.'],
        tally: ['Tally', 'At the top right. {hits} of {total} aliens so far.'],
        streak: ['Streak', 'Shows while the multiplier is above 1.'],
        complete: ['Complete', 'The heading of the results.'],
        hits: ['Hits', 'In the results: {hits} of {total} aliens.'],
        perfect: ['Perfect', 'Replaces the hits when every alien was hit.'],
        bonus: ['Bonus', 'In the results. {bonus} counts up.'],
      },
    ],
    sounds: [
      'Sounds',
      'What the round plays.',
      {
        opening: ['Opening', 'With the title.'],
        hit: ['Hit', 'When an alien explodes.'],
        fanfare: ['Fanfare', 'With the results.'],
        perfect: ['Perfect', 'Replaces the fanfare when every alien was hit.'],
      },
    ],
    look: [
      'Look',
      'Colours and effects. None of them changes play.',
      {
        tint: ['Tint', 'A colour washed over the background.'],
        tintPercent: ['Tint strength', 'How much of it shows.'],
        ...lookHelp,
        shimmerColor: ['Shimmer colour', 'Of the trail behind each alien.'],
        shimmerSeconds: ['Shimmer length', 'How much of its past flight the trail covers.'],
      },
    ],
  },
});
