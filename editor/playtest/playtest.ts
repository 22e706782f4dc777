import { Maximize2, RotateCcw } from 'lucide-react';
import { type Address, MANIFEST, splitAddress } from '../../content/data/address.ts';
import { addressesUsedBy } from '../../content/pack/references.ts';
import { contentOf, type Project } from '../../content/project/project.ts';
import { type Catalogue, gameFor, isPlayable, playableAddresses } from '../../runtime/core/catalogue.ts';
import type { GameFault } from '../../runtime/core/fault.ts';
import type { GameDefinition } from '../../runtime/core/game.ts';
import type { GameOptions, StartOptions } from '../../runtime/core/rules.ts';
import { obstacleIn } from '../../runtime/replay/reads.ts';
import { type EditorDocument, viewState } from '../document/document.ts';
import { useView } from '../ui/editor-context.ts';
import type { Action } from '../ui/kind-editor.ts';
import { notify } from '../ui/notices.tsx';
import type { Opened, PastRun, Playback } from './playback.ts';

interface PlayTest {
  /** Unset while nothing plays. A new object starts the game again. */
  options?: Omit<GameOptions, 'seed'> | undefined;
  /** What the play-test opens for review, in place of a new run. It belongs to one `options` object. */
  opened?: (Opened & { options: object }) | undefined;
  /** That of the play-test that is open. */
  playback?: Playback | undefined;
  /** Why there is none: a user's game failed as it started. */
  startFault?: { fault: GameFault; game: GameDefinition | undefined } | undefined;
  /** The latest run that someone played and that has since given way to another. */
  lastRun?: (PastRun & { score: number }) | undefined;
  /** The address of the designer's own game, which then plays every new run. See editor/link. */
  linked?: string | undefined;
  shows: Record<'hitShapes' | 'intents', boolean>;
  /** Where play-tests of an address start, and with what. */
  shortcuts: Record<Address, StartOptions | undefined>;
  /** The language that it is shown in. With none, the texts as they are written. */
  locale?: string | undefined;
  seed: number;
  loops: boolean;
  muted: boolean;
  /** It then covers the canvas and the dock. */
  isLarge: boolean;
}

export const MOST_SEED = 999_999_999;

export const playTestState = viewState<PlayTest>(() => ({
  shows: { hitShapes: false, intents: false },
  shortcuts: {},
  seed: 1,
  loops: true,
  muted: false,
  isLarge: false,
}));

export const playTestOf = (document: EditorDocument) => document.view(playTestState);

export const isLinkedPlay = ({ linked, options, opened }: PlayTest): boolean =>
  !!linked && !!options && opened?.options !== options;

/** For a verdict that must not pass for one on the linked game. */
export const useHasLinkedGame = (): boolean => useView(playTestState, ({ linked }) => !!linked);

export const hasLinkedGame = (document: EditorDocument): boolean => !!playTestOf(document).getState().linked;

/** The open item if it can be played; else something that uses it, or that it uses. */
export function relatedTarget(project: Project, open: Address, catalogue: Catalogue): Address | undefined {
  const content = contentOf(project);
  if (isPlayable(catalogue.games, content, open)) return open;
  const playable = playableAddresses(catalogue.games, content);
  const used = [...addressesUsedBy(catalogue.kinds, content, open)];
  return (
    playable.find((address) => addressesUsedBy(catalogue.kinds, content, address).has(open)) ??
    used.find((address) => playable.includes(address))
  );
}

export const playTarget = (project: Project, open: Address, catalogue: Catalogue): Address | undefined =>
  relatedTarget(project, open, catalogue) ?? playableAddresses(catalogue.games, contentOf(project))[0];

export const obstacleTo = (
  document: EditorDocument,
  address: Address,
  seed = playTestOf(document).getState().seed,
): string | undefined => obstacleIn(document.catalogue, document.state.project, address, seed);

export function whyNothingPlays({ games, benched }: Catalogue): string {
  if (!benched) return 'There is nothing to play yet. Add an item with the + in the library.';
  if (!games[0]) return 'Your game cannot be played until the error in its code is mended.';
  return `There is nothing to play yet. Your game starts from ${games[0].plays.join(' or ')}: add one with the + in the library.`;
}

export function startPlayTest(document: EditorDocument, address?: Address, from?: StartOptions): void {
  const { project, place } = document.state;
  const start = (play: Address) =>
    playTestOf(document).setState(({ shortcuts }) => ({
      options: { play, from: from ? { ...shortcuts[play], ...from } : shortcuts[play] },
    }));
  // What a linked game can play is its own affair, and its pane shows the project's errors.
  if (hasLinkedGame(document)) {
    const open = place.address === MANIFEST && playTarget(project, MANIFEST, document.catalogue);
    return start(address ?? (open || place.address));
  }
  const play = address ?? playTarget(project, place.address, document.catalogue);
  if (!play) return notify(whyNothingPlays(document.catalogue));
  if (!gameFor(document.catalogue.games, play))
    return notify(`Your game does not start from ${splitAddress(play).kind}.`);
  const obstacle = obstacleTo(document, play);
  if (obstacle) return notify(`This cannot be played until an error is mended. ${obstacle}`);
  if (!address && !relatedTarget(project, place.address, document.catalogue) && place.address !== MANIFEST)
    notify(`Nothing that can be played uses ${place.address}, so this is ${play}.`);
  start(play);
}

/** Plays one variation of an item, this once. */
export function playFrom(
  document: EditorDocument,
  address: Address,
  from: StartOptions | undefined,
  seed: number,
): void {
  playTestOf(document).setState({ seed });
  const { project } = document.state;
  startPlayTest(
    document,
    hasLinkedGame(document) ? address : playTarget(project, address, document.catalogue),
    from,
  );
}

export function setShortcut(
  document: EditorDocument,
  address: Address,
  change: StartOptions | undefined,
): void {
  playTestOf(document).setState(({ shortcuts }) => ({
    shortcuts: { ...shortcuts, [address]: { ...shortcuts[address], ...change } },
  }));
}

export const stopPlayTest = (document: EditorDocument): void =>
  playTestOf(document).setState({ options: undefined, opened: undefined });

export const isPlaying = (document: EditorDocument): boolean => !!playTestOf(document).getState().options;

export const focusGame = (): void =>
  document.querySelector<HTMLElement>('.playtest [data-game] :is(canvas, iframe)')?.focus();

export const enlargePlayTest: Action = {
  label: 'Enlarge or shrink the play-test',
  icon: Maximize2,
  keys: ['Shift+F'],
  enabled: ({ document }) => isPlaying(document),
  run({ document }) {
    playTestOf(document).setState(({ isLarge }) => ({ isLarge: !isLarge }));
    focusGame();
  },
};

export const restartPlayTest: Action = {
  label: 'Restart the play-test',
  icon: RotateCcw,
  keys: ['R'],
  enabled: ({ document }) => isPlaying(document),
  run: ({ document }) =>
    playTestOf(document).setState(({ options, shortcuts }) => ({
      options: options && { ...options, from: { ...options.from, ...shortcuts[options.play] } },
    })),
};
