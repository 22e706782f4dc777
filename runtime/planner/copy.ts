type Branch = Record<string, unknown>;

/**
 * What structuredClone gives for a fit state, many times sooner. An object that the state holds in two places is one
 * object in the copy too. `copies` is left with the copy of each.
 */
export function copyState<State>(state: State, copies = new Map<object, object>()): State {
  function copyOf(value: object): object {
    const known = copies.get(value);
    if (known) return known;
    if (Array.isArray(value)) {
      const list: unknown[] = value.slice();
      copies.set(value, list);
      for (let index = 0; index < list.length; index++) {
        const entry = list[index];
        if (typeof entry === 'object' && entry !== null) list[index] = copyOf(entry);
      }
      return list;
    }
    if (Object.getPrototypeOf(value) !== Object.prototype) {
      const other = ArrayBuffer.isView(value) ? (value as Uint8Array).slice() : structuredClone(value);
      copies.set(value, other);
      return other;
    }
    const record: Branch = { ...value };
    copies.set(value, record);
    for (const key in record) {
      const entry = record[key];
      if (typeof entry === 'object' && entry !== null) record[key] = copyOf(entry);
    }
    return record;
  }
  return copyOf(state as object) as State;
}
