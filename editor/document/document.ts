import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Address, MANIFEST, splitAddress } from '../../content/data/address.ts';
import { TOO_MANY_ITEMS } from '../../content/data/limits.ts';
import { memoByItem } from '../../content/data/memo.ts';
import { describeProblem } from '../../content/data/problem.ts';
import { allItems, idsOf, itemsOf, nameAt } from '../../content/pack/content.ts';
import { validateItem } from '../../content/pack/validate.ts';
import { withBase } from '../../content/project/add-on.ts';
import { fileOf, MANIFEST_FILE } from '../../content/project/folder.ts';
import { type Kinds } from '../../content/project/kind.ts';
import { isLent, ownPart, type Project } from '../../content/project/project.ts';
import { type Catalogue } from '../../runtime/core/catalogue.ts';
import { type Workers } from '../background/workers.ts';
import {
  applyChanges,
  type Change,
  changesFor,
  type Edits,
  inverted,
  isItemAddress,
  passesItemLimit,
  valueIn,
  withDeclarations,
} from './change.ts';
import { stepsClearOf } from './history.ts';

/** The open item, and what is selected in it, as paths such as `lanes[0].path[2]`. */
export interface Place {
  address: Address;
  selection: readonly string[];
}

export interface Step {
  label: string;
  changes: Change[];
  /** Undo and redo return to where the edit was made. */
  before: Place;
  after: Place;
}

export interface DocumentState {
  project: Project;
  place: Place;
  past: Step[];
  /** Undone steps, the next to redo first. */
  future: Step[];
  inGesture: boolean;
  /** Another tab writes this project, so only its changes get in. */
  isLocked: boolean;
}

/** An edit in progress. Each update is relative to its start, and all of them together are one step. */
export interface OpenGesture {
  /** Tells whether the edit was made. If it was refused, the designer has been told why. */
  update(edits: Edits, place?: Partial<Place>): boolean;
  finish(): void;
  cancel(): void;
}

/** @limit Steps that can be undone. */
const MOST_STEPS = 1000;

const LOCKED = 'Another tab is editing this project. Choose “Edit here instead” first.';
const FULL = `That would make a project that ${TOO_MANY_ITEMS}. Delete some first.`;

const undoing = ({ changes }: Step): Change[] => inverted(changes);
const redoing = ({ changes }: Step): Change[] => changes;

const firstAddress = (project: Project): Address =>
  allItems(project.kinds, ownPart(project).items)[0]?.[0] ?? MANIFEST;

/** For an item that is gone: the next of its kind by name, or else the one before. */
function neighbourOf(before: Project, after: Project, gone: Address): Address {
  const { kind } = splitAddress(gone);
  const order = (a: string, b: string) => a.localeCompare(b, undefined, { numeric: true });
  const fellows = idsOf(itemsOf(after.items, kind))
    .map((id) => ({ address: `${kind}/${id}`, name: nameAt(after.items, `${kind}/${id}`) }))
    .sort((a, b) => order(a.name, b.name));
  const next = fellows.find(({ name }) => order(name, nameAt(before.items, gone)) > 0) ?? fellows.at(-1);
  return next?.address ?? firstAddress(after);
}

/** A part of how a project is being looked at, such as the chosen tool. Each open project has its own, and none is saved. */
export interface ViewState<Value> {
  initial: () => Value;
}

export const viewState = <Value>(initial: () => Value): ViewState<Value> => ({ initial });

/** Items are judged by the kinds as the same changes leave them. */
function typeFaultIn(project: Project, changes: readonly Change[]): string | undefined {
  const firstFault = (kinds: Kinds, some: readonly Change[]) =>
    some
      .flatMap(({ address, after }) =>
        after && isItemAddress(address) ? validateItem(kinds, address, after).problems : [],
      )
      .map(describeProblem)[0];
  const declarations = changes.filter(({ address }) => address.startsWith('kinds/'));
  const misdeclared = firstFault(project.kinds, declarations);
  if (misdeclared) return misdeclared;
  const deleted = new Set(changes.flatMap(({ address, after }) => (after ? [] : address)));
  const orphan = declarations
    .map(({ address, after }) => (after ? undefined : splitAddress(address).id))
    .find(
      (kind) =>
        kind && idsOf(itemsOf(ownPart(project).items, kind)).some((id) => !deleted.has(`${kind}/${id}`)),
    );
  if (orphan) return `kinds/${orphan} still has items. Delete them with it.`;
  return firstFault(applyChanges(project, declarations).kinds, changes);
}

export type DocumentCatalogue = Catalogue & { workers: Workers };

const withKinds = memoByItem((catalogue: DocumentCatalogue, kinds: Kinds) => ({ ...catalogue, kinds }));

/** An open project with its history. It only ever holds well-typed items, so all that it saves opens again. */
export class EditorDocument {
  readonly store: StoreApi<DocumentState>;
  private given: DocumentCatalogue;
  private readonly views = new Map<ViewState<unknown>, StoreApi<unknown>>();
  private gesture: OpenGesture | undefined;
  /** The open gesture's changes so far, and the project without them. */
  private running: { base: Project; changes: Change[] } | undefined;
  private readonly onRefusal: (message: string) => void;

  constructor(own: Project, onRefusal: (message: string) => void, catalogue: DocumentCatalogue) {
    const project = withBase(own);
    this.given = catalogue;
    const place = { address: firstAddress(project), selection: [] };
    this.store = createStore<DocumentState>(() => ({
      project,
      place,
      past: [],
      future: [],
      inGesture: false,
      isLocked: false,
    }));
    this.onRefusal = onRefusal;
  }

  get state(): DocumentState {
    return this.store.getState();
  }

  /** With the project's own kinds. It is the same value while those are. */
  get catalogue(): DocumentCatalogue {
    return withKinds(this.given, this.state.project.kinds);
  }

  /** Another takes its place when the code of the user's game changes. */
  set catalogue(catalogue: DocumentCatalogue) {
    this.given = catalogue;
  }

  view<Value>(state: ViewState<Value>): StoreApi<Value> {
    if (!this.views.has(state)) this.views.set(state, createStore(state.initial));
    return this.views.get(state) as StoreApi<Value>;
  }

  private show(project: Project, place: Place, rest?: Partial<DocumentState>): void {
    const exists = isItemAddress(place.address) && valueIn(project, place.address);
    this.store.setState({
      project,
      place: exists
        ? place
        : { address: neighbourOf(this.state.project, project, place.address), selection: [] },
      ...rest,
    });
  }

  open(address: Address, selection: readonly string[] = []): void {
    this.gesture?.finish();
    this.show(this.state.project, { address, selection });
  }

  select(selection: readonly string[]): void {
    this.open(this.state.place.address, selection);
  }

  /** Any other edit, begun meanwhile, finishes this one first. */
  begin(label: string): OpenGesture {
    this.gesture?.finish();
    const { project: base, place: before } = this.state;
    const running = (this.running = { base, changes: [] as Change[] });
    const close = (): boolean => {
      if (this.gesture !== gesture) return false;
      this.gesture = this.running = undefined;
      return true;
    };
    const gesture: OpenGesture = {
      update: (edits, place) => {
        if (this.gesture !== gesture) return false;
        const next = changesFor(running.base, edits);
        if (this.reports(this.faultIn(running.base, next))) return false;
        running.changes = next;
        this.show(applyChanges(running.base, next), { ...before, ...place }, { inGesture: true });
        return true;
      },
      finish: () => {
        if (!close()) return;
        const { past, place: after } = this.state;
        const { changes } = running;
        const history = changes.length > 0 && {
          past: [...past.slice(1 - MOST_STEPS), { label, changes, before, after }],
          future: [],
        };
        this.store.setState({ inGesture: false, ...history });
      },
      cancel: () => {
        if (close()) this.show(running.base, before, { inGesture: false });
      },
    };
    return (this.gesture = gesture);
  }

  /** One step that is over at once. */
  commit(label: string, edits: Edits, place?: Partial<Place>): void {
    this.tryCommit(label, edits, place);
  }

  /** The same, for a caller that goes on to announce the edit or to build on it: it tells whether it was made. */
  tryCommit(label: string, edits: Edits, place?: Partial<Place>): boolean {
    const gesture = this.begin(label);
    const isMade = gesture.update(edits, place);
    gesture.finish();
    return isMade;
  }

  /** Makes an item of the base the add-on's own, so that it can be edited. */
  replaceBaseItem(address: Address): void {
    const { project, isLocked } = this.state;
    if (this.reports(isLocked ? LOCKED : undefined)) return;
    const edits = withDeclarations(project, { [address]: valueIn(project, address) });
    this.receive(edits, `Replace ${nameAt(project.items, address)}`);
  }

  lock(isLocked: boolean): void {
    this.gesture?.finish();
    this.store.setState({ isLocked });
  }

  /** Why an edit would be refused, if it would. */
  refusalOf(edits: Edits): string | undefined {
    const { project } = this.state;
    return this.faultIn(project, changesFor(project, edits));
  }

  /** What stops an undo or a redo as well as an edit. */
  private obstacleTo(project: Project, changes: readonly Change[]): string | undefined {
    if (changes.length > 0 && this.state.isLocked) return LOCKED;
    return passesItemLimit(project, changes) ? FULL : undefined;
  }

  private faultIn(project: Project, changes: readonly Change[]): string | undefined {
    const obstacle = this.obstacleTo(project, changes);
    if (obstacle) return obstacle;
    const lent = changes.find(
      ({ address, after }) => isLent(project, address) && after !== valueIn(project, address),
    );
    if (lent)
      return `${nameAt(project.items, lent.address)} is the base pack’s. To change it, open it and choose “Replace in this add-on”.`;
    const fault = typeFaultIn(project, changes);
    if (fault) return fault;
    return changes.some(({ address }) => address === MANIFEST) &&
      MANIFEST_FILE in applyChanges(project, changes).kept
      ? `${MANIFEST_FILE} cannot be read. Mend it first, from the Problems tab.`
      : undefined;
  }

  /** Tells the designer of a refusal, and the caller whether there is one. */
  private reports(refusal: string | undefined): boolean {
    if (refusal) this.onRefusal(refusal);
    return !!refusal;
  }

  /**
   * Changes that were made elsewhere. They get past the lock, and a drag of another item goes on. With no label they
   * cannot be undone, and nor can the steps that they overtake: an undo must never delete what someone else wrote.
   */
  receive(edits: Edits, label?: string): void {
    if (Object.keys(edits).length === 0) return;
    const differing = changesFor(ownPart(this.state.project), edits);
    const clear = <Each>(steps: Each[], changesOf: (step: Each) => Change[]) =>
      stepsClearOf(differing, steps, changesOf, this.state.project);
    if (this.running && (label || clear([this.running.changes], inverted).length === 0))
      this.gesture?.finish();
    const { project, place, past, future } = this.state;
    const changes = Object.entries(edits)
      .map(([address, after]) => ({ address, before: valueIn(ownPart(project), address), after }))
      .filter(({ before, after }) => before !== after);
    if (this.running) this.running.base = applyChanges(this.running.base, changes);
    const history = label
      ? { past: [...past.slice(1 - MOST_STEPS), { label, changes, before: place, after: place }], future: [] }
      : { past: clear(past.toReversed(), undoing).reverse(), future: clear(future, redoing) };
    this.show(applyChanges(project, changes), place, history);
    if (this.state.place.address === place.address) return;
    const why =
      fileOf(place.address) in this.state.project.kept ? 'can no longer be read: see Problems' : 'is gone';
    this.onRefusal(`The file of ${nameAt(project.items, place.address)} ${why}.`);
  }

  /** In the middle of a gesture, it takes back that gesture alone. */
  undo(): void {
    if (this.state.inGesture) return this.gesture?.cancel();
    this.gesture?.finish();
    const { project, past, future } = this.state;
    const step = past.at(-1);
    if (step && !this.reports(this.obstacleTo(project, undoing(step))))
      this.show(applyChanges(project, undoing(step)), step.before, {
        past: past.slice(0, -1),
        future: [step, ...future],
      });
  }

  redo(): void {
    this.gesture?.finish();
    const { project, past, future } = this.state;
    const [step, ...rest] = future;
    if (step && !this.reports(this.obstacleTo(project, step.changes)))
      this.show(applyChanges(project, step.changes), step.after, { past: [...past, step], future: rest });
  }

  /** Undoes or redoes until this many steps are done, or one is refused. */
  travelTo(steps: number): void {
    this.gesture?.finish();
    for (let done = this.state.past.length; done !== steps; done = this.state.past.length) {
      if (done > steps) this.undo();
      else this.redo();
      if (this.state.past.length === done) return;
    }
  }
}
