// TypeScript types for a project's ids and custom fields.

import { STATS } from '../kinds/upgrades/schema.ts';
import { type Content, isKindName, type KindName, kindNames } from '../pack/content.ts';
import type { CustomField } from '../pack/manifest.ts';
import type { Kind, Kinds } from '../project/kind.ts';
import type { Exporter, ExportOptions } from './exporter.ts';

const union = (values: readonly string[]): string =>
  [...new Set(values)].map((value) => JSON.stringify(value)).join(' | ') || 'never';

/** "bonus round" as "BonusRound". */
const typeName = ({ singular }: Kind): string =>
  singular.replace(/(?:^| )(\w)/g, (_, letter: string) => letter.toUpperCase());

function typeOf(kinds: Kinds, { type, isList, options, kind }: CustomField, isAddOn: boolean): string {
  const reference = isAddOn ? 'string' : isKindName(kinds, kind) ? `${typeName(kinds[kind])}Id` : 'Address';
  const single = {
    number: 'number',
    text: 'string',
    flag: 'boolean',
    color: 'string',
    choice: union(options),
    reference,
  }[type];
  return isList ? `Array<${single}>` : single;
}

function members(kinds: Kinds, fields: CustomField[], isAddOn: boolean, indent: string): string {
  return fields
    .map((field) => {
      const range =
        field.type === 'number' && `From ${field.min} to ${field.max}${field.unit && ` ${field.unit}`}.`;
      const words = [field.label && `${field.label}.`, range]
        .filter(Boolean)
        .join(' ')
        .replaceAll('*/', '* /')
        .replace(/\s/g, ' ');
      return `${words && `${indent}/** ${words} */\n`}${indent}${field.key}?: ${typeOf(kinds, field, isAddOn)};\n`;
    })
    .join('');
}

function markerTypes(kinds: Kinds, { customFields, rooms, requires }: Content): string[] {
  const fields = customFields.filter(({ on }) => on === 'markers');
  const types = [
    ...fields.map(({ marker }) => marker),
    ...Object.values(rooms).flatMap(({ markers }) => markers.map(({ type }) => type)),
  ];
  const entries = [...new Set(types.sort())].map((type) => {
    const own = members(
      kinds,
      fields.filter(({ marker }) => marker === type),
      requires.length > 0,
      '    ',
    );
    return `  ${JSON.stringify(type)}: ${own ? `{\n${own}  }` : 'Record<string, unknown>'};\n`;
  });
  return entries.length > 0
    ? [
        `export type MarkerFields = {\n${entries.join('')}};\n`,
        'export type Marker = {\n  [Type in keyof MarkerFields]: With<Pack["rooms"][string]["markers"][number], { type: Type; custom?: MarkerFields[Type] }>;\n}[keyof MarkerFields];\n',
      ]
    : [];
}

function write(content: Content, _options: ExportOptions, kinds: Kinds): string {
  const { id, customFields, customStats, requires } = content;
  const fieldsOn = (kind: KindName) => customFields.filter(({ on }) => on === kind);
  const present = kindNames(kinds).filter((kind) => Object.keys(content[kind]).length > 0);
  const named = kindNames(kinds).filter(
    (kind) => present.includes(kind) || customFields.some((field) => field.kind === kind),
  );
  const markers = markerTypes(kinds, content);
  const itemType = (kind: KindName) => {
    const changes = [
      fieldsOn(kind)[0] && `custom?: ${typeName(kinds[kind])}Fields`,
      kinds[kind].customParts && markers[0] && 'markers: Marker[]',
    ].filter(Boolean);
    return changes[0]
      ? `With<Pack["${kind}"][string], { ${changes.join('; ')} }>`
      : `Pack["${kind}"][string]`;
  };
  return [
    `// Written by Setpiece for the pack ${id}. An export replaces this file.\nimport type { Pack } from "setpiece";\n`,
    'type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;\n',
    named
      .map(
        (kind) => `export type ${typeName(kinds[kind])}Id = ${union(Object.keys(content[kind]).sort())};\n`,
      )
      .join(''),
    `export type Address = ${present.map((kind) => `\`${kind}/\${${typeName(kinds[kind])}Id}\``).join(' | ') || 'never'};\n`,
    `export type Stat = ${union([...STATS, ...customStats.map(({ key }) => key)])};\n`,
    ...kindNames(kinds)
      .filter((kind) => fieldsOn(kind)[0])
      .map(
        (kind) =>
          `export type ${typeName(kinds[kind])}Fields = {\n${members(kinds, fieldsOn(kind), requires.length > 0, '  ')}};\n`,
      ),
    ...markers,
    `/** What \`loadPack\` gives for this project. */\nexport type GamePack = With<Pack, {\n${present.map((kind) => `  ${kind}: Record<${typeName(kinds[kind])}Id, ${itemType(kind)}>;\n`).join('')}}>;\n`,
  ].join('\n');
}

export const typesFormat: Exporter = {
  label: 'TypeScript types',
  summary: "The project's ids and custom fields, for a game in TypeScript.",
  extension: 'ts',
  signature: /^\/\/ Written by Setpiece/,
  takes: [],
  options: [],
  write,
};
