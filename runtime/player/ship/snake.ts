import { snake } from '../../modes/snake/snake.ts';
import { boot } from './boot.ts';

void boot(snake);
