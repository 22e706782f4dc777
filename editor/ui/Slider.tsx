import { useHelp } from './help.tsx';
import { NumberInput, type NumberRange, stepOf } from './NumberInput.tsx';

interface SliderProps {
  label: string;
  value: number;
  range: NumberRange;
  /** Called all through a drag. */
  onSlide: (value: number) => void;
  onDone?: () => void;
}

/** A slider beside a number that can be typed. */
export function Slider({ label, value, range, onSlide, onDone }: SliderProps) {
  const set = (next: number) => {
    onSlide(next);
    onDone?.();
  };
  return (
    <div className="slider">
      <input
        type="range"
        aria-label={`${label} slider`}
        {...useHelp()}
        min={range.min}
        max={range.max}
        step={range.unit === '×' ? 0.25 : stepOf(range)}
        value={value}
        onChange={({ target }) => onSlide(target.valueAsNumber)}
        onPointerUp={onDone}
        onKeyUp={onDone}
        onBlur={onDone}
      />
      <NumberInput label={label} value={value} range={range} onChange={set} />
    </div>
  );
}
