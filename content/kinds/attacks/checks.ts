// Plays a script out, in order to find a limit that it meets.

import { LIMITS, SCRIPT_LIMITS } from '../../data/limits.ts';
import { memoByItem } from '../../data/memo.ts';
import { createRng } from '../../math/rng.ts';
import { secondsOf } from '../../math/time.ts';
import type { Point, Size } from '../../math/vector.ts';
import { type Content, nameAt } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import type { Cap } from './bullet-state.ts';
import type { BulletContent } from './bullet-tick.ts';
import { createBullets, fireAttack, stepBullets } from './bullets.ts';
import { runsOthers } from './rehearsal.ts';
import type { Attack } from './schema.ts';

/** Where an attack is tried: from high in the middle of the field, at a target low in it. */
export const trialPlaces = ({ width, height }: Size): { attacker: Point; target: Point } => ({
  attacker: { x: width / 2, y: height * 0.2 },
  target: { x: width / 2, y: height * 0.9 },
});

const MEANINGS: Record<Cap, string> = {
  work: `takes more than the limit of ${SCRIPT_LIMITS.work} steps and shots in one tick, so it is stopped; does it repeat or run itself with no wait?`,
  allWork: `has bullets that take more than the limit of ${SCRIPT_LIMITS.allWork} steps and shots in one tick, so their scripts are stopped`,
  depth: `goes more than the limit of ${SCRIPT_LIMITS.depth} repeats and runs deep, so it is stopped; does it run itself?`,
  threads: `has more than the limit of ${SCRIPT_LIMITS.threads} lines of steps alongside each other, so it is stopped`,
  generations: `breeds past the limit of ${SCRIPT_LIMITS.generations} generations of bullets; any more are not fired`,
  bullets: `has more than the limit of ${LIMITS.bullets} bullets in flight; any more are not fired`,
};

/** Moves and steps: for one script at one rank, and for all the scripts of a project. */
const EFFORT = { each: 4_000_000, all: 100_000_000 };
const TICK_EFFORT = 10;

const effortAmong = memoByItem((attacks: Content['attacks']): number => {
  const scripts = Object.values(attacks).filter(({ shape }) => shape === 'script').length;
  return Math.min(EFFORT.each, Math.ceil(EFFORT.all / scripts));
});

function capMet(content: BulletContent, id: string, rank: number, effort: number) {
  const { attacker, target } = trialPlaces(content.field);
  const [bullets, rng] = [createBullets({ x: 0, y: 0, ...content.field }), createRng(1, 'check')];
  fireAttack(bullets, content, id, { ...attacker, rank });
  // Once no script runs, the bullets that are left only fly.
  for (let spent = 0; spent < effort && !bullets.capped && bullets.actorCount > 0;) {
    stepBullets(bullets, content, target, rng);
    spent += TICK_EFFORT + bullets.count + bullets.work;
  }
  return bullets.capped && { ...bullets.capped, rank, seconds: secondsOf(bullets.tick - 1) };
}

const firstCapMet = memoByItem(
  (
    attack: Attack,
    id: string,
    effort: number,
    field: Size,
    others?: Content['attacks'],
    patterns?: Content['patterns'],
  ) => {
    const content = { attacks: others ?? { [id]: attack }, patterns: patterns ?? {}, field };
    return capMet(content, id, 1, effort) ?? capMet(content, id, 0, effort);
  },
);

/**
 * @check {attacks} fires-nothing The script has no step that fires.
 * @check {attacks} runaway Played at rank 0 or 1, the script meets one of the limits. The step is named.
 */
export function checkScript(content: BulletContent, id: string): Warning<Attack>[] {
  const { attacks, field, patterns } = content;
  const attack = attacks[id]!;
  const { shape, script = [] } = attack;
  if (shape !== 'script') return [];
  if (!script.some((step) => step.do === 'fire' || step.attack !== undefined))
    return [{ check: 'fires-nothing', path: 'script', message: 'has no step that fires yet' }];
  const reads = runsOthers(attack) || script.some((step) => step.do === 'follow');
  const met = firstCapMet(
    attack,
    id,
    effortAmong(attacks),
    field,
    reads ? attacks : undefined,
    reads ? patterns : undefined,
  );
  if (!met) return [];
  const isOwn = met.attack === id;
  const place = isOwn ? '' : ` in ${nameAt(content, `attacks/${met.attack}`)}`;
  const message = `after ${met.seconds.toFixed(1)} s at rank ${met.rank}${place}, it ${MEANINGS[met.cap]}`;
  return [{ check: 'runaway', path: isOwn && met.step >= 0 ? `script[${met.step}]` : 'script', message }];
}
