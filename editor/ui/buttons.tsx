import type { LucideIcon } from 'lucide-react';
import { ToggleGroup, Tooltip } from 'radix-ui';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { useHelp } from './help.tsx';

interface TipProps {
  text: string;
  shortcut?: string | undefined;
  side?: 'top' | 'right' | 'bottom' | 'left' | undefined;
  children: ReactElement;
}

export function Tip({ text, shortcut, side = 'bottom', children }: TipProps) {
  return (
    <Tooltip.Root>
      {/* Menus and dialogs hand the focus back to their button, which is no reason to show its tip. */}
      <Tooltip.Trigger asChild onFocus={(event) => event.relatedTarget ?? event.preventDefault()}>
        {children}
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tip" side={side} sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <kbd>{shortcut}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

type IconButtonProps = ComponentProps<'button'> &
  Pick<TipProps, 'shortcut' | 'side'> & { icon: LucideIcon; label: string; showsLabel?: boolean };

export function IconButton({ icon: Icon, label, showsLabel, shortcut, side, ...rest }: IconButtonProps) {
  return (
    <Tip text={label} shortcut={shortcut} side={side}>
      <button
        type="button"
        className={showsLabel ? 'icon-button worded' : 'icon-button'}
        aria-label={label}
        {...rest}
      >
        <Icon />
        {showsLabel && label}
      </button>
    </Tip>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  /** For one that stands outside a field's row. */
  help?: string;
  value: Value | undefined;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({
  label,
  help,
  value,
  options,
  onChange,
}: SegmentedProps<Value>) {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      {...useHelp(help)}
      value={value ?? ''}
      onValueChange={(next) => next && onChange(next as Value)}
    >
      {options.map((option) => (
        // A label that is only a sign, such as an arrow, is read out as its value.
        <ToggleGroup.Item
          key={option.value}
          value={option.value}
          aria-label={/\w/.test(option.label) ? undefined : option.value}
        >
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

/** A select in a field's row, described by that field's help. */
export const Select = (props: ComponentProps<'select'>) => <select {...useHelp()} {...props} />;

/** A select's options, each as its value and its label. */
export const Options = ({ of }: { of: readonly (readonly [string | number, ReactNode])[] }) =>
  of.map(([value, label], index) => (
    <option key={index} value={value}>
      {label}
    </option>
  ));

interface TickProps {
  help?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** A checkbox with its words beside it. */
export const Tick = ({ help, checked, onChange, children }: TickProps) => (
  <label className="tick" title={help}>
    <input
      aria-description={help}
      type="checkbox"
      checked={checked}
      onChange={({ target }) => onChange(target.checked)}
    />
    {children}
  </label>
);

/** For `onClickCapture` on a list whose buttons remove their row: a double click's second half would land on the next. */
export function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
