// Whether flows that are played one after another can be finished, and whether a player can get stuck in them.

import { sumOf } from '../../math/vector.ts';
import { type FlowFinding, stepsOf, type WayStep, wordsFor } from './findings.ts';
import { type FlowMaze, mazesOf, type Leg } from './mazes.ts';
import { type Allowance, dropsOf, exitsOf, floodFrom, type Searched, searchMaze } from './search.ts';

/** @limit Steps of one flow's proof: doors looked at, over all its variants. */
export const MOST_PROOF_STEPS = 5_000_000;
/** A shortest way is not worth more than this. */
const SHORTENING_STEPS = 500_000;
/** Of setting up one variant, for each of its rooms and links. */
const SETUP_STEPS = 40;

export interface Proof {
  findings: FlowFinding[];
  /** How many were searched. Those that cannot differ count as one. */
  variants: number;
  /** It ran out of steps, so a fault may have gone unseen. What it did find is true. */
  isPartial: boolean;
  /** In the variant with every room. Past the limit, it may not be the shortest. */
  through: { way: WayStep[]; isShortest: boolean; rooms: FlowMaze['rooms'] } | undefined;
}

/** Whether the player can leave a key behind at a one-way door and miss it. Only then can the eager search overlook a trap. */
function hasRiskyDrop(maze: FlowMaze, allowance: Allowance): boolean {
  const exits = exitsOf(maze);
  const isUnlocked = (index: number) => !maze.passages[index]!.needs;
  return [...dropsOf(maze, exits, allowance)].some((drop) =>
    [...floodFrom(maze, exits, maze.passages[drop]!.to, () => true)].some(
      (room) =>
        (allowance.steps -= maze.passages.length) < 0 ||
        !floodFrom(maze, exits, room, isUnlocked).has(maze.goal),
    ),
  );
}

const without = (
  maze: FlowMaze,
  isGone: (passage: FlowMaze['passages'][number], index: number) => boolean,
): FlowMaze => ({
  ...maze,
  passages: maze.passages.map((each, index) =>
    isGone(each, index) ? { ...each, needs: 'nothing', spends: false } : each,
  ),
});

/** Locks from whose near side the player can get to the far side with no such key and no secret door. */
function bypassedLocks(maze: FlowMaze, { opened, reached }: Searched, allowance: Allowance): number[] {
  const { passages } = maze;
  const exits = exitsOf(maze);
  return [...passages.keys()].filter((lock) => {
    const { needs, from, to } = passages[lock]!;
    const leadsRound = (others: Set<number>) =>
      floodFrom(maze, exits, from, (index) => {
        const other = passages[index]!;
        return !other.secret && (!other.needs || (other.needs !== needs && others.has(index)));
      }).has(to);
    if (!needs || !reached.has(from) || !leadsRound(opened)) return false;
    const shut = searchMaze(
      without(maze, (_, index) => index === lock),
      { isEager: true },
      allowance,
    );
    return !!shut?.reached.has(from) && leadsRound(shut.opened);
  });
}

/**
 * What is odd about the variant with every room, though it may well be finished.
 * @check {flows} lock-bypassed A lock can be walked round.
 */
function oddities(legs: Leg[], maze: FlowMaze, searched: Searched, allowance: Allowance): FlowFinding[] {
  const { finding, nameOf, doorOf, roomAt, passageAt } = wordsFor(legs, { ...maze, hung: [] });
  const sides = legs.map(({ flow }) => flow.sideRooms.map(({ id }) => id));
  // Where a side room hangs is up to chance, and so is whether it can be reached.
  const unreached = [...maze.rooms.entries()]
    .filter(([room, { leg, id }]) => !searched.reached.has(room) && !sides[leg]!.includes(id))
    .map(([room]) => room);
  return [
    ...bypassedLocks(maze, searched, allowance).map((lock) =>
      finding(
        'lock-bypassed',
        `${doorOf(2 * lock)} can be walked round without ${maze.passages[lock]!.needs}`,
        [passageAt(lock)],
      ),
    ),
    ...(searched.through && !(maze.hung.length > 0 && maze.passages.some(({ needs }) => needs))
      ? unreached
      : []
    ).map((room) =>
      finding(
        'unreachable-room',
        `${nameOf(room)} cannot be reached${maze.goesOn ? '' : ' before the run ends'}`,
        [roomAt(room)],
      ),
    ),
  ];
}

/**
 * `goesOn` says that another zone follows the last.
 * @check {flows} soft-lock Some order of play leaves the goal out of reach. The shortest such way is drawn.
 * @check {flows} wasted-key A player who opens a lock and does not go in can no longer reach the goal.
 * @check {flows} secret-goal The goal cannot be reached without finding a secret door.
 * @check {flows} no-host A side room has no room to hang from.
 */
export function proveLegs(
  legs: Leg[],
  goesOn: boolean,
  allowance: Allowance = { steps: MOST_PROOF_STEPS },
): Proof {
  const proof: Proof = { findings: [], variants: 0, isPartial: false, through: undefined };
  const worst = new Map<string, FlowFinding>();
  // For the way to get stuck, and for the way through.
  const [shortening, straightening] = [{ steps: SHORTENING_STEPS }, { steps: SHORTENING_STEPS }];
  function note(found: FlowFinding): void {
    const known = worst.get(found.check);
    if (!known || (found.way?.length ?? 0) < (known.way?.length ?? 0)) worst.set(found.check, found);
  }

  function examine(maze: FlowMaze): void {
    const words = wordsFor(legs, maze);
    const { passages } = maze;
    for (const { leg, id } of maze.homeless)
      note(words.finding('no-host', `"${id}" has no room to hang from`, [{ leg, room: id }]));
    const eager = searchMaze(maze, { isEager: true }, allowance);
    if (!eager) return;
    if (proof.variants++ === 0) {
      proof.findings = oddities(legs, maze, eager, allowance);
      const shortest = eager.through && searchMaze(maze, { stopsAtGoal: true }, straightening)?.through;
      const way = shortest ?? eager.through;
      proof.through = way && { way: stepsOf(maze, way), isShortest: !!shortest, rooms: maze.rooms };
    }
    if (!eager.through) return note(words.cannotFinish(eager.reached));

    const secret = eager.through.findLast(({ dart }) => passages[dart >> 1]!.secret);
    if (secret && !worst.has('secret-goal')) {
      const open = searchMaze(
        without(maze, (each) => !!each.secret),
        { isEager: true },
        allowance,
      );
      const needed =
        open &&
        !open.through &&
        eager.through.find(
          ({ dart }) =>
            passages[dart >> 1]!.secret && !open.reached.has(passages[dart >> 1]![dart % 2 ? 'from' : 'to']),
        );
      if (open && !open.through) {
        const { dart } = needed || secret;
        const message = `${words.nameOf(maze.goal)} cannot be reached without finding a secret door, such as ${words.doorOf(dart)}`;
        note(words.finding('secret-goal', message, [words.passageAt(dart >> 1)]));
      }
    }

    const isRisky = hasRiskyDrop(maze, allowance);
    const full = eager.stuck
      ? searchMaze(maze, {}, shortening)
      : isRisky
        ? searchMaze(maze, {}, allowance)
        : eager;
    const stuck = full?.stuck ?? eager.stuck;
    if (stuck) return note(words.softLock('soft-lock', stuck));
    const lingering =
      isRisky &&
      passages.some(({ needs, spends }) => needs && spends) &&
      searchMaze(maze, { lingers: true }, allowance);
    if (lingering && lingering.stuck) note(words.softLock('wasted-key', lingering.stuck));
  }

  const size = sumOf(legs.map(({ flow }) => flow.rooms.length + flow.links.length));
  for (const maze of mazesOf(legs, goesOn)) {
    allowance.steps -= size * (SETUP_STEPS + (size >> 2));
    if (allowance.steps >= 0) examine(maze);
    if (allowance.steps < 0) break;
  }
  if (worst.has('soft-lock')) worst.delete('wasted-key');
  const isPartial = allowance.steps < 0;
  allowance.steps -= 2 * SHORTENING_STEPS - shortening.steps - straightening.steps;
  return { ...proof, findings: [...worst.values(), ...proof.findings], isPartial };
}
