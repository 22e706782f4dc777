// Edits that their store does not have yet, kept in the browser for the next tab that writes the project.

import { fromBase64, toBase64 } from '../../content/data/decode.ts';
import type { UnsavedFile } from './ledger.ts';
import { type ProjectStore, withLocalStorage } from './project-store.ts';

const NOTE = 'unsaved';

/** As JSON holds it: base64, or null for no file. */
type Text = string | null;
type Parting = { path: string; base: Text; mine: Text; sent: Text[] }[];

const textOf = (bytes: Uint8Array | undefined): Text => (bytes ? toBase64(bytes) : null);
const bytesOf = (text: Text) => (text === null ? undefined : fromBase64(text));

export function unsavedEdits(store: Pick<ProjectStore, 'readNote' | 'writeNote'>, key: string) {
  const partingName = `setpiece.unsaved.${key}`;
  let hasNote = false;
  let hasParting = false;
  let turns = 0;

  function dropParting(): void {
    if (hasParting) withLocalStorage((storage) => storage.removeItem(partingName));
    hasParting = false;
  }

  /** Replaces what was kept. Tells whether that worked. */
  async function keep(unsaved: UnsavedFile[]): Promise<boolean> {
    const turn = ++turns;
    const hadNote = hasNote;
    hasNote ||= unsaved.length > 0;
    try {
      if (hasNote) await store.writeNote(key, NOTE, unsaved.length > 0 ? unsaved : undefined);
      if (turn === turns) {
        hasNote = unsaved.length > 0;
        dropParting();
      }
      return true;
    } catch {
      if (turn === turns) hasNote = hadNote;
      if (turn === turns && unsaved.length === 0) dropParting();
      return false;
    }
  }

  return {
    keep,
    dropParting,
    hasAny: (): boolean => hasNote || hasParting,

    /** For a page that is closing, which cannot wait for a note: only local storage is written at once. */
    keepAtOnce(unsaved: UnsavedFile[]): void {
      turns++;
      const parting: Parting = unsaved.map(({ path, base, mine, sent = [] }) => ({
        path,
        base: textOf(base),
        mine: textOf(mine),
        sent: sent.map(textOf),
      }));
      dropParting();
      withLocalStorage((storage) => {
        storage.setItem(partingName, JSON.stringify(parting));
        hasParting = true;
      });
      if (!hasParting) void keep(unsaved);
    },

    /** What a page left as it closed is newer than its note. */
    async read(): Promise<UnsavedFile[] | undefined> {
      const note = (await store.readNote(key, NOTE).catch(() => undefined)) as UnsavedFile[] | undefined;
      const parting = withLocalStorage((storage) =>
        (JSON.parse(storage.getItem(partingName) ?? 'null') as Parting | null)?.map(
          ({ path, base, mine, sent }) => ({
            path,
            base: bytesOf(base),
            mine: bytesOf(mine),
            sent: sent.map(bytesOf),
          }),
        ),
      );
      [hasNote, hasParting] = [!!note, !!parting];
      return parting ?? note;
    },
  };
}
