// How each importer's files are known at a glance. It is apart from the readers, which the editor loads on demand.

interface FileType {
  /** As it stands in a sentence. */
  noun: string;
  /** A file with one of these is meant to be imported, so it is an error if it cannot be. */
  endings: string[];
  /** Those among them that lead to other files, and so are read first. */
  projects?: string[];
  /** Of files that only serve others, such as tilesets. */
  companions?: string[];
  /** What gives a file away when its name does not. */
  signs?: RegExp;
}

/** The first importer that recognises a file reads it. Sheets take any plain text, so they come last. */
const FILE_TYPES = {
  svg: { noun: 'an SVG drawing', endings: ['svg', 'svgz'], signs: /<svg\s/ },
  tiled: {
    noun: 'a Tiled map',
    endings: ['tmx', 'tmj'],
    companions: ['tsx', 'tsj', 'tx', 'tj'],
    signs: /"(tiledversion|tilewidth)"\s*:|<map\s/,
  },
  ldtk: {
    noun: 'an LDtk map',
    endings: ['ldtk', 'ldtkl'],
    projects: ['ldtk'],
    signs: /"(jsonVersion|layerInstances|__header__)"\s*:/,
  },
  ogmo: { noun: 'an Ogmo 3 map', endings: ['ogmo'], projects: ['ogmo'], signs: /"(ogmoVersion|_eid)"\s*:/ },
  sheet: { noun: 'a CSV or TSV sheet', endings: ['csv', 'tsv'] },
} satisfies Record<string, FileType>;

export type ImporterName = keyof typeof FILE_TYPES;

export const importerNames = Object.keys(FILE_TYPES) as ImporterName[];

const types: FileType[] = Object.values(FILE_TYPES);
const nouns = types.map(({ noun }) => noun);

export const ANY_FILE_TYPE = `${nouns.slice(0, -1).join(', ')} or ${nouns.at(-1)}`;

const endsAs = (list: 'endings' | 'projects' | 'companions', path: string): boolean =>
  types.some((type) => type[list]?.some((ending) => path.toLowerCase().endsWith(`.${ending}`)));

export const hasOwnEnding = (path: string): boolean => endsAs('endings', path);

export const hasProjectEnding = (path: string): boolean => endsAs('projects', path);

export const hasKnownEnding = (path: string): boolean => hasOwnEnding(path) || endsAs('companions', path);

export const hasKnownSigns = (text: string): boolean => types.some(({ signs }) => signs?.test(text));
