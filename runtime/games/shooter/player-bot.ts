// Plays with a mouse, fire held. It sees the field a moment late, and expects things to fly straight on; only the
// expert has learnt the flights of a bonus round by heart.

import { shipY } from '../../../content/kinds/ships/ship.ts';
import { nextRandom, type Rng } from '../../../content/math/rng.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { clamp, outsideBy, type Point, type Size } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { createEyes, scatter, type SkillName, type Steer } from '../../core/bot.ts';
import { alienPose, aliensInFlight, planOf } from './bonus.ts';
import { campaignOf, playedShip } from './campaign.ts';
import { raiderSweep } from './raid.ts';
import type { Mover, ShooterState } from './state.ts';

const SKILLS = {
  novice: { aimPixels: 22, lead: 0.5, foresightTicks: 30, notices: 0.7, berth: 6, thinkTicks: 12 },
  expert: { aimPixels: 9, lead: 1, foresightTicks: 50, notices: 0.97, berth: 14, thinkTicks: 6 },
} as const;

/** Where it may go to get out of the way, in widths of its ship. */
const SIDESTEPS = [0, -1, 1, -2, 2, -3.5, 3.5, -6, 6];
/** A bullet that is farther than this from its line is left for a later glance. */
const WATCHED_TICKS = 90;
/** How many shots ahead it plans. */
const SHOTS_AHEAD = 4;

/** Where the bot expects something to be, so many ticks after it saw it. */
type Course = (ticks: number) => Point;

interface Seen {
  targets: Course[];
  /** For targets that one bullet destroys: how near it must pass. */
  hitWidth: number;
  dangers: (Mover & { box: Size })[];
  drops: Mover[];
}

const moving = (from: Point, { x, y }: Point): Mover => ({ x, y, speedX: x - from.x, speedY: y - from.y });

function glance(state: ShooterState, content: Content, name: SkillName): Seen {
  const { stage } = state;
  const { lead } = SKILLS[name];
  const isShown = (thing: Point) => outsideBy(thing, content.field) < 0;
  const straightOn =
    ({ x, y, speedX, speedY }: Mover): Course =>
    (ticks) => ({ x: x + speedX * ticks * lead, y: y + speedY * ticks * lead });

  if (stage.type === 'bonus') {
    const { round, schedule } = planOf(content, stage);
    const { phaseTicks } = stage;
    const flights = aliensInFlight(stage, schedule).map(
      (alien): Course =>
        (ticks) =>
          alienPose(alien, phaseTicks + ticks),
    );
    const targets =
      name === 'expert'
        ? flights
        : flights
            .map((course) => moving(course(-1), course(0)))
            .filter(isShown)
            .map(straightOn);
    return { targets, hitWidth: round.alienBox.width / 2, dangers: [], drops: [] };
  }
  if (stage.type === 'raid') {
    const ships = stage.raiders.map((raider) => ({
      ...moving(raider.previous, raider),
      box: raiderSweep(raider).box,
    }));
    const { x, y, speedX, speedY, radius, count } = stage.fire;
    const bullets = Array.from({ length: count }, (_, at) => ({
      x: x[at]!,
      y: y[at]!,
      speedX: secondsOf(speedX[at]!),
      speedY: secondsOf(speedY[at]!),
      box: { width: 2 * radius[at]!, height: 2 * radius[at]! },
    }));
    const blasts = stage.raiders.flatMap((raider) =>
      raider.windUps.flatMap(({ attack, target }) => {
        const { shape, centre, radius: reach } = content.attacks[attack]!;
        const at = centre === 'target' ? target : raider;
        return shape === 'area' ? { ...moving(at, at), box: { width: 2 * reach, height: 2 * reach } } : [];
      }),
    );
    const line = shipY(playedShip(state, content), content.field);
    const near = bullets.filter(
      (bullet) =>
        Math.abs(bullet.y - line) < bullet.box.height + Math.abs(bullet.speedY) * WATCHED_TICKS + 60,
    );
    return {
      targets: ships.filter(isShown).map(straightOn),
      hitWidth: 0,
      dangers: [...near, ...blasts, ...ships.filter((_, at) => !stage.raiders[at]!.isResting)],
      drops: stage.drops.map((drop) => ({ ...drop })),
    };
  }
  const { formation, fire } = campaignOf(state, content)!;
  const aliens = stage.aliens.map((alien) => moving(alien.previous, alien));
  const swooping = aliens.filter((_, index) => stage.aliens[index]!.doing.type === 'swooping');
  return {
    targets: [...aliens, ...(stage.ufo ? [stage.ufo] : [])].filter(isShown).map(straightOn),
    hitWidth: 0,
    dangers: [
      ...stage.shots.map((shot) => ({ ...shot, box: fire.bulletBox })),
      ...swooping.map((alien) => ({ ...alien, box: formation.alienBox })),
    ],
    drops: stage.drops.map((drop) => ({ ...drop })),
  };
}

/** Where to be for the soonest shot that can hit something; else toward the target that is least out of reach. */
function aimFor(state: ShooterState, content: Content, seen: Seen, ageTicks: number): number {
  const { field } = content;
  const ship = playedShip(state, content);
  const { x: here, reloadTicks } = state.player;
  const [line, bulletSpeed] = [shipY(ship, field), secondsOf(ship.gun.bulletSpeed)];
  const shotTicks = ticksOf(1 / ship.gun.shotsPerSecond);
  /** Where a target is when a bullet that is at `y` in `wait` ticks comes level with it. */
  const meeting = (course: Course, y: number, wait: number) => {
    let place = course(ageTicks + wait);
    for (let pass = 0; pass < 2; pass++) place = course(ageTicks + wait + (y - place.y) / bulletSpeed);
    return place;
  };
  const isDoomed = (course: Course) =>
    seen.hitWidth > 0 &&
    state.bullets.some(({ x, y }) => Math.abs(meeting(course, y, 0).x - x) < seen.hitWidth);

  const targets = seen.targets.filter((course) => !isDoomed(course));
  let best = { x: field.width / 2, cost: Infinity };
  for (let shot = 0; shot < SHOTS_AHEAD; shot++) {
    const wait = Math.max(0, reloadTicks) + shot * shotTicks;
    for (const course of targets) {
      const place = meeting(course, line, wait);
      if (place.y > line || outsideBy(place, field) >= 0) continue;
      const gap = Math.abs(place.x - here);
      const shortBy = Math.max(0, gap - seen.hitWidth / 2 - secondsOf(ship.speed) * wait);
      // In order of weight: within reach, soon, near and low.
      const cost = (shortBy > 0 ? 1e4 + 10 * shortBy : 0) + 10 * wait + gap / 4 + (line - place.y) / 8;
      if (cost < best.cost) best = { x: place.x, cost };
    }
    if (best.cost < 1e4) break;
  }
  return best.x;
}

export function createShooterBot(name: SkillName, rng: Rng): Steer<ShooterState> {
  const skill = SKILLS[name];
  const see = createEyes<Seen>(name);
  let pointerX: number | undefined;

  function think(state: ShooterState, content: Content, seen: Seen, ageTicks: number): number {
    const ship = playedShip(state, content);
    const { width } = content.field;
    const [here, line] = [state.player.x, shipY(ship, content.field)];
    const stride = secondsOf(ship.speed);
    const within = (x: number) => clamp(x, ship.hitBox.width / 2, width - ship.hitBox.width / 2);

    // A pickup that is about to land comes before any alien.
    const drop = seen.drops.find(({ x, y, speedY }) => {
      const spare = (line - y) / speedY - ageTicks - Math.abs(x - here) / stride;
      return spare > -skill.thinkTicks && spare < skill.foresightTicks;
    });
    const wanted = within(
      (drop?.x ?? aimFor(state, content, seen, ageTicks)) + scatter(rng, skill.aimPixels),
    );

    const dangers = seen.dangers.filter(() => nextRandom(rng) < skill.notices);
    /** Of heading for a place: 0 if it meets nothing, and more the sooner it does. */
    function risk(goal: number): number {
      let sum = 0;
      for (const { x, y, speedX, speedY, box } of dangers) {
        const reachX = (box.width + ship.hitBox.width) / 2 + skill.berth;
        const reachY = (box.height + ship.hitBox.height) / 2 + skill.berth;
        for (let ahead = 0; ahead <= skill.foresightTicks; ahead += 2) {
          const ticks = ageTicks + ahead;
          if (Math.abs(y + speedY * ticks - line) > reachY) continue;
          const gap = Math.abs(
            x + speedX * ticks - here - clamp(goal - here, -stride * ahead, stride * ahead),
          );
          if (gap < reachX) sum += (1 - gap / reachX) / (10 + ahead);
        }
      }
      return sum;
    }
    if (risk(wanted) === 0) return wanted;
    return SIDESTEPS.map((step) => within(here + step * ship.hitBox.width))
      .map((x) => ({ x, cost: risk(x) * 1e6 + Math.abs(x - wanted) / 4 + Math.abs(x - here) }))
      .reduce((one, other) => (other.cost < one.cost ? other : one)).x;
  }

  return (state, content) => {
    const sight = see(state.tick, () => glance(state, content, name));
    if (!sight) return {};
    if (state.tick % skill.thinkTicks === 0) pointerX = think(state, content, sight.seen, sight.ageTicks);
    return { pointerX, pointerY: content.field.height / 2, pointerDown: sight.seen.targets.length > 0 };
  };
}
