// The state of a declared field, and of each value inside it. An edit of a part writes the whole, defaults and all.

import { own } from '../../content/data/address.ts';
import { valueAt, withValueAt } from '../../content/data/path.ts';
import { singularOf } from '../../content/data/words.ts';
import { defaultOf, withDefaults } from '../../content/fields/defaults.ts';
import type { Field } from '../../content/fields/fields.ts';
import type { AnyHelp } from '../../content/fields/help.ts';
import { childField } from '../../content/fields/walk.ts';
import { isRecord } from '../../content/math/hash.ts';
import { allItems, idsOf, type Items, itemsOf } from '../../content/pack/content.ts';
import type { FieldState } from './use-field.ts';

/** `optionLabels` holds the help of the fields inside it. */
export function partOf(state: FieldState, key: string | number): FieldState {
  const field = childField(state.field, key)!;
  const [label, help, inside = {}] =
    typeof key === 'number'
      ? [`${singularOf(state.label)} ${key + 1}`, state.help, state.optionLabels]
      : (own(state.optionLabels as unknown as AnyHelp, key) ?? [`${state.label} ${key}`, state.help]);
  const whole = (next: unknown) => withValueAt(state.value, [key], next);
  return {
    ...state,
    field,
    label,
    help,
    optionLabels: inside as Record<string, string>,
    value: valueAt(state.value, [key]),
    set: (next) => state.set(whole(next)),
    type: (next) => state.type(whole(next)),
    editor() {
      const edit = state.editor();
      return (next) => edit(whole(next));
    },
  };
}

export const filled = (state: FieldState): FieldState => ({
  ...state,
  value: withDefaults(state.field, state.value),
});

/** Whether its control can show it, as it can a number that is out of range. */
export function isShowable(field: Field, value: unknown): boolean {
  switch (field.type) {
    case 'number':
      return typeof value === 'number';
    case 'flag':
      return typeof value === 'boolean';
    case 'color':
      return typeof value === 'string' && /^#[\da-f]{6}$/i.test(value);
    case 'list':
      return (
        Array.isArray(value) &&
        (!field.isCurve || (value.length > 0 && value.every((point) => isShowable(field.of, point))))
      );
    case 'group':
      return (
        isRecord(value) &&
        (field.layout !== 'pair' || Object.keys(field.fields).every((key) => typeof value[key] === 'number'))
      );
    default:
      return typeof value === 'string' || (value === undefined && field.type === 'reference');
  }
}

/** What a list's new entry, or a field that was not set, starts as. Nothing for a reference with no item to lead to. */
export function firstValue(field: Field, items: Items, used: readonly unknown[] = []): unknown {
  if (field.type !== 'reference') return defaultOf(field);
  const choices = field.kind
    ? idsOf(itemsOf(items, field.kind))
    : allItems(items, { ...items, kinds: {} }).map(([address]) => address);
  return choices.find((each) => !used.includes(each)) ?? choices[0];
}
