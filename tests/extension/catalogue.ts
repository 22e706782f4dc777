import { builtInKinds } from '../../content/kinds/kinds.ts';
import { completeGame } from '../../runtime/core/complete-game.ts';
import { builtInGames } from '../../runtime/games/games.ts';
import { shelter } from './shelter.ts';
import { stormKind } from './storms.ts';

export const catalogue = {
  kinds: { ...builtInKinds, storms: stormKind },
  games: [...builtInGames, completeGame(shelter)],
};
