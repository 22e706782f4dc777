import type { Content } from '../../../content/kinds/kinds.ts';
import { createRng, nextRandom } from '../../../content/math/rng.ts';
import { secondsOf, ticksOf } from '../../../content/math/time.ts';
import { clamp } from '../../../content/math/vector.ts';
import { itemIn, own, splitAddress } from '../../../content/pack/address.ts';
// One room's fight, from its start to its end.
import { LIMITS } from '../../../content/pack/limits.ts';
import { highest } from '../../../content/sample/range.ts';
import { nestedTableId, openTable } from '../../../content/sample/tables.ts';
import type { TickInput } from '../../core/input.ts';
import type { Outcome } from '../../core/mode.ts';
import { attackWith, moveProjectiles } from './attacks.ts';
import { answerPrompt, touchChests } from './chests.ts';
import { removeFoe, rolled, spawnFoe, steerFoe, tidyFoes, touchFoe, turnFromWall } from './foes.ts';
import { cellCentre, clearOfWalls, tileAt, tileIn } from './grid.ts';
import { addBody, noBodies, stepBodies } from './physics.ts';
import { aimBall, flingBall, heartsOf, hurtPlayer, placeOf, statOf } from './player.ts';
import { enemyOf, markersFor, type Setting, settingFor, type Tick } from './setting.ts';
import { type BounceState, PLAYER } from './state.ts';

/** A softer touch of a wall makes no sound. */
const KNOCK_SPEED = 60;

export function rememberPlaces(state: BounceState): void {
  state.previous = { x: [...state.bodies.x], y: [...state.bodies.y] };
}

/** Gives the bodies the figures that content and upgrades now call for, and frees any that no longer fit. */
function refit(state: BounceState, setting: Setting): void {
  const { bodies, player } = state;
  const { feel } = setting.dungeon;
  for (const stat of ['radius', 'mass', 'bounce', 'friction'] as const)
    bodies[stat][PLAYER] = statOf(setting, player.upgrades, stat);
  state.foes.forEach((foe, index) => {
    const { size, mass } = enemyOf(setting.content, foe.enemy);
    const figures = {
      radius: rolled(size, foe.rolls.size),
      mass,
      bounce: feel.enemyBounce,
      friction: feel.enemyFriction,
    };
    for (const stat of ['radius', 'mass', 'bounce', 'friction'] as const)
      bodies[stat][index + 1] = figures[stat];
  });
  bodies.radius.forEach(
    (radius, body) =>
      ({ x: bodies.x[body], y: bodies.y[body] } = clearOfWalls(setting.grid, placeOf(state, body), radius)),
  );
  // Losing a heart to an upgrade or an edit never takes the last half of one.
  if (!state.ending)
    player.heartsLost = Math.min(
      player.heartsLost,
      statOf(setting, player.upgrades, 'hearts') - Math.min(0.5, heartsOf(setting, state) || 0.5),
    );
  rememberPlaces(state);
}

export function startFight(content: Content, play: string, seed: number, health = 1): BounceState {
  const setting = settingFor(content, play, seed);
  const { grid, zone } = setting;
  const { kind, id } = splitAddress(play);
  const aim = {
    angle: -Math.PI / 2,
    power: 0,
    anchor: undefined,
    by: 'pointer',
    turningTicks: 0,
    isQueued: false,
  } as const;
  const state: BounceState = {
    tick: 0,
    score: 0,
    outcome: undefined,
    play,
    seed,
    clock: 0,
    frozenTicks: 0,
    bodies: noBodies(),
    previous: { x: [], y: [] },
    player: {
      heartsLost: 0,
      safeTicks: 0,
      reloadTicks: 0,
      flings: 0,
      aim: { ...aim },
      upgrades: kind === 'upgrades' ? { [id]: 1 } : {},
    },
    foes: [],
    projectiles: [],
    chests: [],
    prompt: undefined,
    reveal: undefined,
    held: { fire: false, pointer: false },
    ending: undefined,
    pity: {},
    combat: createRng(seed, 'combat'),
    loot: createRng(seed, 'loot'),
  };

  const layout = createRng(seed, 'layout');
  const markers = markersFor(setting, play).filter(({ chance }) => nextRandom(layout) * 100 < chance);
  addBody(
    state.bodies,
    cellCentre(
      grid,
      markers.find(({ type }) => type === 'start') ?? { x: (grid.columns - 1) / 2, y: grid.rows * 0.75 },
    ),
  );
  for (const marker of markers) {
    const place = cellCentre(grid, marker);
    if (marker.type === 'chest' && (kind === 'rooms' || marker.item || zone.chestTable)) {
      state.chests.push({
        ...clearOfWalls(grid, place, 1),
        table: nestedTableId(marker.item) ?? zone.chestTable,
        drops: undefined,
        status: 'closed',
        isTouching: false,
      });
    } else if (marker.type === 'enemy' || marker.type === 'boss') {
      const source =
        marker.item ??
        (marker.type === 'boss' ? zone.boss : zone.enemyTable && `tables/${zone.enemyTable}`) ??
        'enemies/';
      const table = nestedTableId(source);
      for (const { item, count } of table
        ? openTable(content, table, layout, { zone: zone.id }, state.pity)
        : [{ item: source, count: 1 }]) {
        const drawn = splitAddress(item);
        for (
          let copy = 0;
          drawn.kind === 'enemies' && copy < count && state.foes.length < LIMITS.foesPerRoom;
          copy++
        )
          spawnFoe(state, drawn.id || undefined, place);
      }
    }
  }
  // An attack that waits for its enemy to be hurt would otherwise never show.
  const allowed = setting.onlyAttack ? highest(content.attacks[setting.onlyAttack]!.when.health) / 100 : 1;
  for (const foe of state.foes)
    foe.damage = (1 - clamp(Math.min(health, allowed), 0.001, 1)) * enemyOf(content, foe.enemy).hitPoints;
  refit(state, setting);
  return state;
}

function moveBodies(tick: Tick): void {
  const { state, grid, events } = tick;
  stepBodies(state.bodies, grid, secondsOf(1), {
    bodies(a, b, speed) {
      if (a === PLAYER) touchFoe(tick, b, speed);
    },
    wall(body, speed, column, row) {
      if (body !== PLAYER) return turnFromWall(tick, state.foes[body - 1]!);
      if (speed > KNOCK_SPEED) events.push({ type: 'bounce', ...placeOf(state, PLAYER) });
      hurtPlayer(tick, tileIn(grid, column, row)?.damage ?? 0);
    },
  });
  hurtPlayer(tick, tileAt(grid, state.bodies.x[PLAYER]!, state.bodies.y[PLAYER]!)?.damage ?? 0);
  tidyFoes(tick);
}

/** One tick of all that moves. */
export function stepRoom(tick: Tick): void {
  const { state, dungeon } = tick;
  const mayAttack = ++state.clock > ticksOf(dungeon.feel.openingSeconds) && !state.ending;
  if (state.player.safeTicks > 0) state.player.safeTicks--;
  state.foes.forEach((foe, index) => {
    if (mayAttack) attackWith(tick, foe, index + 1);
    steerFoe(tick, foe, index + 1);
  });
  moveBodies(tick);
  moveProjectiles(tick);
}

function judge(tick: Tick): void {
  const { state, dungeon, events } = tick;
  if (state.reveal && ++state.reveal.ticks >= ticksOf(dungeon.chest.revealSeconds)) state.reveal = undefined;
  if (state.ending) {
    if (++state.ending.ticks >= ticksOf(dungeon.feel.endingSeconds)) state.outcome = state.ending.outcome;
    return;
  }
  const isClear =
    state.foes.length === 0 &&
    !state.prompt &&
    !state.reveal &&
    state.chests.every(({ status }) => status !== 'closed');
  const outcome: Outcome | false = heartsOf(tick, state) < 1e-9 ? 'lost' : isClear && 'won';
  if (!outcome) return;
  Object.assign(state, {
    ending: { outcome, ticks: 0 },
    projectiles: [],
    prompt: undefined,
    reveal: undefined,
  });
  for (const foe of state.foes) foe.attack = undefined;
  events.push({ type: outcome });
}

export function stepFight(tick: Tick, input: TickInput): void {
  const { state } = tick;
  rememberPlaces(state);
  if (state.prompt) {
    if (answerPrompt(tick, state.prompt, input)) refit(state, tick);
  } else {
    // Aiming goes on through a hit-stop, so that the game never feels deaf.
    if (!state.ending) aimBall(tick, input);
    if (state.frozenTicks > 0) state.frozenTicks--;
    else {
      flingBall(tick);
      stepRoom(tick);
      if (!state.ending) touchChests(tick);
      judge(tick);
    }
  }
  state.held = { fire: input.fire, pointer: input.pointerDown };
}

export function adoptFight(state: BounceState, content: Content): void {
  for (let index = state.foes.length - 1; index >= 0; index--) {
    const foe = state.foes[index]!;
    if (foe.attack && !own(content.attacks, foe.attack.id)) foe.attack = undefined;
    if (foe.enemy !== undefined && !own(content.enemies, foe.enemy)) removeFoe(state, index);
  }
  state.projectiles = state.projectiles.filter(({ attack }) => own(content.attacks, attack));
  for (const holder of [...state.chests, state.reveal])
    if (holder?.drops) holder.drops = holder.drops.filter(({ item }) => itemIn(content, item));
  state.player.upgrades = Object.fromEntries(
    Object.entries(state.player.upgrades).filter(([id]) => own(content.upgrades, id)),
  );
  refit(state, settingFor(content, state.play, state.seed));
}
