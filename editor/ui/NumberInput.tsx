import { type KeyboardEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { clamp, roundTo, type Size } from '../../content/math/vector.ts';
import { useHelp } from './help.tsx';
import { notify } from './notices.tsx';
import { type NumberRange, typedNumber } from './sums.ts';

export type { NumberRange };

/** What one press of an arrow key, or a few pixels of dragging, adds. */
export function stepOf({ min, max, unit, whole }: NumberRange): number {
  if (whole) return 1;
  if (unit === 's' || max - min <= 1) return 0.01;
  return unit === '×' ? 0.1 : 1;
}

export const fitRange = (value: number, { min, max, whole }: NumberRange): number =>
  clamp(roundTo(value, whole ? 1 : 1e6), min, max);

/** A number whose label has been dragged sideways by so many pixels. Shift goes ten times as far. */
export const dragged = (start: number, pixels: number, shiftKey: boolean, range: NumberRange): number =>
  fitRange(start + Math.round(pixels / (range.whole ? 8 : 2)) * (shiftKey ? 10 : 1) * stepOf(range), range);

function shown(value: number, { unit }: NumberRange): string {
  if (unit === 's' && roundTo(value, 100) === value) return value.toFixed(2);
  return String(roundTo(value, unit === 'px' ? 10 : unit === '%' ? 1e6 : 1000));
}

interface NumberInputProps {
  label: string;
  value: number;
  range: NumberRange;
  /** Stands at the right, in place of the unit. */
  suffix?: string | undefined;
  /** For one that stands outside a field's row. */
  help?: string;
  /** A number that shows as an empty field with these words in it, and that emptying the field gives. */
  blank?: { value: number; text: string };
  onChange: (value: number) => void;
}

/** Takes a number or a sum, on Enter or on leaving. Emptied, refused, or after Escape, it keeps the old one. */
export function NumberInput({
  label,
  value,
  range,
  suffix = range.unit,
  help,
  blank,
  onChange,
}: NumberInputProps) {
  const described = useHelp(help);
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<{ text: string; value: number }>();
  const fault = refusal?.value === value ? refusal.text : undefined;

  function accept(): void {
    setTyped(undefined);
    if (blank && typed?.trim() === '') onChange(blank.value);
    if (!typed?.trim()) return;
    const parsed = typedNumber(typed, value, range);
    if ('value' in parsed) return onChange(parsed.value);
    setRefusal({ text: parsed.fault, value });
    notify(`${label}: ${parsed.fault}`);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction) {
      const parsed = typedNumber(typed ?? '', value, range);
      setTyped(undefined);
      onChange(
        fitRange(
          ('value' in parsed ? parsed.value : value) + direction * stepOf(range) * (event.shiftKey ? 10 : 1),
          range,
        ),
      );
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      // Both hand the keyboard back to the editor. Leaving is what enters the number.
      if (event.key === 'Escape') flushSync(() => setTyped(undefined));
      event.currentTarget.blur();
    } else return;
    event.preventDefault();
  }

  return (
    <label className="input" title={fault}>
      <input
        aria-label={label}
        {...described}
        aria-invalid={!!fault}
        autoComplete="off"
        data-editing={typed === undefined ? undefined : true}
        data-follows-history
        placeholder={blank?.text}
        value={typed ?? (value === blank?.value ? '' : shown(value, range))}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={(event) => {
          setRefusal(undefined);
          event.target.select();
        }}
        onBlur={accept}
        onKeyDown={onKeyDown}
      />
      {suffix && <span className="unit">{suffix}</span>}
    </label>
  );
}

interface SizeInputsProps {
  /** Such as "Room", for "Room width" and "Room height". */
  of: string;
  size: Size;
  range: NumberRange;
  onChange: (size: Size) => void;
}

export const SizeInputs = ({ of, size, range, onChange }: SizeInputsProps) => (
  <div className="pair">
    {(['width', 'height'] as const).map((key) => (
      <NumberInput
        key={key}
        label={`${of} ${key}`}
        value={size[key]}
        range={range}
        suffix={key === 'width' ? 'wide' : 'high'}
        onChange={(value) => onChange({ ...size, [key]: value })}
      />
    ))}
  </div>
);
