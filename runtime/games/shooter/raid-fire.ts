// A stage's attacks: choosing, winding up, and the bullets that follow.

import {
  type Bullets,
  fireAttack,
  followAttackers,
  stepBullets,
} from '../../../content/kinds/attacks/bullets.ts';
import { behaviourAt, chooseFrom } from '../../../content/kinds/enemies/choose-attack.ts';
import type { Enemy } from '../../../content/kinds/enemies/schema.ts';
import { shipY } from '../../../content/kinds/ships/ship.ts';
import type { StageFlight } from '../../../content/kinds/stages/plan.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { clamp, distance, outsideBy, type Point } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { contactTime, type Sweep } from './gun.ts';
import type { Raider, RaidTick, Tick } from './state.ts';

export const healthOf = ({ hitPoints }: Enemy, { damage }: Raider): number =>
  Math.max(0, 1 - damage / hitPoints);

const placeOfShip = ({ state, ship, content }: Tick): Point => ({
  x: state.player.x,
  y: shipY(ship, content.field),
});

export function attackWith(tick: RaidTick, raider: Raider, flight: StageFlight): void {
  const { stage, state, content, emit } = tick;
  const { clock } = stage;
  const target = placeOfShip(tick);
  const isOnScreen = outsideBy(raider, content.field) <= 0;
  const windUp = (attack: string, due: number) => raider.windUps.push({ attack, due, target });
  for (const { seconds, attack } of flight.keys) {
    // A dive is first flown on the tick after it was chosen.
    const first = ticksOf(flight.startSeconds) + (raider.dive ? 1 : 0);
    const due = Math.max(first, ticksOf(seconds));
    if (clock === Math.max(first, due - ticksOf(content.attacks[attack]!.windUpSeconds))) windUp(attack, due);
  }
  if (isOnScreen && raider.y < target.y) {
    const enemy = content.enemies[stage.owners[raider.owner]!]!;
    const health = healthOf(enemy, raider);
    const situation = { seconds: secondsOf(clock), health, distance: distance(raider, target) };
    const id = chooseFrom(
      content.attacks,
      behaviourAt(enemy, health),
      situation,
      state.combat,
      raider.memory,
    );
    if (id !== undefined) windUp(id, clock + ticksOf(content.attacks[id]!.windUpSeconds));
  }
  if (raider.windUps.length === 0) return;
  raider.windUps = raider.windUps.filter(({ attack, due, target: marked }) => {
    if (due > clock || !isOnScreen) return due > clock;
    const { shape, centre } = content.attacks[attack]!;
    const { x, y } = shape === 'area' && centre === 'target' ? marked : raider;
    const attacker = { x, y, rank: content.stages[stage.id]!.rank };
    fireAttack(stage.fire, content, attack, {
      ...attacker,
      owner: shape === 'area' ? ~raider.owner : raider.owner,
    });
    emit({ type: 'enemy-shot', attack });
    return false;
  });
}

/** An attack goes with its ship, and ends when that is destroyed or off screen. A blast stays where it was put. */
export function moveEnemyFire(tick: RaidTick): void {
  const { stage, state, content } = tick;
  let byOwner: Map<number, Raider> | undefined;
  followAttackers(stage.fire, (owner, place) => {
    const raider = (byOwner ??= new Map(stage.raiders.map((each) => [each.owner, each]))).get(owner);
    if (!raider) return owner < 0;
    place.x = raider.x;
    place.y = raider.y;
    return outsideBy(raider, content.field) <= 0;
  });
  stepBullets(stage.fire, content, placeOfShip(tick), state.combat);
}

/** Whether a circle that moves from one point to another touches a box that lies about the origin. */
function circleMeetsBox(from: Point, to: Point, radius: number, { width, height }: Sweep['box']): boolean {
  const origin = { x: 0, y: 0 };
  const meets = (box: Sweep['box']) =>
    contactTime({ from, to, box: { width: 0, height: 0 } }, { from: origin, to: origin, box }) <= 1;
  if (meets({ width: width + 2 * radius, height }) || meets({ width, height: height + 2 * radius }))
    return true;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return [0, 1, 2, 3].some((index) => {
    const corner = { x: (index & 1 ? width : -width) / 2, y: (index & 2 ? height : -height) / 2 };
    const along = clamp(
      ((corner.x - from.x) * dx + (corner.y - from.y) * dy) / (dx * dx + dy * dy || 1),
      0,
      1,
    );
    return distance(corner, { x: from.x + dx * along, y: from.y + dy * along }) <= radius;
  });
}

/** The index of a bullet that does damage and touched the ship during this tick, or −1. However fast, none can skip it. */
export function bulletOnShip({ attacks }: Content, bullets: Bullets, ship: Sweep): number {
  const { x, y, speedX, speedY, radius } = bullets;
  for (let index = 0; index < bullets.count; index++) {
    const below = y[index]! - ship.to.y;
    const sunk = secondsOf(speedY[index]!);
    if (Math.abs(below) > ship.box.height / 2 + radius[index]! + Math.abs(sunk)) continue;
    const to = { x: x[index]! - ship.to.x, y: below };
    const from = { x: x[index]! - secondsOf(speedX[index]!) - ship.from.x, y: below - sunk };
    if (Math.abs(to.x) > ship.box.width / 2 + radius[index]! + Math.abs(to.x - from.x)) continue;
    if (circleMeetsBox(from, to, radius[index]!, ship.box) && attacks[bullets.attack[index]!]!.damage > 0)
      return index;
  }
  return -1;
}
