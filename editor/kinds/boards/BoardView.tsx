import { Pause, Play, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Layer } from 'react-konva';
import { own } from '../../../content/data/address.ts';
import { withValueAt } from '../../../content/data/path.ts';
import { arenaOf } from '../../../content/kinds/boards/arena.ts';
import type { Board } from '../../../content/kinds/boards/schema.ts';
import { loneScene } from '../../../content/kinds/tilesets/scene.ts';
import { ORIGIN, scale } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { createPreview } from '../../../runtime/games/snake/preview.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { boxBetween, cellAt, clipped, farCorner } from '../../canvas/cells.ts';
import { Drawing } from '../../canvas/Drawing.tsx';
import { FieldHandles } from '../../canvas/FieldHandles.tsx';
import type { Pen } from '../../canvas/pen.ts';
import type { Gesture, Pointer } from '../../canvas/tool.ts';
import { viewState } from '../../document/document.ts';
import { playTestState } from '../../playtest/playtest.ts';
import { IconButton, Segmented } from '../../ui/buttons.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useEditor, useSelection, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { prefersStillness, useFrames } from '../../ui/use-frames.ts';
import { drawCellLayer } from '../rooms/cell-layer.ts';
import { selectedRule } from './RuleSentence.tsx';

const PACES = ['1', '4', '16'] as const;

/** The bots' game on the canvas. `eaten` is its count of each pickup, by id. */
export const boardPreviewState = viewState<{
  running: boolean;
  pace: (typeof PACES)[number];
  restarts: number;
  eaten: Record<string, number>;
}>(() => ({
  running: !prefersStillness(),
  pace: '1',
  restarts: 0,
  eaten: {},
}));

function BotGame({ address, content, seed }: { address: string; content: Content; seed: number }) {
  const { document } = useEditor();
  const [preview] = useState(() => createPreview(content, address, seed));
  const [, setTick] = useState(0);
  const { running, pace } = useView(boardPreviewState);
  const isPlayTesting = useView(playTestState, (state) => !!state.options);
  useEffect(() => document.view(boardPreviewState).setState({ eaten: {} }), [document]);
  // Two games at once would only distract the player.
  useFrames(running && !isPlayTesting, (elapsed) => {
    preview.advance(content, elapsed, Number(pace));
    const { tick, spawns } = preview.state;
    if (spawns.counts?.['*'] !== document.view(boardPreviewState).getState().eaten['*'])
      document.view(boardPreviewState).setState({ eaten: { ...spawns.counts } });
    setTick(tick);
  });

  function draw(pen: Pen): void {
    preview.advance(content, 0, 1);
    const { board, arena, state } = preview.setting;
    const { cellSize, look, player, bots } = board;
    const size = { width: arena.width * cellSize, height: arena.height * cellSize };
    pen.context.save();
    pen.context.scale(cellSize, cellSize);
    drawCellLayer(pen.context, {
      content,
      scene: loneScene(arena.rows, look, own(content.rooms, board.room)),
      look,
    });
    pen.context.restore();
    preview.drawPieces(screenOn(pen.context, size, 1 / pen.pixel), {
      x: 0,
      y: 0,
      width: arena.width,
      height: arena.height,
    });
    pen.context.globalAlpha = 1;
    pen.label(isPlayTesting ? 'Resting while you play' : 'Live preview by bots', ORIGIN, { x: 0, y: -12 });
    [player, ...bots].forEach(({ name, color }, index) =>
      pen.label(
        `${size.width / pen.pixel / (bots.length + 1) > 64 ? name : '●'} ${state.snakes[index]!.score}`,
        { x: (size.width * index) / (bots.length + 1), y: size.height },
        { x: 0, y: 11 },
        color,
      ),
    );
    const { message } = preview;
    if (message) pen.label(message.text, { x: 0, y: size.height }, { x: 0, y: 27 }, message.color);
  }
  return <Drawing draw={draw} />;
}

function drawRegions(pen: Pen, { rules, cellSize }: Board, selected: number): void {
  rules.forEach(({ region }, index) => {
    if (!region) return;
    const [from, color] = [scale(region, cellSize), index === selected ? COLORS.gold : COLORS.dim];
    pen.box(from, scale(farCorner(region), cellSize), {
      stroke: color,
      dash: [5, 4],
      ...(index === selected && { fill: `${color}14`, width: 1.5 }),
    });
    pen.label(`rule ${index + 1}`, from, { x: 5, y: 10 }, color);
  });
}

function PreviewControls() {
  const { document } = useEditor();
  const running = useView(boardPreviewState, (state) => state.running);
  const pace = useView(boardPreviewState, (state) => state.pace);
  return (
    <div className="floating options" role="toolbar" aria-label="Preview">
      <Segmented
        label="Pace"
        help="How fast the bots play in this preview."
        value={pace}
        options={PACES.map((value) => ({ value, label: `${value}×` }))}
        onChange={(next) => document.view(boardPreviewState).setState({ pace: next })}
      />
      <IconButton
        icon={running ? Pause : Play}
        label={running ? 'Pause the preview' : 'Run the preview'}
        onClick={() => document.view(boardPreviewState).setState({ running: !running })}
      />
      <IconButton
        icon={RotateCcw}
        label="Restart the preview"
        onClick={() =>
          document.view(boardPreviewState).setState(({ restarts }) => ({ restarts: restarts + 1 }))
        }
      />
    </div>
  );
}

export function BoardView({ address, id }: ItemProps) {
  const content = useContent();
  const board = content.boards[id]!;
  const seed = useView(playTestState, (state) => state.seed);
  const restarts = useView(boardPreviewState, (state) => state.restarts);
  const selected = selectedRule(useSelection());
  const hasRegion = !!board.rules[selected]?.region;
  const arena = arenaOf(content, board, seed);
  useHint(
    hasRegion
      ? `Drag on the board to draw the region of rule ${selected + 1}`
      : 'Edit a rule below and the bots play it at once · the arena is a room: open it to paint walls',
  );

  function drawRegion(press: Pointer): Gesture<Board> | undefined {
    const cellOf = ({ at }: Pointer) => cellAt(scale(at, 1 / board.cellSize));
    if (!hasRegion) return undefined;
    return {
      label: 'Draw a region',
      move(pointer) {
        const region = clipped(boxBetween(cellOf(press), cellOf(pointer)), arena);
        return { item: region && withValueAt(board, ['rules', selected, 'region'], region) };
      },
    };
  }

  return (
    <Canvas
      label="Board canvas"
      world={{ width: arena.width * board.cellSize, height: arena.height * board.cellSize }}
      cursor={hasRegion ? 'crosshair' : 'grab'}
      onPress={drawRegion}
      keyGrid={hasRegion ? { step: board.cellSize, inCells: true } : undefined}
      overlay={
        <>
          <FieldHandles
            address={address}
            centre={scale({ x: arena.width, y: arena.height }, board.cellSize / 2)}
            cell={board.cellSize}
          />
          <PreviewControls />
        </>
      }
    >
      <Layer listening={false}>
        <BotGame key={`${address} ${seed} ${restarts}`} address={address} content={content} seed={seed} />
      </Layer>
      <Layer listening={false}>
        <Drawing draw={(pen) => drawRegions(pen, board, selected)} />
      </Layer>
    </Canvas>
  );
}
