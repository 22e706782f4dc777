// What a linked game has told of its runs: a list of events, and where it hurt. It stays small, whatever it is sent.

import { once, throttle } from 'es-toolkit';
import { createStore } from 'zustand/vanilla';
import type { Address } from '../../content/data/address.ts';
import { cached } from '../../content/data/memo.ts';
import { roundTo } from '../../content/math/vector.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import { contentOf } from '../../content/project/project.ts';
import { type Renames, renamesBetween } from '../../content/project/renames.ts';
import type { RoomHeat } from '../../runtime/balance/report.ts';
import { groundAt } from '../../runtime/core/complete-game.ts';
import { hurtOf } from '../../runtime/core/log.ts';
import { type Happening, plainProbe } from '../../runtime/core/probe.ts';
import type { GameEvent } from '../../runtime/core/rules.ts';
import { type EditorDocument, viewState } from '../document/document.ts';

/** @limit A linked game's latest events that are listed. */
export const MOST_LINES = 2000;
/** @limit Cells on a linked game's heat maps. */
export const MOST_SPOTS = 20_000;
const SHOWN_EVERY_MS = 100;
/** The fields of an event that its line or the heat map shows already. */
const KNOWN_FIELDS = ['type', 'by', 'how', 'in', 'item', 'x', 'y', 'mirrored', 'turns'];

interface Line extends Happening {
  /** Of its run, by the clock, less pauses. */
  tick: number;
  /** The item that it names. */
  address?: Address | undefined;
}

export type Heat = Omit<RoomHeat, 'visits'>;

/** A game's own fields, as in "combo 3". */
const detailsOf = (event: GameEvent): string[] =>
  Object.entries(event).flatMap(([key, value]: [string, unknown]) => {
    if (KNOWN_FIELDS.includes(key) || (key === 'amount' && event.type === 'damage')) return [];
    if (typeof value === 'number') return `${key} ${roundTo(value, 100)}`;
    return typeof value === 'string' || typeof value === 'boolean' ? `${key} ${value}` : [];
  });

export class GameLog {
  /** What is on screen. It follows a little later, so that a burst of events is one render. */
  readonly shown = createStore<{ lines: readonly Line[]; heats: readonly Heat[] }>(() => ({
    lines: [],
    heats: [],
  }));
  private lines: Line[] = [];
  /** By place, and then by cell. */
  private spots = new Map<Address, Map<string, Heat['cells'][number]>>();
  private spotCount = 0;
  private areSpotsShown = true;
  /** Where damage that names no place happened. */
  private stage = '';

  private readonly show = throttle(() => {
    this.shown.setState({ lines: [...this.lines], ...(!this.areSpotsShown && { heats: this.heats() }) });
    this.areSpotsShown = true;
  }, SHOWN_EVERY_MS);

  /** The worst first, and so are their cells. */
  private heats(): Heat[] {
    const worstFirst = (a: { damage: number }, b: { damage: number }) => b.damage - a.damage;
    return [...this.spots]
      .map(([room, byCell]) => {
        const cells = [...byCell.values()].sort(worstFirst);
        return { room, cells, damage: cells.reduce((sum, { damage }) => sum + damage, 0) };
      })
      .sort(worstFirst);
  }

  add(line: Line): void {
    if (this.lines.push(line) > MOST_LINES) this.lines.shift();
    this.show();
  }

  /** A run begins. The lines and the damage of earlier ones stay. */
  begin(play: Address, text: string): void {
    this.stage = play.startsWith('rooms/') ? play : '';
    this.add({ tick: 0, tone: 'stage', text, address: play });
  }

  take(content: Content, event: GameEvent, tick: number): void {
    if (event.type === 'stage') this.stage = event.in ?? '';
    const { text, tone } = plainProbe.describe(event, { score: 0 }, content)!;
    const remark = event.type === 'damage' ? this.place(content, event) : undefined;
    const address = [event.item, event.by, event.in].find((each) => each && itemAt(content, each));
    this.add({
      tick,
      tone,
      address,
      text: [text, ...detailsOf(event), ...(remark ? [remark] : [])].join(' · '),
    });
  }

  /** Puts damage on its heat map. If it has a place that cannot be shown, this says why. */
  private place(content: Content, event: GameEvent): string | undefined {
    const { room, amount, ...at } = hurtOf(content, event, this.stage);
    if (!(amount > 0) || Number.isNaN(at.x + at.y)) return undefined;
    const isItem = !!itemAt(content, room);
    if (room.startsWith('rooms/') && !isItem) return `there is no ${room}`;
    const place = isItem ? room : '';
    const { width, height } = groundAt(content, place);
    if (at.x < 0 || at.y < 0 || at.x > width || at.y > height)
      return `${roundTo(event.x!, 10)}, ${roundTo(event.y!, 10)} is outside ${room.startsWith('rooms/') ? 'the room, whose places are in cells' : 'the field'}`;
    const [x, y] = [Math.min(Math.floor(at.x), width - 1), Math.min(Math.floor(at.y), height - 1)];
    const key = `${x} ${y}`;
    const before = this.spots.get(place)?.get(key);
    if (!before && this.spotCount++ >= MOST_SPOTS) return 'the heat maps are full';
    cached(this.spots, place, () => new Map()).set(key, { x, y, damage: amount + (before?.damage ?? 0) });
    this.areSpotsShown = false;
    return undefined;
  }

  /** From the first call on, and between play-tests too, what it holds follows an item to its new id. */
  readonly followRenames = once((document: EditorDocument) =>
    document.store.subscribe(({ project }, previous) => {
      if (project === previous.project || this.lines.length === 0) return;
      const renames = renamesBetween(project.kinds, contentOf(previous.project), contentOf(project));
      if (renames.size > 0) this.follow(renames);
    }),
  );

  private follow(renames: Renames): void {
    const renamed = (address: Address) => renames.get(address) ?? address;
    this.stage = renamed(this.stage);
    this.lines = this.lines.map((line) => ({ ...line, address: line.address && renamed(line.address) }));
    this.spots = new Map([...this.spots].map(([place, cells]) => [renamed(place), cells]));
    this.areSpotsShown = false;
    this.show();
  }

  clear(): void {
    this.lines = [];
    this.spots.clear();
    this.spotCount = 0;
    this.shown.setState({ lines: [], heats: [] });
  }
}

export const gameLogState = viewState(() => ({ log: new GameLog() }));
