import { memo, type PointerEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { shallow } from 'zustand/shallow';
import { formatPath, valueAt } from '../../content/data/path.ts';
import { capitalised } from '../../content/data/words.ts';
import type { KindName } from '../../content/pack/content.ts';
import { whyIdle } from '../../content/project/idle.ts';
import { manifestOf } from '../../content/project/project.ts';
import { valueIn } from '../document/change.ts';
import { Tip } from '../ui/buttons.tsx';
import { dragToEdit } from '../ui/drag.ts';
import { useDocument, useEditor, useProblems } from '../ui/editor-context.ts';
import { HelpContext } from '../ui/help.tsx';
import { useIsHidden } from '../ui/hidden.ts';
import { dragged } from '../ui/NumberInput.tsx';
import { withNames } from '../ui/words.ts';
import {
  ChoiceControl,
  ColorControl,
  FlagControl,
  LinesControl,
  NumberControl,
  shownRange,
  stored,
  TagsControl,
  TextControl,
} from './controls.tsx';
import { Remedies, SeverityIcon } from './ProblemList.tsx';
import { ReferenceControl } from './ReferenceControl.tsx';
import { type FieldProps, type FieldState, useField } from './use-field.ts';

interface RowProps {
  label: string;
  help: string;
  onLabelPress?: ((press: PointerEvent<HTMLElement>) => void) | undefined;
  children: ReactNode;
}

const Label = memo(function Label({ label, help, onLabelPress }: Omit<RowProps, 'children'>) {
  return (
    <Tip text={help} side="left">
      <span className="label" data-drags={!!onLabelPress || undefined} onPointerDown={onLabelPress}>
        {label}
      </span>
    </Tip>
  );
});

/** A label with its help, and a control. */
export function Row({ children, ...label }: RowProps) {
  const described = useMemo(() => ({ text: label.help, hasLabel: true }), [label.help]);
  return (
    <div className="row">
      <Label {...label} />
      <div className="control">
        <HelpContext value={described}>{children}</HelpContext>
      </div>
    </div>
  );
}

/** The problems of exactly this field, or with `isWithin` of all inside it too. A problem that was clicked in the list brings its field into view. */
export function FieldProblems({ address, path, isWithin }: FieldProps & { isWithin?: boolean | undefined }) {
  const { document } = useEditor();
  const at = formatPath(path);
  const isMine = (other = '') =>
    other === at || (isWithin && [`${at}.`, `${at}[`].some((start) => other.startsWith(start)));
  const problems = useProblems().filter(
    (problem) => problem.item === address && isMine(problem.path) && !problem.at,
  );
  const selection = useDocument(({ place }) => (isMine(place.selection[0]) ? place.selection : undefined));
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (selection) element.current?.scrollIntoView({ block: 'center' });
  }, [selection]);
  return problems.map((problem) => (
    <p key={problem.path + problem.message} ref={element} className={`field-problem ${problem.severity}`}>
      <SeverityIcon severity={problem.severity} />
      {capitalised(
        problem.check ? withNames(document.state.project.items, problem.message) : problem.message,
      )}
      {problem.fix && <Remedies finding={problem} />}
    </p>
  ));
}

interface FieldControlProps extends FieldProps {
  /** Names it where the field's own label would not tell it from others. */
  label?: string;
  suffix?: string | undefined;
  isCompact?: boolean;
  /** The kinds to offer, where a reference could name any. */
  kinds?: readonly KindName[] | undefined;
}

function Control({
  state,
  suffix,
  isCompact = false,
  kinds,
  ...props
}: FieldControlProps & { state: FieldState }) {
  const { field, label } = state;
  switch (field.type) {
    case 'number':
      return <NumberControl {...props} label={label} suffix={suffix} />;
    case 'text':
      return <TextControl state={state} />;
    case 'color':
      return <ColorControl state={state} />;
    case 'flag':
      return <FlagControl state={state} />;
    case 'choice':
      return <ChoiceControl state={state} isCompact={isCompact} />;
    case 'reference':
      return <ReferenceControl state={state} kinds={kinds} />;
    case 'list':
      return field.isTags ? <TagsControl state={state} /> : <LinesControl state={state} />;
    case 'group':
      return (
        <div className="pair">
          {Object.keys(field.fields).map((key) => (
            <NumberControl
              key={key}
              {...props}
              path={[...props.path, key]}
              label={`${label} ${key}`}
              suffix={key === 'min' ? 'to' : undefined}
            />
          ))}
        </div>
      );
    case 'custom':
      return null;
  }
}

/** The control for any field that fits in a row, made from its schema, where it stands without its label. */
export function FieldControl({ label, ...props }: FieldControlProps) {
  const state = useField(props);
  const described = useMemo(() => ({ text: state.help, hasLabel: false }), [state.help]);
  return (
    <HelpContext value={described}>
      <Control {...props} state={{ ...state, label: label ?? state.label }} />
    </HelpContext>
  );
}

/** Says why a field or a group has no effect at present. */
export function IdleNote({ address, path }: FieldProps) {
  const hasOwnGame = useEditor().catalogue.games.some(({ code }) => code);
  const reason = useDocument(({ project }) => whyIdle(project, address, path, hasOwnGame));
  return reason && <p className="note idle">No effect {reason}.</p>;
}

type FieldRowProps = Omit<FieldControlProps, 'label' | 'isCompact'>;

function PlainFieldRow({ suffix, kinds, ...props }: FieldRowProps) {
  const { document } = useEditor();
  const state = useField(props);
  const { field, label } = state;

  function dragNumber(press: PointerEvent<HTMLElement>): void {
    if (field.type !== 'number') return;
    dragToEdit(press, document, state.stepLabel, () => {
      const { project } = document.state;
      const { range, factor } = shownRange(field, props.path.at(-1), manifestOf(project).field);
      const start = ((valueAt(valueIn(project, props.address), props.path) ?? field.min) as number) * factor;
      const edit = state.editor();
      return ({ x }, { shiftKey }) => [edit(stored(dragged(start, x, shiftKey, range), factor))];
    });
  }

  return (
    <>
      <Row label={label} help={state.help} onLabelPress={field.type === 'number' ? dragNumber : undefined}>
        <Control {...props} state={state} suffix={suffix} kinds={kinds} />
      </Row>
      <IdleNote {...props} />
      <FieldProblems {...props} />
    </>
  );
}

/** A custom field's declaration depends on more of its item than its own value. */
const isSameRow = ({ path, ...before }: FieldRowProps, { path: next, ...after }: FieldRowProps): boolean =>
  shallow(path, next) && shallow(before, after) && !path.includes('custom');

/** The row for any field that fits in one, made from its schema. It follows its own value, so a drag elsewhere does not draw it again. */
export const FieldRow = memo(function FieldRow(props: FieldRowProps) {
  return !useIsHidden(props.address, props.path) && <PlainFieldRow {...props} />;
}, isSameRow);
