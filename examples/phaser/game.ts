// Paper sky: sweep the pointer over the planes, and catch what they drop. Phaser draws; the pack says what flies and falls.
import Phaser from 'phaser';
import { createRng, createSchedule, type Flight, type Pack, type PityMemory, rollTable } from 'setpiece';
import loaded, { onPackChange } from './content?setpiece';
import type { GamePack, LootId, PatternId, TableId } from './pack-types.ts';

const ROUND = 'morning';
const NET_RADIUS = 34;
const FALL_SPEED = 110;
const REST_SECONDS = 1;

interface Plane {
  shape: Phaser.GameObjects.Polygon;
  flight: Flight;
  waveStartSeconds: number;
  drops: TableId | undefined;
}

const colorOf = (hex = '#ffffff'): number => Phaser.Display.Color.HexStringToColor(hex).color;

class Sky extends Phaser.Scene {
  private pack = loaded as GamePack;
  private planes: Plane[] = [];
  private falling: { shape: Phaser.GameObjects.Star; points: number }[] = [];
  private readonly caught = new Set<number>();
  private readonly rng = createRng(Date.now());
  private readonly pity: PityMemory = {};
  private seconds = 0;
  private roundSeconds = 0;
  private score = 0;
  private net!: Phaser.GameObjects.Arc;
  private label!: Phaser.GameObjects.Text;

  create(): void {
    this.net = this.add.circle(0, 0, NET_RADIUS).setStrokeStyle(3, 0xffffff, 0.8).setDepth(1);
    this.label = this.add.text(16, 12, '', { font: 'bold 22px system-ui, sans-serif' });
    this.use(loaded);
    onPackChange((pack) => this.use(pack));
  }

  /** The clock and the score go on, so an edit shows in the middle of a flight. */
  private use(pack: Pack): void {
    const { waves, durationSeconds } = createSchedule(pack, ROUND, this.scale.gameSize);
    this.pack = pack as GamePack;
    this.roundSeconds = durationSeconds + REST_SECONDS;
    for (const { shape } of this.planes) shape.destroy();
    this.planes = waves.flatMap(({ pattern, flights, startSeconds }) => {
      const { color, custom: { wingspan = 32, drops } = {} } = this.pack.patterns[pattern as PatternId];
      const outline = [0, 0, 1.3, 0.5, 0, 1, 0.3, 0.5].map((share) => share * wingspan);
      return flights.map((flight) => ({
        shape: this.add.polygon(0, 0, outline, colorOf(color)),
        flight,
        waveStartSeconds: startSeconds,
        drops,
      }));
    });
  }

  private isInNet(shape: Phaser.Types.Math.Vector2Like): boolean {
    return Phaser.Math.Distance.BetweenPoints(shape, this.net) < NET_RADIUS;
  }

  private dropFrom({ shape: { x, y }, drops }: Plane): void {
    for (const { item, count } of drops ? rollTable(this.pack, drops, this.rng, {}, this.pity) : []) {
      if (!item.startsWith('loot/')) continue;
      const { points, custom } = this.pack.loot[item.slice('loot/'.length) as LootId];
      this.falling.push({
        shape: this.add.star(x, y + 2 * NET_RADIUS, 5, 6, 14, colorOf(custom?.color)),
        points: points * count,
      });
    }
  }

  override update(_nowMs: number, elapsedMs: number): void {
    this.seconds += elapsedMs / 1000;
    if (this.seconds > this.roundSeconds) {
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
      this.score += this.pack.rounds[ROUND].scoring.pointsPerHit;
      this.dropFrom(plane);
    });

    this.falling = this.falling.filter(({ shape, points }) => {
      shape.setY(shape.y + (FALL_SPEED * elapsedMs) / 1000).setAngle(shape.y);
      if (this.isInNet(shape)) this.score += points;
      else if (shape.y < this.scale.gameSize.height + shape.height) return true;
      shape.destroy();
      return false;
    });
    this.label.setText(`${this.pack.rounds[ROUND].name}  ${this.score}`);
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
