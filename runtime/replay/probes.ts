import type { Address } from '../../content/data/address.ts';
import type { Probe } from '../core/probe.ts';
import { bounceProbe } from '../games/bounce/probe.ts';
import { type ModeName, modeNameFor } from '../games/modes.ts';
import { shooterProbe } from '../games/shooter/probe.ts';
import { snakeProbe } from '../games/snake/probe.ts';

const probes: Record<ModeName, Probe> = { shooter: shooterProbe, bounce: bounceProbe, snake: snakeProbe };

export function probeFor(play: Address): Probe | undefined {
  const name = modeNameFor(play);
  return name && probes[name];
}
