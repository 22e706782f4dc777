// The editor's end of the link, with no page: it starts the game, keeps its pack current and hears what it says.

import { createStore } from 'zustand/vanilla';
import { MANIFEST } from '../../content/data/address.ts';
import { describeProblem } from '../../content/data/problem.ts';
import { localize } from '../../content/kinds/languages/localize.ts';
import { TICKS_PER_SECOND } from '../../content/math/time.ts';
import { hashedPart } from '../../content/pack/content-hash.ts';
import { type Content, itemAt, nameAt } from '../../content/pack/content.ts';
import { FORMAT_VERSION } from '../../content/pack/migrate.ts';
import { findErrors } from '../../content/project/checks.ts';
import { contentOf, type Project } from '../../content/project/project.ts';
import { renamesBetween } from '../../content/project/renames.ts';
import { endingOf } from '../../runtime/core/probe.ts';
import { withCommas } from '../../runtime/core/text.ts';
import { type Patch, patchBetween } from '../../runtime/link/patch.ts';
import {
  type Delivery,
  type EditorMessage,
  type Ending,
  EVENTS_PER_SECOND,
  type Hello,
  LINK_VERSION,
} from '../../runtime/link/protocol.ts';
import type { ToldEvent } from '../../runtime/people/played.ts';
import { renamedOptions } from '../../runtime/replay/renamed.ts';
import type { EditorDocument } from '../document/document.ts';
import { keepOwnRun } from '../playtest/played-runs.ts';
import { isLinkedPlay, playTestOf, stopPlayTest } from '../playtest/playtest.ts';
import { type LinkedRun, linkedRunState } from './choice.ts';
import { type GameLog, gameLogState } from './game-log.ts';
import { messageIn } from './game-messages.ts';

/** Edits wait while a game has this many to answer, so a slow one skips to the latest and never falls behind. */
const MOST_UNANSWERED = 2;
const REPEAT_MS = 1000;
/** Events of one run that the Balance lab keeps. */
const MOST_TOLD = 10_000;

interface LinkState {
  isConnected: boolean;
  /** The project's first error. While it has one, the game keeps the last pack that had none. */
  obstacle?: string | undefined;
  /** What went wrong in the game, with the latest pack or with the link itself. */
  fault?: string | undefined;
}

interface Connection {
  gameId: string;
  send(text: string): void;
  /** The pack that the game holds. */
  pack?: Patch;
  unanswered: number;
}

const endingText = ({ outcome, score }: Ending): string =>
  (outcome ? endingOf(outcome).text : 'Ended') +
  (score === undefined ? '' : ` · score ${withCommas(Math.round(score))}`);

export class Link {
  readonly store = createStore<LinkState>(() => ({ isConnected: false }));
  private readonly document: EditorDocument;
  private readonly log: GameLog;
  /** Its game's address. It falls silent when another is chosen. */
  private readonly linked: string | undefined;
  private game: Connection | undefined;
  /** The latest that had no errors. */
  private content: Content | undefined;
  private runCount: number;
  private endedAtMs = 0;
  /** Of the run under way, for the Balance lab. */
  private told: { content: Content; events: ToldEvent[]; startTick: number } | undefined;
  private heard = { second: 0, count: 0 };

  constructor(document: EditorDocument) {
    this.document = document;
    this.log = document.view(gameLogState).getState().log;
    this.linked = playTestOf(document).getState().linked;
    this.runCount = this.run?.number ?? 0;
  }

  private get run(): LinkedRun | undefined {
    return this.document.view(linkedRunState).getState().run;
  }

  private set run(run: LinkedRun | undefined) {
    this.document.view(linkedRunState).setState({ run });
  }

  /** Follows the project and the play-test, until the function that it gives is called. */
  open(): () => void {
    const { document } = this;
    this.log.followRenames(document);
    this.takeEdits();
    const stops = [
      // Straight from the store, not through a render, so that the edit is there for the very next frame.
      document.store.subscribe((next, previous) => {
        if (next.project !== previous.project) this.followEdit(previous.project);
      }),
      playTestOf(document).subscribe((next, previous) => {
        if (next.locale !== previous.locale) this.followEdit(document.state.project);
        if (next.options === previous.options && next.seed === previous.seed) return;
        // A game that outlives the play-test, in a window or outside the browser, stands still.
        if (!this.wanted) this.setPaused(true);
        this.run = undefined;
        this.update();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** What the game should be playing. */
  private get wanted() {
    const state = playTestOf(this.document).getState();
    return isLinkedPlay(state) && state.linked === this.linked
      ? { ...state.options!, seed: state.seed }
      : undefined;
  }

  private takeEdits(): void {
    const { project } = this.document.state;
    const [error] = findErrors(project);
    const obstacle = error && describeProblem(error);
    if (!error)
      this.content = localize(contentOf(project), playTestOf(this.document).getState().locale ?? '');
    if (obstacle !== this.store.getState().obstacle) this.store.setState({ obstacle });
  }

  private followEdit(before: Project): void {
    const { document, wanted } = this;
    const { project } = document.state;
    this.takeEdits();
    if (wanted && wanted.play !== MANIFEST && !itemAt(project.items, wanted.play)) {
      const renames = renamesBetween(project.kinds, contentOf(before), contentOf(project));
      const { play, from } = renamedOptions(document.catalogue, wanted, renames);
      if (play === wanted.play) stopPlayTest(document);
      else playTestOf(document).setState({ options: { play, from } });
    } else this.update();
  }

  private send(message: EditorMessage): void {
    this.game?.send(JSON.stringify(message));
  }

  /** What brings the game to this content. From then on it is taken to hold it. */
  private deliveryOf(game: Connection, content: Content): Delivery {
    const pack: Patch = { format: 'setpiece', formatVersion: FORMAT_VERSION, ...content };
    const patch = game.pack && patchBetween(game.pack, pack);
    const hashed = hashedPart(this.document.catalogue.kinds, content);
    const unhashed = Object.keys(pack).filter((key) => hashed[key] === undefined);
    game.pack = pack;
    return patch ? { patch, unhashed } : { pack, unhashed };
  }

  /** Sends whatever the game lacks: a start, or edits. */
  private update(): void {
    const { game, content, wanted } = this;
    if (!game || !content || !wanted) return;
    const { play, seed, from = {} } = wanted;
    if (play !== MANIFEST && !itemAt(content, play)) return;
    if (this.run) {
      if (game.unanswered >= MOST_UNANSWERED) return;
      const delivery = this.deliveryOf(game, content);
      if ('patch' in delivery && Object.keys(delivery.patch).length === 0) return;
      game.unanswered++;
      return this.send({ type: 'edit', ...delivery });
    }
    const number = ++this.runCount;
    this.run = { gameId: game.gameId, number, startMs: Date.now() };
    this.told = { content, events: [], startTick: 0 };
    this.log.begin(play, `Started ${nameAt(content, play)} · seed ${seed}`);
    game.unanswered++;
    this.send({ type: 'pause', isPaused: false });
    this.send({ type: 'play', run: number, play, seed, from, ...this.deliveryOf(game, content) });
  }

  /** The game that was playing goes on. Any other starts afresh. */
  connect(hello: Hello | undefined, send: (text: string) => void): void {
    this.disconnect();
    if (!hello)
      return this.store.setState({
        isConnected: true,
        fault: 'Its first message must be a hello, with a version and an id.',
      });
    const { id, version } = hello;
    if (version !== LINK_VERSION) {
      const fault = `It speaks version ${version} of the link, and this editor version ${LINK_VERSION}. Update ${version > LINK_VERSION ? 'the editor' : 'the game’s copy of Setpiece'}.`;
      return this.store.setState({ isConnected: true, fault });
    }
    this.game = { gameId: id, send, unanswered: 0 };
    if (this.run?.gameId !== id) this.run = undefined;
    else this.send({ type: 'pause', isPaused: this.run.pausedAtMs !== undefined });
    this.store.setState({ isConnected: true });
    this.update();
  }

  disconnect(): void {
    this.game = undefined;
    this.store.setState({ isConnected: false, fault: undefined });
  }

  setPaused(isPaused: boolean): void {
    const { run } = this;
    if (!run || isPaused === (run.pausedAtMs !== undefined)) return;
    this.run = isPaused
      ? { ...run, pausedAtMs: Date.now() }
      : { ...run, pausedAtMs: undefined, startMs: run.startMs + Date.now() - run.pausedAtMs! };
    this.send({ type: 'pause', isPaused });
  }

  /** Whether there is room for one more line in this second. */
  private hasRoom(tick: number): boolean {
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.heard.second) this.heard = { second, count: 0 };
    if (++this.heard.count === EVENTS_PER_SECOND + 1) {
      const text = `More than ${withCommas(EVENTS_PER_SECOND)} events in a second; the rest of them are left out`;
      this.log.add({ tick, tone: 'bad', text });
    }
    return this.heard.count <= EVENTS_PER_SECOND;
  }

  receive(data: unknown): void {
    const { game, run, log, content } = this;
    if (!game) return;
    const message = messageIn(data);
    const tick = run ? (((run.pausedAtMs ?? Date.now()) - run.startMs) * TICKS_PER_SECOND) / 1000 : 0;
    if (typeof message === 'string') {
      if (this.hasRoom(tick)) log.add({ tick, tone: 'bad', text: `Ignored a message: ${message}` });
    } else if (message.type === 'bye') this.disconnect();
    else if (message.type === 'ready') {
      game.unanswered = Math.max(0, game.unanswered - 1);
      if (message.error !== this.store.getState().fault) this.store.setState({ fault: message.error });
      this.update();
    } else if (message.run !== run?.number || !content) return;
    else if (message.type === 'event') {
      if (!this.hasRoom(tick)) return;
      log.take(content, message.event, tick);
      const { told } = this;
      if (told && told.events.length < MOST_TOLD && message.event.type !== 'effect')
        told.events.push({ tick: Math.round(tick - told.startTick), event: message.event });
    } else {
      const ending = endingText(message);
      // A game may well say so on every frame of its last screen.
      const isRepeated = !!run.ending && Date.now() - this.endedAtMs < REPEAT_MS;
      this.endedAtMs = Date.now();
      if (isRepeated && (ending === run.ending || !this.hasRoom(tick))) return;
      this.run = { ...run, ending };
      log.add({ tick, tone: 'stage', text: ending });
      if (!isRepeated) this.keepRun(message, tick, content);
    }
  }

  /** A game that starts again by itself has one run after another. */
  private keepRun({ outcome, score = 0 }: Ending, tick: number, content: Content): void {
    const { told, wanted } = this;
    this.told = { content, events: [], startTick: tick };
    if (!told || !wanted) return;
    const { play, seed } = wanted;
    const run = {
      who: 'Your linked game',
      play,
      seed,
      outcome,
      score,
      ticks: Math.round(tick - told.startTick),
    };
    keepOwnRun(this.document, { ...run, content: told.content, events: told.events }, wanted, content);
  }
}
