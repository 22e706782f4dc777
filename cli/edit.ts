import open from 'open';
import { errorAt, problemsOf } from '../content/data/problem.ts';
import type { Kinds } from '../content/project/kind.ts';
import { portFrom } from './arguments.ts';
import { STOP_SIGNALS } from './batch.ts';
import type { Cli, Report } from './report.ts';
import { openPath } from './server/disk.ts';
import { ServedFolder } from './server/served-folder.ts';
import { startServer, USUAL_PORT } from './server/server.ts';
import { watchGame } from './server/watched-game.ts';
import { siteFolder } from './site.ts';

interface EditOptions {
  port?: number;
  open: boolean;
  game?: string;
}

/** Resolves once the server is listening, and leaves it running. */
async function edit(kinds: Kinds, path: string, options: EditOptions): Promise<Report> {
  const folder = new ServedFolder(kinds, path);
  const site = siteFolder();
  const isLinked = /^https?:\/\//i.test(options.game ?? '');
  const game = isLinked || !options.game ? { url: options.game } : { defined: await watchGame(options.game) };
  const claim = folder.claim();
  const { skipped, unread } = folder.list();
  const problems = skipped.map((message) => errorAt('', '', message));
  // A project that the editor would refuse, such as one of a newer format, is refused here.
  if (unread.length === 0) openPath(kinds, path);
  process.once('exit', () => claim.release());
  // A signal that has a listener also waits for the save that is under way.
  for (const signal of STOP_SIGNALS)
    process.once(signal, () => {
      claim.release();
      process.kill(process.pid, signal);
    });
  try {
    folder.tidy(folder.schemaFiles());
  } catch (thrown) {
    // A folder that cannot be written can still be looked at, but not one that another server got first.
    claim.refuseIfTaken();
    problems.push(...problemsOf(thrown));
  }
  const { url, link } = await startServer(folder, site, options.port, game);
  claim.announce(new URL('/', url).href, link);
  // With no browser to open, the printed address serves.
  if (options.open)
    void open(url).then(
      (child) => child.on('error', () => {}),
      () => {},
    );
  return {
    problems: problems.map((problem) => ({ ...problem, severity: 'warning' })),
    url,
    link,
    folder: folder.root,
    summary: `Editing ${folder.root} at\n\n  ${url}\n\nCtrl+C stops the server.`,
  };
}

export function addEdit({ program, run, catalogue: { kinds } }: Cli): void {
  program
    .command('edit [DIR]')
    .description('serve the editor on a project folder (default: this one)')
    .option('--port <number>', `default: the first free one from ${USUAL_PORT}`, portFrom)
    .option(
      '--game <FILE|URL>',
      'play-test your own game: a module that defines it, or the page that links to it',
    )
    .option('--no-open', 'only print the address')
    .addHelpText(
      'after',
      `
It runs until it is stopped.
--json gives url, folder, and link for a game outside the browser.`,
    )
    .action((folder: string | undefined, options: EditOptions) =>
      run(() => edit(kinds, folder ?? '.', options)),
    );
}
