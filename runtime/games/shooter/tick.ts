import type { Ship } from '../../../content/kinds/ships/schema.ts';
import type { Content } from '../../../content/pack/content.ts';
import type { ShooterEvent, ShooterState } from './state.ts';

/** What every rule needs during one tick. */
export interface Tick {
  state: ShooterState;
  content: Content;
  ship: Ship;
  events: ShooterEvent[];
}
