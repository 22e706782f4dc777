import { bounce } from '../../games/bounce/bounce.ts';
import { boot } from './boot.ts';

void boot(bounce);
