import { ArrowUpRight } from 'lucide-react';
import { useState } from 'react';
import { splitAddress } from '../../content/data/address.ts';
import type { Field } from '../../content/fields/fields.ts';
import { sumOf } from '../../content/math/vector.ts';
import {
  idsOf,
  isKindName,
  itemAt,
  itemsOf,
  type KindName,
  kindNames,
  nameAt,
} from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { IconButton, Options, Select } from '../ui/buttons.tsx';
import { showDialog } from '../ui/dialog.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { makeItem } from '../ui/kind-editor.ts';
import { OutsideItemDialog } from './OutsideItemDialog.tsx';
import type { FieldState } from './use-field.ts';

/** No id or address can be this. */
const OUTSIDE_ITEM = '…';
const NEW_ITEM = '+';
/** A longer list would slow every edit, so it is filled only while it is being used. */
const MOST_ALWAYS_LISTED = 300;

export function ReferenceControl({
  state,
  kinds,
  onlyChooses = false,
}: {
  state: FieldState;
  kinds?: readonly KindName[] | undefined;
  /** Within a dialog, where it cannot make an item or open one. */
  onlyChooses?: boolean;
}) {
  const editor = useEditor();
  const { document, catalogue } = editor;
  const items = useDocument(({ project }) => project.items);
  const isAddOn = useDocument(({ project }) => project.manifest.requires.length > 0);
  const { kind, optional } = state.field as Field & { type: 'reference' };
  const value = state.value as string | undefined;
  const address = kind ? `${kind}/${value}` : String(value);
  const exists = value !== undefined && !!itemAt(items, address);
  const listed = (
    kind
      ? [kind as KindName]
      : kindNames(catalogue.kinds).filter(
          (each) =>
            !catalogue.kinds[each].declares &&
            ((kinds?.includes(each) ?? true) || address.startsWith(`${each}/`)),
        )
  ).filter((each) => idsOf(itemsOf(items, each)).length > 0);
  const [isAtHand, setIsAtHand] = useState(false);
  const isWhole = isAtHand || sumOf(listed.map((each) => idsOf(items[each]).length)) <= MOST_ALWAYS_LISTED;
  const optionsOf = (each: KindName) =>
    (isWhole
      ? idsOf(items[each])
      : exists && address.startsWith(`${each}/`)
        ? [splitAddress(address).id]
        : []
    )
      .map((id) => ({ id, name: nameAt(items, `${each}/${id}`) }))
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name }) => (
        <option key={id} value={kind ? id : `${each}/${id}`}>
          {name}
        </option>
      ));

  const mayMake = (
    kind ? [kind] : (kinds ?? kindNames(catalogue.kinds).filter((each) => catalogue.kinds[each].isOftenGiven))
  )
    .filter((each) => isKindName(catalogue.kinds, each))
    .filter((each) => !onlyChooses && !catalogue.kinds[each].declares);

  function choose(chosen: string): void {
    if (chosen === OUTSIDE_ITEM) return showDialog(<OutsideItemDialog kind={kind} choose={state.set} />);
    if (!chosen.startsWith(NEW_ITEM)) return state.set(chosen || undefined);
    makeItem(editor, chosen.slice(NEW_ITEM.length) as KindName, (made) =>
      document.commit(state.stepLabel, {
        ...made.edits,
        ...state.editor()(kind ? splitAddress(made.address).id : made.address),
      }),
    );
  }

  return (
    <div className="with-button">
      <Select
        aria-label={state.label}
        value={value ?? ''}
        onChange={({ target }) => choose(target.value)}
        onFocus={() => setIsAtHand(true)}
        onPointerDown={() => setIsAtHand(true)}
        onBlur={() => setIsAtHand(false)}
      >
        {optional && (
          <option value="">
            {state.optionLabels.unset ??
              (kindAt(catalogue.kinds, kind ?? '').hasBuiltIn ? 'Built-in' : 'None')}
          </option>
        )}
        {value !== undefined && !exists && (
          <option value={value}>
            {value} ({isAddOn ? 'of a required pack' : 'missing'})
          </option>
        )}
        {kind
          ? listed.map(optionsOf)[0]
          : listed.map((each) => (
              <optgroup key={each} label={catalogue.kinds[each].plural}>
                {optionsOf(each)}
              </optgroup>
            ))}
        {mayMake[0] && (
          <optgroup label="Make">
            <Options
              of={mayMake.map((each) => [NEW_ITEM + each, `A new ${catalogue.kinds[each].singular}`])}
            />
          </optgroup>
        )}
        {isAddOn && !onlyChooses && <option value={OUTSIDE_ITEM}>Of a required pack…</option>}
      </Select>
      {exists && !onlyChooses && (
        <IconButton
          icon={ArrowUpRight}
          label={`Open ${nameAt(items, address)}`}
          onClick={() => document.open(address)}
        />
      )}
    </div>
  );
}
