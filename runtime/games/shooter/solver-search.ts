// A beam search over sequences of shots. It keeps the best few plays for each part of the field, tick by tick.

import { createRng, nextRandom } from '../../../content/math/rng.ts';
import type { Contact, FiringRange, Volley } from './solver-range.ts';

/** A sequence of shots, known by its last. */
export interface Play {
  earlier: Play | undefined;
  tick: number;
  x: number;
  hits: number;
  /** Of the weights of the ships that it has hit. */
  sum: number;
  /** The tick from which it can fire again, and what is left of the reload then: 0, or a fraction below it. */
  readyTick: number;
  carry: number;
  /** Those of its hits that a later shot could still meet. */
  kills: Contact[];
  /** The last tick of each bullet in the air. */
  bullets: number[];
  /** Worked out anew on each tick: how promising it is, and a key to the ships that it has hit. */
  worth: number;
  key: number;
}

interface Attempt {
  /** Plays kept for each part of the field. */
  width: number;
  /** A ship with this many ticks of chances left is as good as hit. */
  patience: number;
  /** Two plays with the same hits count as one when their reach differs by no more than this, in pixels. */
  slack: number;
  /** For each target, how much it counts. */
  weights: readonly number[];
}

const ZONES = 10;
/** What a ship that is still to be hit is worth, at most, beside one that is hit. */
const HOPE = 0.75;

export function search(range: FiringRange, { width, patience, slack, weights }: Attempt): Play {
  const { targets, shots, stride, startX } = range;
  const rng = createRng(1, 'keys');
  const keys = targets.map(() => Math.floor(nextRandom(rng) * 0x3fff_ffff));
  const passed = targets.map(() => 0);
  /** What each ship is worth to a play that has not hit it yet. */
  const hopes = targets.map(() => 0);

  const first: Play = {
    earlier: undefined,
    tick: 0,
    x: startX,
    hits: 0,
    sum: 0,
    readyTick: 1,
    carry: 0,
    kills: [],
    bullets: [],
    worth: 0,
    key: 0,
  };
  const places = [...shots.values()].flatMap((row) => [row[0]!.x, row.at(-1)!.x]);
  const left = places.reduce((least, x) => Math.min(least, x), startX);
  const zoneWidth = (places.reduce((most, x) => Math.max(most, x), startX) - left + 1) / ZONES;
  const zoneOf = (x: number) => Math.max(0, Math.min(ZONES - 1, Math.floor((x - left) / zoneWidth)));
  const reaches = (play: Play, tick: number, x: number) =>
    Math.abs(x - play.x) <= stride * (tick - play.tick);

  const covers = (play: Play, tick: number, x: number) =>
    tick >= play.tick && Math.abs(x - play.x) <= stride * (tick - play.tick) + slack;

  function appraise(play: Play, tick: number): void {
    [play.worth, play.key] = [play.sum, play.hits];
    for (const { target } of play.kills) {
      if (targets[target]!.chances.at(-1)! < tick) continue;
      play.worth -= hopes[target]!;
      play.key ^= keys[target]!;
    }
  }

  /** Drops the plays that others outdo: the same hits with no more reach, or too many better ones everywhere in reach. */
  function thinned(plays: Play[], tick: number): Play[] {
    for (const play of plays) appraise(play, tick);
    plays.sort((a, b) => b.worth - a.worth || a.tick - b.tick);
    const counts = Array.from({ length: ZONES }, () => 0);
    const alike = new Map<number, Play[]>();
    return plays.filter((play) => {
      const radius = stride * (tick - play.tick);
      const [from, to] = [zoneOf(play.x - radius), zoneOf(play.x + radius)];
      let hasRoom = false;
      for (let zone = from; zone <= to; zone++) hasRoom ||= counts[zone]! < width;
      const others = alike.get(play.key) ?? [];
      if (!hasRoom || others.some((other) => covers(other, play.tick, play.x))) return false;
      // Plays with the same hits share one place in a zone, or a few of them would crowd out all the rest.
      for (let zone = from; zone <= to; zone++)
        if (!others.some((other) => reaches(other, tick, left + (zone + 0.5) * zoneWidth)))
          counts[zone]! += 1 / (1 + others.length);
      others.push(play);
      alike.set(play.key, others);
      return true;
    });
  }

  /** The first ship in a bullet's way that is still there. One that an earlier bullet is bound for uses it up. */
  function firstMet(play: Play, way: readonly Contact[], fresh: readonly Contact[]): Contact | undefined {
    for (const contact of way) {
      const isSame = ({ target }: Contact) => target === contact.target;
      const kill = play.kills.find(isSame) ?? fresh.find(isSame);
      if (!kill) return contact;
      if (Math.floor(kill.time) > Math.floor(contact.time)) return undefined;
    }
    return undefined;
  }

  function after(play: Play, tick: number, shot: Volley, made: Map<number, Play[]>): Play | undefined {
    const gun = range.gunAt(tick);
    const fresh: Contact[] = [];
    const ends = shot.bullets.map((way, bullet) => {
      const met = firstMet(play, way, fresh);
      if (met) fresh.push(met);
      return met ? Math.floor(met.time) : tick - 1 + range.flightTicks(shot.x, gun.speeds[bullet]!);
    });
    if (fresh.length === 0) return undefined;
    const key = fresh.reduce((sum, { target }) => sum ^ keys[target]!, play.key) + fresh.length;
    const others = made.get(key) ?? made.set(key, []).get(key)!;
    if (others.some((other) => covers(other, tick, shot.x))) return undefined;
    const flying = play.bullets.filter((end) => end >= tick);
    if (flying.length >= gun.mostBullets) return undefined;

    const reload = (tick === play.readyTick ? play.carry : 0) + gun.reloadTicks;
    const wait = Math.max(1, Math.ceil(reload));
    const next: Play = {
      earlier: play,
      tick,
      x: shot.x,
      hits: play.hits + fresh.length,
      sum: fresh.reduce((sum, { target }) => sum + weights[target]!, play.sum),
      readyTick: tick + wait,
      carry: reload - wait,
      kills: [...play.kills.filter(({ target }) => targets[target]!.chances.at(-1)! > tick), ...fresh],
      bullets: [...flying, ...ends],
      worth: 0,
      key: 0,
    };
    others.push(next);
    return next;
  }

  let best = first;
  let ready = [first];
  let reloading: Play[] = [];
  const made = new Map<number, Play[]>();
  for (const tick of [...shots.keys()].sort((a, b) => a - b)) {
    targets.forEach(({ chances }, target) => {
      while (chances[passed[target]!]! < tick) passed[target]!++;
      hopes[target] = weights[target]! * HOPE * Math.min(1, (chances.length - passed[target]!) / patience);
    });
    ready = thinned([...ready, ...reloading.filter(({ readyTick }) => readyTick <= tick)], tick);
    reloading = reloading.filter(({ readyTick }) => readyTick > tick);
    for (const shot of shots.get(tick)!) {
      let room = width;
      for (const play of ready) {
        if (!reaches(play, tick, shot.x)) continue;
        const next = after(play, tick, shot, made);
        if (next && next.hits > best.hits) best = next;
        if (next) reloading.push(next);
        if (--room === 0) break;
      }
    }
  }
  return best;
}
