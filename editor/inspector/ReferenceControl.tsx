import { ArrowUpRight } from 'lucide-react';
import { use } from 'react';
import { splitAddress } from '../../content/data/address.ts';
import type { Field } from '../../content/fields/fields.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { itemAt, type KindName, kindNames, nameAt } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { IconButton, Select } from '../ui/buttons.tsx';
import { showDialog } from '../ui/dialog.tsx';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { ItemMaker } from '../ui/item-maker.ts';
import { OutsideItemDialog } from './OutsideItemDialog.tsx';
import type { FieldState } from './use-field.ts';

/** No id or address can be this. */
const OUTSIDE_ITEM = '…';
const NEW_ITEM = '+';
/** Offered as new items by a reference that may lead to any kind. */
const USUALLY_GIVEN: readonly KindName[] = ['upgrades', 'loot', 'enemies', 'pickups'];

export function ReferenceControl({
  state,
  kinds,
}: {
  state: FieldState;
  kinds?: readonly KindName[] | undefined;
}) {
  const { document } = useEditor();
  const makeItem = use(ItemMaker)!;
  const items = useDocument(({ project }) => project.items);
  const isAddOn = useDocument(({ project }) => project.manifest.requires.length > 0);
  const { kind, optional } = state.field as Field & { type: 'reference' };
  const value = state.value as string | undefined;
  const address = kind ? `${kind}/${value}` : String(value);
  const exists = value !== undefined && !!itemAt(items, address);
  const optionsOf = (each: KindName) =>
    Object.keys(items[each] ?? {})
      .map((id) => ({ id, name: nameAt(items, `${each}/${id}`) }))
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name }) => (
        <option key={id} value={kind ? id : `${each}/${id}`}>
          {name}
        </option>
      ));

  function choose(chosen: string): void {
    if (chosen === OUTSIDE_ITEM) return showDialog(<OutsideItemDialog kind={kind} choose={state.set} />);
    if (!chosen.startsWith(NEW_ITEM)) return state.set(chosen || undefined);
    const made = makeItem(document.state.project, chosen.slice(NEW_ITEM.length) as KindName);
    document.commit(state.stepLabel, {
      ...made.edits,
      ...state.editor()(kind ? splitAddress(made.address).id : made.address),
    });
  }

  return (
    <div className="with-button">
      <Select aria-label={state.label} value={value ?? ''} onChange={({ target }) => choose(target.value)}>
        {optional && (
          <option value="">
            {state.optionLabels.unset ?? (kindAt(builtInKinds, kind ?? '').hasBuiltIn ? 'Built-in' : 'None')}
          </option>
        )}
        {value !== undefined && !exists && (
          <option value={value}>
            {value} ({isAddOn ? 'of a required pack' : 'missing'})
          </option>
        )}
        {kind
          ? optionsOf(kind as KindName)
          : kindNames(builtInKinds)
              .filter(
                (each) =>
                  Object.keys(items[each]).length > 0 &&
                  ((kinds ?? kindNames(builtInKinds)).includes(each) || address.startsWith(`${each}/`)),
              )
              .map((each) => (
                <optgroup key={each} label={builtInKinds[each].plural}>
                  {optionsOf(each)}
                </optgroup>
              ))}
        <optgroup label="Make">
          {(kind ? [kind as KindName] : (kinds ?? USUALLY_GIVEN)).map((each) => (
            <option key={each} value={NEW_ITEM + each}>
              {`A new ${builtInKinds[each].singular}`}
            </option>
          ))}
        </optgroup>
        {isAddOn && <option value={OUTSIDE_ITEM}>Of a required pack…</option>}
      </Select>
      {exists && (
        <IconButton
          icon={ArrowUpRight}
          label={`Open ${nameAt(items, address)}`}
          onClick={() => document.open(address)}
        />
      )}
    </div>
  );
}
