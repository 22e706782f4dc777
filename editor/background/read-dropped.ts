// Reads dropped files away from the page, which stays able to cancel.

import { LIMITS, TOO_LARGE } from '../../content/data/limits.ts';
import { errorAt, type Problem } from '../../content/data/problem.ts';
import { hasKnownEnding } from '../../content/formats/import/file-types.ts';
import { type FilesRead, readFiles } from '../../content/formats/import/importers.ts';
import { type Source, sourcesAmong } from '../../content/formats/import/sources.ts';

/** In a folder, only these and the importers' own endings can be or serve a drawing, a map or a sheet. */
const USEFUL = /\.(json|xml|png|webp|jpe?g|gif|bmp|aseprite|ase)$/i;
const MOST_BYTES = 8 * LIMITS.fileBytes;

export async function readDropped(files: File[], encoding?: string): Promise<FilesRead> {
  const sources: Source[] = [];
  const problems: Problem[] = [];
  let total = 0;
  for (const file of files) {
    const path = file.name;
    const isIncidental = path.includes('/');
    if (isIncidental && !hasKnownEnding(path) && !USEFUL.test(path)) continue;
    const fail = (message: string) =>
      void problems.push({
        ...errorAt('', '', message),
        file: path,
        ...(isIncidental && { severity: 'warning' }),
      });
    if (file.size > LIMITS.fileBytes) {
      fail(TOO_LARGE);
      continue;
    }
    total += file.size;
    if (total > MOST_BYTES)
      return {
        pieces: [],
        missing: [],
        problems: [errorAt('', '', 'these files come to more than 512 MB; import fewer at once')],
      };
    const buffer = await file.arrayBuffer().catch(() => fail('could not be read'));
    if (buffer) sources.push({ path, bytes: new Uint8Array(buffer) });
  }
  if (sources.length === 0 && problems[0]) return { pieces: [], missing: [], problems };
  const result = readFiles(
    sources.map(({ path }) => ({ path, isIncidental: path.includes('/') })),
    sourcesAmong(sources),
    encoding,
  );
  return { ...result, problems: [...problems, ...result.problems] };
}
