// The inspector of a field that the project declares, with all that it holds. A value that does not fit can be corrected.

import { ArrowUp, Plus, RotateCcw, X } from 'lucide-react';
import { type PointerEvent, type ReactNode, useState } from 'react';
import type { Address } from '../../content/data/address.ts';
import { formatPath, type Path } from '../../content/data/path.ts';
import { defaultOf } from '../../content/fields/defaults.ts';
import { type Field, fits } from '../../content/fields/fields.ts';
import { misfitsIn } from '../../content/pack/validate.ts';
import { IconButton, ignoreRepeatedClick } from '../ui/buttons.tsx';
import { followDrag, takeFocus } from '../ui/drag.ts';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { isHiddenField } from '../ui/hidden.ts';
import { reordered } from '../ui/lists.ts';
import { dragged, NumberInput, type NumberRange } from '../ui/NumberInput.tsx';
import { ChoiceControl, ColorControl, FlagControl, ProseControl } from './controls.tsx';
import { CurveControl } from './CurveControl.tsx';
import { filled, firstValue, isShowable, partOf } from './declared-state.ts';
import { FieldProblems, Row } from './FieldRow.tsx';
import { ReferenceControl } from './ReferenceControl.tsx';
import { type FieldProps, type FieldState, useField } from './use-field.ts';
import './declared.css';

/** Each entry may offer every item of the project, so a long list shows a page at a time. */
const PAGE = 20;

interface Props {
  state: FieldState;
  /** None for a default in a dialog, which is in no item yet. */
  place?: { address: Address; path: Path } | undefined;
  /** Buttons at the end of its first line. */
  aside?: ReactNode;
}

const isPair = (field: Field): boolean => field.type === 'group' && field.layout === 'pair';

const within = (place: Props['place'], key: string | number) =>
  place && { ...place, path: [...place.path, key] };

function PairControl({ state }: Pick<Props, 'state'>) {
  const pair = state.value as Record<string, number>;
  const { fields } = state.field as Field & { type: 'group' };
  function set(key: string, value: number): void {
    const next = { ...pair, [key]: value };
    state.set(next.min! > next.max! ? { ...next, min: value, max: value } : next);
  }
  return (
    <div className="pair">
      {Object.entries(fields).map(([key, range]) => (
        <NumberInput
          key={key}
          label={`${state.label} ${key}`}
          value={pair[key]!}
          range={range as NumberRange}
          suffix={key === 'min' ? 'to' : undefined}
          onChange={(value) => set(key, value)}
        />
      ))}
    </div>
  );
}

function Control({ state, place }: Props) {
  const { field, label, value } = state;
  switch (field.type) {
    case 'number':
      return <NumberInput label={label} value={value as number} range={field} onChange={state.set} />;
    case 'text':
      return <ProseControl state={state} />;
    case 'flag':
      return <FlagControl state={state} />;
    case 'color':
      return <ColorControl state={{ ...state, field: { ...field, optional: false } }} />;
    case 'choice':
      return <ChoiceControl state={state} isCompact />;
    case 'reference':
      return <ReferenceControl state={state} onlyChooses={!place} />;
    default:
      return <PairControl state={state} />;
  }
}

function scrub(press: PointerEvent<HTMLElement>, { field, value, type, endTyping }: FieldState): void {
  if (press.button !== 0) return;
  takeFocus(press);
  followDrag(press, {
    move: ({ x }, _event, { shiftKey }) => type(dragged(value as number, x, shiftKey, field as NumberRange)),
    release: () => endTyping('finish'),
    cancel: () => endTyping('cancel'),
  });
}

function Entries({ state, place }: Props) {
  const { field, label, set } = state;
  const entries = state.value as unknown[];
  const { of, max } = field as Field & { type: 'list' };
  const { document } = useEditor();
  const hasChoice = useDocument(({ project }) => firstValue(of, project.items) !== undefined);
  const wanted = useDocument(({ place: { selection } }) =>
    place && selection[0]?.startsWith(`${formatPath(place.path)}[`)
      ? parseInt(selection[0].slice(formatPath(place.path).length + 1)) + 1
      : 0,
  );
  const [page, setPage] = useState(PAGE);
  const shown = Math.max(page, wanted);
  function add(): void {
    set([...entries, firstValue(of, document.state.project.items, entries)]);
    setPage(Math.max(shown, entries.length + 1));
  }
  const buttons = (at: number) => (
    <span className="entry-buttons">
      <IconButton
        icon={ArrowUp}
        label={`Move ${partOf(state, at).label} up`}
        disabled={at === 0}
        onClick={() => set(reordered(entries, at, at - 1))}
      />
      <IconButton
        icon={X}
        label={`Remove ${partOf(state, at).label}`}
        onClickCapture={ignoreRepeatedClick}
        onClick={() => set(entries.toSpliced(at, 1))}
      />
    </span>
  );
  return (
    <>
      {entries.slice(0, shown).map((_, at) => (
        <div key={at} className="declared-entry">
          <DeclaredValue state={partOf(state, at)} place={within(place, at)} aside={buttons(at)} />
        </div>
      ))}
      <div className="with-button">
        <button
          type="button"
          className="button small quiet dim"
          aria-label={`Add to ${label}`}
          disabled={!hasChoice || entries.length >= max}
          onClick={add}
        >
          <Plus /> {hasChoice ? 'Add' : 'There is none to add yet'}
        </button>
        {entries.length > shown && (
          <button type="button" className="button small quiet dim" onClick={() => setPage(shown + 5 * PAGE)}>
            {entries.length - shown} more…
          </button>
        )}
      </div>
    </>
  );
}

export function DeclaredValue({ state: given, place, aside }: Props) {
  const isHidden = useDocument(({ project }) => !!place && isHiddenField(project, place.address, place.path));
  const { field, label, help } = given;
  if (isHidden || field.type === 'custom') return null;
  // What cannot be shown is in its problem's words, and the control starts from the default.
  const isKept = !isShowable(field, given.value);
  const state = isKept ? { ...given, value: defaultOf(field) } : given;
  const isWhole = isPair(field) || (field.type === 'list' && field.isCurve);
  const problems = place && <FieldProblems {...place} isWithin={isWhole || isKept} />;
  const isUnfit =
    isKept ||
    (isWhole
      ? misfitsIn(field, state.value).length > 0
      : state.value !== undefined && !fits(field, state.value));
  const buttons = (
    <>
      {isUnfit && (
        <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => given.set(defaultOf(field))} />
      )}
      {aside}
    </>
  );
  if (field.type !== 'list' && (field.type !== 'group' || isPair(field)))
    return (
      <>
        <Row
          label={label}
          help={help}
          onLabelPress={field.type === 'number' ? (press) => scrub(press, state) : undefined}
        >
          <div className="with-button">
            <div className="declared-control">
              <Control state={state} place={place} />
            </div>
            {buttons}
          </div>
        </Row>
        {problems}
      </>
    );
  return (
    <div className="declared-block" role="group" aria-label={label} data-plain={isWhole || undefined}>
      <Row label={label} help={help}>
        {buttons}
      </Row>
      {problems}
      <div>
        {field.type === 'group' ? (
          Object.keys(field.fields).map((key) => (
            <DeclaredValue key={key} state={partOf(state, key)} place={within(place, key)} />
          ))
        ) : field.isCurve ? (
          <CurveControl state={state} />
        ) : (
          <Entries state={state} place={place} />
        )}
      </div>
    </div>
  );
}

/** One of an own kind's fields. */
export const DeclaredField = (props: FieldProps) => (
  <DeclaredValue state={filled(useField(props))} place={props} />
);
