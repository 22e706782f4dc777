import { type Point, roundTo } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import {
  endingOf,
  type Future,
  type Happening,
  type HitShape,
  inSeconds,
  type Intent,
  nameOf,
  type Probe,
} from '../../core/probe.ts';
import { blastsIn } from './bot-guess.ts';
import { heartsOf } from './player.ts';
import { enemyOf, settingOf } from './setting.ts';
import { type BounceEvent, type BounceState, type Cause, placeOf, PLAYER } from './state.ts';

/** How far ahead a choice is foreseen. In a crowd it is less, so that a frame stays short. */
const CHOICE_TICKS = 300;
const MOST_FOE_TICKS = 3000;

const enemyName = (content: Content, id: string | undefined): string =>
  enemyOf(content, id).name || id || 'Enemy';

const heartsText = (hearts: number): string => `${roundTo(hearts, 100)} ${hearts === 1 ? 'heart' : 'hearts'}`;

const causeText = (content: Content, cause: Cause): string =>
  'tile' in cause
    ? nameOf(content, `tiles/${cause.tile}`)
    : `${enemyName(content, cause.enemy)}, ${nameOf(content, `attacks/${cause.attack}`)}`;

function describe(event: BounceEvent, state: BounceState, content: Content): Happening | undefined {
  switch (event.type) {
    case 'hurt':
      return { tone: 'bad', text: `Lost ${heartsText(event.hearts)}: ${causeText(content, event.cause)}` };
    case 'hit':
      return { tone: 'plain', text: `Hit ${enemyName(content, event.enemy)}` };
    case 'kill':
      return { tone: 'good', text: `Defeated ${enemyName(content, event.enemy)}` };
    case 'buff':
    case 'debuff': {
      const names = state.reveal?.drops.map(({ item }) => nameOf(content, item)) ?? [];
      return { tone: event.type === 'buff' ? 'good' : 'bad', text: `Chest: ${names.join(', ') || 'empty'}` };
    }
    case 'shut': {
      const { room } = state.run!;
      const { template } = settingOf(state, content).map!.rooms[room]!;
      return { tone: 'stage', text: `Room ${room + 1}: ${nameOf(content, `rooms/${template}`)}` };
    }
    case 'clear':
      return { tone: 'good', text: 'Room cleared' };
    case 'won':
    case 'lost':
      return endingOf(event.type);
    default:
      return undefined;
  }
}

function hitShapes(state: BounceState, content: Content): HitShape[] {
  const setting = settingOf(state, content);
  const circle = (side: HitShape['side'], { x, y }: Point, radius: number) => ({ side, x, y, radius });
  return [
    ...state.bodies.radius.map((radius, body) =>
      circle(body === PLAYER ? 'player' : 'target', placeOf(state, body), radius),
    ),
    ...state.projectiles.map((shot) => circle('danger', shot, content.attacks[shot.attack]!.shotRadius)),
    ...state.chests
      .filter(({ status }) => status !== 'open')
      .map((chest) => circle('pickup', chest, setting.dungeon.chest.radius)),
    ...blastsIn(state, setting).map((blast) => circle('danger', blast, blast.radius)),
  ];
}

function intents(future: Future<BounceState, BounceEvent>): Intent[] {
  const { state, content } = future;
  const watched = state.foes.map((foe, index) => {
    const { x, y } = placeOf(state, index + 1);
    const text = foe.attack && `${nameOf(content, `attacks/${foe.attack.id}`)} now`;
    return { foe, due: foe.memory.nextSeconds, intent: { x, y: y + state.bodies.radius[index + 1]!, text } };
  });
  for (const { seconds } of future.play(Math.min(CHOICE_TICKS, MOST_FOE_TICKS / watched.length))) {
    if (watched.every(({ intent }) => intent.text)) break;
    for (const { foe, due, intent } of watched) {
      // An attack with no wind-up is over within its tick, so it is known by the memory that it leaves.
      if (intent.text || foe.memory.nextSeconds === due) continue;
      const [latest] = Object.entries(foe.memory.chosenSeconds ?? {}).sort(([, a], [, b]) => b - a);
      if (latest) intent.text = inSeconds(nameOf(content, `attacks/${latest[0]}`), seconds);
    }
  }
  return watched.map(({ intent }) => intent);
}

export const probe: Probe<BounceState, BounceEvent> = {
  tally(state, content) {
    const { run, foes } = state;
    const progress = run ? `${run.cleared.length} / ${run.rooms.length} rooms` : `${foes.length} standing`;
    return `${progress}, ${heartsText(heartsOf(settingOf(state, content), state))}`;
  },
  describe,
  hitShapes,
  intents,
};
