// The inputs of a run, one for each tick, in memory and as text.
import { refuse } from '../../content/data/problem.ts';
import { type Input, roundInput, type TickInput } from '../core/input.ts';

const WORDS = 3;
const NO_POINTER = 0x7fff_ffff;
const [FIRE, DOWN] = [1 << 16, 1 << 17];

/** So many ticks, then what is held during them: `12x-64f` is left and fire, and `3p300,700d` a pointer that is down. */
const RUN = /^(\d{1,7})(?:x(-?\d\d?))?(?:y(-?\d\d?))?(f)?(?:p(-?\d{1,7})?,(-?\d{1,7})?)?(d)?$/;

function textOf({ moveX, moveY, fire, pointerX, pointerY, pointerDown }: TickInput): string {
  return [
    moveX ? `x${moveX * 64}` : '',
    moveY ? `y${moveY * 64}` : '',
    fire ? 'f' : '',
    (pointerX ?? pointerY) === undefined ? '' : `p${pointerX ?? ''},${pointerY ?? ''}`,
    pointerDown ? 'd' : '',
  ].join('');
}

/** Twelve bytes a tick, which is 2.6 MB an hour. */
export class Tape {
  length = 0;
  private words = new Int32Array(1024 * WORDS);

  static of(inputs: Iterable<Input>): Tape {
    const tape = new Tape();
    for (const input of inputs) tape.push(input);
    return tape;
  }

  /** Throws a PackError unless the text holds exactly so many ticks. */
  static read(text: string, ticks: number): Tape {
    const tape = new Tape();
    const damaged = (how: string) => refuse(`is a damaged recording: its inputs ${how}`);
    for (const run of text.match(/\S+/g) ?? []) {
      const [, count, x = 0, y = 0, fire, pointerX, pointerY, down] =
        RUN.exec(run) ?? damaged(`cannot be read from tick ${tape.length + 1}`);
      if (tape.length + Number(count) > ticks) damaged(`go on past its last tick, ${ticks}`);
      const input = {
        moveX: Number(x) / 64,
        moveY: Number(y) / 64,
        fire: !!fire,
        pointerX: Number(pointerX),
        pointerY: Number(pointerY),
        pointerDown: !!down,
      };
      for (let left = Number(count); left > 0; left--) tape.push(input);
    }
    if (tape.length < ticks) damaged(`are missing from tick ${tape.length + 1} of ${ticks}`);
    return tape;
  }

  push(input: Input): void {
    const { moveX, moveY, fire, pointerX, pointerY, pointerDown } = roundInput(input);
    const at = this.length++ * WORDS;
    if (at === this.words.length) {
      const grown = new Int32Array(at * 2);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[at] =
      (moveX * 64 + 64) | ((moveY * 64 + 64) << 8) | (fire ? FIRE : 0) | (pointerDown ? DOWN : 0);
    this.words[at + 1] = pointerX ?? NO_POINTER;
    this.words[at + 2] = pointerY ?? NO_POINTER;
  }

  /** The input that follows so many ticks. Past the end, all is at rest. */
  at(tick: number): TickInput {
    if (tick >= this.length) return roundInput({});
    const at = tick * WORDS;
    const [buttons, x, y] = [this.words[at]!, this.words[at + 1]!, this.words[at + 2]!];
    return {
      moveX: ((buttons & 255) - 64) / 64,
      moveY: (((buttons >> 8) & 255) - 64) / 64,
      fire: (buttons & FIRE) !== 0,
      pointerX: x === NO_POINTER ? undefined : x,
      pointerY: y === NO_POINTER ? undefined : y,
      pointerDown: (buttons & DOWN) !== 0,
    };
  }

  copy(ticks = this.length): Tape {
    return Object.assign(new Tape(), { length: Math.min(ticks, this.length), words: this.words.slice() });
  }

  /** Whether anyone played, rather than only watched. */
  get isTouched(): boolean {
    for (let tick = 0; tick < this.length; tick++)
      if (this.words[tick * WORDS] !== (64 | (64 << 8))) return true;
    return false;
  }

  toText(): string {
    const runs: [count: number, held: string][] = [];
    for (let tick = 0; tick < this.length; tick++) {
      const held = textOf(this.at(tick));
      if (runs.at(-1)?.[1] === held) runs.at(-1)![0]++;
      else runs.push([1, held]);
    }
    return runs.map((run) => run.join('')).join(' ');
  }
}
