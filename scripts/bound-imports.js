// Vitest reads an imported name through a getter at every use, which makes a game's tick several times slower than in a bundle.
// No file is on a cycle and no export is assigned twice, so a name can be read once, as its module loads.

const NAMED_IMPORT = /^import \{([^}]+)\} from (["']\.[^"']+["']);/gm;

/** @returns {import('vite').Plugin} */
export const boundImports = () => ({
  name: 'bound-imports',
  enforce: 'post',
  apply: (_config, { mode }) => mode === 'test',
  transform: {
    filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } },
    handler(code) {
      const bound = code.replace(
        NAMED_IMPORT,
        (_all, names, source, at) =>
          `import * as module${at} from ${source}; const {${names.replaceAll(' as ', ': ')}} = module${at};`,
      );
      // Every line stays where it was, and so the map still holds.
      return { code: bound, map: null };
    },
  },
});
