// The editor, with the built-in kinds and games.

import { builtInKinds } from '../content/kinds/kinds.ts';
import { builtInEditors } from './kinds/kind-editors.ts';
import { startEditor } from './shell/start-editor.tsx';

void startEditor({
  kinds: builtInKinds,
  fetchGames: async () => (await import('../runtime/games/games.ts')).builtInGames,
  editors: builtInEditors,
  spawnWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
});
