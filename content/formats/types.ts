// TypeScript types for a project's ids and custom fields.
import type { CustomField } from '../kinds/custom-field.ts';
import { kindHelp } from '../kinds/kinds.help.ts';
import { type Content, isKindName, type KindName, kindNames } from '../kinds/kinds.ts';
import { STATS } from '../kinds/upgrade.ts';

const union = (values: readonly string[]): string =>
  [...new Set(values)].map((value) => JSON.stringify(value)).join(' | ') || 'never';

/** "bonus round" as "BonusRound". */
const typeName = (kind: KindName): string =>
  kindHelp[kind].singular.replace(/(?:^| )(\w)/g, (_, letter: string) => letter.toUpperCase());

function typeOf({ type, isList, options, kind }: CustomField, isAddOn: boolean): string {
  const reference = isAddOn ? 'string' : isKindName(kind) ? `${typeName(kind)}Id` : 'Address';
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

function members(fields: CustomField[], isAddOn: boolean, indent: string): string {
  return fields
    .map((field) => {
      const range =
        field.type === 'number' && `From ${field.min} to ${field.max}${field.unit && ` ${field.unit}`}.`;
      const words = [field.label && `${field.label}.`, range]
        .filter(Boolean)
        .join(' ')
        .replaceAll('*/', '* /')
        .replace(/\s/g, ' ');
      return `${words && `${indent}/** ${words} */\n`}${indent}${field.key}?: ${typeOf(field, isAddOn)};\n`;
    })
    .join('');
}

function write(content: Content): string {
  const { customFields, customStats, rooms, requires } = content;
  const isAddOn = requires.length > 0;
  const fieldsOn = (on: string) => customFields.filter((field) => field.on === on);
  const markerTypes = [
    ...fieldsOn('markers').map(({ marker }) => marker),
    ...Object.values(rooms).flatMap(({ markers }) => markers.map(({ type }) => type)),
  ].sort();
  const markerFields = [...new Set(markerTypes)].map(
    (type) =>
      `  ${JSON.stringify(type)}: {\n${members(
        fieldsOn('markers').filter(({ marker }) => marker === type),
        isAddOn,
        '    ',
      )}  };\n`,
  );
  const itemType = (kind: KindName) => {
    const changes = [
      fieldsOn(kind)[0] && `custom?: ${typeName(kind)}Fields`,
      kind === 'rooms' && 'markers: Marker[]',
    ].filter(Boolean);
    return changes[0]
      ? `With<Pack["${kind}"][string], { ${changes.join('; ')} }>`
      : `Pack["${kind}"][string]`;
  };
  return [
    `// Written by Setpiece for the pack ${content.id}. An export replaces this file.\nimport type { Pack } from "setpiece";\n`,
    kindNames
      .map((kind) => `export type ${typeName(kind)}Id = ${union(Object.keys(content[kind]).sort())};\n`)
      .join(''),
    `export type Address =\n${kindNames.map((kind) => `  | \`${kind}/\${${typeName(kind)}Id}\``).join('\n')};\n`,
    `export type Stat = ${union([...STATS, ...customStats.map(({ key }) => key)])};\n`,
    ...kindNames
      .filter((kind) => fieldsOn(kind)[0])
      .map(
        (kind) => `export interface ${typeName(kind)}Fields {\n${members(fieldsOn(kind), isAddOn, '  ')}}\n`,
      ),
    `export interface MarkerFields {\n${markerFields.join('')}}\n`,
    'type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;\ntype Plain<Value> = { [Key in keyof Value]: Value[Key] };\n',
    'export type Marker = {\n  [Type in keyof MarkerFields]: With<Pack["rooms"][string]["markers"][number], { type: Type; custom?: Plain<MarkerFields[Type]> }>;\n}[keyof MarkerFields];\n',
    `/** What \`loadPack\` gives for this project. */\nexport type GamePack = With<Pack, {\n${kindNames.map((kind) => `  ${kind}: Record<${typeName(kind)}Id, ${itemType(kind).replace(/custom\?: (\w+)/, 'custom?: Plain<$1>')}>;\n`).join('')}}>;\n`,
  ].join('\n');
}

export const typesFormat = {
  label: 'TypeScript types',
  extension: 'ts',
  signature: /^\/\/ Written by Setpiece/,
  write,
};
