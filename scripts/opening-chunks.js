// Left alone, the bundler cuts what a page opens with into a chunk for each set of later parts that shares it. That is
// over a hundred requests, which also compress badly.
import { normalizePath } from 'vite';

/** The names of the files that import a module, however indirectly, and not on demand. */
function usersAmong(files, id, context) {
  const users = new Set([id]);
  for (const user of users) for (const each of context.getModuleInfo(user)?.importers ?? []) users.add(each);
  return Object.keys(files).filter((name) => users.has(normalizePath(files[name])));
}

/**
 * One chunk for what the editor opens with, and one for what each of `parts` adds, in their order. What other pages
 * open with too is apart, in a chunk for each set of them. Both have each file by a short name. Another page's own
 * modules are left alone, or a later part of the editor that uses one would start that page.
 */
export const openingChunks = ({ editor, ...pages }, parts) => [
  {
    debugName: 'opening',
    tags: ['$initial'],
    includeDependenciesRecursively: false,
    name(id, context) {
      const [first] = usersAmong({ opening: editor, ...parts }, id, context);
      return first && [first, ...usersAmong(pages, id, context)].join('-');
    },
  },
  {
    debugName: 'parts',
    includeDependenciesRecursively: false,
    name: (id, context) => usersAmong(parts, id, context)[0],
  },
];
