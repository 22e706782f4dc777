// What a game uses where a pack names nothing. Written by `npm run generate`, so that games need no schemas.
import type { ItemOf } from '../../pack/content.ts';

export const DEFAULT_ENEMY: ItemOf<'enemies'> = {"name":"","element":"","hitPoints":3,"mass":1,"size":{"min":16,"max":22},"speed":{"min":40,"max":70},"gait":{"min":0.8,"max":1.8},"points":100,"movement":"wander","distance":200,"attackEvery":{"min":1.2,"max":2},"attacks":[],"phases":[]};
