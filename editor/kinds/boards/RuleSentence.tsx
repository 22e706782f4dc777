import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { arenaOf } from '../../../content/kinds/boards/arena.ts';
import type { SpawnRule } from '../../../content/kinds/boards/schema.ts';
import { FieldControl, FieldProblems } from '../../inspector/FieldRow.tsx';
import { useField } from '../../inspector/use-field.ts';
import { IconButton, Options } from '../../ui/buttons.tsx';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';

/** What a cap is when it is first turned on. */
const FIRST_CAP = 3;

/** A choice between two wordings, for a part that a rule may leave out. */
function Option({
  label,
  help,
  words,
  isOn,
  set,
}: {
  label: string;
  help: string;
  words: [off: string, on: string];
  isOn: boolean;
  set: (isOn: boolean) => void;
}) {
  return (
    <select
      aria-label={label}
      title={help}
      value={Number(isOn)}
      onChange={({ target }) => set(target.value === '1')}
    >
      <Options of={[...words.entries()]} />
    </select>
  );
}

/** One rule, as a sentence whose parts are its fields. */
export function RuleSentence({ address, id, index }: ItemProps & { index: number }) {
  const { document } = useEditor();
  const content = useContent();
  const path = ['rules', index];
  const { value, editor, set } = useField({ address, path });
  const rule = value as SpawnRule;
  const isSelected = useDocument(({ place }) => selectedRule(place.selection) === index);
  const part = (key: keyof SpawnRule) => (
    <span data-part={key}>
      <FieldControl address={address} path={[...path, key]} isCompact />
    </span>
  );
  const spawn = (
    <>
      <span className="comma">, spawn</span> {part('count')} {part('pickup')}
    </>
  );
  const wordings: Record<SpawnRule['when'], ReactNode> = {
    keep: (
      <>
        {part('count')} {part('pickup')} on the board, each
      </>
    ),
    every: (
      <>
        {part('every')} {part('of')} eaten by {part('by')} {spawn}
      </>
    ),
    timer: (
      <>
        every {part('seconds')} {spawn}
      </>
    ),
    chance: (
      <>
        {part('chance')} {rule.of ? 'of' : ''} {part('of')} eaten {spawn}
      </>
    ),
  };

  function setRegion(isOn: boolean): void {
    const { width, height } = arenaOf(content, content.boards[id]!, 1);
    const [x, y] = [width >> 2, height >> 2];
    set({ ...rule, region: isOn ? { x, y, width: width - 2 * x, height: height - 2 * y } : undefined });
  }

  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isSelected) element.current!.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);

  const select = () => isSelected || document.select([`rules[${index}]`]);
  return (
    <li
      ref={element}
      aria-label={`Rule ${index + 1}`}
      aria-current={isSelected}
      onFocus={select}
      onPointerDown={select}
    >
      <span className="note">{index + 1}</span>
      <div>
        <div className="sentence">
          {part('when')} {wordings[rule.when]}
          <Option
            label="Place"
            help="Anywhere on the board, or only in a region that you draw on it."
            words={['on a free cell', 'in its region']}
            isOn={!!rule.region}
            set={setRegion}
          />
          {(rule.when !== 'keep' || rule.cap > 0) && (
            <Option
              label="Capped"
              help="Whether the rule waits while so many are on the board."
              words={['with no cap', 'up to']}
              isOn={rule.cap > 0}
              set={(isOn) => set({ ...rule, cap: isOn ? FIRST_CAP : 0 })}
            />
          )}
          {rule.cap > 0 && <>{part('cap')} at a time</>}
        </div>
        <FieldProblems address={address} path={path} />
        {['of', 'pickup'].map((key) => (
          <FieldProblems key={key} address={address} path={[...path, key]} />
        ))}
      </div>
      <IconButton
        icon={Trash2}
        label="Delete the rule"
        onClick={() => document.commit('Delete a rule', editor()(undefined), { selection: [] })}
      />
    </li>
  );
}

export const selectedRule = ([key = '']: readonly string[]): number =>
  Number(/^rules\[(\d+)/.exec(key)?.[1] ?? -1);
