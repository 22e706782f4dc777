// The editor's worker, with the built-in kinds and games.

import { builtInKinds } from '../content/kinds/kinds.ts';
import { builtInGames } from '../runtime/games/games.ts';
import { serveTasks } from './background/tasks.ts';

serveTasks({ kinds: builtInKinds, games: builtInGames });
