import { nameIn } from '../../diff/values.ts';
import { figure } from '../../diff/words.ts';
import { xAndY } from '../../fields/fields.ts';
import type { Help } from '../../fields/help.ts';
import { roomLookHelp, textLookHelp } from '../../fields/look-help.ts';
import type { Content } from '../../pack/content.ts';
import type { Describer } from '../../project/describer.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { artChoiceHelp } from '../tiles/art-help.ts';
import { checkBoard } from './checks.ts';
import { type Board, format, type SpawnRule } from './schema.ts';

const snake: Help<Board['player']> = {
  name: ['Name', 'In the ranking, and for {snake} in messages.'],
  color: ['Colour', 'Of its body and its messages.'],
};

function sentenceOf(rule: SpawnRule, content: Content): string {
  const { region, cap } = rule;
  const what = `${rule.count} ${nameIn(content, `pickups/${rule.pickup}`)}`;
  const eaten = rule.of && nameIn(content, `pickups/${rule.of}`);
  const wordings: Record<SpawnRule['when'], string> = {
    keep: `keep ${what}`,
    every: `every ${rule.every} ${eaten ?? 'of anything'} eaten by ${rule.by === 'each' ? 'one snake' : 'anyone'}, spawn ${what}`,
    timer: `every ${figure(rule.seconds)} s, spawn ${what}`,
    chance: `for ${figure(rule.chance)}% of ${eaten ?? 'anything'} eaten, spawn ${what}`,
  };
  const where = region ? ` in ${region.width} × ${region.height} cells at ${region.x}, ${region.y}` : '';
  return `“${wordings[rule.when]}${where}${cap > 0 ? `, up to ${cap} at a time` : ''}”`;
}

const boardDescriber: Describer<Board> = {
  lists: { rules: { key: (rule: SpawnRule) => rule.pickup, readsWhole: true, summary: sentenceOf } },
};

export const boardKind = defineKind(format, {
  singular: 'board',
  plural: 'Boards',
  showsName: true,
  handsOut: (_board, path) => (path[0] === 'rules' && path[2] === 'pickup' ? { how: 'spawn' } : undefined),
  isUnplayed: (_item, [key]) => key === 'look',
  whyIdle: ({ bots }, [key]) => key === 'botLapses' && bots.length === 0 && 'without bots',
  summary: 'A snake game: its arena, its snakes, and the rules by which pickups appear.',
  checks: [defineCheck({ on: 'boards', reads: ['rooms', 'tiles', 'pickups'], run: checkBoard })],
  describer: boardDescriber,
  help: {
    room: [
      'Arena',
      'A room. Solid and harmful cells are walls, and snakes begin on its start markers.',
      { unset: 'Built-in' },
    ],
    cellSize: [
      'Cell size',
      "How many of a sprite's pixels make a cell. The board is then fitted to the field, and a large one scrolls.",
    ],
    speed: ['Speed', 'Of every snake.'],
    length: ['Start length', 'Also after a crash.'],
    respawnSeconds: ['Respawn after', 'How long a snake that crashed is gone. It keeps its score.'],
    botLapses: [
      'Bot lapses',
      'The share of moves on which a bot forgets the fruit and only keeps safe. At 0, bots play their best.',
    ],
    player: ['Player', "The person's snake.", snake],
    bots: ['Bots', 'The other snakes.', snake],
    rules: [
      'Spawn rules',
      'When pickups appear. One that finds no free cell waits for one.',
      {
        when: [
          'Kind of rule',
          'Keep a number on the board; count what is eaten; go by the clock; or roll when something is eaten.',
          { keep: 'Keep', every: 'Every', timer: 'On a timer', chance: 'By chance' },
        ],
        every: ['Every', 'It fires whenever the count reaches a multiple of this.'],
        of: ['Eaten pickup', 'What is counted, or rolled for.', { unset: 'of anything' }],
        by: [
          'Counted for',
          'All snakes together, or each on its own.',
          { anyone: 'anyone', each: 'one snake' },
        ],
        seconds: ['Interval', 'It fires whenever the time played reaches a multiple of this.'],
        chance: ['Chance', 'Rolled once for each pickup eaten.'],
        count: ['How many', 'To spawn, or to keep on the board.'],
        pickup: ['Spawned pickup', 'What appears.'],
        cap: [
          'Cap',
          'It spawns none beyond this many on the board, and does not make up for them later. 0 for no cap.',
        ],
        region: [
          'Region',
          'Where they appear. With none, anywhere.',
          {
            ...xAndY<readonly [string, string]>(['Column', 'Of its left side.'], ['Row', 'Of its top.']),
            width: ['Width', 'In cells.'],
            height: ['Height', 'In cells.'],
          },
        ],
      },
    ],
    end: [
      'End',
      'The first of these ends the game. The player wins with a life left and no snake ahead.',
      {
        seconds: ['Time limit', '0 for none.'],
        score: [
          'Target score',
          'For any one snake. With no bots, the player must reach it to win. 0 for none.',
        ],
        lives: ['Lives', "The player's. 0 for no limit. Bots always come back."],
      },
    ],
    feel: [
      'Feel',
      'Timing and touch.',
      {
        openingSeconds: ['Opening', 'How long a snake lies still when it appears.'],
        messageSeconds: ['Messages', 'How long one shows.'],
        endingSeconds: ['Ending', 'How long the final ranking shows.'],
        swipe: ['Swipe', 'How far a finger moves for a turn.'],
      },
    ],
    texts: [
      'Texts',
      "The game's words. Each pickup has its own message.",
      {
        total: ['Global score', '{score} is that of all snakes together.'],
        you: ['You', "Points out the player's snake as it appears."],
        crash: ['Crash', "{snake} is the snake's name."],
        won: ['Won', 'Above the final ranking.'],
        lost: ['Lost', 'The same.'],
      },
    ],
    sounds: [
      'Sounds',
      'For what happens to the player.',
      {
        eat: ['Eat', 'For a pickup with no sound of its own.'],
        crash: ['Crash', "When the player's snake crashes."],
        won: ['Won', 'At the end.'],
        lost: ['Lost', 'At the end.'],
      },
    ],
    look: [
      'Look',
      'Colours and effects. None of them changes play.',
      { ...textLookHelp, ...roomLookHelp, ...artChoiceHelp },
    ],
  },
});
