// The manual's pages that are written from the code: the commands' help, the public names, the checks and the limits.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import { groupBy, memoize } from 'es-toolkit';
import { parseSync } from 'rolldown/utils';

const page = (title, source, parts) =>
  `# ${title}\n\n${source} \`npm run generate\` writes this page.\n\n${parts.join('\n\n')}\n`;

const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const fenced = (language, text) => `\`\`\`${language}\n${text.trim()}\n\`\`\``;

/** A doc comment's text, on one line. */
const prose = (comment) =>
  comment
    .replace(/^\s*\*+ ?/gm, '')
    .replace(/\s+/g, ' ')
    .trim();

/** The path and the text of each source file in these folders. */
export const sourcesIn = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path.replaceAll('\\', '/')}`),
    )
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

function helpOf(command) {
  let text = '';
  command
    .configureOutput({
      writeOut: (more) => (text += more),
      getOutHelpWidth: () => 100,
      getOutHasColors: () => false,
    })
    .outputHelp();
  return fenced('text', text);
}

export const commandsPage = (program, exporters) =>
  page(
    'Commands',
    'This is what `--help` prints. [Command line](command-line.md) has what all commands share.',
    [
      helpOf(program),
      ...program.commands.map((command) => `## ${command.name()}\n\n${helpOf(command)}`),
      '## Export formats',
      table(
        ['`--format`', 'Writes', 'The address may be in'],
        Object.entries(exporters).map(([name, { label, summary, takes, takesOwnKinds }]) => [
          `\`${name}\``,
          `${label}. ${summary}`,
          [...takes, ...(takesOwnKinds ? ['your own kinds'] : [])].join(', '),
        ]),
      ),
    ],
  );

const parsed = memoize((path) => {
  const text = readFileSync(path, 'utf8');
  const { program, comments } = parseSync(path, text);
  return { text, comments, statements: program.body };
});

const exportsOf = (path) =>
  parsed(path).statements.flatMap(({ type, specifiers, source, declaration }) =>
    type === 'ExportNamedDeclaration' && !declaration
      ? specifiers.map(({ local }) => [source ? posix.join(path, '..', source.value) : path, local.name])
      : [],
  );

/** A name's doc comment, and its declaration without the body. */
function describe([path, name, alias = name]) {
  const { text, comments, statements } = parsed(path);
  const declared = (statement) =>
    statement.declaration?.declarations?.[0] ??
    statement.declarations?.[0] ??
    statement.declaration ??
    statement;
  const statement = statements.find((each) => declared(each).id?.name === name);
  if (!statement) return describe(exportsOf(path).find(([, each]) => each === name));
  const node = declared(statement);
  const comment = comments.find(({ type, end }) => type === 'Block' && end === statement.start - 1);
  const end = node.type.startsWith('TS') ? node.end : ((node.init ?? node).body?.start ?? node.id.end);
  const code = text
    .slice((statement.declaration ?? statement).start, end)
    .replace(/\s*=>\s*\(?$/, '')
    .replace(/\n\s*\/\/ The rest is Setpiece's own[^]*/, '\n}');
  return [
    `### ${alias}`,
    ...(comment ? [prose(comment.value)] : []),
    fenced('ts', code.replace(name, alias)),
  ].join('\n\n');
}

const ENTRIES = {
  setpiece: 'content/index.ts',
  'setpiece/runtime': 'runtime/index.ts',
  'setpiece/game': 'runtime/game.ts',
  'setpiece/link': 'runtime/link/index.ts',
};

/** They have no public name, but hold the fields of types that have. A third entry is the name that one goes by there. */
const PARTS = [
  ['runtime/core/rules.ts', 'Rules'],
  ['runtime/core/rules.ts', 'Binding'],
  ['runtime/core/rules.ts', 'GameOptions', 'PlayOptions'],
  ['content/kinds/dungeons/dungeon.ts', 'DungeonDoor'],
];

export function apiPage() {
  const seen = new Set();
  const isNew = (found) => !seen.has(String(found)) && seen.add(String(found));
  const isType = ([, name]) => Number(/^[A-Z][a-z]/.test(name));
  return page(
    'API',
    'These are the public names with their doc comments. [Library](library.md) shows how to use them.',
    [
      ...Object.entries(ENTRIES).flatMap(([entry, path]) => [
        `## ${entry}`,
        ...exportsOf(path)
          .filter(isNew)
          .sort((a, b) => isType(a) - isType(b))
          .map(describe),
      ]),
      '## Parts of those types',
      ...PARTS.map(describe),
    ],
  );
}

/** Each check is described where it is made, as `@check {kind} name When it warns.` */
export function checksPage(kinds) {
  const checks = sourcesIn('content/kinds').flatMap(({ path, text }) =>
    [...text.matchAll(/@check \{(\w+)\} (\S+) ([^@]*?)(?=\*\/|@)/g)].map(([, kind, name, when]) => {
      if (!kinds[kind] || !text.includes(`'${name}'`))
        throw new Error(`${path} makes no check ${name} of ${kind}`);
      return { kind, row: [`\`${name}\``, prose(when)] };
    }),
  );
  const byKind = groupBy(checks, ({ kind }) => kind);
  return page(
    'Checks',
    'These run after every edit, and in `setpiece check`. An item mutes one by listing its name under `muted`.',
    Object.keys(kinds)
      .filter((kind) => byKind[kind])
      .map(
        (kind) =>
          `## ${kinds[kind].plural}\n\n${table(
            ['Check', 'When'],
            byKind[kind].map(({ row }) => row),
          )}`,
      ),
  );
}

const LIMIT_GROUPS = [
  ['Import and export', /^content\/formats/],
  ['Recordings', /^content\/recording|^runtime\/(replay|player)/],
  ['Content', /^content\/(data|pack|kinds\/tile)/],
  ['Generating and checking', /^content/],
  ['Games and solving', /^runtime/],
  ['The editor', /^/],
];

/** Each limit is a constant whose doc comment says `@limit What it counts.` Its value may name those in `scope`. */
export function limitsPage(scope) {
  const limits = sourcesIn(
    'content/data',
    'content/pack',
    'content/kinds',
    'content/formats',
    'content/recording',
    'runtime',
    'editor',
  ).flatMap(({ path, text }) =>
    [...text.matchAll(/@limit ([^]*?)\*\/\s*(?:export )?(?:const )?(\w+)(?::| =) ([^,;]+)/g)].map(
      ([, what, name, sum]) => {
        const value = runInNewContext(sum, { ...scope });
        const most = /bytes/i.test(name) ? `${value / 2 ** 20} MB` : value.toLocaleString('en');
        return {
          heading: LIMIT_GROUPS.find(([, pattern]) => pattern.test(path))[0],
          row: [most, prose(what)],
        };
      },
    ),
  );
  return page(
    'Limits',
    "They keep a stranger's pack from hanging a game. [Fields](fields.md) has the range of each field and the length of each list.",
    Object.entries(groupBy(limits, ({ heading }) => heading)).map(
      ([heading, rows]) =>
        `## ${heading}\n\n${table(
          ['At most', 'Of'],
          rows.map(({ row }) => row),
        )}`,
    ),
  );
}
