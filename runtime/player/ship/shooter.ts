import { shooter } from '../../games/shooter/shooter.ts';
import { boot } from './boot.ts';

void boot(shooter);
