import type { CSSProperties } from 'react';
import { useHelp } from './help.tsx';
import { NumberInput, type NumberRange, stepOf } from './NumberInput.tsx';

interface SliderProps {
  label: string;
  /** For one that stands outside a field's row. */
  help?: string;
  value: number;
  range: NumberRange;
  /** Called all through a drag. */
  onSlide: (value: number) => void;
  onDone?: () => void;
}

/** A slider beside a number that can be typed. */
export function Slider({ label, help, value, range, onSlide, onDone }: SliderProps) {
  const set = (next: number) => {
    onSlide(next);
    onDone?.();
  };
  return (
    <div className="slider">
      <input
        type="range"
        aria-label={`${label} slider`}
        {...useHelp(help)}
        style={{ '--filled': `${(100 * (value - range.min)) / (range.max - range.min)}%` } as CSSProperties}
        min={range.min}
        max={range.max}
        step={range.unit === '×' ? 0.25 : stepOf(range)}
        value={value}
        onChange={({ target }) => onSlide(target.valueAsNumber)}
        onPointerUp={onDone}
        onKeyUp={onDone}
        onBlur={onDone}
      />
      <NumberInput label={label} help={help} value={value} range={range} onChange={set} />
    </div>
  );
}
