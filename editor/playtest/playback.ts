// The play-test's controls, with no page: playing live, reviewing what was played, editing the past and taking over.

import { createStore } from 'zustand/vanilla';
import type { Address } from '../../content/data/address.ts';
import { ticksOf } from '../../content/math/time.ts';
import { clamp } from '../../content/math/vector.ts';
import type { Content } from '../../content/pack/content.ts';
import { type Renames, withRenames } from '../../content/project/renames.ts';
import { type FieldChange, withChanges } from '../../content/recording/changes.ts';
import type { Recording } from '../../content/recording/recording.ts';
import { type Catalogue } from '../../runtime/core/catalogue.ts';
import { faultOf, type GameFault } from '../../runtime/core/fault.ts';
import type { Input } from '../../runtime/core/input.ts';
import type { Scene } from '../../runtime/core/rules.ts';
import type { PlaySound } from '../../runtime/core/screen.ts';
import type { Session } from '../../runtime/core/session.ts';
import { renamedTimeline } from '../../runtime/replay/renamed.ts';
import { differsFor, rerun } from '../../runtime/replay/replay.ts';
import { type Result, Timeline } from '../../runtime/replay/timeline.ts';
import { isSameOutcome, ownCopies, verdictOn } from '../../runtime/replay/verdict.ts';

export interface PastRun {
  timeline: Timeline;
  /** The project's content as of that run. */
  content: Content;
}

/** A run that was played elsewhere or earlier. */
export interface Opened extends PastRun {
  title: string;
  /** The file that it came from. */
  recording?: Recording;
  /** Items that it has in place of the project's own. */
  standIns?: readonly Address[];
  /** Those of them that were made for this run alone, such as the stage in which an attack is dodged. */
  made?: readonly FieldChange[];
  /** It opens paused at this tick, in place of playing from its start. */
  tick?: number;
  /** It plays on from that tick. */
  isPlaying?: boolean;
}

interface PlaybackState {
  /** Live, the player's inputs are recorded; in review, recorded inputs are played. */
  isLive: boolean;
  paused: boolean;
  speed: number;
  timeline: Timeline;
  opened: Opened | undefined;
  /** In review, how the run went as it was played, and how it goes on the content as it is now, if that differs. */
  was: Result | undefined;
  now: Result | undefined;
  /** A run is being worked out, so `now` may be out of date. */
  isBusy: boolean;
  /** What there is to say of an opened file. */
  note: string | undefined;
  /** What has gone wrong in a user's code: in the run's last tick, as it drew, or as it started. */
  fault: GameFault | undefined;
}

interface Review {
  /** The run as it was played, the project's content when the review began, and the tick to show. */
  original: Timeline;
  content: Content;
  tick: number;
  shows?: Timeline | undefined;
  /** A live run is being played again under new code, and goes on from this tick if it gets so far. */
  goesOnAt?: number | undefined;
}

/** New code catches up with a short run at once, and with a longer one over some frames. */
const CATCH_UP_TICKS = ticksOf(60);
/** After a jump the scene hears this many earlier ticks, so that it shows the sparks and texts of the moment. */
const RUN_UP_TICKS = 90;
/** A key that is still down this soon after a loop belongs to the run before. */
const LOOP_GUARD_TICKS = ticksOf(2);
const SILENT: PlaySound = () => undefined;

export class Playback {
  readonly store;
  /** What is on screen. Live, it is the timeline's head. */
  session: Session;
  scene: Scene;
  private content: Content;
  private review: Review | undefined;
  /** The run that ended, for as long as nobody has played in the one that looping began. */
  private finished: Timeline | undefined;
  /** Is handed each run that the player has played to its end, with no rewinding. */
  onFinish: ((timeline: Timeline) => void) | undefined;
  /** The content as it is drawn, such as in another language. The rules never see it. */
  shown = (content: Content): Content => content;
  private isTakenOver = false;
  private readonly onLeave: (run: PastRun) => void;

  /** `onLeave` is handed each run of the player's that gives way to another. */
  constructor(content: Content, start: Timeline | Opened, onLeave: (run: PastRun) => void) {
    const opened = start instanceof Timeline ? undefined : start;
    const timeline = opened?.timeline ?? (start as Timeline);
    this.content = opened?.content ?? content;
    this.onLeave = onLeave;
    this.session = opened ? timeline.sessionAt(0) : timeline.head;
    this.scene = timeline.head.createScene();
    this.review = opened && { original: timeline, content: opened.content, tick: opened.tick ?? 0 };
    this.store = createStore<PlaybackState>(() => ({
      isLive: !opened,
      paused: opened?.tick !== undefined && !opened.isPlaying,
      speed: 1,
      timeline,
      opened,
      was: opened?.recording?.result,
      now: undefined,
      isBusy: !!opened,
      note: undefined,
      fault: undefined,
    }));
    if (opened) this.edit(content);
  }

  get catalogue(): Catalogue {
    return this.state.timeline.catalogue;
  }

  get state(): PlaybackState {
    return this.store.getState();
  }

  /** The playhead. It may be ahead of the screen while a run is being worked out. */
  get tick(): number {
    return this.review?.tick ?? this.session.tick;
  }

  get lastTick(): number {
    const { timeline, isBusy, was } = this.state;
    return isBusy ? Math.max(this.tick, was?.ticks ?? timeline.tape.length) : timeline.head.tick;
  }

  /** The items that the run on screen has in place of the project's own. */
  get standIns(): readonly Address[] {
    const { timeline, opened } = this.state;
    return (timeline === opened?.timeline && opened.standIns) || [];
  }

  /** The run that saving or pinning means. */
  get runToKeep(): Timeline {
    return (!this.review && this.finished) || this.state.timeline;
  }

  /** Whether the screen stands still. */
  get isStill(): boolean {
    return this.state.paused || !!this.session.outcome || (!!this.review && !this.review.shows);
  }

  setPaused(paused: boolean): void {
    const { isLive, isBusy } = this.state;
    if (isLive && (this.session.outcome || this.state.timeline.isFull)) return;
    if (!paused && !isLive && !isBusy && this.tick >= this.lastTick) this.seek(0);
    // What failed to draw is tried again.
    this.store.setState({ paused, fault: paused ? this.state.fault : this.state.timeline.fault });
  }

  /** One tick, live or in review. */
  step(input: Input, play: PlaySound): void {
    const { timeline, isBusy } = this.state;
    const { review, session } = this;
    if (!review) {
      if (session.outcome || timeline.isFull) return;
      timeline.record(input);
      if (timeline.fault) return this.seek(session.tick);
      if (session.outcome && !this.isTakenOver && timeline.tape.isTouched) this.onFinish?.(timeline);
      const isPressed =
        input.fire ||
        input.moveX ||
        input.moveY ||
        input.pointerDown ||
        input.aimX ||
        input.aimY ||
        Object.values(input.buttons ?? {}).includes(true);
      if (isPressed && session.tick > LOOP_GUARD_TICKS) this.finished = undefined;
    } else if (review.shows && review.tick < timeline.head.tick && timeline.advance(session)) {
      review.tick++;
    } else {
      if (!isBusy) this.store.setState({ paused: true });
      return;
    }
    this.react(play);
  }

  /** Pauses, and moves by so many ticks. Past the end of a live run, it plays on with no input. */
  stepBy(ticks: number): void {
    this.store.setState({ paused: true });
    if (ticks <= 0 || this.review) return this.seek(this.tick + ticks);
    for (let left = ticks; left > 0 && !this.review; left--) this.step({}, SILENT);
    if (this.session.outcome || this.state.timeline.isFull) this.seek(this.tick);
  }

  /** Opens the run for review, if it is not open, and shows a tick. */
  seek(tick: number): void {
    const { timeline } = this.state;
    if (!this.review) {
      this.review = { original: timeline, content: this.content, tick: timeline.head.tick };
      this.store.setState({ isLive: false, paused: true, was: timeline.result(), fault: timeline.fault });
    }
    this.review.tick = clamp(Math.round(tick), 0, this.lastTick);
    this.review.shows = undefined;
    this.show();
  }

  /** The project's content has changed, and has no errors in what is played. */
  edit(edited: Content): void {
    const made = this.state.opened?.made;
    const content = made ? withChanges(edited, made) : edited;
    const { review, content: previous } = this;
    const { timeline } = this.state;
    const { play } = timeline.options;
    this.content = content;
    if (!review) {
      if (!timeline.head.outcome) timeline.swap(content);
      return timeline.fault && this.seek(this.tick);
    }
    if (review.goesOnAt !== undefined) return;
    if (!differsFor(this.catalogue, play, previous, content)) return;
    this.attempt(() => this.workOut(review));
  }

  /** Begins to work out how the run under review goes on the content as it is now. */
  private workOut(review: Review): void {
    const { original } = review;
    const { was } = this.state;
    const isAsItWas =
      review.goesOnAt !== undefined ||
      !differsFor(original.catalogue, original.options.play, review.content, this.content);
    const timeline = isAsItWas ? original : rerun(original, this.content, !was || !!was.outcome);
    this.review = { ...review, shows: undefined };
    this.store.setState({ timeline, isLive: false, isBusy: true, fault: undefined });
  }

  /** The game's code has changed. The same inputs are played under it, up to the same tick. */
  recode(catalogue: Catalogue): void {
    const { timeline } = this.state;
    const { tick, content } = this;
    const review = this.review ?? { original: timeline, content, tick, goesOnAt: tick };
    this.attempt(() => {
      this.workOut({ ...review, original: review.original.under(catalogue) });
      this.work(CATCH_UP_TICKS);
    });
  }

  /** If a user's code fails in it, the play-test pauses and says why. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      const fault = faultOf(thrown);
      if (fault.message !== this.state.fault?.message) this.store.setState({ fault, paused: true });
    }
  }

  /** Works out more of a run that was opened or edited, and tells whether any is left. */
  work(ticks: number): boolean {
    const { timeline, opened, isBusy, was } = this.state;
    if (!isBusy) return false;
    const { original } = this.review!;
    // The run as it was comes first, since it is what an edit is compared with.
    if (!was && !original.playOut(ticks).isPlayedOut) return true;
    if (!was) this.store.setState({ was: original.result() });
    const recording = timeline === original ? opened?.recording : undefined;
    const underOldIds = recording && timeline.asRecorded?.timeline.playOut(ticks);
    if (timeline.playOut(ticks).isPlayedOut && underOldIds?.isPlayedOut !== false) {
      const verdict = recording && verdictOn(recording, timeline);
      const copies = recording && ownCopies(recording, timeline, this.content);
      const result = timeline.result();
      const isOther =
        timeline !== original || verdict?.matches === false || !isSameOutcome(this.state.was!, result);
      this.review!.tick = Math.min(this.tick, timeline.head.tick);
      this.store.setState({
        isBusy: false,
        now: isOther ? result : undefined,
        fault: timeline.fault,
        note: [verdict?.message, copies?.message].filter(Boolean).join('. It ') || undefined,
      });
    }
    this.show();
    if (!this.state.isBusy && this.review!.goesOnAt !== undefined) this.goOn(this.review!);
    return this.state.isBusy;
  }

  /** Under new code a run may have ended sooner, and then stays for review. */
  private goOn(review: Review): void {
    const { timeline, paused } = this.state;
    const { goesOnAt } = review;
    review.goesOnAt = undefined;
    if (timeline.fault || timeline.head.outcome || review.tick !== goesOnAt)
      return this.store.setState({ paused: true });
    this.goLive(timeline, paused);
    this.edit(this.content);
  }

  get canTakeOver(): boolean {
    return !!this.review?.shows && !this.session.outcome;
  }

  /** Goes live from the playhead, on the content as it is now. It waits for the first key or touch. */
  takeOver(): void {
    if (!this.canTakeOver) return;
    const timeline = this.state.timeline.branchAt(this.tick);
    if (this.tick < this.lastTick) this.leave();
    this.isTakenOver = true;
    this.goLive(timeline, true);
    this.edit(this.content);
  }

  restart(): void {
    this.leave();
    const timeline = new Timeline(this.catalogue, this.content, this.state.timeline.options);
    this.scene = timeline.head.createScene();
    this.isTakenOver = false;
    this.goLive(timeline, false);
  }

  /** Starts again by itself, at the end of a run. */
  loop(): void {
    const finished = this.finished?.tape.isTouched ? this.finished : this.state.timeline;
    this.restart();
    this.finished = finished;
  }

  /** The run under review, if there is one, as it opens after renames that have led to this content. */
  renamedReview(renames: Renames, content: Content): Opened | undefined {
    const { review, tick } = this;
    const { opened } = this.state;
    if (!review) return undefined;
    const isEdited = differsFor(this.catalogue, review.original.options.play, review.content, this.content);
    return {
      title: 'review',
      ...opened,
      standIns: opened?.standIns?.map((address) => renames.get(address) ?? address) ?? [],
      timeline: renamedTimeline(review.original, renames),
      content: isEdited ? withRenames(this.catalogue.kinds, review.content, renames) : content,
      tick,
    };
  }

  leave(): void {
    if (!this.review && this.finished?.tape.isTouched) return;
    const { original: timeline, content } = this.review ?? {
      original: this.state.timeline,
      content: this.content,
    };
    if (!this.state.opened && timeline.tape.isTouched) this.onLeave({ timeline, content });
  }

  private goLive(timeline: Timeline, paused: boolean): void {
    this.review = this.finished = undefined;
    this.session = timeline.head;
    const unset = { opened: undefined, was: undefined, now: undefined, note: undefined, fault: undefined };
    this.store.setState({
      ...unset,
      isLive: true,
      isBusy: false,
      paused,
      timeline,
      speed: Math.min(1, this.state.speed),
    });
  }

  private react(play: PlaySound): void {
    const { events, state, content, tick } = this.session;
    for (const event of events) this.scene.react(event, state, this.shown(content), play, tick);
  }

  /** Brings the screen to the playhead, once the run has been worked out that far. */
  private show(): void {
    const { review } = this;
    const { timeline } = this.state;
    if (!review || review.shows || timeline.head.tick < review.tick) return;
    const session = (this.session = timeline.sessionAt(Math.max(0, review.tick - RUN_UP_TICKS)));
    this.scene = session.createScene();
    while (session.tick < review.tick && timeline.advance(session)) this.react(SILENT);
    review.shows = timeline;
  }
}
