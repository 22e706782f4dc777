// Fields as Tiled's custom properties.

import { JSON_FIELDS, OWN } from './own-map.ts';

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
