import { playRun } from '../../runtime/balance/play-run.ts';
import { expect, test } from './designer.ts';
