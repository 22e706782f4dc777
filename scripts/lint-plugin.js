import { relative } from 'node:path';
import { cycleThrough, edgeOf, folderGraph, isSource } from './folder-cycles.js';
import { root } from './run.js';

/** `**` rounds differently from engine to engine, and no built-in rule bans an operator. */
const noExponent = {
  create(context) {
    const report = (node) => {
      if (node.operator !== '**' && node.operator !== '**=') return;
      context.report({ node, message: '`**` differs between engines. Multiply instead.' });
    };
    return { BinaryExpression: report, AssignmentExpression: report };
  },
};

/** The formatter sorts a comment along with the import below it, so a new import can land above a file's head. */
const headComment = {
  create: (context) => ({
    Program({ body }) {
      const imports = body.filter(({ type }) => type === 'ImportDeclaration');
      for (const node of imports.slice(1))
        if (context.sourceCode.getCommentsBefore(node).length > 0)
          context.report({
            node,
            message: 'Move this comment above all imports, with an empty line after it.',
          });
    },
  }),
};

/** Does for folders what import/no-cycle does for files. */
function noFolderCycle(layers) {
  let graph;
  return {
    create(context) {
      const file = relative(root, context.filename).replaceAll('\\', '/');
      if (!isSource(file)) return {};
      graph ??= folderGraph(root, layers);
      const check = ({ source }) => {
        const cycle = source?.value?.startsWith('.') && cycleThrough(graph, edgeOf(file, source.value));
        if (cycle)
          context.report({ node: source, message: `Folders need each other: ${cycle.join(' → ')}.` });
      };
      return { ImportDeclaration: check, ImportExpression: check, ExportNamedDeclaration: check };
    },
  };
}

export default {
  meta: { name: 'setpiece' },
  rules: {
    'no-exponent': noExponent,
    'head-comment': headComment,
    'no-folder-cycle': noFolderCycle(['content', 'runtime', 'editor', 'cli']),
  },
};
