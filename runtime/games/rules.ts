// The rules of the games in games.ts, without their bots and tools. Written by `npm run generate`.

import { rules as bounce } from './bounce/rules.ts';
import { rules as shooter } from './shooter/rules.ts';
import { rules as snake } from './snake/rules.ts';

export const builtInRules: [typeof shooter, typeof bounce, typeof snake] = [shooter, bounce, snake];
