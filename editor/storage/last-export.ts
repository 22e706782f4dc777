// The pack that a project was last exported as, kept in the browser so that the next export can be compared with it.
import type { ProjectStore } from './project-store.ts';

interface LastExport {
  bytes: Uint8Array;
  exportedAtMs: number;
}

const NOTE = 'last export';

export const rememberExport = (store: ProjectStore, key: string, bytes: Uint8Array): Promise<void> =>
  store.writeNote(key, NOTE, { bytes, exportedAtMs: Date.now() } satisfies LastExport);

export const lastExport = async (store: ProjectStore, key: string): Promise<LastExport | undefined> =>
  (await store.readNote(key, NOTE)) as LastExport | undefined;
