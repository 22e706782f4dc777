// Decodes each image or recording once, however often the item around it is edited.
import { fromBase64 } from '../../content/data/decode.ts';

interface Entry<Decoded> {
  value?: Decoded;
  /** Resolves to whether it could be decoded. */
  done: Promise<boolean>;
}

/** Beyond this many, the oldest are found again only through the items that still hold them. */
const MOST_KNOWN = 64;

export function createDecoder<Decoded>(decode: (bytes: Uint8Array<ArrayBuffer>) => Promise<Decoded>) {
  const byData = new Map<string, Entry<Decoded>>();
  const byHolder = new WeakMap<object, Entry<Decoded>>();
  const listeners = new Set<() => void>();

  function start(data: string): Entry<Decoded> {
    const entry: Entry<Decoded> = {
      done: decode(fromBase64(data.slice(data.indexOf(',') + 1))).then(
        (value) => {
          entry.value = value;
          for (const listener of listeners) listener();
          return true;
        },
        () => false,
      ),
    };
    if (byData.size >= MOST_KNOWN) byData.delete(byData.keys().next().value!);
    byData.set(data, entry);
    return entry;
  }

  function entryFor(holder: { data?: string | undefined }): Entry<Decoded> {
    const { data = '' } = holder;
    if (!byHolder.has(holder)) byHolder.set(holder, byData.get(data) ?? start(data));
    return byHolder.get(holder)!;
  }

  return {
    /** Nothing until it has been decoded, which this sets going. */
    get: (holder: { data?: string | undefined }): Decoded | undefined => entryFor(holder).value,
    load: (holder: { data?: string | undefined }): Promise<boolean> => entryFor(holder).done,
    /** Hears when any has been decoded. */
    subscribe: (listener: () => void): (() => void) => (
      listeners.add(listener),
      () => void listeners.delete(listener)
    ),
  };
}
