import { own, splitAddress } from '../../../content/data/address.ts';
import { homeRoundId } from '../../../content/kinds/rounds/home.ts';
import { skilledBots } from '../../core/bot.ts';
import { defineGame } from '../../core/game.ts';
import { FIELD_COLUMNS, type Logger } from '../../core/log.ts';
import { campaignOf } from './campaign.ts';
import { createShooterBot } from './player-bot.ts';
import { probe } from './probe.ts';
import { rules } from './rules.ts';
import { solver, trySolve } from './solver.ts';
import type { ShooterEvent, ShooterState } from './state.ts';

const logShooter: Logger<ShooterState, ShooterEvent> = ({ state, content, events }, log) => {
  const campaign = campaignOf(state, content);
  if (!campaign)
    return () => {
      const { stage } = state;
      if (stage.type === 'bonus')
        log.stages = stage.destroyed.map(({ length }, index) => ({ index, value: length, ticks: undefined }));
    };

  let stage = { index: state.level - 1, value: state.lives, ticks: undefined as number | undefined };
  let startTick = 0;
  log.stages.push(stage);
  log.rooms.push('');
  return () => {
    for (const event of events) {
      if (event.type !== 'death') continue;
      const { crash } = event;
      const sprite = crash && campaign.aliens[crash.kind]!.sprite;
      log.hurts.push({
        room: '',
        x: (event.x / content.field.width) * FIELD_COLUMNS,
        y: 0.5,
        by: crash ? (sprite ? `sprites/${sprite}` : `Alien ${crash.kind + 1}`) : 'Aliens',
        how: crash ? `patterns/${crash.pattern}` : 'Shot',
        amount: 1,
        isDeath: true,
      });
    }
    stage.value = state.lives;
    if (state.level - 1 > stage.index || state.ending?.outcome === 'won')
      stage.ticks ??= state.tick - startTick;
    if (state.level - 1 === stage.index) return;
    log.stages.push((stage = { index: state.level - 1, value: state.lives, ticks: undefined }));
    startTick = state.tick;
  };
};

export const shooter = defineGame({
  ...rules,
  ...probe,
  wholeGames: ['campaigns', 'rounds'],
  startOptions: {
    level: { type: 'number', min: 1, max: 1e6, whole: true },
    pickups: { type: 'ids', kind: 'pickups' },
  },
  hosts(content, play) {
    const { kind, id } = splitAddress(play);
    const home = kind === 'patterns' ? homeRoundId(content, id) : undefined;
    const ship = own(content.rounds, home)?.ship;
    return [...(home ? [`rounds/${home}`] : []), ...(ship ? [`ships/${ship}`] : [])];
  },
  endsByItself: ({ campaign }) => campaign === undefined,
  corrected: (edited) =>
    edited.some((address) => /^(rounds|patterns|campaigns)\//.test(address))
      ? 'kept hits in another way when waves or lanes were edited during play'
      : undefined,
  bots: skilledBots(createShooterBot),
  tasks: [trySolve],
  solver,
  log: logShooter,
  terms: (play) =>
    play.startsWith('campaigns/')
      ? { stage: 'level', health: 'Ships left', unit: 'ships', loot: 'pickup' }
      : {
          stage: 'wave',
          health: 'Hits',
          unit: 'hits',
          loot: 'pickup',
          neverLost: 'a bonus round cannot be lost',
        },
  ground: () => ({ name: 'Across the field, from left to right', width: FIELD_COLUMNS, height: 1 }),
});
