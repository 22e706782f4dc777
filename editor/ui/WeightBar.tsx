import { Fragment, type KeyboardEvent, type PointerEvent } from 'react';
import { asPercent } from '../../content/data/words.ts';
import { clamp, roundTo, sumOf } from '../../content/math/vector.ts';
import type { Edits } from '../document/change.ts';
import { dragToEdit } from './drag.ts';
import { useEditor } from './editor-context.ts';

const LABEL = 'Trade weight';

interface WeightBarProps {
  parts: { name: string; weight: number; color: string; isDim?: boolean }[];
  editsFor: (weights: number[]) => Edits;
}

/** Weights side by side. Dragging a divider, or its arrow keys, trades weight between its two neighbours. */
export function WeightBar({ parts, editsFor }: WeightBarProps) {
  const { document } = useEditor();
  const weights = parts.map(({ weight }) => weight);
  const total = sumOf(weights);
  const shown = parts.flatMap((part, index) => (part.weight > 0 ? [{ ...part, index }] : []));

  function drag(press: PointerEvent<HTMLElement>, left: number, right: number): void {
    const { width } = press.currentTarget.parentElement!.getBoundingClientRect();
    dragToEdit(press, document, LABEL, () => ({ x }) => [editsFor(traded(weights, left, right, x / width))]);
  }

  function onKeyDown(event: KeyboardEvent, left: number, right: number): void {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    document.commit(LABEL, editsFor(traded(weights, left, right, direction * (event.shiftKey ? 0.1 : 0.01))));
  }

  return (
    <div className="weight-bar">
      {shown.map(({ name, weight, color, isDim, index }, at) => {
        const before = shown[at - 1];
        return (
          <Fragment key={index}>
            {before && (
              <i
                role="slider"
                tabIndex={0}
                aria-label={`Between ${before.name} and ${name}`}
                aria-valuemin={0}
                aria-valuemax={before.weight + weight}
                aria-valuenow={before.weight}
                onPointerDown={(press) => drag(press, before.index, index)}
                onKeyDown={(event) => onKeyDown(event, before.index, index)}
              />
            )}
            <span
              title={`${name}: ${asPercent(weight / total)}`}
              style={{ flexGrow: weight / total, background: color }}
              data-dim={isDim || undefined}
            >
              {weight / total > 0.2 && <small>{name} </small>}
              {weight / total > 0.07 && asPercent(weight / total).replace('.0%', '%')}
            </span>
          </Fragment>
        );
      })}
    </div>
  );
}

/** Moves a share of the total from one weight to another. Their sum stays, and neither reaches 0, where it could not be grabbed again. */
function traded(weights: readonly number[], left: number, right: number, share: number): number[] {
  const total = sumOf(weights);
  const pair = weights[left]! + weights[right]!;
  const step = Math.min(pair / 2, 10 ** Math.floor(Math.log10(total / 50)));
  const weight = roundTo(
    clamp(weights[left]! + Math.round((share * total) / step) * step, step, pair - step),
    1e6,
  );
  return weights.with(left, weight).with(right, roundTo(pair - weight, 1e6));
}
