import { campaignOf } from '../games/shooter/campaign.ts';
import type { ShooterEvent, ShooterState } from '../games/shooter/state.ts';
import { FIELD_STRIPS, type Logger } from './log.ts';

export const logShooter: Logger<ShooterState, ShooterEvent> = ({ state, content, events }, log) => {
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
        x: (event.x / content.field.width) * FIELD_STRIPS,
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
