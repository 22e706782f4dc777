import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { refuse } from '../content/data/problem.ts';

/** The command line runs from a bundle in a folder beside it. */
const SITE = join(fileURLToPath(import.meta.url), '../../site');

/** The built editor, which also holds the code of shipped games. */
export const siteFolder = (): string =>
  existsSync(join(SITE, 'index.html')) ? SITE : refuse('the editor is not built; run "npm run build"');
