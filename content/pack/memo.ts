/**
 * Caches what is derived from an immutable object for as long as that object lives. The other arguments are
 * compared by identity, and only the latest set is remembered.
 */
export function memoByItem<Key extends object, Rest extends unknown[], Result>(
  derive: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const cache = new WeakMap<Key, { rest: Rest; result: Result }>();
  return (key, ...rest) => {
    const known = cache.get(key);
    if (known?.rest.length === rest.length && known.rest.every((value, index) => value === rest[index])) {
      return known.result;
    }
    const result = derive(key, ...rest);
    cache.set(key, { rest, result });
    return result;
  };
}
