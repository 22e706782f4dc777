// Builds the site and serves it under a sub-path, so that every browser test also shows that it works there.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { ensureSite } from '../../scripts/ensure-built.js';
import { root } from '../../scripts/run.js';

export async function serveSite() {
  const outDir = mkdtempSync(join(tmpdir(), 'setpiece-site-'));
  ensureSite();
  cpSync(join(root, 'dist/site'), outDir, { recursive: true });
  // The public entries as a game would bundle them, the player of recordings, and a bare page to try them in.
  const entry = {
    setpiece: 'content/index.ts',
    runtime: 'runtime/index.ts',
    replay: 'tests/browser/replay-in-page.ts',
  };
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { outDir: join(outDir, 'lib'), emptyOutDir: true, lib: { entry, formats: ['es'] } },
  });
  writeFileSync(
    join(outDir, 'bare.html'),
    '<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><div id="game" style="width:300px"></div><input>',
  );

  const server = await preview({
    root,
    appType: 'mpa',
    base: '/some/sub-path/',
    logLevel: 'warn',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    outDir,
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

export default async function setUp() {
  const site = await serveSite();
  process.env.SETPIECE_SITE = site.url;
  process.env.SETPIECE_SITE_FOLDER = site.outDir;
  return () => site.close();
}
