import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { isError } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { allItems } from '../content/pack/content.ts';
import { type Catalogue, ownGameOf } from '../runtime/core/catalogue.ts';
import {
  codePathFor,
  forTesters,
  gamePage,
  gameZip,
  SHIPPED_SIGNATURE,
  shippedContent,
} from '../runtime/player/ship.ts';
import { bundler, type GameFlag, gameOption, withGameIn } from './game/named-game.ts';
import type { Cli, Report } from './report.ts';
import { inspect, writeOutput } from './server/disk.ts';
import { siteFolder } from './site.ts';

export async function ship(
  catalogue: Catalogue,
  path: string,
  play: string,
  file: string,
  site = siteFolder(),
  { testers = false } = {},
): Promise<Report> {
  const { project, problems } = inspect(catalogue.kinds, path);
  if (problems.some(isError)) return { problems, summary: 'No game was written.' };
  const content = shippedContent(catalogue, project, play);
  const { code } = ownGameOf(catalogue) ?? {};
  const rules = code ? await (await bundler()).bundleForPlayers(code.file) : '';
  const page = gamePage(
    content,
    play,
    rules + readFileSync(join(site, codePathFor(catalogue, content, play)), 'utf8'),
    testers ? forTesters({ ...catalogue, kinds: project.kinds }, content, play) : undefined,
  );
  const bytes = /\.zip$/i.test(file) ? gameZip(page, content) : new TextEncoder().encode(page);
  writeOutput(catalogue.kinds, file, bytes, 'a shipped game', SHIPPED_SIGNATURE);
  const items = allItems(project.kinds, content).length;
  return {
    problems,
    file,
    items,
    bytes: bytes.length,
    summary: `Wrote ${file}: ${counted(items, 'item')}, ${Math.ceil(bytes.length / 1000)} kB.`,
  };
}

function pageOrZip(file: string): string {
  if (/\.(html?|zip)$/i.test(file)) return file;
  throw new InvalidArgumentError('It must end in .html or .zip.');
}

export function addShip({ program, run, catalogue }: Cli): void {
  program
    .command('ship')
    .description('write one game as a page that runs from disk, or as a zip for itch.io')
    .argument('<PATH>')
    .argument('<ADDRESS>', 'a campaign, a round, a dungeon, a board, or what your own game plays')
    .requiredOption('-o, --output <GAME.html|GAME.zip>', 'the file to write', pageOrZip)
    .addOption(gameOption())
    .option('--testers', 'let players save their runs as a file, for the Balance lab')
    .addHelpText(
      'after',
      `
--json gives file, items and bytes.`,
    )
    .action(
      (
        path: string,
        play: string,
        { output, game, testers }: GameFlag & { output: string; testers?: boolean },
      ) =>
        run(async () =>
          ship(await withGameIn(catalogue, game), path, play, output, siteFolder(), { testers }),
        ),
    );
}
