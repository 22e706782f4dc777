import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { refuse } from '../../content/pack/problem.ts';

/** From the installed command in dist/cli, and from this file in a checkout. */
const SITES = ['../site', '../../dist/site'].map((path) => join(fileURLToPath(import.meta.url), '..', path));

/** The built editor, which also holds the code of shipped games. */
export const siteFolder = (): string =>
  SITES.find((each) => existsSync(join(each, 'index.html'))) ??
  refuse('the editor is not built; run "npm run build"');
