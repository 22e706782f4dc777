import { isZip } from '../data/decode.ts';
import { readProject } from './folder.ts';
import { projectOfPack } from './kept-files.ts';
import { type Kinds } from './kind.ts';
import type { Project } from './project.ts';
import { unzipProject } from './zip.ts';

/** A pack or a zipped project, told apart by their bytes. A pack must be free of errors; a project need not be. */
export const openFile = (kinds: Kinds, bytes: Uint8Array): Project =>
  isZip(bytes) ? readProject(kinds, unzipProject(bytes)) : projectOfPack(kinds, bytes);
