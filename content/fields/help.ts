/** A field's label and explanation; then its options' labels, or the help for the fields inside it. */
export type FieldHelp = readonly [label: string, text: string, inside?: AnyHelp | Record<string, string>];

export interface AnyHelp {
  readonly [key: string]: FieldHelp;
}

type Plain = readonly [label: string, text: string];
type With<Inside> = readonly [label: string, text: string, inside: Inside];

type HelpFor<Value> = [Value] extends [readonly (infer Entry)[]]
  ? HelpFor<Entry>
  : [Value] extends [{ x: number } | { width: number } | { min: number }]
    ? Plain | With<Help<Value>>
    : [Value] extends [object]
      ? With<Help<Value>>
      : string extends Value
        ? Plain | With<{ unset: string }>
        : [Value] extends [string]
          ? With<Record<Value, string>>
          : Plain;

/** Help for every field of T, so that a field without any fails the type check. */
export type Help<T> = { readonly [Key in keyof T]-?: HelpFor<NonNullable<T[Key]>> };

/** For the `custom` of a part of an item, such as a table's row. */
export const partCustomHelp = [
  'Custom fields',
  'Those that the project declares for it, and any other JSON of your own.',
  {},
] as const;

export const commonHelp: AnyHelp = {
  name: ['Name', 'What people call it. Any text, in any script.'],
  custom: ['Custom fields', 'Any JSON of your own. Setpiece keeps it and passes it on to your game.'],
  muted: ['Muted checks', 'The design checks that stay silent for this item.'],
};
