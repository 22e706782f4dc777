import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  LDTK_LEVEL,
  ldtkOf,
  OGMO_LEVEL,
  OGMO_PROJECT,
  svgOf,
  TILES_PNG,
  tmjOf,
  tmxOf,
} from '../../../tests/foreign-files.ts';
import { imported } from '../../../tests/imports.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { projectFiles, readProject } from '../../project/folder.ts';

const ROUNDS = 150;
const packed = Buffer.from(zlibSync(new Uint8Array(Uint32Array.of(1, 0, 2, 0, 0, 1).buffer))).toString(
  'base64',
);

const SAMPLES = {
  'a.svg': svgOf(
    '<defs><symbol id="s" viewBox="0 0 4 4"><rect width="4" height="3" rx="1"/></symbol></defs><g transform="rotate(30 5 5)"><use href="#s" width="9"/><path d="M1 2c3 4 5 6 7 8s1 2 3 4a5 5 0 0 1 9 9q1 2 3 4z"/></g>',
  ),
  'a.tmx': tmxOf(
    `<tileset firstgid="1" name="S" tilewidth="16" tileheight="16" margin="0"><image source="tiles.png"/></tileset><layer name="Walls" offsetx="0"><data encoding="base64" compression="zlib">${packed}</data></layer><objectgroup><object x="4" y="5" rotation="9"><polygon points="0,0 4,5"/></object></objectgroup>`,
  ),
  'a.tmj': JSON.stringify(tmjOf(['#.#'], [{ gid: 1, x: 3, y: 16, properties: [{ name: 'n', value: 1 }] }])),
  'a.ldtk': JSON.stringify(ldtkOf({ levels: [LDTK_LEVEL] })),
  'a.json': JSON.stringify(OGMO_LEVEL),
  'a.csv':
    'kind,id,name,item,weight,quantity,hp,attacks,custom\ntables,t,"T, t",Gold,70%,1-2,,,\ntables,t,,loot/x,30%,1,,,\nenemies,e,E,,,,1.5,zap 3,{}\n',
};

const TOKENS = [
  '',
  '0',
  '-1',
  '0.5',
  '1e999',
  '99999999',
  'null',
  '[]',
  '{}',
  '"x"',
  'true',
  '"',
  '<',
  ',',
  '\n',
  '"__proto__"',
  'constructor',
];

test.each(Object.keys(SAMPLES))('a damaged %s gives items that save and open again, or problems', (name) => {
  let state = 9;
  const below = (limit) =>
    (((state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0) / 2 ** 32) * limit) | 0;
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    // Whole values change more often than single signs, so that most files get past their parser.
    const parts = SAMPLES[name].split(round % 3 ? /(-?[\d.]+|\[[^[\]]*\]|(?<=:)"[^"]*")/ : /(.)/);
    for (let edits = 1 + below(2); edits > 0; edits--)
      parts[1 + 2 * below(parts.length >> 1)] = TOKENS[below(TOKENS.length)];
    const text = parts.join('').slice(0, round % 10 ? undefined : below(SAMPLES[name].length));
    const { errors, project } = imported({
      [name]: text,
      'tiles.png': TILES_PNG,
      ...(name === 'a.json' && { 'g.ogmo': OGMO_PROJECT }),
    });
    outcomes.add(!errors);
    if (!errors) expect(readProject(builtInKinds, projectFiles(project)).items, text).toEqual(project.items);
  }
  expect(outcomes.size).toBe(2);
});
