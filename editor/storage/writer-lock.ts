// One tab at a time writes a project. The others show it, and follow its edits.

import { openChannel } from './project-store.ts';

/** A tab that does not hand over within this long, as a frozen one cannot, has the lock taken from it. */
const PATIENCE_MS = 3000;

interface Turns {
  /** `hasWaited` tells whether another tab may have written since this one read the project. */
  begin(hasWaited: boolean): Promise<void>;
  /** Finishes its writing, and stops. */
  end(): Promise<void>;
}

export interface WriterLock {
  /** Resolves once it is known whether this tab writes. */
  ready: Promise<void>;
  takeOver(): void;
  close(): void;
}

export function claimWriter(key: string, turns: Turns): WriterLock {
  const name = `setpiece.writer.${key}`;
  // Pages that are not secure have no locks. Their tabs all write, and still hear each other.
  const otherTabs = 'locks' in navigator && openChannel(name);
  if (!otherTabs) return { ready: turns.begin(false), takeOver() {}, close() {} };

  let waiting = new AbortController();
  let release: (() => void) | undefined;
  let patience: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;

  async function hold(hasWaited: boolean, onBegun?: () => void): Promise<void> {
    clearTimeout(patience);
    const released = new Promise<void>((resolve) => (release = resolve));
    await turns.begin(hasWaited);
    onBegun?.();
    await released;
  }

  /** A request rejects when it is withdrawn, and when the lock that it holds is taken. */
  async function afterTurn(request: Promise<unknown>): Promise<void> {
    await request.catch(() => {});
    if (!release || isClosed) return;
    release = undefined;
    await turns.end();
    queue();
  }

  function queue(options: LockOptions = { signal: (waiting = new AbortController()).signal }): void {
    let wasGranted = false;
    const request = navigator.locks.request(name, options, () => ((wasGranted = true), hold(true)));
    void request.catch(() => {}).then(() => (wasGranted ? afterTurn(request) : undefined));
  }

  // Every tab but the one that asks goes to the back of the line.
  otherTabs.onmessage = () => {
    if (release) return void turns.end().then(release);
    waiting.abort();
    queue();
  };

  const ready = new Promise<void>((resolve) => {
    let wasAnswered = false;
    const request = navigator.locks.request(name, { ifAvailable: true }, async (lock) => {
      wasAnswered = true;
      if (lock) return hold(false, resolve);
      await turns.end();
      queue();
      return resolve();
    });
    // Where site data is blocked, the request is refused outright. That is as if there were no locks.
    void afterTurn(request).then(() => wasAnswered || resolve(turns.begin(false)));
  });

  return {
    ready,
    takeOver() {
      otherTabs.postMessage('hand over');
      clearTimeout(patience);
      patience = setTimeout(() => {
        waiting.abort();
        queue({ steal: true });
      }, PATIENCE_MS);
    },
    close() {
      isClosed = true;
      clearTimeout(patience);
      waiting.abort();
      release?.();
      otherTabs.close();
    },
  };
}
