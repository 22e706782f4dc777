import type { Address } from '../../content/pack/address.ts';
import type { Probe } from '../core/probe.ts';
import { bounceProbe } from '../modes/bounce/probe.ts';
import { type ModeName, modeNameFor } from '../modes/modes.ts';
import { shooterProbe } from '../modes/shooter/probe.ts';
import { snakeProbe } from '../modes/snake/probe.ts';

const probes: Record<ModeName, Probe> = { shooter: shooterProbe, bounce: bounceProbe, snake: snakeProbe };

export function probeFor(play: Address): Probe | undefined {
  const name = modeNameFor(play);
  return name && probes[name];
}
