import { own } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import type { Board } from '../../../content/kinds/boards/schema.ts';
import { pickupSpriteOf } from '../../../content/kinds/pickups/pickup.ts';
import { DEATH_SOUND, EAT_SOUND, FANFARE_SOUND, LOST_SOUND } from '../../../content/kinds/sounds/built-in.ts';
import type { Sound } from '../../../content/kinds/sounds/schema.ts';
import { soundOf } from '../../../content/kinds/sounds/synth.ts';
import { loneScene } from '../../../content/kinds/tilesets/scene.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { type Box, clamp, type Point } from '../../../content/math/vector.ts';
import { type ArtView, drawArt } from '../../core/art-draw.ts';
import { type Burst, colorsOf, createBursts } from '../../core/bursts.ts';
import type { Overlay, Scene } from '../../core/rules.ts';
import { drawnSeconds } from '../../core/screen.ts';
import { drawPausedText, fillText } from '../../core/text.ts';
import { drawHud, type Message, playAreaOf } from './hud-draw.ts';
import { drawPieces, type Frame, middleOf, spineOf } from './pieces-draw.ts';
import { lookOf, PLAYER, type Setting, settingOf, type SnakeEvent, type SnakeState } from './state.ts';

/** In pixels of the field. A board whose cells would be smaller scrolls instead. */
const LEAST_CELL = 16;
/** A snake that crashes bursts at up to this many places along its body. */
const MOST_BURSTS = 8;

/** Of the bots' doings, only a pickup with a sound of its own is heard. */
function soundFor(event: SnakeEvent, { content, board: { sounds } }: Setting): Sound | undefined {
  if (event.type === 'won') return soundOf(content, sounds.won, FANFARE_SOUND);
  if (event.type === 'lost') return soundOf(content, sounds.lost, LOST_SOUND);
  if (event.type === 'crash' && event.snake === PLAYER) return soundOf(content, sounds.crash, DEATH_SOUND);
  if (event.type !== 'eat') return undefined;
  const { sound } = content.pickups[event.pickup]!;
  return sound || event.snake === PLAYER ? soundOf(content, sound ?? sounds.eat, EAT_SOUND) : undefined;
}

function burstsFor(event: SnakeEvent, setting: Setting): Omit<Burst, 'startSeconds'>[] {
  const { content, board } = setting;
  if (event.type === 'crash') {
    const colors = [lookOf(board, event.snake).color];
    const gap = Math.ceil(event.body.length / MOST_BURSTS);
    return event.body
      .filter((_, at) => at % gap === 0)
      .map((cell, at) => ({ ...middleOf(setting, cell), size: at ? 0.35 : 0.9, colors, points: 0 }));
  }
  if (event.type !== 'eat') return [];
  const { onBoard } = content.pickups[event.pickup]!;
  return [
    {
      ...middleOf(setting, event.cell),
      size: onBoard.particles,
      colors: colorsOf(pickupSpriteOf(content, event.pickup)),
      points: event.points,
    },
  ];
}

function textFor(event: SnakeEvent, { content, board }: Setting): Omit<Message, 'startSeconds'> | undefined {
  if (event.type !== 'eat' && event.type !== 'crash') return undefined;
  const { name, color } = lookOf(board, event.snake);
  const [text, points] =
    event.type === 'eat' ? [content.pickups[event.pickup]!.message, event.points] : [board.texts.crash, 0];
  return text ? { text: fillText(text, { snake: name, points }), color } : undefined;
}

interface BoardScene extends Scene<SnakeState, SnakeEvent> {
  /** All that lies on the board's cells, in its own pixels. `range` is the cells in view. */
  drawPieces(frame: Frame, range: Box): void;
  messageAt(seconds: number, board: Board): Message | undefined;
}

const sceneOf = memoByItem(loneScene);

function artOf({ content, arena, board: { room, look, cellSize }, seconds }: Frame): ArtView {
  const scene = sceneOf(arena.rows, look, own(content.rooms, room));
  return { content, scene, look, cell: cellSize, hair: 0.4, seconds };
}

export function createScene(): BoardScene {
  const bursts = createBursts();
  let message: Message | undefined;
  let focus: Point = { x: 0, y: 0 };

  const messageAt = (seconds: number, { feel }: Board) =>
    message && seconds - message.startSeconds < feel.messageSeconds ? message : undefined;

  function drawMoving(frame: Frame, range: Box): void {
    const {
      screen,
      arena,
      board: { look, cellSize },
      seconds,
    } = frame;
    drawArt(screen, artOf(frame), range, false, 'decor');
    drawPieces(frame);
    drawArt(screen, artOf(frame), range, true);
    bursts.draw(screen, look, { width: arena.width * cellSize, height: arena.height * cellSize }, seconds);
  }

  function drawStage(frame: Frame, overlay: Overlay | undefined): void {
    const {
      screen,
      arena,
      board: { cellSize },
      state,
    } = frame;
    const stage = playAreaOf(frame);
    const size = { width: arena.width * cellSize, height: arena.height * cellSize };
    const zoom = Math.max(
      Math.min(stage.width / size.width, stage.height / size.height),
      LEAST_CELL / cellSize,
    );
    const player = state.snakes[PLAYER]!;
    if (player.body.length > 0) focus = spineOf(frame, player)[0]!;
    /** Where the board's edge lies on the stage: centred if it fits, and else so that the player is in the middle. */
    const edge = (room: number, length: number, at: number) =>
      length * zoom <= room
        ? (room - length * zoom) / 2
        : clamp(room / 2 - at * zoom, room - length * zoom, 0);
    const [left, top] = [edge(stage.width, size.width, focus.x), edge(stage.height, size.height, focus.y)];
    const cell = cellSize * zoom;
    const range = {
      x: Math.floor(-left / cell),
      y: Math.floor(-top / cell),
      width: Math.ceil(stage.width / cell) + 1,
      height: Math.ceil(stage.height / cell) + 1,
    };
    screen.within(stage.x + left, stage.y + top, zoom, (inside) => {
      drawArt(inside, artOf(frame), range, false, 'cells');
      drawMoving({ ...frame, screen: inside }, range);
      overlay?.(inside, zoom, -(stage.x + left) / zoom);
    });
  }

  return {
    drawPieces: drawMoving,
    messageAt,
    react(event, state, content, play) {
      const setting = settingOf(state, content);
      const startSeconds = secondsOf(state.tick - 1);
      const [sound, text] = [soundFor(event, setting), textFor(event, setting)];
      if (sound) play(sound);
      if (text) message = { ...text, startSeconds };
      for (const burst of burstsFor(event, setting))
        bursts.add({ ...burst, startSeconds }, setting.board.look);
    },
    draw(screen, state, content, blend, overlay) {
      const frame = { ...settingOf(state, content), screen, blend, seconds: drawnSeconds(state.tick, blend) };
      screen.fill(frame.board.look.background);
      drawStage(frame, overlay);
      drawHud(frame, messageAt(frame.seconds, frame.board));
    },
    drawPaused: (screen, state, content) =>
      drawPausedText(screen, settingOf(state, content).board.look, content),
  };
}
