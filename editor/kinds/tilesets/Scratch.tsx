// A room to try a tileset in. It is no part of the project.

import { Dices, RotateCcw } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { Layer } from 'react-konva';
import { useShallow } from 'zustand/shallow';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { FLOOR, WALL } from '../../../content/kinds/tiles/symbols.ts';
import { loneScene } from '../../../content/kinds/tilesets/scene.ts';
import type { Tileset } from '../../../content/kinds/tilesets/schema.ts';
import { sizeOf, symbolAt } from '../../../content/math/grid.ts';
import { type Point, scale } from '../../../content/math/vector.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { boxMark, cellAt, cellBox, holds, lineCells, withSymbols } from '../../canvas/cells.ts';
import { Drawing, Marks } from '../../canvas/Drawing.tsx';
import type { Gesture, Pointer } from '../../canvas/tool.ts';
import { viewState } from '../../document/document.ts';
import { IconButton, Options, Select } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import { useDecodedImages } from '../../ui/Picture.tsx';
import { useArtContent } from '../rooms/art-choice.ts';
import { drawCellLayer } from '../rooms/cell-layer.ts';
import { inCells } from '../rooms/draw-room.ts';
import { DrawnBy, sourceKey, sourcesAt } from '../rooms/DrawnBy.tsx';
import { CELL } from '../rooms/tools/scene.ts';
import { addRule, pointedState } from './kit.ts';
import { conditionsAround } from './rule-edits.ts';
import { cellKindsOf } from './SymbolChips.tsx';

/** An @ is the tileset's own cell. */
const SAMPLE = [
  '#############',
  '#...........#',
  '#..@@@...@..#',
  '#..@@@...@..#',
  '#..@@..@@@@.#',
  '#........@..#',
  '#.@..@......#',
  '#...@....@@@#',
  '###......@@@#',
  '###...@@....#',
  '#############',
];
const SIZE = sizeOf(SAMPLE);

const scratchState = viewState<{ rows?: string[] | undefined; symbol?: string; seed: number }>(() => ({
  seed: 0,
}));

const ownSymbolOf = ({ cells }: Tileset): string => cells.replace(FLOOR, '')[0] ?? WALL;

export const sampleRows = (tileset: Tileset): string[] =>
  SAMPLE.map((row) => row.replaceAll('@', () => ownSymbolOf(tileset)));

/** That of the first zone that takes the tileset, with the zone's other tilesets. Every group of rules is on. */
export function useLookWith(id: string) {
  const zone = useDocument(({ project: { items } }) => {
    const zones = Object.values(items.dungeons).flatMap((dungeon) => dungeon.zones);
    return (
      zones.find(({ tilesets }) => tilesets?.some(({ tileset }) => tileset === id)) ??
      homeDungeon(items).zones[0]!
    );
  });
  const ruleGroups = useDocument(
    useShallow(({ project }) => project.items.tilesets[id]!.groups.map(({ name }) => name)),
  );
  return useMemo(() => {
    const isTaken = zone.tilesets?.some(({ tileset }) => tileset === id);
    return { ...zone, ruleGroups, tilesets: isTaken ? zone.tilesets : [{ tileset: id }] };
  }, [zone, id, ruleGroups]);
}

export function Scratch({ id }: { id: string }) {
  const { document } = useEditor();
  const content = useArtContent();
  const look = useLookWith(id);
  const tileset = content.tilesets[id]!;
  const { rows = sampleRows(tileset), symbol = ownSymbolOf(tileset), seed } = useView(scratchState);
  const at = useView(pointedState, (state) => state.at);
  useDecodedImages();
  const scene = { ...loneScene(rows, look), seed };
  const keysAt = (point: Point) =>
    sourcesAt(content, scene, point).flatMap((source) => (source.tileset === id ? sourceKey(source) : []));
  const leave = () => document.view(pointedState).setState({ at: undefined, keys: [] });
  useEffect(() => document.view(pointedState).setState({ at: undefined, keys: [] }), [document, id]);

  function onPress(press: Pointer): Gesture<object> | undefined {
    const point = scale(press.at, 1 / CELL);
    let last = cellAt(point);
    if (!holds(SIZE, last)) return undefined;
    if (press.alt) return { label: 'Select', selection: keysAt(point).slice(0, 1) };
    if (press.mod) {
      addRule(document, { when: conditionsAround(rows, last) });
      return undefined;
    }
    const painted = symbolAt(rows, last.x, last.y) === symbol ? FLOOR : symbol;
    let next = rows;
    function move(pointer: Pointer) {
      const cell = cellAt(scale(pointer.at, 1 / CELL));
      next = withSymbols(
        next,
        lineCells(last, cell).filter((each) => holds(SIZE, each)),
        () => painted,
      );
      last = cell;
      document.view(scratchState).setState({ rows: next });
      return {};
    }
    return { label: 'Paint the scratch room', ...move(press), move };
  }

  function onHover(pointer: Pointer) {
    const point = scale(pointer.at, 1 / CELL);
    document.view(pointedState).setState({ at: point, keys: keysAt(point) });
    return { marks: holds(SIZE, cellAt(point)) ? [boxMark(cellBox(cellAt(point)))] : [] };
  }

  const overlay = (
    <>
      <div className="floating options" role="toolbar" aria-label="Scratch room">
        <Select
          aria-label="Paint with"
          title="What a drag paints in the scratch room."
          value={symbol}
          onChange={({ target }) => document.view(scratchState).setState({ symbol: target.value })}
        >
          <Options of={cellKindsOf(content.tiles).map((kind) => [kind.symbol, kind.name])} />
        </Select>
        <IconButton
          icon={Dices}
          label="Roll the art again"
          onClick={() => document.view(scratchState).setState({ seed: seed + 1 })}
        />
        <IconButton
          icon={RotateCcw}
          label="Reset the scratch room"
          onClick={() => document.view(scratchState).setState({ rows: undefined })}
        />
      </div>
      <DrawnBy content={content} sources={sourcesAt(content, scene, at)} />
    </>
  );
  return (
    <div className="fill" onPointerLeave={leave}>
      <Canvas
        label="Scratch canvas"
        world={{ width: SIZE.width * CELL, height: SIZE.height * CELL }}
        cursor="crosshair"
        keyGrid={{ step: CELL, inCells: true }}
        onPress={onPress}
        onHover={onHover}
        overlay={overlay}
      >
        <Layer listening={false}>
          <Drawing
            draw={inCells(({ context }) => {
              for (const isAbove of [false, true]) drawCellLayer(context, { content, scene, look }, isAbove);
            })}
          />
        </Layer>
        <Layer listening={false}>
          <Marks place={(point) => scale(point, CELL)} />
        </Layer>
      </Canvas>
    </div>
  );
}
