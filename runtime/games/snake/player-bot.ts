// Plays with the keys. It knows where its own snake is, but sees fruit and rivals a moment late, and now and then
// presses too late for the cell that it meant.

import { nextRandom, type Rng } from '../../../content/math/rng.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { createEyes, scatter, type SkillName, type Steer } from '../../core/bot.ts';
import { chooseHeading } from './bot.ts';
import { speedOf } from './items.ts';
import { PLAYER, type Setting, settingOf, type Snake, type SnakeState, WAYS } from './state.ts';

/** `attention` is the share of its moves on which it minds the fruit. */
const SKILLS = {
  novice: { lateTicks: 1.3, attention: 0.6 },
  expert: { lateTicks: 0.8, attention: 0.97 },
} as const;

/** A rival as it would be now, had it gone straight on since it was seen. */
function carriedOn(setting: Setting, rival: Snake, ageTicks: number): Snake {
  const { steps, walls } = setting.arena;
  const body = [...rival.body];
  const moves = rival.waitTicks > 0 ? 0 : secondsOf(rival.progress + ageTicks * speedOf(setting, rival));
  for (let move = 1; move <= moves && body.length > 0 && !walls[body[0]! + steps[rival.heading]!]; move++)
    body.unshift(body[0]! + steps[rival.heading]!);
  return { ...rival, body };
}

export function createSnakeBot(name: SkillName, rng: Rng): Steer<SnakeState> {
  const skill = SKILLS[name];
  const see = createEyes<Pick<SnakeState, 'snakes' | 'items'>>(name);
  let lastHead: number | undefined;
  let press: { heading: number; tick: number } | undefined;

  return (state, content) => {
    const me = state.snakes[PLAYER]!;
    const sight = see(state.tick, () => ({
      snakes: state.snakes.slice(1).map((rival) => ({ ...rival, body: [...rival.body] })),
      items: [...state.items],
    }));
    if (sight && me.body[0] !== lastHead) {
      [lastHead] = me.body;
      press = undefined;
      if (lastHead === undefined) return {};
      const setting = settingOf(state, content);
      const believed = {
        ...state,
        snakes: [me, ...sight.seen.snakes.map((rival) => carriedOn(setting, rival, sight.ageTicks))],
        items: sight.seen.items.filter(({ cell }) => !me.body.includes(cell)),
      };
      const heading = chooseHeading({ ...setting, state: believed }, me, nextRandom(rng) < skill.attention);
      if (heading !== me.heading)
        press = { heading, tick: state.tick + Math.round(Math.abs(scatter(rng, skill.lateTicks))) };
    }
    if (press?.tick !== state.tick) return {};
    const { x, y } = WAYS[press.heading]!;
    return { moveX: x, moveY: y };
  };
}
