// The game in a page of its own. While `npm run dev` runs, an edit to the content reaches it on the next frame.

import { mountGame } from 'setpiece/runtime';
import pack, { onPackChange } from '../content?setpiece';
import game from './game.ts';

const play = `dungeons/${Object.keys(pack.dungeons)[0]}`;
const mounted = mountGame(document.body, pack, { game, play });
mounted.on('end', () => setTimeout(() => mounted.restart(Math.floor(Math.random() * 1e9)), 3000));
onPackChange((edited) => mounted.swapPack(edited));
