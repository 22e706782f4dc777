// Where readers get files from. Paths have `/` between folders.

import { cached } from '../../data/memo.ts';

export interface Source {
  path: string;
  bytes: Uint8Array;
}

export interface Sources {
  /** Nothing if there is no such file. */
  read(path: string): Source | undefined;
  /** The paths of the files in a folder, down to `depth` folders below it. */
  within(folder: string, depth: number): string[];
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const stemOf = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/, '');

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** The path that a file means by a reference. */
export function resolved(from: string, reference: string): string {
  const forward = reference.replaceAll('\\', '/');
  const whole = /^(\/|[a-z]:)/i.test(forward) ? forward : folderOf(from) + forward;
  // A share on another computer is a root, like a drive.
  const [share = ''] = /^\/\/[^/]+\/[^/]+(?=\/)/.exec(whole) ?? [];
  const parts: string[] = [];
  for (const part of whole.slice(share.length).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') {
      if (parts.at(-1)) parts.pop();
    } else if (part !== '.' && (part || parts.length === 0)) parts.push(part);
  }
  return share + parts.join('/');
}

const backwards = (path: string): string[] => path.normalize().toLowerCase().split('/').reverse();

/** Dropped files have lost their folders, so a path finds the file whose own ends most like it, if only one does. */
export function sourcesAmong(files: readonly Source[]): Sources {
  const byName = new Map<string, Source[]>();
  for (const file of files) cached(byName, backwards(file.path)[0]!, () => []).push(file);
  return {
    read(path) {
      const wanted = backwards(path);
      const [best, next] = (byName.get(wanted[0]!) ?? [])
        .map((file) => {
          const differsAt = backwards(file.path).findIndex((part, at) => part !== wanted[at]);
          const shared = differsAt < 0 ? file.path.split('/').length : differsAt;
          return { file, likeness: file.path === path ? Infinity : shared };
        })
        .sort((a, b) => b.likeness - a.likeness);
      return best?.likeness === next?.likeness ? undefined : best?.file;
    },
    within: (folder, depth) =>
      files
        .map(({ path }) => path)
        .filter(
          (path) => path.startsWith(folder) && path.slice(folder.length).split('/').length <= depth + 1,
        ),
  };
}
