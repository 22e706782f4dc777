import { afterEach, expect, test, vi } from 'vitest';
import { linkGame } from './index.ts';
import { WELCOME } from './protocol.ts';

const LOCAL = 'http://127.0.0.1:4747';
const HOSTED = 'https://studio.example';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

/** Runs the link in a stand-in for a framed page. */
function framed({
  at = 'http://localhost:5173',
  editor = LOCAL,
  name = `setpiece-editor ${editor} pane`,
  answer = false,
  origins,
  isFromVite = false,
}) {
  const [parent, listeners, stored] = [{ postMessage: vi.fn() }, {}, new Map()];
  const confirm = vi.fn(() => answer);
  vi.useFakeTimers();
  Object.entries({
    window: { name, parent },
    location: { origin: at },
    document: { querySelector: () => isFromVite },
    confirm,
    sessionStorage: { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) },
    addEventListener: (type, listener) => (listeners[type] = listener),
  }).forEach(([key, value]) => vi.stubGlobal(key, value));
  linkGame({ origins });
  return { parent, listeners, confirm, greeted: parent.postMessage.mock.calls.map(([, origin]) => origin) };
}

test('outside a page it does nothing, and nor do its functions', () => {
  const onPlay = vi.fn();
  const { emit, end } = linkGame({ onPlay });
  expect([emit({ type: 'damage' }), end(), onPlay.mock.calls]).toEqual([undefined, undefined, []]);
});

test.each([
  ['the local editor', {}, [LOCAL]],
  ['a hosted editor, after a yes', { editor: HOSTED, answer: true }, [HOSTED]],
  ['a hosted editor, after a no', { editor: HOSTED }, []],
  ['a host that only looks local', { editor: 'http://localhost.studio.example' }, []],
  ['a frame that no editor named', { name: '' }, []],
  ['a claim to be any origin', { editor: '*', answer: true }, []],
  ['a game on a public site', { at: 'https://games.example', answer: true }, []],
  [
    'a listed editor',
    { at: 'https://games.example', editor: HOSTED, origins: [`${HOSTED}/editor/`] },
    [HOSTED],
  ],
  ['an editor that the list leaves out', { origins: [HOSTED], answer: true }, []],
])('whom a page greets and listens to: %s', (_name, page, expected) => {
  const { greeted, listeners } = framed(page);
  expect([greeted, 'message' in listeners]).toEqual([expected, expected.length > 0]);
});

test('a production build is deaf, even on this computer, unless it lists the editor', () => {
  vi.stubEnv('NODE_ENV', 'production');
  expect([framed({}).greeted, framed({ origins: [LOCAL] }).greeted]).toEqual([[], [LOCAL]]);
  expect(framed({ isFromVite: true }).greeted).toEqual([LOCAL]);
});

test('a yes lasts for the tab', () => {
  const { confirm } = framed({ editor: HOSTED, answer: true });
  linkGame();
  expect(confirm).toHaveBeenCalledTimes(1);
});

test('it takes a port only from its editor’s window, at its editor’s origin', () => {
  const { parent, listeners } = framed({});
  const takes = (source, origin) => {
    const port = {};
    listeners.message({ source, origin, data: WELCOME, ports: [port] });
    return 'onmessage' in port;
  };
  expect([takes({}, LOCAL), takes(parent, HOSTED), takes(parent, LOCAL)]).toEqual([false, false, true]);
});
