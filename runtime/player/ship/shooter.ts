import { shooter } from '../../modes/shooter/shooter.ts';
import { boot } from './boot.ts';

void boot(shooter);
