import type { Files } from '../project/folder.ts';

const texts = import.meta.glob<string>('./**/*.json', { query: '?raw', import: 'default', eager: true });

/** The starter project's files, which the bundler puts into the editor and the command line. */
export const starterFiles = (): Files =>
  new Map(
    Object.entries(texts).map(([path, text]) => [path.slice('./'.length), new TextEncoder().encode(text)]),
  );
