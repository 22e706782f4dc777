// What a press does on a stage's canvas.

import { Crosshair, Grid3x3, MousePointer2 } from 'lucide-react';
import { withValueAt } from '../../../content/data/path.ts';
import { shipsInWave, slotKey } from '../../../content/kinds/stages/checks.ts';
import { FARTHEST_SLOT, MOST_KEYS, type Slot, type Stage } from '../../../content/kinds/stages/schema.ts';
import { slotPlace } from '../../../content/kinds/stages/slots.ts';
import { clamp, distance, mix, outsideBy, type Point, roundTo } from '../../../content/math/vector.ts';
import type { Project } from '../../../content/project/project.ts';
import { placeOnPaths, REACH } from '../../canvas/reach.ts';
import { handTool } from '../../canvas/tool-host.ts';
import type { Gesture, Pointer, Tool } from '../../canvas/tool.ts';
import { attackIn } from './new-parts.ts';
import { isSamePart, type Part, partKey, percentNearest, type StageScene, type Trace } from './scene.ts';

type StageTool = Tool<StageScene & { project: Project }, Stage>;

const MOST_SLOTS = 256;
/** Where a wave whose path ends off screen first joins the formation. */
const USUAL_JOIN_PERCENT = 55;

/** On the grid, or with Shift on a half step of it. */
function slotUnder({ stage: { formation }, content }: StageScene, { at, shift }: Pointer): Slot {
  const [column, row] = [
    (at.x - content.field.width / 2) / formation.spacing.width,
    (at.y - formation.top) / formation.spacing.height,
  ];
  const offset = formation.columns % 2 ? 0 : 0.5;
  const widest = Math.min(FARTHEST_SLOT, (formation.columns - 1) / 2);
  return {
    column: clamp(shift ? roundTo(column, 2) : Math.round(column - offset) + offset, -widest, widest) + 0,
    row: clamp(roundTo(row, shift ? 2 : 1), 0, FARTHEST_SLOT),
  };
}

/** The wave whose slot lies under a place, and which of its slots that is. */
function filledAt({ stage, content }: StageScene, at: Point): { wave: number; slot: Slot } | undefined {
  const reach = Math.min(stage.formation.spacing.width, stage.formation.spacing.height) / 2;
  return stage.waves
    .flatMap(({ slots }, wave) => slots.map((slot) => ({ wave, slot })))
    .find(({ slot }) => distance(slotPlace(stage, content.field, slot), at) < reach);
}

/** Paths of dives show only while they are selected. */
function traceUnder({ traces, chosen }: StageScene, pointer: Pointer): Trace | undefined {
  const under = (some: Trace[]) =>
    some[
      placeOnPaths(
        some.map(({ points }) => points),
        pointer,
      )?.path ?? -1
    ];
  return (
    under(traces.filter((trace) => isSamePart(trace, chosen))) ??
    under(traces.filter(({ list }) => list === 'waves'))
  );
}

/** The selected part's keys, and where its ships turn off for their slots. */
export function gripsOf({ stage, traces, chosen }: StageScene) {
  const trace = traces.find((each) => isSamePart(each, chosen));
  if (!trace) return [];
  const { list, index, points } = trace;
  const at = (percent: number) => mix(points[Math.floor(percent)]!, points[Math.ceil(percent)]!, percent % 1);
  const wave = list === 'waves' ? stage.waves[index] : undefined;
  return [
    ...stage[list][index]!.keys.map(({ atPercent, attack }, key) => ({
      trace,
      attack,
      at: at(atPercent),
      path: [list, index, 'keys', key, 'atPercent'],
    })),
    ...(wave?.pattern && wave.slots[0]
      ? [{ trace, attack: undefined, at: at(wave.joinAtPercent), path: [list, index, 'joinAtPercent'] }]
      : []),
  ];
}

const gripUnder = (scene: StageScene, { at, pixel }: Pointer) =>
  gripsOf(scene).find((grip) => distance(grip.at, at) < (REACH + 2) * pixel);

const selecting = (part: Part): Gesture<Stage> => ({ label: 'Select', selection: [partKey(part)] });

export const selectTool: StageTool = {
  id: 'select',
  label: 'Select',
  icon: MousePointer2,
  key: 'V',
  cursor: 'default',
  hint: 'Click a path or a slot to select its wave · drag a key or the joining point along the path',
  hover: (scene, pointer) => ({
    cursor: gripUnder(scene, pointer)
      ? 'move'
      : filledAt(scene, pointer.at) || traceUnder(scene, pointer)
        ? 'pointer'
        : undefined,
  }),
  press(scene, pointer) {
    const grip = gripUnder(scene, pointer);
    if (grip)
      return {
        label: grip.attack ? 'Move a key' : 'Move the joining point',
        move: ({ at }) => ({
          item: withValueAt(
            scene.stage,
            grip.path,
            Math.max(grip.attack ? 0 : 1, percentNearest(grip.trace, at)),
          ),
        }),
      };
    const filled = filledAt(scene, pointer.at);
    const part: Part | undefined = filled
      ? { list: 'waves', index: filled.wave }
      : traceUnder(scene, pointer);
    return part && selecting(part);
  },
};

const paintedWave = ({ stage, chosen }: StageScene): number =>
  chosen?.list === 'waves' ? chosen.index : stage.waves.length - 1;

export const slotTool: StageTool = {
  id: 'slots',
  label: 'Paint slots',
  icon: Grid3x3,
  key: 'B',
  cursor: 'crosshair',
  hint: "Drag to paint the selected wave's slots, in the order that its ships take them · begin on one of them to erase · Shift gives half steps",
  hover: (scene, pointer) => ({
    marks: [{ type: 'dot', at: slotPlace(scene.stage, scene.content.field, slotUnder(scene, pointer)) }],
  }),
  press(scene, press) {
    const { stage, content, traces } = scene;
    const index = paintedWave(scene);
    const wave = stage.waves[index];
    if (!wave) return undefined;
    const erases = filledAt(scene, press.at)?.wave === index;
    const most = wave.pattern === undefined ? MOST_SLOTS : shipsInWave(content, wave);
    const end = traces.find((trace) => isSamePart(trace, { list: 'waves', index }))?.points.at(-1);
    const joinsEarly =
      !wave.slots[0] && wave.joinAtPercent === 100 && end && outsideBy(end, content.field) > 0;
    const touched = new Map<string, Slot>();
    let last = press.at;

    function move(pointer: Pointer) {
      // A quick hand skips no cell.
      for (
        let steps = Math.ceil(distance(last, pointer.at) / 8), step = steps ? 1 : 0;
        step <= steps;
        step++
      ) {
        const at = mix(last, pointer.at, steps ? step / steps : 1);
        const slot = erases ? filledAt(scene, at)?.slot : slotUnder(scene, { ...pointer, at });
        if (slot) touched.set(slotKey(slot), slot);
      }
      last = pointer.at;
      const mine = new Set(wave!.slots.map(slotKey));
      const fresh = [...touched.values()].filter((slot) => !mine.has(slotKey(slot)));
      const added = erases ? [] : fresh.slice(0, Math.max(0, most - mine.size));
      const taken = new Set(added.map(slotKey));
      const waves = stage.waves.map((each, at) => {
        if (at !== index)
          return each.slots.some((slot) => taken.has(slotKey(slot)))
            ? { ...each, slots: each.slots.filter((slot) => !taken.has(slotKey(slot))) }
            : each;
        const slots = erases
          ? each.slots.filter((slot) => !touched.has(slotKey(slot)))
          : [...each.slots, ...added];
        return { ...each, slots, joinAtPercent: joinsEarly ? USUAL_JOIN_PERCENT : each.joinAtPercent };
      });
      const isFull = !erases && added.length < fresh.length;
      const marks = isFull
        ? [{ type: 'label' as const, at: pointer.at, text: `All ${most} of its ships have slots` }]
        : [];
      return { item: { ...stage, waves }, marks };
    }
    return {
      label: erases ? 'Erase slots' : 'Paint slots',
      selection: [partKey({ list: 'waves', index })],
      ...move(press),
      move,
    };
  },
};

const keyTool: StageTool = {
  id: 'key',
  label: 'Add a key that attacks',
  icon: Crosshair,
  key: 'A',
  cursor: 'crosshair',
  hint: 'Click on a path, and its ships attack there',
  hover(scene, pointer) {
    const trace = traceUnder(scene, pointer);
    return { marks: trace ? [{ type: 'dot', at: trace.points[percentNearest(trace, pointer.at)]! }] : [] };
  },
  press(scene, pointer) {
    const trace = traceUnder(scene, pointer);
    const keys = trace && scene.stage[trace.list][trace.index]!.keys;
    if (!keys || keys.length >= MOST_KEYS) return undefined;
    const { attack, edits } = attackIn(scene.project, scene.stage);
    const withKey = ({ at }: Pointer) => ({
      item: withValueAt(
        scene.stage,
        [trace.list, trace.index, 'keys'],
        [...keys, { atPercent: percentNearest(trace, at), attack }],
      ),
    });
    return {
      ...selecting(trace),
      label: 'Add a key',
      also: edits,
      nextTool: 'select',
      ...withKey(pointer),
      move: withKey,
    };
  },
};

export const stageTools: StageTool[] = [selectTool, slotTool, keyTool, handTool];
