import { ChevronDown } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { flightsOf } from '../../../content/kinds/patterns/flights.ts';
import { areaUnder, completeKeys } from '../../../content/kinds/patterns/pace.ts';
import type { SpeedKey } from '../../../content/kinds/patterns/schema.ts';
import { FieldProblems, Row } from '../../inspector/FieldRow.tsx';
import { useField } from '../../inspector/use-field.ts';
import { dragToEdit } from '../../ui/drag.ts';
import { useEditor, useSettled } from '../../ui/editor-context.ts';
import { Menu } from '../../ui/menu.tsx';
import { hasLongPath } from '../rounds/preview.ts';
import { addKey, moveKey, removeKey, SPEED_PRESETS } from './speed-edits.ts';
import type { PathScene } from './tools/scene.ts';
import './speed-curve.css';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-0.01, 0],
  ArrowRight: [0.01, 0],
  ArrowUp: [0, 0.1],
  ArrowDown: [0, -0.1],
};

/** Speed over the flight's time, as a line whose keys drag. */
export function SpeedCurve({
  address,
  scene: { pattern, field, lane },
}: {
  address: string;
  scene: PathScene;
}) {
  const { document } = useEditor();
  const path = ['lanes', lane, 'speed'];
  const state = useField({ address, path });
  const stored = state.value as SpeedKey[];
  const plot = useRef<HTMLDivElement>(null);
  const keys = completeKeys(stored);
  const speeds = keys.map((key) => key.speed);
  const top = Math.max(2, ...speeds);

  const length =
    flightsOf(useSettled(pattern, hasLongPath(pattern)), field).find((flight) => flight.entrant.lane === lane)
      ?.length ?? 0;
  const inPixels = (speed: number) =>
    Math.round((speed / (areaUnder(keys, 1) || 1)) * (length / pattern.flightSeconds));
  const [slowest, fastest] = [inPixels(Math.min(...speeds)), inPixels(Math.max(...speeds))];

  function dragKey(press: PointerEvent<HTMLElement>, index: number): void {
    const { width, height } = plot.current!.getBoundingClientRect();
    const { time, speed } = keys[index]!;
    dragToEdit(press, document, state.stepLabel, () => {
      const edit = state.editor();
      return ({ x, y }) => [edit(moveKey(stored, index, time + x / width, speed - (y / height) * top))];
    });
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = ARROWS[event.key];
    const { time, speed } = keys[index]!;
    if (step) state.set(moveKey(stored, index, time + step[0], speed + step[1]));
    else if (event.key === 'Delete' || event.key === 'Backspace') state.set(removeKey(stored, index));
    else if (event.key === 'Enter')
      state.set(addKey(stored, (time + (keys[index + 1] ?? keys[index - 1]!).time) / 2));
    else return;
    event.preventDefault();
  }

  return (
    <>
      <Row
        label={state.label}
        help={`${state.help} Double-click the graph to add a key, or a key to remove it.`}
      >
        <Menu
          entries={() =>
            Object.entries(SPEED_PRESETS).map(([label, preset]) => ({
              label,
              choose: () => state.set(preset),
            }))
          }
        >
          <button
            type="button"
            className="input as-select"
            aria-label="Speed presets"
            aria-description={state.help}
          >
            <span>{slowest === fastest ? `even · ${fastest}` : `${slowest} – ${fastest}`} px/s</span>
            <ChevronDown />
          </button>
        </Menu>
      </Row>
      <div className="speed-curve" style={{ color: pattern.color }}>
        <div
          ref={plot}
          role="group"
          aria-label="Speed curve"
          onDoubleClick={({ clientX, currentTarget }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            state.set(addKey(stored, (clientX - left) / width));
          }}
        >
          <svg viewBox={`0 0 1 ${top}`} preserveAspectRatio="none" aria-hidden>
            <polygon
              points={`0,${top} ${keys.map(({ time, speed }) => `${time},${top - speed}`).join(' ')} 1,${top}`}
            />
            <polyline
              points={keys.map(({ time, speed }) => `${time},${top - speed}`).join(' ')}
              vectorEffect="non-scaling-stroke"
            />
          </svg>
          {keys.map(({ time, speed }, index) => {
            const label = `Speed key ${index + 1}: ${inPixels(speed)} px/s at ${(time * pattern.flightSeconds).toFixed(2)} s`;
            return (
              <button
                key={index}
                type="button"
                aria-label={label}
                title={label}
                style={{ left: `${time * 100}%`, bottom: `${(speed / top) * 100}%` }}
                onPointerDown={(press) => dragKey(press, index)}
                onKeyDown={(event) => onKeyDown(event, index)}
                onDoubleClick={(event) => {
                  event.stopPropagation();
                  state.set(removeKey(stored, index));
                }}
              />
            );
          })}
        </div>
      </div>
      <FieldProblems address={address} path={path} />
    </>
  );
}
