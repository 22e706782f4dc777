/** One entry in each list for each body. Speeds are in pixels a second. */
export interface Bodies {
  x: number[];
  y: number[];
  speedX: number[];
  speedY: number[];
  radius: number[];
  mass: number[];
  bounce: number[];
  /** How fast it slows, per second. */
  friction: number[];
}

type Body = { [Key in keyof Bodies]: number };

export const noBodies = (): Bodies => ({
  x: [],
  y: [],
  speedX: [],
  speedY: [],
  radius: [],
  mass: [],
  bounce: [],
  friction: [],
});

const keysOf = (bodies: Bodies) => Object.keys(bodies) as (keyof Bodies)[];

export function addBody(bodies: Bodies, body: Partial<Body>): void {
  for (const key of keysOf(bodies)) bodies[key].push(body[key] ?? 0);
}

export function removeBody(bodies: Bodies, index: number): void {
  for (const key of keysOf(bodies)) bodies[key].splice(index, 1);
}
