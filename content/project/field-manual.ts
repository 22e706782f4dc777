import { MANIFEST } from '../data/address.ts';
import type { Path } from '../data/path.ts';
// The manual's page of every field, derived from the schemas and their help.
import type { Field } from '../fields/fields.ts';
import { rootField } from '../fields/walk.ts';
import { fieldHelpAt, helpAt } from '../kinds/kinds.help.ts';
import { kindNames } from '../kinds/kinds.ts';
import { expectation } from '../pack/validate.ts';
import { itemSchema } from './json-schema.ts';

interface Described {
  default?: unknown;
  required?: string[];
  items?: Described;
  properties?: Record<string, Described>;
}

const COMMON = ['name', 'custom', 'muted'];

const cell = (text: string): string => text.replace(/[|<*]/g, '\\$&');

function valuesOf(field: Field): string {
  if (field.type === 'list')
    return `a list of up to ${field.max}${field.of.type === 'group' ? '' : `, each ${valuesOf(field.of)}`}`;
  return `${expectation(field)}${field.type === 'number' && field.unit ? ` (${field.unit})` : ''}`;
}

function rowsOf(kind: string, field: Field, schema: Described, path: Path, name: string): string[] {
  if (field.type === 'list') return rowsOf(kind, field.of, schema.items!, [...path, 0], `${name}[]`);
  if (field.type !== 'group') return [];
  return Object.entries(field.fields)
    .filter(([key]) => path.length > 0 || !COMMON.includes(key))
    .flatMap(([key, child]) => {
      const described = schema.properties![key]!;
      const [inner, innerName] = [[...path, key], name ? `${name}.${key}` : key];
      const isPlain = typeof described.default !== 'object' && described.default !== undefined;
      const fallback = schema.required?.includes(key)
        ? 'required'
        : isPlain
          ? `\`${JSON.stringify(described.default)}\``
          : '';
      return [
        `| \`${innerName}\` | ${cell(valuesOf(child))} | ${fallback} | ${cell(fieldHelpAt(kind, inner)?.[1] ?? '')} |`,
        ...rowsOf(kind, child, described, inner, innerName),
      ];
    });
}

export function fieldManual(): string {
  const sections = [MANIFEST, ...kindNames].map((kind) =>
    [
      `## ${kind === MANIFEST ? 'setpiece.json' : kind}\n`,
      `${helpAt(kind).summary}\n`,
      '| Field | Values | Default | Meaning |\n| --- | --- | --- | --- |',
      ...rowsOf(kind, rootField(kind), itemSchema(kind) as Described, [], ''),
    ].join('\n'),
  );
  return `# Fields

Every field of every kind. \`npm run generate\` writes this page from the schemas. Each item also has [\`name\`, \`custom\` and \`muted\`](format.md).

${sections.join('\n\n')}
`;
}
