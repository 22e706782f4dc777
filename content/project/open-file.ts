import { isZip } from '../data/decode.ts';
import { openPack } from '../pack/load.ts';
import { withMediaApart } from '../pack/media.ts';
import { readProject } from './folder.ts';
import type { Project } from './project.ts';
import { unzipProject } from './zip.ts';

/** A pack or a zipped project, told apart by their bytes. A pack must be free of errors; a project need not be. */
export const openFile = (bytes: Uint8Array): Project =>
  isZip(bytes) ? readProject(unzipProject(bytes)) : withMediaApart(openPack(bytes));
