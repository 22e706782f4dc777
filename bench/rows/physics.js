import assert from 'node:assert/strict';
import RAPIER from '@dimforge/rapier2d-compat';
import Matter from 'matter-js';
import { importLibrary } from '../lab.js';
import { rounded, sideBySide, timeOf } from '../measure.js';

const CELL = 40;
const STEPS = 120;
const BOUNCE = 0.9;
/** How fast they slow, per second. */
const FRICTION = 0.1;
/** Of the floor, under circles. */
const COVERED = 0.2;

/** Circles of 6 to 12 px, of any mass from 1 to 5, at up to 300 px/s, inside the walls of a square room. */
function sceneOf({ createRng, nextRandom }, count) {
  const rng = createRng(count);
  const between = (min, max) => min + (max - min) * nextRandom(rng);
  const cells = Math.round(Math.sqrt((count * Math.PI * 84) / COVERED) / CELL);
  const across = Math.ceil(Math.sqrt(count));
  const place = (index) => CELL + ((index + 0.5) * cells * CELL) / across;
  const circles = Array.from({ length: count }, (_, index) => ({
    x: place(index % across),
    y: place(Math.floor(index / across)),
    speedX: between(-212, 212),
    speedY: between(-212, 212),
    radius: between(6, 12),
    mass: between(1, 5),
  }));
  const side = (cells + 2) * CELL;
  const walls = [CELL / 2, side - CELL / 2].flatMap((at) => [
    { x: at, y: side / 2, width: CELL, height: side },
    { x: side / 2, y: at, width: side, height: CELL },
  ]);
  return { circles, walls, side };
}

// Each engine gives `step`, and `read` for where the circles are and how fast they go, in pixels and seconds.

function setpiece({ addBody, gridOf, noBodies, stepBodies, walledRoom }, { circles, side }) {
  const grid = gridOf(walledRoom(side / CELL, side / CELL).rows, {}, CELL);
  const bodies = noBodies();
  for (const circle of circles) addBody(bodies, { ...circle, bounce: BOUNCE, friction: FRICTION });
  const { x, y, speedX, speedY } = bodies;
  return {
    step: () => stepBodies(bodies, grid, 1 / 60),
    read: () => x.map((_, at) => ({ x: x[at], y: y[at], speedX: speedX[at], speedY: speedY[at] })),
  };
}

function matter({ circles, walls }) {
  const { Bodies, Body, Composite, Engine } = Matter;
  const engine = Engine.create({ gravity: { scale: 0 } });
  const surface = { restitution: BOUNCE, friction: 0, frictionStatic: 0, frictionAir: FRICTION / 60 };
  const bodies = circles.map(({ x, y, speedX, speedY, radius, mass }) => {
    const body = Bodies.circle(x, y, radius, surface);
    Body.setMass(body, mass);
    Body.setInertia(body, Infinity);
    Body.setVelocity(body, { x: speedX / 60, y: speedY / 60 });
    return body;
  });
  const fixed = walls.map(({ x, y, width, height }) =>
    Bodies.rectangle(x, y, width, height, { isStatic: true }),
  );
  Composite.add(engine.world, [...bodies, ...fixed]);
  return {
    step: () => Engine.update(engine, 1000 / 60),
    read: () =>
      bodies.map(({ position, velocity: { x, y } }) => ({ ...position, speedX: x * 60, speedY: y * 60 })),
  };
}

function rapier({ circles, walls }) {
  const { ColliderDesc, RigidBodyDesc, World } = RAPIER;
  const world = new World({ x: 0, y: 0 });
  world.lengthUnit = CELL;
  const surface = (collider) => collider.setRestitution(BOUNCE).setFriction(0);
  for (const { x, y, width, height } of walls)
    world.createCollider(surface(ColliderDesc.cuboid(width / 2, height / 2)).setTranslation(x, y));
  const bodies = circles.map(({ x, y, speedX, speedY, radius, mass }) => {
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(x, y)
        .setLinvel(speedX, speedY)
        .setLinearDamping(FRICTION)
        .lockRotations(),
    );
    world.createCollider(surface(ColliderDesc.ball(radius)).setMass(mass), body);
    return body;
  });
  return {
    step: () => world.step(),
    read: () =>
      bodies.map((body) => ({ ...body.translation(), speedX: body.linvel().x, speedY: body.linvel().y })),
    free: () => world.free(),
  };
}

/** Every circle is in the room, most have been turned by a collision, and the energy has fallen, but not died. */
function check({ circles, side }, after) {
  const energyOf = (list) =>
    list.reduce((sum, { speedX, speedY }, at) => sum + circles[at].mass * (speedX ** 2 + speedY ** 2), 0);
  const kept = energyOf(after) / energyOf(circles);
  const turned = after.filter(({ speedX }, at) => Math.abs(speedX - circles[at].speedX) > 1);
  assert.ok(after.every(({ x, y }) => Math.min(x, y) > CELL && Math.max(x, y) < side - CELL));
  assert.ok(turned.length > 0.9 * circles.length);
  assert.ok(kept > 0.1 && kept < 1, `It kept ${kept} of its energy.`);
  return kept;
}

export async function* measure() {
  const library = await importLibrary();
  await RAPIER.init();
  for (const count of [500, 2000]) {
    const scene = sceneOf(library, count);
    const kept = new Map();
    const side = (create) => () => {
      const { step, read, free } = create(scene);
      const times = Array.from({ length: STEPS }, () => timeOf(step));
      kept.set(create, `${rounded(100 * check(scene, read()))}%`);
      free?.();
      return times;
    };
    const figures = await sideBySide(4, {
      Setpiece: side((each) => setpiece(library, each)),
      'matter-js': side(matter),
      Rapier: side(rapier),
    });
    yield {
      work: `A step of ${count} circles`,
      unit: 'ms',
      figures,
      ratio: Math.min(figures['matter-js'], figures.Rapier) / figures.Setpiece,
      target: { atLeast: 6 },
      note: `Energy kept after ${STEPS} steps: ${[...kept.values()].join(', ')}.`,
    };
  }
}
