// Which folders need each other. An import counts between the two neighbours that hold its ends, so that
// editor/kinds/rooms → editor/ui is an edge from editor/kinds to editor/ui. Imports of types count too.

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const IMPORT = /(?:from|import)\s*\(?'(\.[^']+)'/g;

export const isSource = (path) => /\.tsx?$/.test(path) && !/\.(test|soak)\./.test(path);

/** The neighbours that hold two files. A folder's own files count as one more neighbour beside those in it. */
export function edgeOf(file, specifier) {
  const [from, to] = [file, posix.join(file, '..', specifier)].map((path) => path.split('/').slice(0, -1));
  const shared = [...from, ''].findIndex((name, at) => name !== to[at]);
  return [from, to].map((folders) => folders.slice(0, shared + 1).join('/'));
}

/** For each folder, those that it imports. */
export function folderGraph(root, layers) {
  const graph = new Map();
  for (const layer of layers)
    for (const path of readdirSync(join(root, layer), { recursive: true }).filter(isSource)) {
      const file = posix.join(layer, path.replaceAll('\\', '/'));
      for (const [, specifier] of readFileSync(join(root, file), 'utf8').matchAll(IMPORT)) {
        const [from, to] = edgeOf(file, specifier);
        graph.set(from, (graph.get(from) ?? new Set()).add(to));
      }
    }
  return graph;
}

/** The shortest way round through an edge, if there is one. */
export function cycleThrough(graph, [from, to]) {
  if (from === to) return undefined;
  const ways = new Map([[to, [from, to]]]);
  for (const [folder, way] of ways)
    for (const next of graph.get(folder) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  return ways.get(from);
}
