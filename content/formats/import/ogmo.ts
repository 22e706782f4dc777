// Ogmo Editor 3 levels. Their project, if it is at hand, adds tilesets and the sizes of entities.

import { problemsOf, refuse } from '../../data/problem.ts';
import { ORIGIN } from '../../math/vector.ts';
import type { Importer, Level, ParsedFile } from './importer.ts';
import { countIn, type Json, listOf, numberIn, recordOf, recordsOf, textOf } from './loose-json.ts';
import { CELL_KEYS, definitionsOf, gridOf, layerOf } from './ogmo-layers.ts';
import { naming, type Reading } from './reading.ts';
import { baseName, folderOf, resolved, stemOf } from './sources.ts';

/** How many folders above a level its project is looked for: as deep as Ogmo looks for levels by default. */
const PROJECT_DEPTH = 5;

const isProject = (json: Json = {}): boolean => 'levelPaths' in json && 'layers' in json;

const isLevel = (json: Json = {}): boolean =>
  !isProject(json) && ('ogmoVersion' in json || recordsOf(json.layers).some((layer) => '_eid' in layer));

function levelOf({ path, json = {} }: ParsedFile, project: ParsedFile | undefined, reading: Reading): Level {
  const definitions = project && definitionsOf(project, reading);
  const raws = recordsOf(json.layers).reverse();
  const { cell } = gridOf(
    raws.findLast((raw) => CELL_KEYS.some((key) => key in raw)) ?? raws[0] ?? refuse('has no layers'),
  );
  const [columns, rows] = [
    Math.ceil(countIn(json, 'width') / cell.width),
    Math.ceil(countIn(json, 'height') / cell.height),
  ];
  return {
    type: 'level',
    file: path,
    name: stemOf(path),
    grid: { origin: ORIGIN, cell, columns, rows },
    layers: raws.map((raw) =>
      naming(path, `layer "${textOf(raw.name)}"`, () => layerOf(raw, definitions, reading)),
    ),
    properties: recordOf(json.values),
  };
}

/** A level does not name its project, so the nearest one above it is taken. */
function projectAbove(path: string, reading: Reading): ParsedFile | undefined {
  for (let up = 0; up <= PROJECT_DEPTH; up++) {
    const folder = folderOf(resolved(path, `${'../'.repeat(up)}file`));
    const found = reading.sources.within(folder, 0).find((each) => /\.ogmo$/i.test(each));
    if (found) return reading.follow(found, baseName(found), 'project');
  }
  return undefined;
}

function levelsBelow(project: ParsedFile, reading: Reading): Level[] {
  const depth = Math.min(numberIn(project.json!, 'directoryDepth', PROJECT_DEPTH), 16);
  // A project can only point below its own folder, so that it cannot set off a search of the whole disk.
  const folders = listOf(project.json!.levelPaths).map((each) =>
    folderOf(resolved(project.path, `${textOf(each)}/file`)),
  );
  const paths = reading.sources
    .within(folderOf(project.path), depth)
    .filter((path) => /\.json$/i.test(path) && folders.some((folder) => path.startsWith(folder)));
  return paths.flatMap((path) => {
    if (reading.opened.has(path)) return [];
    let file;
    try {
      file = reading.open(path, reading.sources.read(path)?.bytes ?? refuse('does not exist'));
    } catch (thrown) {
      reading.note(path, `is left out: it ${problemsOf(thrown)[0]!.message}`);
      return [];
    }
    if (!isLevel(file.json)) return [];
    reading.opened.set(path, file);
    return naming(path, '', () => levelOf(file, project, reading));
  });
}

export const ogmoImporter: Importer = {
  recognises: ({ json }) => isProject(json) || isLevel(json),
  read: (file, reading) =>
    isProject(file.json)
      ? levelsBelow(file, reading)
      : [levelOf(file, projectAbove(file.path, reading), reading)],
};
