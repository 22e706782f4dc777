import { lookHelp } from '../../fields/look-help.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { checkCampaign, checkOwnStages } from './checks.ts';
import { campaignCourse } from './course.ts';
import { isOrdered, RISING_KEYS } from './levels.ts';
import { format } from './schema.ts';

export const campaignKind = defineKind(format, {
  singular: 'campaign',
  plural: 'Campaigns',
  showsName: true,
  handsOut: (_campaign, [key]) => (key === 'drops' ? { how: 'kill', only: 'pickups' } : undefined),
  course: campaignCourse,
  isUnplayed: (campaign, [key, inner]) =>
    key === 'look' || (isOrdered(campaign) && (RISING_KEYS.includes(String(key)) || inner === 'table')),
  summary:
    'The whole arcade shooter: a list of stages and bonus rounds, or levels that grow harder by themselves.',
  checks: [
    defineCheck({
      on: 'campaigns',
      reads: ['field', 'patterns', 'rounds', 'stages', 'ships', 'tables', 'upgrades'],
      run: checkCampaign,
    }),
    defineCheck({ on: 'campaigns', reads: ['kinds'], findsErrors: true, run: checkOwnStages }),
  ],
  help: {
    ship: ['Ship', "The player's ship, in the bonus rounds too."],
    lives: ['Lives', 'Ships at the start, the one in play included.'],
    extraLifePoints: ['Extra life every', 'A life for each multiple of this score. 0 for none.'],
    order: [
      'Order',
      'Stages and bonus rounds, played once through. With none, the levels are made from the formation, and grow harder.',
    ],
    levels: ['Levels', 'Clearing the last one wins. 0 goes on for ever.'],
    bonus: [
      'Bonus rounds',
      'A bonus round uses up its level number.',
      {
        every: ['Every', 'Each level divisible by this is a bonus round.'],
        rounds: ['Rounds', 'Played in this order, and then again. With none, every level is ordinary.'],
      },
    ],
    drops: [
      'Drops',
      'Pickups that fall from kills in ordinary levels.',
      {
        table: ['Table', 'Rolled once for each kill. Give it a "nothing" row to make drops rare.'],
        fallSpeed: ['Fall speed', 'How fast a drop falls.'],
        box: ['Catch box', 'The ship collects a drop when it touches this.'],
      },
    ],
    formation: [
      'Formation',
      'The block of aliens in an ordinary level.',
      {
        columns: ['Columns', 'In level 1.'],
        spacing: ['Spacing', 'From each alien to the next. Columns close up if the field is too narrow.'],
        top: ['Top row', 'From the top of the field.'],
        sway: ['Sway', 'How far it moves to each side, where there is room.'],
        swaySeconds: ['Sway time', 'There and back.'],
        arriveSeconds: ['Arrival', 'How long an alien takes to drop to its place.'],
        alienBox: ['Alien hit box', 'For bullets, and for crashes with the ship.'],
      },
    ],
    aliens: [
      'Alien types',
      'From the top of the formation down.',
      {
        sprite: ['Sprite', 'How this type looks.'],
        rows: ['Rows', 'How many rows it fills.'],
        hitPoints: ['Hit points', 'Bullets that it takes.'],
        points: ['Points', 'For a kill in the formation.'],
        swoopPoints: ['Swooping', 'For a kill during a swoop.'],
      },
    ],
    fire: [
      'Enemy fire',
      'The lowest alien of a column fires, and so does one that swoops.',
      {
        shotsPerSecond: ['Fire rate', 'Of the whole formation in level 1, on average.'],
        bulletSpeed: ['Bullet speed', 'In level 1.'],
        aimDegrees: ['Aim', 'How far from straight down a shot may turn toward the ship.'],
        bulletBox: ['Bullet box', "A bullet's hit box."],
        sprite: ['Sprite', 'How a bullet looks.'],
        sound: ['Sound', 'Plays with each shot.'],
      },
    ],
    swoops: [
      'Swoops',
      'Aliens leave the formation, fly a pattern, and drop back in from the top.',
      {
        everySeconds: ['Every', 'In level 1, on average.'],
        patterns: [
          'Patterns',
          'One is picked at random, and mirrored half the time. Each of its ships is flown by an alien, which merges into the path from its own place.',
        ],
        sound: ['Sound', 'Plays as a swoop begins.'],
      },
    ],
    ufo: [
      'UFO',
      'Passes above the formation and harms nobody.',
      {
        everySeconds: ['Every', 'The wait before each pass, on average. 0 for no UFO.'],
        speed: ['Speed', 'In level 1.'],
        top: ['Height', 'From the top of the field.'],
        points: ['Points', 'For hitting it.'],
        box: ['Hit box', 'The box that a bullet must touch.'],
        sprite: ['Sprite', 'How it looks.'],
        sound: ['Sound', 'Plays as it enters.'],
      },
    ],
    rise: [
      'Rise per level',
      'How ordinary levels grow harder.',
      {
        ratePercent: ['Rates', "Of level 1's rates of fire and of swoops, added with each level."],
        speedPercent: ['Speeds', "Of level 1's speeds, added with each level."],
        levelsPerColumn: ['Column every', 'The formation gains a column this often.'],
        maxColumns: ['Most columns', 'It grows no wider than this.'],
        untilLevel: ['Until level', 'Later levels are like this one.'],
      },
    ],
    timing: [
      'Timing',
      'Between the fights.',
      {
        openingSeconds: ['Opening', "How long the level's name shows."],
        clearedSeconds: [
          'After a level',
          'The least rest after the last kill. Falling drops are waited for.',
        ],
        respawnSeconds: ['Respawn', 'From a death to the next ship.'],
        safeSeconds: ['Safe for', 'How long a new ship blinks and cannot be harmed.'],
        endingSeconds: ['Ending', 'How long the last text shows before the game is over.'],
      },
    ],
    texts: [
      'Texts',
      'Each may use {level}, {score} and {lives}.',
      {
        level: ['Level', 'Opens a level, and stands at the top.'],
        score: ['Score', 'At the top left, and under the last text.'],
        lives: ['Lives', 'At the top right.'],
        extraLife: ['Extra life', 'Floats up when one is earned.'],
        lost: ['Lost', 'When the last life is gone.'],
        won: ['Won', 'When the last level is cleared.'],
      },
    ],
    sounds: [
      'Sounds',
      'What ordinary levels play.',
      {
        opening: ['Opening', "With the level's name."],
        hit: ['Kill', 'When an alien or the UFO explodes.'],
        graze: ['Graze', 'When an alien is hit and survives.'],
        death: ['Death', 'When the ship explodes.'],
        extraLife: ['Extra life', 'When one is earned.'],
        lost: ['Lost', 'When the last life is gone.'],
        won: ['Won', 'When the last level is cleared.'],
      },
    ],
    look: ['Look', 'Colours and effects in ordinary levels. None of them changes play.', lookHelp],
  },
});
