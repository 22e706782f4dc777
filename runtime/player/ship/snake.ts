import { snake } from '../../games/snake/snake.ts';
import { boot } from './boot.ts';

void boot(snake);
