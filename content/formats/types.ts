// TypeScript types for a project's ids, its own kinds and its custom fields.

import { capitalised } from '../data/words.ts';
import { declaredField, type FieldDeclaration } from '../fields/declaration.ts';
import type { Field } from '../fields/fields.ts';
import { usableFields } from '../kinds/kinds/schema.ts';
import { STATS } from '../kinds/upgrades/schema.ts';
import { type Content, isKindName, itemsOf, type KindName, kindNames, sortedIds } from '../pack/content.ts';
import { customPartsOf, fieldFor } from '../pack/declared.ts';
import type { CustomField } from '../pack/manifest.ts';
import type { Kinds } from '../project/kind.ts';
import type { Exporter, ExportOptions } from './exporter.ts';

const union = (values: readonly string[]): string =>
  [...new Set(values)].map((value) => JSON.stringify(value)).join(' | ') || 'never';

/** "bonus round" as "BonusRound". */
const inOneWord = (words: string): string => words.split(/[ -]+/).map(capitalised).join('');

const PART_NAMES: Record<string, string> = {
  doors: 'Door',
  entries: 'TableRow',
  waves: 'Wave',
  zones: 'Zone',
};
/** Those that the file has, or uses, whatever the project. */
const FIXED_NAMES = ['Address', 'Array', 'GamePack', 'Marker', 'Omit', 'Pack', 'Record', 'Stat', 'With'];

/** What each kind's types start with. An own kind gives way to any name that is taken. */
function typeNames(kinds: Kinds): Record<string, string> {
  const names: Record<string, string> = {};
  const taken = new Set([...FIXED_NAMES, ...Object.values(PART_NAMES).map((name) => `${name}Fields`)]);
  for (const kind of kindNames(kinds).sort((a, b) => Number(!!kinds[a].isOwn) - Number(!!kinds[b].isOwn))) {
    const { singular } = kinds[kind];
    let name = inOneWord(/^[a-z][\w -]*$/i.test(singular) ? singular : kind);
    const uses = () => [name, `${name}Id`, `${name}Fields`];
    while (uses().some((each) => taken.has(each))) name = `Own${name}`;
    for (const each of uses()) taken.add(each);
    names[kind] = name;
  }
  return names;
}

function remarkOn({ label, help, type, min = 0, max, unit }: FieldDeclaration, indent: string): string {
  const range = type === 'number' && max !== undefined && `From ${min} to ${max}${unit ? ` ${unit}` : ''}.`;
  const words = [label && `${label}.`, help, range]
    .filter(Boolean)
    .join(' ')
    .replaceAll('*/', '* /')
    .replace(/\s/g, ' ');
  return words && `${indent}/** ${words} */\n`;
}

function write(content: Content, _options: ExportOptions, kinds: Kinds): string {
  const { id, customFields, customStats, requires, rooms } = content;
  const names = typeNames(kinds);
  const referred = new Set<string>();

  function typeOf(field: Field, inside: readonly FieldDeclaration[] | undefined, indent: string): string {
    switch (field.type) {
      case 'number':
        return 'number';
      case 'flag':
        return 'boolean';
      case 'text':
      case 'color':
        return 'string';
      case 'choice':
        return union(field.options);
      case 'reference':
        if (requires.length > 0) return 'string';
        if (!field.kind || !isKindName(kinds, field.kind)) return 'Address';
        referred.add(field.kind);
        return `${names[field.kind]}Id`;
      case 'list':
        return `Array<${typeOf(field.of, inside, indent)}>`;
      case 'group':
        return field.layout === 'pair'
          ? `{ ${Object.keys(field.fields).join(': number; ')}: number }`
          : objectType(inside ?? [], ({ key }) => field.fields[key]!, indent);
      case 'custom':
        return 'unknown';
    }
  }

  function objectType<Declared extends FieldDeclaration>(
    declarations: readonly Declared[],
    describe: (declaration: Declared) => Field,
    indent = '',
    first = '',
  ): string {
    const inner = `${indent}  `;
    const members = declarations.map((each) => {
      const field = describe(each);
      const key = each.key + (field.default === undefined ? '?' : '');
      return `${remarkOn(each, inner)}${inner}${key}: ${typeOf(field, each.fields, inner)};\n`;
    });
    return `{\n${first}${members.join('')}${indent}}`;
  }

  const parts = customPartsOf(kinds);
  const fieldsOn = (holder: string) => customFields.filter(({ on }) => on === holder);
  const fieldsOfKind = (kind: string) => (parts.includes(kind) ? [] : fieldsOn(kind));
  const customMember = (fields: CustomField[], type: string) =>
    `custom${fields.some((field) => field.default !== undefined) ? '' : '?'}: ${type}`;

  const markerTypes = [
    ...fieldsOn('markers').map(({ marker }) => marker),
    ...Object.values(rooms).flatMap(({ markers }) => markers.map(({ type }) => type)),
  ];
  const markers = [...new Set(markerTypes.sort())].map((type) => {
    const fields = fieldsOn('markers').filter(({ marker }) => marker === type);
    return `  ${JSON.stringify(type)}: ${fields[0] ? objectType(fields, fieldFor, '  ') : 'Record<string, unknown>'};\n`;
  });

  function itemType(kind: KindName): string {
    const base = kinds[kind].isOwn ? names[kind]! : `Pack["${kind}"][string]`;
    const changes = [
      fieldsOfKind(kind)[0] && customMember(fieldsOfKind(kind), `${names[kind]}Fields`),
      ...(kinds[kind].customParts ?? []).map((list) =>
        list === 'markers'
          ? markers[0] && 'markers: Marker[]'
          : fieldsOn(list)[0] &&
            `${list}: Array<With<${base}["${list}"][number], { ${customMember(fieldsOn(list), `${PART_NAMES[list]}Fields`)} }>>`,
      ),
    ].filter(Boolean);
    return changes[0] ? `With<${base}, { ${changes.join('; ')} }>` : base;
  }

  const all = kindNames(kinds).filter((kind) => kind !== 'kinds');
  const own = all.filter((kind) => kinds[kind].isOwn);
  const present = all.filter((kind) => sortedIds(itemsOf(content, kind)).length > 0);
  const declared = [
    ...own.map((kind) => {
      const fields = usableFields(content.kinds[kind]!);
      const type = objectType(fields, (each) => declaredField(each, 0), '', '  name: string;\n');
      return `export type ${names[kind]} = ${type};\n`;
    }),
    ...[
      ...all.map((kind) => [names[kind], fieldsOfKind(kind)] as const),
      ...Object.entries(PART_NAMES).map(([list, name]) => [name, fieldsOn(list)] as const),
    ].flatMap(([name, fields]) =>
      fields[0] ? `export type ${name}Fields = ${objectType(fields, fieldFor)};\n` : [],
    ),
  ];
  const records = (some: KindName[], indent: string) =>
    some
      .map((kind) => {
        const key = kind.includes('-') ? `"${kind}"` : kind;
        return `${indent}${key}: Record<${names[kind]}Id, ${itemType(kind)}>;\n`;
      })
      .join('');
  const builtIn = records(
    present.filter((kind) => !own.includes(kind)),
    '  ',
  );
  return [
    `// Written by Setpiece for the pack ${id}. An export replaces this file.\nimport type { Pack } from "setpiece";\n`,
    'type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;\n',
    all
      .filter((kind) => present.includes(kind) || own.includes(kind) || referred.has(kind))
      .map((kind) => `export type ${names[kind]}Id = ${union(sortedIds(itemsOf(content, kind)))};\n`)
      .join(''),
    `export type Address = ${present.map((kind) => `\`${kind}/\${${names[kind]}Id}\``).join(' | ') || 'never'};\n`,
    `export type Stat = ${union([...STATS, ...customStats.map(({ key }) => key)])};\n`,
    ...declared,
    ...(markers[0]
      ? [
          `export type MarkerFields = {\n${markers.join('')}};\n`,
          'export type Marker = {\n  [Type in keyof MarkerFields]: With<Pack["rooms"][string]["markers"][number], { type: Type; custom?: MarkerFields[Type] }>;\n}[keyof MarkerFields];\n',
        ]
      : []),
    `/** What \`loadPack\` gives for this project. */\nexport type GamePack = With<Pack, {\n${builtIn}${own[0] ? `  own: {\n${records(own, '    ')}  };\n` : ''}}>;\n`,
  ].join('\n');
}

export const typesFormat: Exporter = {
  label: 'TypeScript types',
  summary: "The project's ids, own kinds and custom fields, for a game in TypeScript.",
  extension: 'ts',
  signature: /^\/\/ Written by Setpiece/,
  takes: [],
  options: [],
  write,
};
