import { partCustomHelp } from '../../fields/help.ts';
import { roomLookHelp, textLookHelp } from '../../fields/look-help.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { artChoiceHelp } from '../tiles/art-help.ts';
import { statLabels as stat } from '../upgrades/schema.ts';
import { checkDungeon } from './checks.ts';
import { dungeonCourse, zoneHanding } from './course.ts';
import { dungeonDescriber } from './diff.ts';
import { checkFlow } from './flow-checks.ts';
import { whyIdle, whyUnread } from './idle.ts';
import { dungeonOdds, forLayout, roomAppearances } from './odds.ts';
import { checkRoomInUse } from './room-checks.ts';
import { format } from './schema.ts';
import { mapsOf } from './seed-maps.ts';
import { checkUpgrade } from './upgrade-checks.ts';

export const dungeonKind = defineKind(format, {
  singular: 'dungeon',
  plural: 'Dungeons',
  showsName: true,
  isUnplayed: (_item, [key]) => key === 'look' || key === 'camera',
  whyIdle,
  whyUnread,
  summary:
    'A run of the bounce game: zones of generated rooms, the player, texts and feel. Play-tests of rooms, enemies and chests use the first dungeon by id.',
  checks: [
    defineCheck({
      on: 'dungeons',
      reads: ['dungeons', 'flows', 'rooms', 'tiles', 'tables', 'enemies', 'upgrades'],
      run: checkDungeon,
    }),
    defineCheck({
      on: 'rooms',
      reads: ['dungeons', 'flows', 'tiles', 'boards', 'tables', 'upgrades'],
      among: ({ rooms }) => forLayout(rooms),
      run: checkRoomInUse,
    }),
    defineCheck({
      on: 'flows',
      reads: ['flows', 'dungeons', 'tables', 'upgrades'],
      findsErrors: true,
      run: checkFlow,
    }),
    defineCheck({ on: 'upgrades', reads: ['dungeons'], run: checkUpgrade }),
  ],
  describer: dungeonDescriber,
  handsOut: zoneHanding,
  course: dungeonCourse,
  tasks: [dungeonOdds, roomAppearances, mapsOf],
  help: {
    cellSize: ['Cell size', "The side of one of a room's cells."],
    testRoom: [
      'Test room',
      'Where enemies, attacks, tables and upgrades are play-tested.',
      { unset: 'Built-in' },
    ],
    player: [
      'Player',
      'The ball, before any upgrade.',
      {
        hearts: [stat.hearts, 'At the start.'],
        damage: [stat.damage, 'Hit points that each hit takes from an enemy.'],
        launchSpeed: [stat.launchSpeed, 'Of a fling at full power.'],
        reloadSeconds: [stat.reloadSeconds, 'From one fling until the next is possible.'],
        mass: [stat.mass, "Against an enemy's."],
        radius: [stat.radius, "The ball's radius."],
        friction: [stat.friction, 'How fast it slows. A fling rolls its speed divided by this.'],
        bounce: [stat.bounce, 'The share of its speed that a rebound keeps.'],
        safeSeconds: [stat.safeSeconds, 'How long it cannot be hurt after being hurt.'],
        damageTaken: [stat.damageTaken, 'Multiplies all damage to it.'],
        hitSpeed: ['Hits from', 'The least speed toward an enemy at which a touch is a hit.'],
        sprite: ['Sprite', 'Scaled to its size.'],
      },
    ],
    feel: [
      'Feel',
      'Aiming, knock-back and impact.',
      {
        dragLength: ['Full drag', 'How far the pointer is dragged for full power.'],
        tapPercent: ['Tap power', 'Of a fling by a tap of a key or a button.'],
        chargeSeconds: ['Charge', 'How long a key or a button is held for full power.'],
        turnRate: ['Aim turns at', 'With keys or a stick.'],
        enemyFriction: ['Enemy friction', 'How fast a thrown enemy recovers.'],
        enemyBounce: ['Enemy bounce', 'The share of its speed that its rebound keeps.'],
        wanderSeconds: ['Wander turn', 'How long a wandering enemy keeps its direction, on average.'],
        hitStopSeconds: [
          'Hit-stop',
          'Everything freezes this long on a hit, and twice as long on a kill or a hurt.',
        ],
        shake: ['Shake', 'How far the room shakes on a hit. 0 for none.'],
        openingSeconds: ['Opening', 'Enemies hold their fire this long at the start of a room.'],
        endingSeconds: ['Ending', 'How long the last text shows before the game is over.'],
      },
    ],
    chest: [
      'Chests',
      'Touching one pauses the game and asks.',
      {
        radius: ['Size', 'Its radius.'],
        revealSeconds: ['Reveal', 'How long its contents are shown, while play goes on.'],
        sprite: ['Sprite', 'Its first frame is closed, and its last open.'],
      },
    ],
    wells: [
      'Gravity wells',
      'They bend the ball and the shots. A marker can have figures of its own.',
      {
        pull: ['Pull', 'Near the centre. It fades to nothing at the edge. Below 0, it pushes.'],
        reach: ['Reach', 'How far it is felt.'],
      },
    ],
    rewards: [
      'Rewards',
      "What a run gives, beside enemies' points and loot.",
      {
        roomPoints: ['Room cleared', 'For each room whose enemies are defeated.'],
        bossHeals: ['Boss heals', "Given back when a boss's room is cleared."],
        heartPoints: ['Heart left', 'For each heart at the victory.'],
      },
    ],
    camera: [
      'Camera',
      'It follows the ball. None of this changes play.',
      {
        leastZoom: ['Least zoom', 'A room shows whole if it fits at this scale. A larger one scrolls.'],
        lagSeconds: ['Lag', 'How long it takes to catch up. 0 for no easing.'],
        minimap: ['Minimap', 'Its side. 0 for none.'],
      },
    ],
    zones: [
      'Zones',
      'In order of play.',
      {
        id: ['Id', "What a table's conditions call it."],
        name: ['Name', 'Shown at the top of the game.'],
        custom: partCustomHelp,
        element: ['Element', 'A word of your own, shared with its enemies.'],
        flow: [
          'Flow',
          'A flow, or a table of them. It then decides the rooms, chests and side rooms, and where the boss is.',
          { unset: 'A chain of rooms' },
        ],
        rooms: ['Rooms', "How many lie on the way through it, the boss's among them."],
        tags: ['Room tags', 'It takes the rooms that have one of these. With none, it takes any room.'],
        mustHave: [
          'Must have',
          'For each of these tags, such as "shop", exactly one room on the way has it.',
        ],
        chests: ['Chests', 'How many of its rooms hold one, on one of their chest markers.'],
        chestTable: ['Chest table', 'Rolled for a chest that names no table of its own.'],
        enemyTable: ['Enemy table', 'Rolled for an enemy marker that names nothing of its own.'],
        boss: ['Boss', "An enemy or a table. With one, the zone's last room is one that has a boss marker."],
        ...roomLookHelp,
        ...artChoiceHelp,
        branches: [
          'Side branches',
          'Dead ends that the player may skip.',
          {
            count: ['Branches', 'How many it has. The least number is certain.'],
            length: ['Length', 'Of each.'],
            tags: ['Branch tags', "Their rooms have one of these. With none, the zone's own."],
          },
        ],
      },
    ],
    texts: [
      'Texts',
      "The game's words.",
      {
        score: ['Score', 'At the top. {score} is the score.'],
        tutorial: ['Tutorial', 'Shows until the first fling.'],
        warning: ['Warning', "Of a chest's risk."],
        question: ['Question', "The heading of a chest's prompt."],
        hint: ['Hint', '{category} is that of the upgrades inside.'],
        noHint: ['No hint', 'For a chest with no upgrade inside.'],
        open: ['Open', 'The button that accepts.'],
        leave: ['Leave', 'The button that declines.'],
        empty: ['Empty', 'For a chest that held nothing.'],
        clear: ['Clear', "When a room's enemies are gone."],
        won: ['Won', 'When the last room of a run is clear.'],
        tally: ['Tally', 'At the end of a run: {rooms} cleared, {of} in all, and the {time} taken.'],
        lost: ['Lost', 'When the last heart is gone.'],
      },
    ],
    sounds: [
      'Sounds',
      "An attack's own sound is part of the attack.",
      {
        fling: ['Fling', 'When the ball is let go.'],
        bounce: ['Bounce', 'When it meets a wall.'],
        hit: ['Hit', 'When it hurts an enemy.'],
        kill: ['Kill', 'When it defeats one.'],
        hurt: ['Hurt', 'When it is hurt.'],
        windUp: ['Wind-up', 'As a blast winds up.'],
        chest: ['Chest', 'When a chest asks.'],
        buff: ['Buff', 'When a chest held no debuff.'],
        debuff: ['Debuff', 'When it held one.'],
        shut: ['Doors shut', 'As a fight begins.'],
        clear: ['Doors open', 'When a room is clear.'],
        won: ['Won', 'At the victory.'],
        lost: ['Lost', 'When the last heart is gone.'],
      },
    ],
    look: [
      'Look',
      'Colours and effects. None of them changes play.',
      {
        ...textLookHelp,
        buffColor: ['Buff colour', "For buffs, and the player's health."],
        debuffColor: ['Debuff colour', "For debuffs, and enemies' health."],
        doorColor: ['Door colour', 'For doors, and the minimap.'],
        wellColor: ['Well colour', 'For gravity wells.'],
        heartSprite: ['Heart', 'Its frames are a full, a half and an empty heart.'],
      },
    ],
  },
});
