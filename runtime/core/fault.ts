// What goes wrong in a user's code. It is told to them as bad content is, and is no bug of ours.

import { errorAt, PackError } from '../../content/data/problem.ts';

export interface SourceLine {
  file: string;
  line: number;
  text: string;
}

export const placeOf = ({ file, line }: SourceLine): string => `${file}:${line}`;

export class GameFault extends PackError {
  /** Such as `step threw TypeError: foe is undefined`. */
  readonly reason: string;
  readonly source: SourceLine | undefined;
  /** The one that was being played, counted from 1. */
  readonly tick: number | undefined;

  constructor(reason: string, source?: SourceLine, tick?: number) {
    const where = source ? `, at ${placeOf(source)}: ${source.text}` : '';
    super([errorAt('', '', `${tick ? `in tick ${tick}, ` : ''}${reason}${where}`)]);
    this.reason = reason;
    this.source = source;
    this.tick = tick;
  }

  during(tick: number): GameFault {
    return new GameFault(this.reason, this.source, tick);
  }
}

/** Any other exception goes on its way. */
export function faultOf(thrown: unknown): GameFault {
  if (thrown instanceof GameFault) return thrown;
  throw thrown;
}
