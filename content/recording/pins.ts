// Recordings that are kept in a project, so that a change in their outcome is noticed.
import type { Project } from '../project/project.ts';

const isPinPath = (path: string): boolean => /^recordings\/[^./\\:\0][^/\\:\0]*\.json$/.test(path);

export const pinPaths = ({ kept }: Pick<Project, 'kept'>): string[] =>
  Object.keys(kept).filter(isPinPath).sort();
