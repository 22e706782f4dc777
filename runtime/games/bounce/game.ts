import { splitAddress } from '../../../content/data/address.ts';
import { roomsTakenBy } from '../../../content/kinds/dungeons/home.ts';
import { layOut } from '../../../content/kinds/dungeons/layout.ts';
import { furnishingSteps } from '../../../content/kinds/dungeons/work.ts';
import { DEFAULT_ROOM } from '../../../content/kinds/rooms/built-in.ts';
import type { Orientation } from '../../../content/kinds/rooms/shape.ts';
import { upgradeIdOf } from '../../../content/kinds/tables/tables.ts';
import type { Point, Size } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { skilledBots } from '../../core/bot.ts';
import { defineGame } from '../../core/game.ts';
import type { Hurt, Logger } from '../../core/log.ts';
import { roomGround } from '../../core/room-ground.ts';
import { homeOf, starringEnemy } from './lone-room.ts';
import { createBounceBot } from './player-bot.ts';
import { heartsOf } from './player.ts';
import { probe } from './probe.ts';
import { rules } from './rules.ts';
import { settingOf } from './setting.ts';
import type { BounceEvent, BounceState, Cause } from './state.ts';

function alsoReads(content: Content, play: string): string[] {
  const { kind, id } = splitAddress(play);
  const { dungeon, zone } = homeOf(content, play);
  const named = {
    tiles: Object.keys(content.tiles),
    ...(kind === 'dungeons'
      ? { rooms: roomsTakenBy(content.rooms, content.dungeons[id]!) }
      : {
          rooms: [dungeon.testRoom],
          tables: [zone.chestTable, zone.enemyTable],
          enemies: [starringEnemy(content, play)],
        }),
  };
  return Object.entries(named).flatMap(([each, ids]) => ids.filter(Boolean).map((one) => `${each}/${one}`));
}

/** A second or two of work, in the steps of furnishing. One step of a layout takes as long as several of those. */
const STEPS_TO_TRY = 100_000_000;
const LAYOUT_STEP = 10;

function seedsWorthTrying(content: Content, play: string): number {
  const { kind, id } = splitAddress(play);
  if (kind !== 'dungeons') return 1;
  const { zones } = content.dungeons[id]!;
  const { rooms, steps } = layOut(content.rooms, zones, 1);
  return Math.ceil(STEPS_TO_TRY / (LAYOUT_STEP * steps + furnishingSteps(content, zones, rooms)));
}

/** Where a place in a mirrored and turned room of this size lies in the room as drawn. */
export function asDrawn({ x, y }: Point, { width, height }: Size, { mirrored, turns }: Orientation): Point {
  for (let turn = 0; turn < turns; turn++) [x, y, width, height] = [y, width - x, height, width];
  return { x: mirrored ? width - x : x, y };
}

const blame = (cause: Cause): Pick<Hurt, 'by' | 'how'> =>
  'tile' in cause
    ? { by: 'The room', how: `tiles/${cause.tile}` }
    : { by: cause.enemy ? `enemies/${cause.enemy}` : 'An enemy', how: `attacks/${cause.attack}` };

const logBounce: Logger<BounceState, BounceEvent> = ({ state, content, events }, log) => {
  const { kind, id } = splitAddress(state.play);
  // As before the tick, since the ball may have passed a gate in it.
  let setting = settingOf(state, content);
  let index = state.run?.room ?? 0;
  let chest: string | undefined;
  let clockAtStart = 0;
  const roomId = () =>
    setting.map?.rooms[index]!.template ?? (kind === 'rooms' ? id : (setting.dungeon.testRoom ?? ''));

  return () => {
    let stage = log.stages.find((each) => each.index === index);
    if (!stage) {
      log.stages.push((stage = { index, value: 0, ticks: undefined }));
      log.rooms.push(roomId());
      clockAtStart = state.tick - 1;
    }
    const hearts = heartsOf(setting, state);
    for (const event of events) {
      if (event.type === 'hurt') {
        const { cell, columns, rows } = setting.grid;
        const place = { x: event.x / cell, y: event.y / cell };
        log.hurts.push({
          ...asDrawn(place, { width: columns, height: rows }, setting.decorated!),
          ...blame(event.cause),
          room: roomId(),
          amount: event.hearts,
          isDeath: false,
        });
      } else if (event.type === 'chest') chest = state.chests[state.prompt?.chest ?? -1]?.table;
      else if (event.type === 'buff' || event.type === 'debuff') {
        const upgrades = state.reveal!.drops.flatMap(({ item }) => upgradeIdOf(item) ?? []);
        log.chests.push({ table: chest ?? '', upgrades });
      } else if (event.type === 'lost' && log.hurts.length > 0) log.hurts.at(-1)!.isDeath = true;
    }
    const isCleared = state.run ? state.run.cleared.includes(index) : state.ending?.outcome === 'won';
    if (isCleared && hearts > 0) stage.ticks ??= state.tick - clockAtStart;
    // Walking back through a room does not change what the run left it with.
    if (stage === log.stages.at(-1) || hearts === 0) stage.value = hearts;
    if (index !== (state.run?.room ?? 0)) [index, setting] = [state.run!.room, settingOf(state, content)];
  };
};

export const bounce = defineGame({
  ...rules,
  ...probe,
  wholeGames: ['dungeons'],
  startOptions: {
    health: { type: 'number', min: 0, max: 1 },
    room: { type: 'number', min: 0, max: Number.MAX_SAFE_INTEGER, whole: true },
    mirrored: { type: 'flag' },
    turns: { type: 'number', min: 0, max: 3, whole: true },
  },
  alsoReads,
  hosts(content, play) {
    if (play.startsWith('dungeons/')) return [];
    const { dungeon } = homeOf(content, play);
    return Object.keys(content.dungeons)
      .filter((id) => content.dungeons[id] === dungeon)
      .map((id) => `dungeons/${id}`);
  },
  seedsWorthTrying,
  corrected: () => 'had no limits on the shots and collisions in a room',
  bots: skilledBots(createBounceBot),
  log: logBounce,
  terms: () => ({ stage: 'room', health: 'Health', unit: 'hearts', loot: 'upgrade' }),
  ground: (content, _play, id) => roomGround(content, id, DEFAULT_ROOM),
  lootAt: ({ upgrades }, id) => ({ address: `upgrades/${id}`, note: upgrades[id]!.sign }),
});
