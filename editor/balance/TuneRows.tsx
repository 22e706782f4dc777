// One line of what may change, and one of what is wanted.

import { attempt } from 'es-toolkit';
import { X } from 'lucide-react';
import type { Address } from '../../content/data/address.ts';
import { counted } from '../../content/data/words.ts';
import { numbersMatching, type PlayedNumber, type Vary, wholePath } from '../../runtime/tuning/knobs.ts';
import { aimedAt, isOfWorst, measureOf, type Quantity, type Target } from '../../runtime/tuning/targets.ts';
import { IconButton, Options } from '../ui/buttons.tsx';
import { useContent, useKinds } from '../ui/editor-context.ts';
import { NumberInput } from '../ui/NumberInput.tsx';
import { QuantityInputs } from './JobParts.tsx';
import { fieldChoices, itemsChoices, splitPattern } from './vary-choices.ts';

const FACTOR = { min: 0, max: 1000, unit: '×', whole: false };

interface VaryRowProps {
  name: string;
  numbers: PlayedNumber[];
  vary: Vary;
  /** With nothing, it is removed. */
  onChange: (vary: Vary | undefined) => void;
}

export function VaryRow({ name, numbers, vary, onChange }: VaryRowProps) {
  const [kinds, content] = [useKinds(), useContent()];
  const [items, field] = splitPattern(vary.pattern);
  const choices = itemsChoices(numbers, kinds, content);
  const chosen = choices.find(({ value }) => value === items);
  const fields = fieldChoices(chosen?.addresses ?? [], numbers, kinds, content);
  const matchedBy = (pattern: string) => attempt(() => numbersMatching(content, numbers, pattern))[1] ?? [];
  const matched = matchedBy(vary.pattern);
  const count = new Set(matched.map(({ address, path }) => [address, ...wholePath(path)].join())).size;

  /** A range of values suits only the numbers that it was given for, so others get one of their own. */
  function take(pattern: string, wantsFactor: boolean): void {
    const now = matchedBy(pattern);
    const values = now.map(({ value }) => value);
    if (wantsFactor && values.some(Boolean))
      return onChange({ ...vary, pattern, ...(!vary.isFactor && { from: 0.5, to: 2 }), isFactor: true });
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const { min = 0, max = 1 } = now[0]?.range ?? {};
    const [from, to] = [least - Math.abs(least) / 2, most + Math.abs(most) || Math.min(max, 10)];
    onChange({ ...vary, pattern, from: Math.max(min, from), to: Math.min(max, to), isFactor: false });
  }
  function chooseItems(value: string): void {
    const offered = fieldChoices(
      choices.find((each) => each.value === value)!.addresses,
      numbers,
      kinds,
      content,
    );
    take(`${value}.${offered.has(field) ? field : [...offered.keys()][0]}`, true);
  }
  const range = vary.isFactor ? FACTOR : (matched[0]?.range ?? FACTOR);
  const end = (key: 'from' | 'to', help: string) => (
    <NumberInput
      label={`${name}: ${key}`}
      help={help}
      value={vary[key]}
      range={range}
      suffix=""
      onChange={(value) => onChange({ ...vary, [key]: value })}
    />
  );
  return (
    <div className="lab-line lab-row" role="group" aria-label={name}>
      <select
        aria-label={`${name}: items`}
        title="One item, or a group of them."
        value={items}
        onChange={({ target }) => chooseItems(target.value)}
      >
        {!chosen && <option value={items}>{items}</option>}
        {[...new Set(choices.map(({ heading }) => heading))].map((heading) => (
          <optgroup key={heading} label={heading}>
            <Options
              of={choices
                .filter((each) => each.heading === heading)
                .map(({ value, label }) => [value, label])}
            />
          </optgroup>
        ))}
      </select>
      <select
        aria-label={`${name}: field`}
        title="Which of their numbers."
        value={field}
        onChange={({ target }) => take(`${items}.${target.value}`, true)}
      >
        {!fields.has(field) && <option value={field}>{field}</option>}
        <Options of={[...fields]} />
      </select>
      <span className="lab-amounts">
        {end('from', 'The least that it may become.')}
        to
        {end('to', 'The most that it may become.')}
        <select
          className="short"
          aria-label={`${name}: range in`}
          title="Whether the range is in times each number’s own value, or in values."
          value={String(vary.isFactor)}
          onChange={({ target }) => take(vary.pattern, target.value === 'true')}
        >
          <option value="true">times</option>
          <option value="false">{matched[0]?.range.unit.replace('×', '') || 'as values'}</option>
        </select>
      </span>
      {count > 1 ? (
        <select
          className="lab-tail"
          aria-label={`${name}: how they move`}
          title="Whether each may change by itself, or all keep their proportions."
          value={String(!!vary.isTogether)}
          onChange={({ target }) => onChange({ ...vary, isTogether: target.value === 'true' })}
        >
          <option value="false">{count}, each alone</option>
          <option value="true">{count}, together</option>
        </select>
      ) : (
        <span className="lab-tail note">
          {matched[0] ? `now ${matched.map(({ value }) => value).join(' to ')}` : counted(0, 'number')}
        </span>
      )}
      <IconButton icon={X} label={`Remove ${name.toLowerCase()}`} onClick={() => onChange(undefined)} />
    </div>
  );
}

const FIRST_VALUES = {
  'win-rate': 0.5,
  length: 120,
  'clear-time': 120,
  score: 10_000,
  health: 3,
  damage: 5,
  events: 10,
};

export const usualTarget = (quantity: Quantity): Target =>
  quantity.measure === 'death-share'
    ? { ...quantity, low: -Infinity, high: 0.33 }
    : aimedAt(quantity, FIRST_VALUES[quantity.measure]);

const MODES = { about: 'about', between: 'from', least: 'at least', most: 'at most' };

type Mode = keyof typeof MODES;

const modeOf = ({ aim, low, high }: Target): Mode =>
  aim !== undefined ? 'about' : low === -Infinity ? 'most' : high === Infinity ? 'least' : 'between';

function inMode(target: Target, mode: Mode): Target {
  const { aim, low, high, ...quantity } = target;
  const value = aim ?? (low === -Infinity ? high : high === Infinity ? low : (low + high) / 2);
  const about = aimedAt(quantity, value);
  const ends = {
    between: [about.low, about.high],
    least: [value, Infinity],
    most: [-Infinity, value],
  } as const;
  return mode === 'about' ? about : { ...quantity, low: ends[mode][0], high: ends[mode][1] };
}

interface TargetRowProps {
  name: string;
  play: Address;
  target: Target;
  onChange: (target: Target | undefined) => void;
}

export function TargetRow({ name, play, target, onChange }: TargetRowProps) {
  const { unit } = measureOf(target);
  const scale = unit === 'share' ? 100 : 1;
  const range = {
    share: { min: 0, max: 100, unit: '%' },
    seconds: { min: 0, max: 3600, unit: 'sec' },
    number: { min: -1e12, max: 1e12, unit: '' },
  }[unit];
  const mode = modeOf(target);
  const { aim = 0, low, high } = target;
  const input = (label: string, help: string, value: number, change: (value: number) => Target) => (
    <NumberInput
      label={`${name}: ${label}`}
      help={help}
      value={Number((value * scale).toPrecision(12))}
      range={{ ...range, whole: false }}
      suffix={unit === 'seconds' ? 's' : range.unit}
      onChange={(typed) => onChange(change(typed / scale))}
    />
  );
  const isUsual = aimedAt(target, aim).high === high;
  return (
    <div className="lab-line lab-row" role="group" aria-label={name}>
      <QuantityInputs
        play={play}
        name={name}
        quantity={target}
        onChange={(next) =>
          onChange(next.measure === target.measure ? { ...target, ...next } : usualTarget(next))
        }
      />
      <span className="lab-amounts wide">
        <select
          className="short"
          aria-label={`${name}: kind of range`}
          title="With “about” it aims for the value. Otherwise it stops as soon as it is safely in the range."
          value={mode}
          disabled={isOfWorst(target)}
          onChange={(event) => onChange(inMode(target, event.target.value as Mode))}
        >
          <Options of={Object.entries(MODES)} />
        </select>
        {mode === 'about' ? (
          <>
            {input('value', 'What it should be.', aim, (value) =>
              aimedAt(target, value, isUsual ? undefined : high - aim),
            )}
            ±
            {input('tolerance', 'How far off still counts.', high - aim, (value) =>
              aimedAt(target, aim, Math.abs(value)),
            )}
          </>
        ) : (
          <>
            {mode !== 'most' &&
              input('least', 'The least that it may be.', low, (value) => ({ ...target, low: value }))}
            {mode === 'between' && 'to'}
            {mode !== 'least' &&
              input('most', 'The most that it may be.', high, (value) => ({ ...target, high: value }))}
          </>
        )}
      </span>
      <IconButton icon={X} label={`Remove ${name.toLowerCase()}`} onClick={() => onChange(undefined)} />
    </div>
  );
}
