// What a game uses where a pack names nothing. Written by `npm run generate`, so that games need no schemas.
import type { ItemOf } from '../../pack/content.ts';

export const DEFAULT_SHIP: ItemOf<'ships'> = {"name":"","speed":450,"hitBox":{"width":30,"height":30},"altitude":56,"gun":{"shotsPerSecond":5,"maxBullets":12,"bulletSpeed":1100,"bulletBox":{"width":8,"height":20}}};
