// What the Tiled export and the map import agree on, so that a room comes back as it left.

/** Starts the name of each property and class that stands for a field of Setpiece's own. */
export const OWN = 'setpiece.';

export const DOOR_CLASS = `${OWN}door`;

/** Those whose value is JSON text, since Tiled's own lists and classes need types in a Tiled project. */
export const JSON_FIELDS = ['custom', 'tags', 'muted'];

/** For each value of Tiled's three flip bits: twice the quarter turns, plus 1 if it is mirrored first. */
export const WAY_OF_FLIPS = [0, 7, 5, 6, 1, 2, 4, 3];

function propertyOf(name: string, value: unknown) {
  if (typeof value !== 'number') return { name, type: typeof value === 'boolean' ? 'bool' : 'string', value };
  return { name, type: (value | 0) === value ? 'int' : 'float', value };
}

/** Plain custom values are properties of their own name, so that they can be edited in Tiled. */
export function propertiesOf(fields: Record<string, unknown>, custom: Record<string, unknown> = {}) {
  const isPlain = ([key, value]: [string, unknown]) => typeof value !== 'object' && !key.startsWith(OWN);
  const nested = Object.entries(custom).filter((entry) => !isPlain(entry));
  return [
    ...Object.entries({ ...fields, custom: nested[0] && Object.fromEntries(nested) })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) =>
        propertyOf(OWN + key, JSON_FIELDS.includes(key) ? JSON.stringify(value) : value),
      ),
    ...Object.entries(custom)
      .filter(isPlain)
      .map(([key, value]) => propertyOf(key, value)),
  ];
}
