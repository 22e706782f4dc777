// Follows the code of the game that `setpiece edit --game FILE` serves.

import { delay } from 'es-toolkit';
import { toBase64 } from '../../content/data/decode.ts';
import { describeProblem, problemsOf } from '../../content/data/problem.ts';
import { withOwnGame } from '../../runtime/core/catalogue.ts';
import type { GameCode, GameDefinition } from '../../runtime/core/game.ts';
import { loadGame } from '../../runtime/own/load-game.ts';
import { RECONNECT_MS } from '../storage/folder-store.ts';
import type { ServedProject } from '../storage/project-store.ts';
import type { GameVersion } from '../storage/protocol.ts';
import type { EditorCatalogue } from '../ui/editor-context.ts';

/** With this, the browser's debugger shows the user's own files. */
const debuggable = (code: GameCode): GameCode => ({
  ...code,
  script: `${code.script}\n//# sourceMappingURL=data:application/json;base64,${toBase64(new TextEncoder().encode(code.sourceMap))}`,
});

/** Gives the catalogue with the game's first version, and tells `onChange` of each later one. */
export async function followGame(
  builtIn: EditorCatalogue,
  file: string,
  server: ServedProject,
  onChange: (catalogue: EditorCatalogue) => void,
): Promise<EditorCatalogue> {
  const forPlayers = async () => (await server.call<{ script: string }>('game/shipped')).script;
  let catalogue = withOwnGame(builtIn, undefined);
  let revision = '';

  async function next(): Promise<boolean> {
    const version = await server.call<GameVersion>(`game?since=${revision}`);
    if (version.revision === revision) return false;
    revision = version.revision;
    let { errors = [] } = version;
    let game: GameDefinition | undefined;
    try {
      game = version.code && loadGame(debuggable(version.code));
    } catch (thrown) {
      errors = problemsOf(thrown).map(describeProblem);
    }
    if (game) builtIn.workers.adopt(game.code!);
    catalogue = { ...(game ? withOwnGame(builtIn, game) : catalogue), named: { file, errors, forPlayers } };
    return true;
  }

  await next();
  void (async () => {
    // That the server is away is said where the project is saved.
    for (;;) if (await next().catch(() => delay(RECONNECT_MS))) onChange(catalogue);
  })();
  return catalogue;
}
