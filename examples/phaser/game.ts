// Paper sky: sweep the pointer over the planes, and catch what they drop. Phaser draws; the pack says what flies and falls.
// It is a linked game: `setpiece edit content --game http://localhost:5173` plays it in the editor.
import Phaser from 'phaser';
import {
  createFlights,
  createRng,
  createSchedule,
  type Flight,
  type Pack,
  type PityMemory,
  rollTable,
} from 'setpiece';
import { type GameLink, linkGame } from 'setpiece/link';
import loaded, { onPackChange } from './content?setpiece';
import type { GamePack, LootId, PatternId, TableId } from './pack-types.ts';
import { showRoom } from './room.ts';

const FIRST_ROUND = 'rounds/morning';
/** For a pattern that is tried alone. A round has its own. */
const POINTS_PER_HIT = 100;
const NET_RADIUS = 34;
const FALL_SPEED = 110;
const REST_SECONDS = 1;

interface Plane {
  shape: Phaser.GameObjects.Polygon;
  pattern: string;
  flight: Flight;
  waveStartSeconds: number;
  drops: TableId | undefined;
}

interface Waves {
  waves: readonly { pattern: string; flights: readonly Flight[]; startSeconds: number }[];
  durationSeconds: number;
  pointsPerHit: number;
}

const colorOf = (hex = '#ffffff'): number => Phaser.Display.Color.HexStringToColor(hex).color;

/** What flies: a round, or one pattern alone. A room is shown with no planes, and any other item, such as a table of drops, is tried in the first round. */
function wavesOf(pack: Pack, play: string, size: Phaser.Structs.Size): Waves {
  const [kind, id = ''] = play.split('/');
  if (kind === 'rounds') return { ...createSchedule(pack, id, size), ...pack.rounds[id]!.scoring };
  if (kind !== 'patterns') {
    const [first] = kind === 'rooms' ? [] : Object.keys(pack.rounds);
    return first
      ? wavesOf(pack, `rounds/${first}`, size)
      : { waves: [], durationSeconds: Infinity, pointsPerHit: 0 };
  }
  const flights = createFlights(pack, id, size);
  return {
    waves: [{ pattern: id, flights, startSeconds: 0 }],
    durationSeconds: Math.max(0, ...flights.map((each) => each.startSeconds + each.durationSeconds)),
    pointsPerHit: POINTS_PER_HIT,
  };
}

class Sky extends Phaser.Scene {
  private pack = loaded as GamePack;
  private planes: Plane[] = [];
  private falling: { shape: Phaser.GameObjects.Star; item: string; points: number }[] = [];
  private readonly caught = new Set<number>();
  private play = FIRST_ROUND;
  private rng = createRng(Date.now());
  private pity: PityMemory = {};
  private isPaused = false;
  private pointsPerHit = 0;
  private seconds = 0;
  private roundSeconds = 0;
  private score = 0;
  private room: Phaser.GameObjects.Container | undefined;
  private link!: GameLink;
  private net!: Phaser.GameObjects.Arc;
  private label!: Phaser.GameObjects.Text;

  create(): void {
    this.net = this.add.circle(0, 0, NET_RADIUS).setStrokeStyle(3, 0xffffff, 0.8).setDepth(1);
    this.label = this.add.text(16, 12, '', { font: 'bold 22px system-ui, sans-serif' });
    this.use(loaded);
    // Outside the editor's play-test, the Vite plug-in brings each saved edit.
    onPackChange((pack) => this.use(pack));
    this.link = linkGame({
      onPlay: ({ pack, play, seed }) => this.start(pack, play, seed),
      onPack: (pack) => this.use(pack),
      onPause: (isPaused) => (this.isPaused = isPaused),
    });
  }

  private start(pack: Pack, play: string, seed: number): void {
    for (const { shape } of this.falling.splice(0)) shape.destroy();
    this.caught.clear();
    this.play = play;
    this.rng = createRng(seed);
    this.pity = {};
    this.seconds = this.score = 0;
    this.use(pack);
  }

  /** The clock and the score go on, so an edit shows in the middle of a flight. */
  private use(pack: Pack): void {
    const { waves, durationSeconds, pointsPerHit } = wavesOf(pack, this.play, this.scale.gameSize);
    this.pointsPerHit = pointsPerHit;
    this.pack = pack as GamePack;
    this.roundSeconds = durationSeconds + REST_SECONDS;
    this.room?.destroy();
    this.room = this.play.startsWith('rooms/')
      ? showRoom(this, pack, this.play.slice('rooms/'.length))
      : undefined;
    for (const { shape } of this.planes) shape.destroy();
    this.planes = waves.flatMap(({ pattern, flights, startSeconds }) => {
      const { color, custom: { wingspan = 32, drops } = {} } = this.pack.patterns[pattern as PatternId];
      const outline = [0, 0, 1.3, 0.5, 0, 1, 0.3, 0.5].map((share) => share * wingspan);
      return flights.map((flight) => ({
        shape: this.add.polygon(0, 0, outline, colorOf(color)),
        pattern,
        flight,
        waveStartSeconds: startSeconds,
        drops,
      }));
    });
  }

  private isInNet(shape: Phaser.Types.Math.Vector2Like): boolean {
    return !this.isPaused && Phaser.Math.Distance.BetweenPoints(shape, this.net) < NET_RADIUS;
  }

  private dropFrom({ shape: { x, y }, drops }: Plane): void {
    for (const { item, count } of drops ? rollTable(this.pack, drops, this.rng, {}, this.pity) : []) {
      if (!item.startsWith('loot/')) continue;
      const { points, custom } = this.pack.loot[item.slice('loot/'.length) as LootId];
      this.falling.push({
        shape: this.add.star(x, y + 2 * NET_RADIUS, 5, 6, 14, colorOf(custom?.color)),
        item,
        points: points * count,
      });
    }
  }

  override update(_nowMs: number, elapsedMs: number): void {
    // A paused game still places its planes, so that a drag of their path shows.
    const elapsed = this.isPaused ? 0 : elapsedMs / 1000;
    this.seconds += elapsed;
    if (this.seconds > this.roundSeconds) {
      this.link.end({ outcome: this.caught.size === this.planes.length ? 'won' : 'lost', score: this.score });
      this.seconds = 0;
      this.caught.clear();
    }
    this.net.copyPosition(this.input.activePointer);

    this.planes.forEach((plane, index) => {
      const { shape, flight, waveStartSeconds } = plane;
      const flown = this.seconds - waveStartSeconds - flight.startSeconds;
      const { x, y, heading } = flight.poseAt(this.seconds - waveStartSeconds);
      shape
        .setPosition(x, y)
        .setRotation(heading)
        .setVisible(flown >= 0 && flown <= flight.durationSeconds && !this.caught.has(index));
      if (!shape.visible || !this.isInNet(shape)) return;
      this.caught.add(index);
      this.score += this.pointsPerHit;
      this.link.emit({ type: 'caught', by: `patterns/${plane.pattern}` });
      this.dropFrom(plane);
    });

    this.falling = this.falling.filter(({ shape, item, points }) => {
      shape.setY(shape.y + FALL_SPEED * elapsed).setAngle(shape.y);
      const { height } = this.scale.gameSize;
      if (this.isInNet(shape)) {
        this.score += points;
        this.link.emit({ type: 'loot', item, points });
      } else if (shape.y < height + shape.height) return true;
      // The editor's heat map then shows where drops are lost.
      else this.link.emit({ type: 'damage', by: item, x: shape.x, y: height });
      shape.destroy();
      return false;
    });
    this.label.setText(`${this.pack.name}  ${this.score}`);
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  backgroundColor: '#24406e',
  banner: false,
  audio: { noAudio: true },
  scale: { ...loaded.field, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Sky,
});
