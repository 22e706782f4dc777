// The package as users get it: installed outside the checkout, from a tarball and from a git URL.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { list } from 'tar';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { installedGame, shell } from '../scripts/installed.js';
import { commandPath, root } from '../scripts/run.js';
import { tmjOf } from './foreign-files.ts';
import { blocksOf, script } from './manual.ts';
import { sized, SOAK } from './soak.ts';

const INSTALL_MS = 400_000;
const scratch = mkdtempSync(join(tmpdir(), 'setpiece-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const game = installedGame();
afterAll(() => rmSync(game.folder, { recursive: true }));

/** A repository of the checkout as it is now, committed or not. */
function gitUrl() {
  const repository = join(scratch, 'repository');
  const paths = shell('git ls-files -z --cached --others --exclude-standard', root).split('\0');
  for (const path of paths.filter((each) => each && existsSync(join(root, each))))
    cpSync(join(root, path), join(repository, path));
  shell(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Test',
    repository,
  );
  return `git+${pathToFileURL(repository).href}`;
}

const GAME = `
import { createFlights, loadPack, type Pack } from 'setpiece';
import { createGame, type Game } from 'setpiece/runtime';

export function play(text: string): [number, number, string | undefined] {
  const pack: Pack = loadPack(text);
  const flightSeconds: number = pack.patterns['spiral']!.flightSeconds;
  // @ts-expect-error -- fails the check if the types have decayed to any
  void pack.patterns['spiral']!.noSuchField;
  const game: Game = createGame(pack, { play: 'rounds/set-a', seed: 1 });
  while (!game.outcome) game.step();
  return [flightSeconds, createFlights(pack, 'spiral', { width: 390, height: 844 }).length, game.outcome];
}
`;

function runModule(folder, code, flags = '') {
  writeFileSync(
    join(folder, 'main.js'),
    `import { readFileSync } from 'node:fs';\nconst text = readFileSync('pack.json', 'utf8');\n${code}`,
  );
  return JSON.parse(shell(`node ${flags} main.js`, folder));
}

// npm installs every development package and builds again for a git URL, which takes over a minute.
const SOURCES = [
  ['tarball', game.folder],
  ['git URL', scratch],
].slice(0, sized({ short: 1, long: 2 }));

describe.each(SOURCES)('installed from a %s', SOAK, (_source, folder) => {
  beforeAll(() => {
    if (folder === scratch) {
      writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
      shell(`npm install --prefer-offline --no-audit --no-fund "${gitUrl()}"`, folder);
    }
    shell('npx --no setpiece init content && npx --no setpiece build content -o pack.json', folder);
  }, INSTALL_MS);

  test('init, build and loadPack work, with types', () => {
    writeFileSync(join(folder, 'game.ts'), GAME);
    shell(
      `node "${commandPath('typescript', 'tsc')}" game.ts --strict --module nodenext --target es2022`,
      folder,
    );
    expect(
      runModule(folder, "import { play } from './game.js'; console.log(JSON.stringify(play(text)));"),
    ).toEqual([3, 8, 'won']);
    expect(() => createRequire(join(folder, 'game.js')).resolve('react')).toThrow();
  });
});

describe('in a game that has installed it', () => {
  const { folder, program } = game;

  async function bundleOf(names) {
    const input = join(folder, 'entry.js');
    writeFileSync(input, `import { ${names} } from 'setpiece'; globalThis.used = { ${names} };`);
    const { output } = await build({
      root: folder,
      configFile: false,
      logLevel: 'error',
      build: { write: false, rolldownOptions: { input } },
    });
    return output[0].code;
  }
  const gzippedBytes = async (names) => gzipSync(await bundleOf(names)).length;

  const LOADERS = ['loadPack', 'mergePacks'];
  const exported = async (...left) =>
    Object.keys(await import('../content/index.ts'))
      .filter((name) => !left.includes(name))
      .join();

  test('`setpiece edit` serves the built editor on a folder', async () => {
    const server = spawn(
      process.execPath,
      [program, 'edit', 'content', '--port', '0', '--no-open', '--json'],
      { cwd: folder },
    );
    onTestFinished(() => server.kill());
    const url = new URL(JSON.parse(await once(server.stdout, 'data')).url);
    const headers = { authorization: `Bearer ${url.searchParams.get('token')}` };
    expect(await (await fetch(url)).text()).toContain('<div id="editor">');
    expect((await (await fetch(new URL('api/files', url), { headers })).json()).hashes).toHaveProperty([
      'patterns/spiral.json',
    ]);
  });

  test('`setpiece simulate` finds its worker', () => {
    const { runs } = JSON.parse(
      shell('npx --no setpiece simulate content rounds/set-a --bot idle --seeds 4 --json', folder),
    );
    expect(runs).toMatchObject([{ seed: 4, outcome: 'won', score: 0 }]);
  });

  test('`setpiece ship` writes a page and a zip, and replaces only its own', () => {
    const ship = (file) =>
      JSON.parse(shell(`npx --no setpiece ship content boards/classic -o ${file} --json`, folder));
    expect(
      [ship('game.zip').bytes, ship('game.zip').bytes].map((bytes) => bytes < ship('game.html').bytes / 2),
    ).toEqual([true, true]);
    expect(readFileSync(join(folder, 'game.html'), 'utf8')).toContain('<title>EIGHTH FRUIT</title>');
    writeFileSync(join(folder, 'mine.html'), '<p>Mine');
    expect(() => ship('mine.html')).toThrow();
    expect(readFileSync(join(folder, 'mine.html'), 'utf8')).toBe('<p>Mine');
  });

  test('the Vite plug-in builds a folder into a game with no schemas in it, and fails the build on an error', async () => {
    const { default: setpiece } = await import(
      pathToFileURL(createRequire(join(folder, 'x.js')).resolve('setpiece/vite')).href
    );
    const input = join(folder, 'with-plug-in.js');
    writeFileSync(input, "import pack from './content?setpiece'; console.log(JSON.stringify(pack.hash));");
    const bundle = () =>
      build({
        root: folder,
        configFile: false,
        logLevel: 'silent',
        plugins: [setpiece()],
        build: { write: false, rolldownOptions: { input } },
      });
    const { code } = (await bundle()).output[0];
    expect(runModule(folder, code)).toBe(JSON.parse(readFileSync(join(folder, 'pack.json'), 'utf8')).hash);
    expect(code).not.toContain('_zod');
    writeFileSync(join(folder, 'content/loot/bad.json'), '{ "formatVersion": 1, "points": "many" }');
    onTestFinished(() => rmSync(join(folder, 'content/loot/bad.json')));
    await expect(bundle()).rejects.toThrow('loot/bad.json: points: must be a whole number');
  });

  test('`setpiece init --template game` makes a project whose scripts work, with a copy of the package', () => {
    shell(`node "${program}" init "My Tower" --template game`, folder);
    const made = join(folder, 'My Tower');
    const { name, dependencies } = JSON.parse(readFileSync(join(made, 'package.json'), 'utf8'));
    const packed = [];
    const file = join(made, dependencies.setpiece.replace('file:', ''));
    list({ file, sync: true, onReadEntry: ({ path }) => packed.push(path.replace('package/', '')) });
    const installed = join(program, '../../..');
    const isOurs = (path) => !path.startsWith('node_modules/') && statSync(join(installed, path)).isFile();
    const paths = readdirSync(installed, { recursive: true }).map((path) => path.replaceAll(sep, '/'));
    expect([name, new Set(packed)]).toEqual(['my-tower', new Set(paths.filter(isOurs))]);

    // The folders above have the package, so it needs no installation of its own.
    shell(`node "${commandPath('typescript', 'tsc')}"`, made);
    shell('npm run ship', made);
    expect(readFileSync(join(made, 'game.html'), 'utf8')).toContain('<title>WICK</title>');
    const { runs } = JSON.parse(shell('npm run -s simulate -- --seeds 1 --max-seconds 10 --json', made));
    expect(runs[0].score).toBeGreaterThan(0);
  });

  test('loadPack is at most 40 kB gzipped', async () => {
    const [bytes, all] = [await gzippedBytes(LOADERS.join()), await gzippedBytes(await exported())];
    console.log(`Gzipped: ${bytes} bytes for the loaders, ${all} for every export.`);
    expect(bytes).toBeLessThanOrEqual(40_000);
  });

  test('a sampler is paid for only by those who import it', async () => {
    const samplers = await exported(...LOADERS);
    expect(await bundleOf(samplers)).not.toMatch(/_zod|InvalidSymbol|TextDecoder/);
    const all = await gzippedBytes(samplers);
    console.log(`Gzipped: ${all} bytes for all the samplers.`);
    for (const name of ['generateDungeon', 'createFlights', 'rollTable', 'chooseAttack']) {
      const alone = await gzippedBytes(name);
      console.log(`Gzipped: ${alone} bytes for ${name} alone.`);
      expect(alone, name).toBeLessThan(all * 0.7);
    }
    // A bundle that imports the least of them holds nothing of the others.
    expect(await gzippedBytes('createRng')).toBeLessThan(500);
  });

  test('pointAt allocates nothing', () => {
    // Optimising on the main thread makes the moment at which it happens certain.
    const code = `
      import { createFlights, loadPack } from 'setpiece';
      const [flight] = createFlights(loadPack(text), 'spiral', { width: 600, height: 800 });
      const out = { x: 0.5, y: 0.5 };
      function heapGrowth() {
        gc();
        const before = process.memoryUsage().heapUsed;
        for (let step = 0; step < 50000; step++) flight.pointAt(step / 50000, out);
        return process.memoryUsage().heapUsed - before;
      }
      console.log(Math.min(...Array.from({ length: 30 }, heapGrowth).slice(20)));`;
    const growth = runModule(
      folder,
      code,
      '--expose-gc --no-concurrent-recompilation --no-concurrent-osr --min-semi-space-size=16',
    );
    // One boxed number a call would be 800,000 bytes.
    expect(growth).toBeLessThan(5000);
  });
});

describe('the manual, in a game that has installed it', () => {
  const folder = join(game.folder, 'manual');
  const put = (path, text) => writeFileSync(join(folder, path), text);
  const setpiece = (line) => shell(`node "${game.program}" ${line}`, folder);
  beforeAll(() => {
    mkdirSync(join(folder, 'maps'), { recursive: true });
    setpiece('init content');
    put('dodge.ts', blocksOf('ts').find(({ name }) => name === 'docs/your-game.md 1').code);
    for (const name of ['game', 'my-game'])
      cpSync(join(folder, 'content'), join(folder, name), { recursive: true });
  });

  test('its scripts compile against the installed types, and the two for Vite build', async () => {
    const phaser = join(root, 'node_modules/phaser/types/phaser.d.ts');
    const files = blocksOf('js').map(({ name, code }, index) => {
      const inScene = `export class Wave extends Phaser.Scene { create() { ${code} } }`;
      put(`script-${index}.js`, name.startsWith('docs/exports.md') ? inScene : code);
      return `script-${index}.js`;
    });
    files.push('dodge.ts');
    const compilerOptions = {
      checkJs: true,
      noEmit: true,
      strict: false,
      skipLibCheck: true,
      module: 'preserve',
      target: 'es2023',
      types: ['setpiece/vite/client'],
      paths: { vite: [join(root, 'node_modules/vite/dist/node/index.d.ts')] },
    };
    put('tsconfig.json', JSON.stringify({ compilerOptions, files: [...files, phaser] }));
    expect(
      spawnSync(process.execPath, [commandPath('typescript', 'tsc')], { cwd: folder, encoding: 'utf8' })
        .stdout,
    ).toBe('');

    put('vite.config.js', script('docs/library.md 2'));
    put('game.js', script('docs/library.md 3'));
    await build({
      root: folder,
      logLevel: 'error',
      build: { lib: { entry: 'game.js', formats: ['es'], fileName: 'built' } },
    });
    const { content } = await import(pathToFileURL(join(folder, 'dist/built.js')).href);
    expect(content.patterns.spiral.name).toBe('Spiral');
  });

  test('its sheets import, and its JSON is an item and a pack', () => {
    const [item, pack] = blocksOf('json').filter(({ name }) => name.startsWith('docs/format.md'));
    put('game/patterns/dive.json', item.code);
    put('example.json', pack.code);
    const sheets = blocksOf('csv').map(
      ({ code }, index) => (put(`sheet-${index}.csv`, code), `sheet-${index}.csv`),
    );
    expect(JSON.parse(setpiece(`import ${sheets.join(' ')} --into game --json`))).toMatchObject({
      created: ['tables/cave-chest'],
      updated: ['enemies/clod'],
    });
    expect(setpiece('check game')).toContain(' 0 errors');
    expect(setpiece('check example.json')).toContain(' 0 errors');
  });

  test('its commands run', SOAK, () => {
    put('maps/cave.tmj', JSON.stringify(tmjOf(['###', '#.#', '###'])).replace('Walls', 'Collisions'));
    put('weapons.csv', 'Name,Price\nBow,120\n');
    put('monsters.csv', 'Name,Weapon\nElf,Bow\n');
    setpiece('build content -o released.json');
    const lines = blocksOf('sh').flatMap(
      ({ code }) => code.replaceAll('\\\n', '').match(/^setpiece [^#|\n]*/gm) ?? [],
    );
    expect(lines.length).toBeGreaterThan(10);
    for (const line of lines) {
      // Those that never end have tests of their own, and here are only parsed or run once. Bots get fewer seeds.
      const once = line
        .replace('setpiece ', '')
        .replace(' --watch', '')
        .replace(/1\.\.500 (\S+) 10% (\S+) 40%/, sized({ short: '1 $1 0% $2 100%', long: '$&' }))
        .replace(/1\.\.50\b/, sized({ short: '1..2', long: '$&' }))
        .replace(/^(ship content) dungeons\/descent/, sized({ short: '$1 rounds/set-a', long: '$&' }))
        .replace(/1\.\.10\b/, '1')
        .replace(/^(tune .*)win-rate=50%/, '$1win-rate=0..1 --seeds 1 --workers 1')
        .replace(/^edit.*/, '$& --help');
      if (once.startsWith('init '))
        rmSync(join(folder, once.split(' ')[1]), { recursive: true, force: true });
      setpiece(once);
    }
  });
});
