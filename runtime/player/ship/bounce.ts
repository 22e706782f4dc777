import { bounce } from '../../modes/bounce/bounce.ts';
import { boot } from './boot.ts';

void boot(bounce);
