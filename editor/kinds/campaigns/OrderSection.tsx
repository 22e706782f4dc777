import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { nameAt, sortedIds } from '../../../content/pack/content.ts';
import { FieldControl, FieldProblems } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton, Options } from '../../ui/buttons.tsx';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { type ItemProps, makeItem } from '../../ui/kind-editor.ts';
import { reordered } from '../../ui/lists.ts';

const KINDS = ['stages', 'rounds'] as const;
const MOST_LEVELS = 999;

/** The stages and bonus rounds that a campaign plays. */
export function OrderSection({ address, id }: ItemProps) {
  const editor = useEditor();
  const { document, catalogue } = editor;
  const content = useContent();
  const campaign = content.campaigns[id]!;
  const { order = [] } = campaign;
  const set = (label: string, next: string[], also = {}) =>
    document.commit(label, { ...also, [address]: { ...campaign, order: next[0] ? next : undefined } });
  const move = (from: number, to: number) => set('Move a level', reordered(order, from, to));
  function add(chosen: string): void {
    if (chosen !== '+') set('Add a level', [...order, chosen]);
    else makeItem(editor, 'stages', (made) => set('Add a level', [...order, made.address], made.edits));
  }
  return (
    <Section title="Order">
      {!order[0] && (
        <p className="note">
          Its levels are made from one formation, and grow harder. List stages here to design each level.
        </p>
      )}
      {order.map((_, index) => (
        <div key={index} role="group" aria-label={`Level ${index + 1}`}>
          <div className="order-row">
            <span className="figure note">{index + 1}</span>
            <FieldControl
              address={address}
              path={['order', index]}
              label={`Level ${index + 1}`}
              kinds={KINDS}
            />
            <IconButton
              icon={ArrowUp}
              label="Play it sooner"
              disabled={index === 0}
              onClick={() => move(index, index - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label="Play it later"
              disabled={index === order.length - 1}
              onClick={() => move(index, index + 1)}
            />
            <IconButton
              icon={X}
              label="Remove the level"
              onClick={() => set('Remove a level', order.toSpliced(index, 1))}
            />
          </div>
          <FieldProblems address={address} path={['order', index]} />
        </div>
      ))}
      <select
        aria-label="Add a level"
        title="It is played after the last."
        className="adds"
        value=""
        disabled={order.length >= MOST_LEVELS}
        onChange={({ target }) => add(target.value)}
      >
        <option value="" hidden>
          Add a level…
        </option>
        <option value="+">A new stage</option>
        {KINDS.map((kind) => (
          <optgroup key={kind} label={catalogue.kinds[kind].plural}>
            <Options
              of={sortedIds(content[kind]).map((each) => [
                `${kind}/${each}`,
                nameAt(content, `${kind}/${each}`),
              ])}
            />
          </optgroup>
        ))}
      </select>
    </Section>
  );
}
