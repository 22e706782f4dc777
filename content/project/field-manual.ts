// The manual's page of every field, derived from the schemas and their help.

import { MANIFEST } from '../data/address.ts';
import type { Path } from '../data/path.ts';
import type { Field } from '../fields/fields.ts';
import { kindNames } from '../pack/content.ts';
import { rootField } from '../pack/format.ts';
import { expectation } from '../pack/validate.ts';
import { itemSchema } from './json-schema.ts';
import { fieldHelpAt, kindAt, type Kinds } from './kind.ts';

interface Described {
  default?: unknown;
  required?: string[];
  items?: Described;
  properties?: Record<string, Described>;
}

const COMMON = ['name', 'custom', 'muted'];

const cell = (text: string): string => text.replace(/[|<*]/g, '\\$&');

function valuesOf(field: Field): string {
  if (field.type === 'custom') return 'any JSON';
  if (field.type === 'list')
    return `a list of up to ${field.max}${field.of.type === 'group' ? '' : `, each ${valuesOf(field.of)}`}`;
  return `${expectation(field)}${field.type === 'number' && field.unit ? ` (${field.unit})` : ''}`;
}

function rowsOf(
  kinds: Kinds,
  kind: string,
  field: Field,
  schema: Described,
  path: Path,
  name: string,
): string[] {
  if (field.type === 'list') return rowsOf(kinds, kind, field.of, schema.items!, [...path, 0], `${name}[]`);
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
        `| \`${innerName}\` | ${cell(valuesOf(child))} | ${fallback} | ${cell(fieldHelpAt(kinds, kind, inner)?.[1] ?? '')} |`,
        // A group's fields are declared as the fields around it are.
        ...(key === 'fields' && path.length > 0
          ? []
          : rowsOf(kinds, kind, child, described, inner, innerName)),
      ];
    });
}

export function fieldManual(kinds: Kinds): string {
  const sections = [MANIFEST, ...kindNames(kinds)].map((kind) =>
    [
      `## ${kind === MANIFEST ? 'setpiece.json' : kind}\n`,
      `${kindAt(kinds, kind).summary}\n`,
      '| Field | Values | Default | Meaning |\n| --- | --- | --- | --- |',
      ...rowsOf(kinds, kind, rootField(kinds, kind), itemSchema(kinds, kind) as Described, [], ''),
    ].join('\n'),
  );
  return `# Fields

Every field of every kind. \`npm run generate\` writes this page from the schemas. Each item also has [\`name\`, \`custom\` and \`muted\`](format.md).

${sections.join('\n\n')}
`;
}
