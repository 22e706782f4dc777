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
    // A plain loop, since this runs for every sprite of every frame.
    let isKnown = known?.rest.length === rest.length;
    for (let index = 0; isKnown && index < rest.length; index++) isKnown = known!.rest[index] === rest[index];
    if (isKnown) return known!.result;
    const result = derive(key, ...rest);
    cache.set(key, { rest, result });
    return result;
  };
}

/** The same with no other arguments. It makes no garbage, so it suits what is asked many times in a frame. */
export function memoByItemAlone<Key extends object, Result extends object>(
  derive: (key: Key) => Result,
): (key: Key) => Result {
  const cache = new WeakMap<Key, Result>();
  return (key) => cache.get(key) ?? cache.set(key, derive(key)).get(key)!;
}

/** Gives back the value that it gave last, for as long as new ones are like it, so that what was derived from that still counts. */
export function memoByLikeness<Value>(
  areAlike: (next: Value, last: Value) => boolean,
): (value: Value) => Value {
  let last: Value | undefined;
  return (value) => (last = last && areAlike(value, last) ? last : value);
}

/** What a map holds for a key, which is made and put there the first time. */
export function cached<Key, Value>(
  map: { has(key: Key): boolean; get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: NoInfer<Key>,
  make: () => NoInfer<Value>,
): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}
