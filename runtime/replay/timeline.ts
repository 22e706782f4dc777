// A run that can be returned to at any tick: its inputs and swaps, with snapshots along the way.

import type { Content } from '../../content/pack/content.ts';
import type { Renames } from '../../content/project/renames.ts';
import { changesBetween, type FieldChange, withChanges } from '../../content/recording/changes.ts';
import { MOST_TICKS, type Recording } from '../../content/recording/recording.ts';
import { type Catalogue, gameFor, startSession } from '../core/catalogue.ts';
import { type Checkpoint, restore, snapshotOf } from '../core/copy-state.ts';
import { faultOf, GameFault } from '../core/fault.ts';
import { type GameDefinition } from '../core/game.ts';
import type { Input } from '../core/input.ts';
import { endingOf, type Happening } from '../core/probe.ts';
import { type RunOptions } from '../core/rules.ts';
import { Session } from '../core/session.ts';
import { checkOf } from './checksums.ts';
import { Tape } from './tape.ts';

type Swap = Recording['swaps'][number];
export type Result = Recording['result'];

interface Mark extends Happening {
  tick: number;
}

/** Past this many, every second snapshot is dropped and they are taken half as often. */
export const MOST_SNAPSHOTS = 256;
const FIRST_GAP = 60;
/** @limit Events that a play-test keeps. Past this many, the oldest quarter is dropped. */
export const MOST_MARKS = 4000;
/** @limit Characters of edits during play, as JSON, in one recording. A play-test then starts again. */
const MOST_SWAPPED_CHARACTERS = 16_000_000;

export class Timeline {
  readonly catalogue: Catalogue;
  readonly game: GameDefinition;
  readonly options: RunOptions;
  /** At the furthest tick that has been played. */
  readonly head: Session;
  readonly tape: Tape;
  /** By the number of ticks played before each. */
  readonly swaps: Map<number, FieldChange[]>;
  snapshots: Checkpoint[];
  checks: number[] = [];
  marks: Mark[] = [];
  /** What stopped the tick after the head's. The tape has that tick's input. */
  fault: GameFault | undefined;
  /** Of a run that has followed renames: the same run under the ids that it was recorded with. */
  asRecorded: { timeline: Timeline; renames: Renames } | undefined;
  private gap = FIRST_GAP;
  private swappedCharacters = 0;
  /** The head as it was before this tick's swap. */
  private unswapped: Checkpoint | undefined;

  /** Given a tape, it has played none of it yet. Throws a GameFault if the game cannot start. */
  constructor(
    catalogue: Catalogue,
    content: Content,
    options: RunOptions,
    tape = new Tape(),
    swaps: readonly Swap[] = [],
  ) {
    this.catalogue = catalogue;
    this.options = options;
    this.head = startSession(catalogue.games, content, options);
    this.game = gameFor(catalogue.games, options.play)!;
    this.tape = tape;
    this.swaps = new Map(swaps.map(({ tick, changes }) => [tick, changes]));
    try {
      this.snapshots = [this.snapshot()];
    } catch (thrown) {
      throw this.blame(thrown);
    }
  }

  get startContent(): Content {
    return this.snapshots[0]!.content;
  }

  get isPlayedOut(): boolean {
    return !!this.head.outcome || !!this.fault || this.head.tick >= this.tape.length;
  }

  get isFull(): boolean {
    return this.tape.length >= MOST_TICKS || this.swappedCharacters > MOST_SWAPPED_CHARACTERS;
  }

  swapsBefore(end = Infinity): Swap[] {
    return [...this.swaps].filter(([tick]) => tick < end).map(([tick, changes]) => ({ tick, changes }));
  }

  result(): Result {
    const head = this.unswapped ? this.sessionAt(this.head.tick) : this.head;
    const { tick: ticks, outcome, score, state, content } = head;
    return { ticks, outcome, score, tally: this.game.tally(state, content), hash: head.hash() };
  }

  private snapshot(): Checkpoint {
    const snapshot = snapshotOf(this.head);
    // Our copy shares a function, and so all that it closes over, with the head. This refuses one.
    if (this.game.code) structuredClone(snapshot.state);
    return snapshot;
  }

  /** An exception that is not from a user's code, but arose in their game, is from copying or comparing its state. */
  private blame(thrown: unknown): GameFault {
    if (thrown instanceof GameFault || !this.game.code) return faultOf(thrown);
    return new GameFault(
      `the state is not plain data (${String(thrown)}); "setpiece check --game" finds where`,
    );
  }

  private playTaped(session: Session): void {
    const changes = this.swaps.get(session.tick);
    if (changes) session.swapPack(withChanges(session.content, changes));
    session.step(this.tape.at(session.tick));
  }

  /** Plays a session's next tick as it was recorded, and tells whether it could. A game that is unfit for rewinding may not. */
  advance(session: Session): boolean {
    if (session.outcome) return false;
    try {
      this.playTaped(session);
      return true;
    } catch (thrown) {
      return !faultOf(thrown);
    }
  }

  /** Moves the head on by a tick. If the game fails in it, the head stays as it was before. */
  private playHead(play: () => void): void {
    const { head } = this;
    const { tick } = head;
    try {
      play();
      this.noteTick();
    } catch (thrown) {
      this.fault = this.blame(thrown).during(tick + 1);
      restore(head, this.sessionAt(tick));
      this.checks.length = head.tick = tick;
      this.marks.push({ tick, tone: 'bad', text: `Stopped: ${this.fault.reason}` });
    }
  }

  /** Plays on through the tape, by at most so many ticks. */
  playOut(ticks = Infinity): this {
    for (let left = ticks; left > 0 && !this.isPlayedOut; left--)
      this.playHead(() => this.playTaped(this.head));
    return this;
  }

  /** Plays one more tick at the end. */
  record(input: Input): void {
    const { head, unswapped } = this;
    if (head.outcome || this.fault) return;
    if (unswapped) {
      const changes = changesBetween(this.catalogue.kinds, unswapped.content, head.content);
      this.swaps.set(head.tick, changes);
      this.swappedCharacters += JSON.stringify(changes).length;
      this.unswapped = undefined;
    }
    this.tape.push(input);
    this.playHead(() => head.step(input));
  }

  /** Several swaps between two ticks count as one, so a drag that is cancelled during a pause leaves no trace. */
  swap(content: Content): void {
    const { head } = this;
    if (this.unswapped) restore(head, this.unswapped);
    this.unswapped = undefined;
    if (changesBetween(this.catalogue.kinds, head.content, content).length === 0) {
      head.content = content;
      return;
    }
    const before = snapshotOf(head);
    try {
      head.swapPack(content);
      this.unswapped = before;
    } catch (thrown) {
      faultOf(thrown);
      // It goes on record, and fails again, as part of the next tick.
      restore(head, before);
      this.swaps.set(head.tick, changesBetween(this.catalogue.kinds, head.content, content));
      this.tape.push({});
      this.playOut();
    }
  }

  private noteTick(): void {
    const { head, marks } = this;
    const { tick, state, content } = head;
    this.checks.push(checkOf(state));
    // A drag is many swaps, and one mark.
    if (
      this.swaps.has(tick - 1) &&
      !(marks.at(-1)?.tone === 'edit' && tick - marks.at(-1)!.tick < 2 * FIRST_GAP)
    )
      marks.push({ tick, tone: 'edit', text: `Edited ${this.swaps.get(tick - 1)![0]?.address}` });
    for (const event of head.events) {
      const happening = this.game.describe(event, state, content);
      if (happening) marks.push({ tick, ...happening });
    }
    // The built-in games have an event for it.
    if (head.outcome && this.game.code) marks.push({ tick, ...endingOf(head.outcome) });
    if (marks.length > MOST_MARKS) marks.splice(0, marks.length - MOST_MARKS * 0.75);

    if (tick % this.gap > 0) return;
    if (this.snapshots.push(this.snapshot()) <= MOST_SNAPSHOTS) return;
    this.gap *= 2;
    this.snapshots = this.snapshots.filter((snapshot) => snapshot.tick % this.gap === 0);
  }

  /** Puts a session at a tick that has been played. */
  seek(session: Session, tick: number): Session {
    restore(
      session,
      this.snapshots.findLast((snapshot) => snapshot.tick <= tick)!,
    );
    while (session.tick < Math.min(tick, this.head.tick) && this.advance(session));
    return session;
  }

  sessionAt(tick: number): Session {
    return this.seek(new Session(this.game, this.startContent, this.options), tick);
  }

  /** The same inputs and swaps under other rules. None of it has been played yet. */
  under(catalogue: Catalogue): Timeline {
    return new Timeline(catalogue, this.startContent, this.options, this.tape.copy(), this.swapsBefore());
  }

  /** The same run as far as a tick, to be played on from there in another way. */
  branchAt(tick: number): Timeline {
    const swaps = this.swapsBefore(tick);
    const branch = new Timeline(this.catalogue, this.startContent, this.options, this.tape.copy(tick), swaps);
    branch.snapshots = this.snapshots.filter((snapshot) => snapshot.tick <= tick);
    branch.checks = this.checks.slice(0, tick);
    branch.marks = this.marks.filter((mark) => mark.tick <= tick);
    branch.gap = this.gap;
    branch.swappedCharacters = JSON.stringify(swaps).length;
    this.seek(branch.head, tick);
    return branch;
  }
}
