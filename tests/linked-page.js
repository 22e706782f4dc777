// A page written from the five lines, and a server for it, for the tests and the benchmark of linked games.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** It notes each call in `calls`, and keeps the latest `pack`. */
export const LINKED_SCRIPT = `import { linkGame } from 'setpiece/link';
window.calls = [];
window.link = linkGame({
  onPlay({ pack, ...start }) { window.pack = pack; calls.push(start); },
  onPack(pack) { window.pack = pack; calls.push('pack'); },
  onPause(isPaused) { calls.push(isPaused ? 'pause' : 'resume'); },
});`;

/** With no bundler: `setpiece/link` is the file link.js beside it. */
export const pageWith = (
  script,
) => `<!doctype html><html lang="en"><title>Game</title><link rel="icon" href="data:,">
  <script type="importmap">{ "imports": { "setpiece/link": "./link.js" } }</script><script type="module">${script}</script>`;

/** Serves texts by path, at another site than the editor's 127.0.0.1, and so in another process of the browser. */
export async function servePages(files, port = 0) {
  const server = createServer(({ url }, response) => {
    response.writeHead(files[url] ? 200 : 404, {
      'content-type': url.endsWith('.js') ? 'text/javascript' : 'text/html',
    });
    response.end(files[url]);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
