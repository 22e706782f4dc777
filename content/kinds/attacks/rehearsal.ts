// What a script has the attacker itself do, at the usual rank. It says how long an enemy is busy with it.
//
// It is let loose at (0, 0) toward (1, 0), at rank 0.5 and with createRng(1, 'rehearsal'), and its bullets are
// removed after each tick.

import { SCRIPT_LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { createRng } from '../../math/rng.ts';
import { secondsOf } from '../../math/time.ts';
import type { Content } from '../../pack/content.ts';
import { createBullets, fireAttack, isQuiet, removeBullet, stepBullets } from './bullets.ts';
import type { Attack } from './schema.ts';
import type { Shot } from './volleys.ts';

/** Steps and shots. A script that takes more counts as lasting as long as any can. */
const MOST_WORK = 100_000;
/** To the right, so that a shot's heading is its angle from the target. */
const TARGET = { x: 1, y: 0 };

const rehearsed = /* @__PURE__ */ memoByItem(
  (attack: Attack, attacks: Content['attacks'] | undefined, id: string) => {
    const content = { attacks: attacks ?? { [id]: attack }, patterns: {}, field: { width: 1, height: 1 } };
    const [bullets, rng] = [createBullets(), createRng(1, 'rehearsal')];
    const shots: Shot[] = [];
    const note = ({ heading }: { heading: number }) =>
      shots.push({ delaySeconds: secondsOf(bullets.tick), angle: heading });
    fireAttack(bullets, content, id, { x: 0, y: 0 });
    for (let work = 0; !isQuiet(bullets); work += bullets.work) {
      if (work > MOST_WORK) return { shots, seconds: SCRIPT_LIMITS.seconds };
      stepBullets(bullets, content, TARGET, rng, note);
      while (bullets.count > 0) removeBullet(bullets, 0);
    }
    return { shots, seconds: secondsOf(bullets.tick - 1) };
  },
);

export const runsOthers = ({ shape, script = [] }: Attack): boolean =>
  shape === 'script' && script.some(({ attack }) => attack !== undefined);

export const rehearse = (attacks: Content['attacks'], id: string): { shots: Shot[]; seconds: number } =>
  rehearsed(attacks[id]!, runsOthers(attacks[id]!) ? attacks : undefined, id);
