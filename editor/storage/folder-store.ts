// Projects in folders on disk, reached through `setpiece edit`.

import { delay } from 'es-toolkit';
import { createStore } from 'zustand/vanilla';
import { fromBase64, toBase64 } from '../../content/data/decode.ts';
import { isSame } from '../../content/data/path.ts';
import type { Files } from '../../content/project/folder.ts';
import { EDITOR_SOCKET } from '../../runtime/link/protocol.ts';
import {
  createQueue,
  type FileChanges,
  OutdatedWrite,
  type ProjectStore,
  reasonFor,
  type ServedProject,
  type Watcher,
  withLocalStorage,
} from './project-store.ts';
import { type Contents, type FileWrite, isFolderKey, type Listing, OUTDATED_STATUS } from './protocol.ts';

export const RECONNECT_MS = 1000;
/** Longer than the server ever makes a request wait. */
const TIMEOUT_MS = 30_000;

const tokenName = (key: string) => `setpiece.token.${key}`;

/** A tab that opens a restarted server's address leaves the new token for the tabs that are still open. */
const latestToken = (key: string, first: string | undefined) =>
  withLocalStorage((storage) => storage.getItem(tokenName(key))) ?? first;

function connect({ key, state }: Omit<ServedProject, 'call'>, firstToken: string | undefined) {
  /** The hash of each file as this tab last read or wrote it. */
  let known: Listing['hashes'] = {};
  let watcher: Watcher | undefined;
  const enqueue = createQueue();

  async function call<Answer>(path: string, body?: unknown, signal?: AbortSignal): Promise<Answer> {
    const response = await fetch(`api/${path}`, {
      headers: { authorization: `Bearer ${latestToken(key, firstToken)}` },
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
      ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    }).catch(() => undefined);
    const answer: unknown = await response?.json().catch(() => undefined);
    if (!response || !answer)
      throw new Error('the server is not running; start it again with "setpiece edit"');
    if (response.ok) return answer as Answer;
    const { message } = answer as { message: string };
    throw response.status === OUTDATED_STATUS ? new OutdatedWrite(message) : new Error(message);
  }

  /** A file that cannot be read just now is not a deleted one, so its item stays. */
  function differing({ hashes, unread }: Listing): string[] {
    const hidden = new Set(unread);
    return Object.keys({ ...known, ...hashes }).filter(
      (path) => known[path] !== hashes[path] && !hidden.has(path) && !hidden.has(path.split('/')[0]!),
    );
  }

  async function list(query = '', signal?: AbortSignal): Promise<Listing> {
    const listing = await call<Listing>(`files${query}`, undefined, signal);
    const next = { place: listing.folder, skipped: listing.skipped };
    if (!isSame(next, state.getState())) state.setState(next);
    return listing;
  }

  async function pull(): Promise<FileChanges> {
    const listing = await list();
    const paths = differing(listing);
    const contents = await call<Contents>(
      'read',
      paths.filter((path) => listing.hashes[path]),
    );
    const files: FileChanges = new Map();
    for (const path of paths) {
      const file = contents[path];
      files.set(path, file && fromBase64(file.data));
      if (file) known[path] = file.hash;
      else delete known[path];
    }
    return files;
  }

  async function tellWatcher(): Promise<void> {
    const files = await pull();
    if (files.size > 0) watcher?.onFiles(files);
  }

  async function follow(signal: AbortSignal): Promise<void> {
    for (let revision = ''; !signal.aborted;) {
      try {
        const listing = await list(`?since=${revision}`, signal);
        await enqueue(() => (differing(listing).length > 0 ? tellWatcher() : undefined));
        revision = listing.revision;
        watcher?.onTrouble(undefined);
      } catch (error) {
        if (signal.aborted) return;
        revision = '';
        watcher?.onTrouble(reasonFor(error));
        await delay(RECONNECT_MS);
      }
    }
  }

  return {
    call,

    read: () =>
      enqueue(async () => {
        known = {};
        const files = await pull();
        return new Map([...files].filter(([, bytes]) => bytes)) as Files;
      }),

    write(files: FileChanges): Promise<void> {
      // The hashes are taken now: a change that is heard of while this waits its turn must not be written over.
      const writes = [...files].map(([path, bytes]): FileWrite => ({
        path,
        data: bytes && toBase64(bytes),
        replaces: known[path],
      }));
      return enqueue(async () => {
        try {
          const hashes = await call<Listing['hashes']>('write', writes);
          for (const path of files.keys()) delete known[path];
          Object.assign(known, hashes);
        } catch (error) {
          if (error instanceof OutdatedWrite) await tellWatcher();
          throw error;
        }
      });
    },

    watch(given: Watcher): () => void {
      const following = new AbortController();
      watcher = given;
      void follow(following.signal);
      return () => following.abort();
    },
  };
}

/** The browser's projects, and beside them the folder that the page's address names, or else the one that its server has. */
export function withFolder(
  browser: ProjectStore,
  address: URLSearchParams,
  served: URLSearchParams,
): ProjectStore {
  const key = [address.get('project'), served.get('key')].find((each) => each && isFolderKey(each));
  if (!key) return browser;
  const token = address.get('token') ?? undefined;
  if (token) withLocalStorage((storage) => storage.setItem(tokenName(key), token));
  const name = served.get('name') ?? 'The folder';
  const project = {
    key,
    state: createStore(() => ({ place: name, skipped: [] as string[] })),
    linkAddress: () => `ws://${location.host}${EDITOR_SOCKET}?token=${latestToken(key, token)}`,
  };
  const folder = connect(project, token);
  return {
    ...browser,
    folder: { ...project, call: folder.call },
    list: async () => [{ key, name }, ...(await browser.list().catch(() => []))],
    read: (each) => (each === key ? folder.read() : browser.read(each)),
    write: (entry, files) => (entry.key === key ? folder.write(files) : browser.write(entry, files)),
    watch: (each, watcher) => (each === key ? folder.watch(watcher) : browser.watch(each, watcher)),
  };
}
