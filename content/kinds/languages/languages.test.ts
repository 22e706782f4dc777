import { expect, test } from 'vitest';
import { applyChanges, changesFor } from '../../../editor/document/change.ts';
import { deleteItem, renameItem } from '../../../editor/document/item-edits.ts';
import { imported } from '../../../tests/imports.ts';
import { packWith, projectWith, refusal, textOf } from '../../../tests/packs.ts';
import { exportContent, exporters } from '../../formats/formats.ts';
import { localize } from '../../index.ts';
import { findProblems } from '../../project/checks.ts';
import { contentOf } from '../../project/project.ts';
import { builtInKinds } from '../kinds.ts';
import { bestLocale } from './localize.ts';
import { keyOf, textsIn } from './texts.ts';

const LINE = 'He said "go",\nand left \\ at once';
const INN = {
  formatVersion: 2,
  kinds: {
    guests: {
      fields: [
        { key: 'lines', type: 'text', isList: true },
        { key: 'scene', type: 'text', isCode: true },
      ],
    },
  },
  customFields: [{ on: 'loot', key: 'lore', type: 'text' }],
  own: { guests: { ada: { name: 'Ada', lines: ['Pay {price}', LINE], scene: 'res://ada' } } },
  loot: { gem: { name: 'Gem', custom: { lore: '=shiny' } } },
  tables: { chest: { name: 'Only for designers', entries: [{ item: 'loot/gem' }] } },
};
const inn = projectWith(INN);
const edited = (project, edits) => applyChanges(project, changesFor(project, edits));
const write = (project, format, address?) =>
  textOf(exportContent(builtInKinds, contentOf(project), format, { address }));
const adaIn = (project, locale) => localize(contentOf(project), locale).own.guests.ada;
const said = (project) =>
  findProblems(project)
    .filter(({ item }) => item.startsWith('languages'))
    .map(({ message }) => message);

const PO = String.raw`msgid ""
msgstr ""
"Language: de_DE\n"
"Content-Type: text/plain; charset=UTF-8\n"

msgctxt "guests/ada:lines[0]"
msgid "Pay {price}"
msgstr "Zahle "
"{price}"

msgctxt "guests/ada:lines[1]"
msgid ""
"He said \"go\",\n"
"and left \\ at once"
msgstr "Er sagte „los“,\nund ging \\ \"sofort\""

#, fuzzy
msgctxt "loot/gem:name"
msgid "Gem"
msgstr "Gemse"
`;
const GERMAN = ['Zahle {price}', 'Er sagte „los“,\nund ging \\ "sofort"'];
const german = imported({ 'x.po': PO }, {}, inn);

test("the texts are those that players see, of own kinds and custom fields too, and not a game's own strings", () => {
  expect(textsIn(contentOf(inn), builtInKinds).map(keyOf)).toEqual([
    'project:texts.paused',
    'loot/gem:name',
    'loot/gem:custom.lore',
    'guests/ada:name',
    'guests/ada:lines[0]',
    'guests/ada:lines[1]',
  ]);
});

test('a PO file adds its language by its header, less what is marked as fuzzy', () => {
  expect([german.created, german.errors]).toEqual([['languages/de-de'], '']);
  expect(german.warnings).toContain('1 text marked as fuzzy');
  expect(adaIn(german.project, 'de-DE')).toMatchObject({ name: 'Ada', lines: GERMAN, scene: 'res://ada' });
  expect(said(german.project)).toEqual(
    ['PAUSED', 'Gem', '=shiny', 'Ada'].map((text) => `"${text}" is missing`),
  );
});

test.each(['po', 'csv', 'tsv'])(
  '%s: a language comes back as it left, and a translated file is never written over',
  (format) => {
    const file = write(german.project, format, 'languages/de-de');
    expect(imported({ [`x.${format}`]: file }, {}, inn).languages).toEqual(german.languages);
    expect(exporters[format].signature.test(file)).toBe(false);
  },
);

test("a translator gets each text's context and placeholders, and no cell runs as a formula", () => {
  expect(write(inn, 'po')).toMatch(
    /#\. The guest "Ada": Lines\..*Keep \{price\}\.\nmsgctxt "guests\/ada:lines\[0\]"/,
  );
  expect(write(inn, 'csv', 'languages')).toContain(",'=shiny,");
});

test('a sheet with semicolons and two languages adds both, and says which column it left out', () => {
  const sheet = 'Key;Source;Français (fr);ja;Notes\r\nloot/gem:name;Gem;"Gemme; rare";宝石;ask\r\n';
  const { project, warnings } = imported({ 'texts.csv': sheet }, {}, inn);
  expect(['fr', 'ja'].map((locale) => localize(contentOf(project), locale).loot.gem.name)).toEqual([
    'Gemme; rare',
    '宝石',
  ]);
  expect(warnings).toContain('"Notes"');
});

test.each([
  [PO.replace('de_DE', ''), 'names no language'],
  [PO.replace('"Gemse"', '"Gem"se"'), 'line 20 is not PO'],
  [
    'key,source,translation\nloot/gem:name,Gem,Stein',
    "no translations under a heading that is a language's code",
  ],
])('a file that cannot be placed is refused with its cause (%#)', (file, cause) => {
  expect(imported({ 'x.po': file }, {}, inn).errors).toContain(cause);
});

test('translations follow a rename and a move in a list, also in a file that was sent before them', () => {
  const change = (project) => {
    const renamed = edited(project, renameItem(project, 'guests/ada', 'Ada', 'host').edits);
    return edited(renamed, { 'guests/host': { ...renamed.items.guests.host, lines: [LINE, 'Pay {price}'] } });
  };
  for (const project of [change(german.project), imported({ 'x.po': PO }, {}, change(inn)).project])
    expect(localize(contentOf(project), 'de-DE').own.guests.host.lines).toEqual(GERMAN.toReversed());
});

test("deleting an item takes its translations, and gives none of them to the project's own texts", () => {
  const project = edited(german.project, deleteItem(german.project, 'guests/ada', 'remove'));
  expect(project.items.languages['de-de'].texts).toEqual([]);
});

test('a text that has changed shows as written and is listed, as is a lost placeholder', () => {
  const { project } = imported({ 'x.po': PO.replace('"{price}"', '"{Preis}"') }, {}, inn);
  const changed = edited(project, {
    'guests/ada': { ...project.items.guests.ada, lines: ['Pay {price}', 'Stay'] },
  });
  expect(adaIn(changed, 'de-DE').lines[1]).toBe('Stay');
  expect(said(changed).slice(4)).toEqual([
    expect.stringMatching(/^"Stay" has changed since it was translated/),
    '"Zahle {Preis}" has lost the placeholder {price}',
  ]);
});

const gem = (field, source, text) => ({ item: 'loot/gem', field, source, text });
const pack = packWith({
  ...INN,
  languages: {
    pt: { locale: 'pt', texts: [gem('name', 'Gem', 'Joia'), gem('custom.lore', '=shiny', 'brilha')] },
    br: { locale: 'pt-BR', texts: [gem('name', 'Gem', 'Gema')] },
  },
});

test('localize falls back text by text, and leaves the pack as it was', () => {
  expect(localize(pack, 'pt_br').loot.gem).toMatchObject({ name: 'Gema', custom: { lore: 'brilha' } });
  expect([localize(pack, 'pt-PT').loot.gem.name, localize(pack, 'pt').own.guests.ada.name]).toEqual([
    'Joia',
    'Ada',
  ]);
  expect([localize(pack, 'fr'), pack.loot.gem.name]).toEqual([pack, 'Gem']);
});

test.each([
  [['fr', 'pt-BR'], 'pt-BR'],
  [['pt-AO'], 'pt'],
  [['en-GB', 'pt'], 'en'],
  [['ko'], 'en'],
])('a browser that wishes for %j gets %s', (wishes, locale) => {
  expect(bestLocale(pack, wishes)).toBe(locale);
});

test('a language cannot change what a game reads', () => {
  const texts = [{ item: 'tables/chest', field: 'entries[0].item', source: 'loot/gem', text: 'loot/none' }];
  expect(refusal(() => packWith({ ...INN, languages: { de: { texts } } }))[0].message).toMatch(
    /no text that players see/,
  );
});

test('what a manifest of format 1 kept under the keys of format 2 moves under custom', () => {
  const kept = { locale: 'en_US', languages: ['en', 'de'], stages: { first: 3 }, hidden: true };
  expect(packWith(kept)).toMatchObject({ custom: kept, languages: {}, stages: {} });
});

test("a project's own kind called languages has a sheet like any other, and takes no translations", () => {
  const project = projectWith({
    formatVersion: 2,
    kinds: { languages: { fields: [{ key: 'speakers' }] } },
    own: { languages: { elvish: { speakers: 40 } } },
  });
  expect(write(project, 'csv', 'languages')).toContain('languages,elvish,,40');
  expect(imported({ 'x.po': PO }, {}, project).errors).toContain('kinds/languages');
});
