// `--watch`: a command that runs again whenever its project or pack changes.

import { createHash } from 'node:crypto';
import { errorAt, PackError, problemsOf } from '../content/data/problem.ts';
import { type Kinds } from '../content/project/kind.ts';
import { type Cli, printReport, type Report, runCommand } from './report.ts';
import { about, DiskError, folderAt, readBytes, readFolder } from './server/disk.ts';
import { watchFile, watchProject } from './server/watch.ts';

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

/** Tells one state of the input from another. Being unreadable, for a given reason, is a state too. */
function fingerprint(kinds: Kinds, path: string): string {
  try {
    const folder = folderAt(path);
    const hash = createHash('sha256');
    for (const [name, bytes] of folder ? readFolder(kinds, folder) : new Map([[path, readBytes(path)]]))
      hash.update(`${name} ${bytes.length} `).update(bytes);
    return hash.digest('hex');
  } catch (thrown) {
    return String(thrown);
  }
}

/** Reports once now and once after each change, errors included. Resolves to a function that stops it. */
export async function watchCommand(
  kinds: Kinds,
  path: string,
  command: () => Report,
  onReport: (report: Report) => void,
): Promise<() => Promise<void>> {
  let seen: string | undefined;
  /** The refusal of the disk that is being waited out. */
  let refusal = '';
  let retry: NodeJS.Timeout | undefined;

  function run(now: string, waitMs: number): void {
    clearTimeout(retry);
    const isRepeat = now === seen;
    seen = now;
    try {
      onReport(command());
    } catch (thrown) {
      // No event tells when another program lets go of a file, or when the disk has room again.
      if (thrown instanceof DiskError)
        retry = setTimeout(() => run(fingerprint(kinds, path), Math.min(2 * waitMs, LAST_RETRY_MS)), waitMs);
      if (isRepeat && String(thrown) === refusal) return;
      refusal = String(thrown);
      onReport({
        problems: thrown instanceof PackError ? thrown.problems : [errorAt('', '', String(thrown))],
      });
    }
  }

  function runIfChanged(): void {
    // Writing the output beside the input wakes the watcher, which would otherwise go round for ever.
    const now = fingerprint(kinds, path);
    if (now !== seen) run(now, FIRST_RETRY_MS);
  }

  const folder = about(path, () => folderAt(path));
  // The watcher comes first, so that a change during the first run is not lost.
  const stop = folder ? watchProject(kinds, folder, runIfChanged) : watchFile(path, runIfChanged);
  runIfChanged();
  return () => (clearTimeout(retry), stop());
}

export const WATCH_HELP = 'go on running, and write it again after every change';

/** With `--watch`, errors are reported and waited out, and being stopped is the ordinary way to end. */
export async function runOrWatch(
  { program, run, catalogue: { kinds } }: Cli,
  path: string,
  { watch }: { watch?: boolean },
  command: () => Report,
) {
  if (!watch) return run(command);
  const style = program.opts().json ? 'json-line' : 'text';
  try {
    const stop = await watchCommand(kinds, path, command, (report) => printReport(report, style));
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
    if (style === 'text') console.log(`Watching ${path}. Ctrl+C stops.`);
  } catch (thrown) {
    await runCommand(() => ({ problems: problemsOf(thrown) }), style);
  }
}
