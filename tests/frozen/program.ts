// A program that uses every public function, member and option as the first release has them. It must always compile
// and run. Add to it; change no line.
import {
  type AttackMemory,
  chooseAttack,
  createFlights,
  createRng,
  createSchedule,
  createShots,
  type Drop,
  type DungeonRoom,
  type Flight,
  type GeneratedDungeon,
  generateDungeon,
  loadPack,
  mergePacks,
  nextRandom,
  type Pack,
  PackError,
  pickupsDue,
  pickWeighted,
  type PityMemory,
  type Point,
  type Pose,
  type Problem,
  type Rng,
  rollTable,
  type RoundScore,
  type Schedule,
  type ScheduledWave,
  scoreRound,
  type Shot,
  type Situation,
  type Size,
  type Spawn,
  type SpawnMemory,
  type SpawnSituation,
  type TableContext,
  upgradedStat,
} from 'setpiece';
import {
  createGame,
  type Game,
  type GameEvents,
  type GameOptions,
  type Input,
  type MountedGame,
  mountGame,
  type Outcome,
} from 'setpiece/runtime';

const size: Size = { width: 390, height: 844 };

export function load(source: string | Uint8Array | object): Pack | string[] {
  try {
    return mergePacks(loadPack(source), loadPack({ format: 'setpiece', formatVersion: 1 }));
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return error.problems.map(({ severity, item, path, message, file }: Problem) =>
      [severity, item, path, message, file].join(),
    );
  }
}

export function waves(pack: Pack) {
  const flight: Flight = createFlights(pack, 'spiral', size)[1]!;
  const point: Point = flight.pointAt(0.5, { x: 0, y: 0 });
  const pose: Pose = flight.poseAt(1, { x: 0, y: 0, heading: 0 });
  const schedule: Schedule = createSchedule(pack, 'set-a', size);
  const { pattern, sprite, facing, startSeconds, endSeconds, flights }: ScheduledWave = schedule.waves[1]!;
  const score: RoundScore = scoreRound(pack, 'set-a', 32);
  const numbers: number[] = [
    flight.length,
    flight.startSeconds,
    flight.durationSeconds,
    point.x,
    point.y,
    pose.x,
    pose.y,
    pose.heading,
  ];
  return {
    flight: numbers.map((value) => value.toFixed(2)),
    wave: [
      pattern,
      sprite,
      facing,
      startSeconds,
      endSeconds,
      flights.length,
      schedule.ships,
      schedule.durationSeconds,
    ],
    score: [score.perfect, score.points, score.bonus, score.total],
  };
}

export function dungeon(pack: Pack) {
  const { width, height, rooms }: GeneratedDungeon = generateDungeon(pack, 'descent', 7);
  const room: DungeonRoom = rooms[1]!;
  return {
    size: [width, height, rooms.length],
    room: [
      room.template,
      room.zone,
      room.zoneIndex,
      room.x,
      room.y,
      room.width,
      room.height,
      room.mirrored,
      room.turns,
      room.isSide,
      room.rows[1],
    ],
    markers: room.markers.map(({ type, x, y, item }) => [type, x, y, item].join()),
    doors: room.doors.map((door) => [door.side, door.x, door.y, door.width, door.to].join()),
  };
}

export function rolls(pack: Pack) {
  const rng: Rng = JSON.parse(JSON.stringify(createRng(7, 'loot'))) as Rng;
  const context: TableContext = { zone: 'earth', upgrades: {}, variables: { luck: 1 } };
  const [pity, memory, counts]: [PityMemory, AttackMemory, SpawnMemory] = [{}, {}, {}];
  const drops: Drop[] = rollTable(pack, 'earth-chest', rng, context, pity);
  const attacks = [0, 60].map((seconds) => {
    const situation: Situation = { seconds, health: 1, distance: 200, lineOfSight: true };
    return chooseAttack(pack, 'clod', situation, rng, memory) ?? 'none';
  });
  const shots: Shot[] = createShots(pack, 'thorn-volley');
  const eaten: SpawnSituation = {
    seconds: 1,
    collected: Array.from({ length: 8 }, () => ({ pickup: 'regular-fruit', by: 'me' })),
    present: { 'regular-fruit': 1 },
    presentIn: () => 0,
  };
  const spawns: Spawn[] = pickupsDue(pack, 'classic', eaten, rng, counts);
  return {
    drops: drops.map(({ item, count }) => [item, count].join()),
    attacks,
    shots: shots.map(({ delaySeconds, angle }) => [delaySeconds, angle].join()),
    spawns: spawns.map(({ pickup, count, rule, region }) => [pickup, count, rule, region?.x].join()),
    picked: pickWeighted(
      [
        { weight: 0, name: 'never' },
        { weight: 2, name: 'always' },
      ],
      createRng(1),
    )?.name,
    next: nextRandom(rng),
    stat: upgradedStat(pack, 'damage', 1, { 'sharp-edge': 2 }),
  };
}

export function play(pack: Pack): [number, number, Outcome | undefined, number] {
  const from = { level: 1, pickups: [], health: 1, room: 0, mirrored: false, turns: 0, autopilot: false };
  const options: GameOptions = { play: 'rounds/set-a', seed: 1, from };
  const input: Input = { moveX: 0, moveY: 0, fire: false, pointerX: 300, pointerY: 700, pointerDown: false };
  const game: Game = createGame(pack, options);
  game.step();
  game.swapPack(pack);
  while (!game.outcome) game.step(input);
  return [game.tick, game.score, game.outcome, game.hash().length];
}

export function mount(element: HTMLElement, pack: Pack, hear: (...values: unknown[]) => void): void {
  const game: MountedGame = mountGame(element, pack, { play: 'boards/classic' });
  const stop: () => void = game.on('score', ({ score }: GameEvents['score']) => hear(score));
  game.on('end', ({ outcome, score }) => hear(outcome, score));
  game.on('pause', ({ paused }) => hear(paused));
  game.muted = true;
  game.pause();
  game.resume();
  game.restart(2);
  game.swapPack(pack);
  hear(game.tick, game.score, game.outcome, game.paused, game.hash().length);
  stop();
  game.destroy();
}
