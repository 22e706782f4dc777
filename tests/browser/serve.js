// Builds the site and serves it under a sub-path, so that every browser test also shows that it works there.
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { ensureSite } from '../../scripts/ensure-built.js';
import { root } from '../../scripts/run.js';

const BASE = '/some/sub-path/';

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

  // Vite's own preview would compress every script again for each test.
  const files = sirv(outDir, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    outDir,
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    close() {
      server.close().closeAllConnections();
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
