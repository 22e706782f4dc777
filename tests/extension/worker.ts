import { serveTasks } from '../../editor/background/tasks.ts';
import { catalogue } from './catalogue.ts';

serveTasks(catalogue);
