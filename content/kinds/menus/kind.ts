import { lookHelp, textLookHelp } from '../../fields/look-help.ts';
import { defineKind } from '../../project/kind.ts';
import { format } from './schema.ts';
import { usualTexts } from './usual-texts.ts';

export const menuKind = defineKind(format, {
  singular: 'menu',
  plural: 'Menus',
  isUnplayed: (_item, [key]) => key === 'look',
  usualTexts,
  whyIdle({ intro, tutorial }, [key, at, inner]) {
    if (key === 'texts' && tutorial.length === 0)
      return at === 'tutorial'
        ? 'without a tutorial'
        : at === 'skip' && intro.length === 0 && 'without an intro or a tutorial';
    return (
      key === 'intro' &&
      /^(from|to|effect)/.test(String(inner)) &&
      !intro[Number(at)]?.sprite &&
      'without a sprite'
    );
  },
  summary: 'All that stands around a shipped game: its title screen, intro, tutorial and buttons.',
  help: {
    plays: ['Game', 'The campaign, round, dungeon or board that it stands around.'],
    title: ['Title', "With none, the game's name."],
    subtitle: ['Subtitle', 'Under the title.'],
    hint: ['Hint', 'At the foot of the title screen: how to play. With none, the controls of its game.'],
    logo: ['Logo', 'Above the title.', { unset: 'None' }],
    button: [
      'Button',
      'Stretched behind each button, with its corners kept. A second frame shows the one that is chosen.',
    ],
    intro: [
      'Intro',
      'Beats that play before the game, and may overlap. The player can skip them.',
      {
        startSeconds: ['Starts at', 'From the start of the intro.'],
        seconds: ['Lasts', 'How long it shows.'],
        text: ['Text', 'Low on the screen.'],
        sprite: [
          'Sprite',
          'It moves and grows evenly. Later beats are drawn over earlier ones.',
          { unset: 'None' },
        ],
        from: ['From', 'Where the sprite begins.'],
        to: ['To', 'Where it ends.'],
        fromScale: ['From size', 'Times its own.'],
        toScale: ['To size', 'Times its own.'],
        effect: [
          'Effect',
          'A burst blows the sprite apart as the beat ends.',
          { none: 'None', shake: 'Shake', spin: 'Spin', burst: 'Burst' },
        ],
        sound: ['Sound', 'Plays as the beat begins.', { unset: 'None' }],
      },
    ],
    tutorial: [
      'Tutorial',
      "Shown over a player's first game, which waits for their first move.",
      {
        text: ['Text', 'What to do.'],
        until: [
          'Until',
          'What the player does to get to the next step. A fling is a drag that is let go, or a key that is.',
          { move: 'Steer', press: 'Press', drag: 'Fling', score: 'Score' },
        ],
      },
    ],
    texts: [
      'Texts',
      "The menus' words.",
      {
        play: ['Play', 'On the title screen.'],
        tutorial: ['Tutorial', 'Plays with the tutorial again.'],
        scores: ['High scores', 'A button, and its heading.'],
        settings: ['Settings', 'A button, and its heading.'],
        resume: ['Resume', 'While paused.'],
        retry: ['Retry', 'While paused, and at the end.'],
        quit: ['Quit', 'Back to the title screen.'],
        back: ['Back', 'Leaves the settings or the high scores.'],
        skip: ['Skip', 'Ends the intro or the tutorial.'],
        volume: ['Volume', 'A setting.'],
        shake: ['Screen shake', 'A setting.'],
        flashes: ['Reduce flashing', 'A setting.'],
        fps: ['FPS counter', 'A setting.'],
        fullScreen: ['Full screen', 'A setting.'],
        won: ['Won', 'The heading at the end.'],
        lost: ['Lost', 'The heading at the end.'],
        best: ['New best', 'For a score above all earlier ones.'],
        saveRuns: ['Save runs', 'The button that a game for play-testers has.', { unset: 'Save my runs' }],
      },
    ],
    look: ['Look', 'Of the menus and the intro.', { ...textLookHelp, starColor: lookHelp.starColor }],
  },
});
