import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type FileChanges, openChannel, type ProjectEntry, type ProjectStore } from './project-store.ts';

interface Database extends DBSchema {
  projects: { key: string; value: ProjectEntry };
  files: { key: [project: string, path: string]; value: Uint8Array };
  notes: { key: [project: string, name: string]; value: unknown };
}

/** An array sorts after every string, so this spans all of one project's keys. */
const within = (key: string) => IDBKeyRange.bound([key], [key, []]);

export function createBrowserStore(): ProjectStore {
  const otherTabs = openChannel('setpiece');
  let opened: IDBPDatabase<Database> | undefined;
  const database = async () =>
    (opened ??= await openDB<Database>('setpiece', 1, {
      upgrade(fresh) {
        fresh.createObjectStore('projects', { keyPath: 'key' });
        fresh.createObjectStore('files');
        fresh.createObjectStore('notes');
      },
      terminated: () => (opened = undefined),
    }));

  return {
    list: async () => (await database()).getAll('projects'),

    async read(key) {
      const { store } = (await database()).transaction('files');
      const [keys, contents] = await Promise.all([store.getAllKeys(within(key)), store.getAll(within(key))]);
      return new Map(keys.map(([, path], index) => [path, contents[index]!]));
    },

    async write(entry, files) {
      const transaction = (await database()).transaction(['projects', 'files'], 'readwrite');
      // A failed request fails the transaction, which is where it is reported.
      const send = (request: Promise<unknown>) => void request.catch(() => {});
      try {
        const store = transaction.objectStore('files');
        for (const [path, bytes] of files)
          send(bytes ? store.put(bytes, [entry.key, path]) : store.delete([entry.key, path]));
        send(transaction.objectStore('projects').put(entry));
      } catch (error) {
        // Left alone, the transaction would commit the half that was sent.
        send(transaction.done);
        transaction.abort();
        throw error;
      }
      await transaction.done;
      otherTabs?.postMessage({ key: entry.key, files });
    },

    watch(key, watcher) {
      const hear = ({ data }: MessageEvent<{ key: string; files?: FileChanges }>) =>
        data.key === key && (data.files ? watcher.onFiles(data.files) : watcher.onRemoved());
      otherTabs?.addEventListener('message', hear);
      return () => otherTabs?.removeEventListener('message', hear);
    },

    async remove(key) {
      const transaction = (await database()).transaction(['projects', 'files', 'notes'], 'readwrite');
      await Promise.all([
        transaction.objectStore('projects').delete(key),
        transaction.objectStore('files').delete(within(key)),
        transaction.objectStore('notes').delete(within(key)),
        transaction.done,
      ]);
      otherTabs?.postMessage({ key });
    },

    readNote: async (key, name) => (await database()).get('notes', [key, name]),
    async writeNote(key, name, value) {
      const notes = await database();
      await (value === undefined
        ? notes.delete('notes', [key, name])
        : notes.put('notes', value, [key, name]));
    },
  };
}
