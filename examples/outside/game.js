// A game outside the browser, cut down to its link: `node examples/outside/game.js DIR` while `setpiece edit DIR` runs.
// It prints what it is told, and plays by being hurt once. docs/linking.md has the messages.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WebSocket } from 'ws';

const REPLACED = 4000;
const RETRY_MS = 500;

const id = randomUUID();
let pack;

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function merged(target, patch) {
  if (!isObject(target) || !isObject(patch)) return patch;
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete target[key];
    else target[key] = merged(target[key], value);
  }
  return target;
}

function receive(message, send) {
  if (message.type === 'pause') console.log(message.isPaused ? 'paused' : 'running');
  if (message.type !== 'play' && message.type !== 'edit') return;
  pack = message.pack ?? merged(pack, message.patch);
  if (message.type === 'play') {
    const { run, play, seed } = message;
    console.log(`playing ${play} of ${pack.name} with seed ${seed}`);
    send({ type: 'event', run, event: { type: 'damage', amount: 2, in: play, x: 1.5, y: 1.5 } });
    send({ type: 'end', run, outcome: 'lost', score: seed });
  } else console.log(`now ${pack.name}, with ${Object.keys(pack.rooms).length} rooms`);
  send({ type: 'ready' });
}

/** The address is read each time, since a server that is started again has a new token. */
async function connect() {
  const { link } = JSON.parse(await readFile(join(process.argv[2], '.setpiece/editing/server.json'), 'utf8'));
  const socket = new WebSocket(link);
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on('open', () => send({ type: 'hello', version: 1, id }));
  socket.on('message', (text) => receive(JSON.parse(text), send));
  return new Promise((resolve, reject) => socket.on('close', resolve).on('error', reject));
}

while ((await connect().catch(() => {})) !== REPLACED)
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
console.log('another game has linked');
