import { builtInEditors } from '../../editor/kinds/kind-editors.ts';
import { startEditor } from '../../editor/shell/start-editor.tsx';
import { catalogue } from './catalogue.ts';

void startEditor({
  kinds: catalogue.kinds,
  fetchGames: async () => catalogue.games,
  editors: builtInEditors,
  spawnWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
});
