// Where every ship of a stage is at any time.

import { own, requireItem } from '../../data/address.ts';
import { memoByItem } from '../../data/memo.ts';
import { meanOf } from '../../math/rng.ts';
import { distance, outsideBy, type Point } from '../../math/vector.ts';
import type { Content } from '../../pack/content.ts';
import { DEFAULT_ENEMY } from '../enemies/built-in.ts';
import { flightsOf, type LaneFlight, type Pose } from '../patterns/flights.ts';
import { requireFlyable } from '../patterns/path-pieces.ts';
import { patternsFlownBy } from '../rounds/home.ts';
import { spriteTurn } from '../rounds/schedule.ts';
import type { AttackKey, Slot, Stage, StageWave } from './schema.ts';
import { curveIn, dropIn, type Homecoming, slotPlace, type StagePose } from './slots.ts';

export type StageContent = Pick<Content, 'field' | 'patterns' | 'enemies'>;

/** A ship's way in, or one of its dives. All times are the stage's own. */
export interface StageFlight {
  readonly startSeconds: number;
  /** When it leaves the drawn path. */
  readonly pathEndSeconds: number;
  /** When it is in its slot or, if it has none, gone. */
  readonly endSeconds: number;
  /** The attacks that it lets loose on the way. */
  readonly keys: readonly { seconds: number; attack: string }[];
  /** After its end, that is its slot as the formation moves. */
  poseAt(seconds: number): StagePose;
}

export interface StageShip extends StageFlight {
  readonly enemy: string;
  /** The index of its wave, and its place in that wave's order of entry. */
  readonly wave: number;
  readonly index: number;
  /** The middle of its enemy's range. */
  readonly radius: number;
  readonly slot: Slot | undefined;
}

/** What a flight is made of. `path` is left out for a ship that only drops in. */
export interface FlightPlan {
  startSeconds: number;
  path?: { seconds: number; facesAhead: boolean; poseAt(seconds: number): Pose } | undefined;
  /** The time that a key's 100% stands for. */
  keyedSeconds: number;
  keys: readonly AttackKey[];
}

const MOMENT = 1 / 240;

export const mirroredPose = ({ x, y, heading }: Pose, about: number): Pose => ({
  x: 2 * about - x,
  y,
  heading: Math.PI - heading,
});

export function flightOf(
  stage: Stage,
  { field }: StageContent,
  { slot, radius }: Pick<StageShip, 'slot' | 'radius'>,
  { startSeconds, path, keyedSeconds, keys }: FlightPlan,
): StageFlight {
  const pathEndSeconds = startSeconds + (path?.seconds ?? 0);
  const slotAt = (seconds: number): Point => slotPlace(stage, field, slot!, seconds);
  // It measures the path, so it waits until it is asked for.
  let home: Homecoming | undefined;
  function homecoming(): Homecoming {
    const from = path?.poseAt(path.seconds);
    if (!path || !from || outsideBy(from, field) > radius) return dropIn(stage, radius);
    const speed = distance(from, path.poseAt(path.seconds - MOMENT)) / MOMENT;
    return curveIn(stage, from, speed, path.facesAhead, (after) => slotAt(pathEndSeconds + after));
  }
  return {
    startSeconds,
    pathEndSeconds,
    get endSeconds() {
      return pathEndSeconds + (slot ? (home ??= homecoming()).seconds : 0);
    },
    keys: keys
      .filter(({ atPercent }) => !path || (atPercent / 100) * keyedSeconds <= path.seconds + 1e-9)
      .map(({ atPercent, attack }) => ({ seconds: startSeconds + (atPercent / 100) * keyedSeconds, attack })),
    poseAt(seconds) {
      if (path && (!slot || seconds < pathEndSeconds)) {
        const pose = path.poseAt(seconds - startSeconds);
        return { x: pose.x, y: pose.y, turn: spriteTurn(path.facesAhead ? 'heading' : 'upright', pose) };
      }
      const share = Math.max(0, seconds - pathEndSeconds) / (home ??= homecoming()).seconds;
      const place = slotAt(seconds);
      return share < 1 ? home.poseAt(share, place) : { x: place.x, y: place.y, turn: 0 };
    },
  };
}

function planIn(
  content: StageContent,
  stage: Stage,
  wave: StageWave,
  flight: LaneFlight | undefined,
  slot: Slot | undefined,
): FlightPlan {
  const { startSeconds, mirrored, joinAtPercent, keys } = wave;
  if (!flight) return { startSeconds, keyedSeconds: stage.formation.arriveSeconds, keys };
  const path = {
    seconds: flight.durationSeconds * (slot ? joinAtPercent / 100 : 1),
    facesAhead: content.patterns[wave.pattern!]!.facing === 'heading',
    poseAt(seconds: number) {
      const pose = flight.poseAt(flight.startSeconds + seconds);
      return mirrored ? mirroredPose(pose, content.field.width / 2) : pose;
    },
  };
  return {
    startSeconds: startSeconds + flight.startSeconds,
    path,
    keyedSeconds: flight.durationSeconds,
    keys,
  };
}

function shipsOfWave(content: StageContent, stage: Stage, wave: number): StageShip[] {
  const written = stage.waves[wave]!;
  const { enemy, slots } = written;
  const pattern = own(content.patterns, written.pattern);
  const radius = meanOf((own(content.enemies, enemy) ?? DEFAULT_ENEMY).size);
  const flights = pattern ? flightsOf(pattern, content.field) : slots.map(() => undefined);
  return flights.map((flight, index) => {
    const facts = { enemy, wave, index, radius, slot: slots[index] };
    return Object.assign(
      flightOf(stage, content, facts, planIn(content, stage, written, flight, facts.slot)),
      facts,
    );
  });
}

const knownShips = /* @__PURE__ */ memoByItem(
  (stage: Stage, field: Content['field'], patterns: Content['patterns'], enemies: Content['enemies']) =>
    stage.waves.map((_, wave) => shipsOfWave({ field, patterns, enemies }, stage, wave)),
);

/** For each wave, its ships in order of entry. */
export const shipsOf = ({ field, patterns, enemies }: StageContent, stage: Stage): StageShip[][] =>
  knownShips(stage, field, patterns, enemies);

/** Every ship of a stage, wave by wave and in order of entry. */
export function createStageShips(pack: Content, stageId: string): StageShip[] {
  const stage = requireItem(pack.stages, 'stages', stageId);
  requireFlyable(pack, `stages/${stageId}`, patternsFlownBy(pack, `stages/${stageId}`));
  return shipsOf(pack, stage).flat();
}
