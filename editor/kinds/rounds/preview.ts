import { useMemo } from 'react';
import { type Address, own, splitAddress } from '../../../content/data/address.ts';
import { flightsWithin, type LaneFlight, piecesIn } from '../../../content/kinds/patterns/flights.ts';
import type { Pattern } from '../../../content/kinds/patterns/schema.ts';
import { homeRoundId, soloRound } from '../../../content/kinds/rounds/home.ts';
import { type Schedule, scheduleOf } from '../../../content/kinds/rounds/schedule.ts';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import { type Size, sumOf } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { viewState } from '../../document/document.ts';
import { type Span, usePlayhead } from '../../timeline/playhead.ts';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useSettled, useView } from '../../ui/editor-context.ts';

export const ALONE = '';

interface PreviewOptions {
  /** The round in which to show a pattern, or ALONE. Unset, or for a pattern that is not in it, its first round. */
  shownIn?: string | undefined;
  /** A field of other proportions to try. */
  screen?: Size | undefined;
  ghosts: boolean;
}

export const previewState = viewState<PreviewOptions>(() => ({ ghosts: true }));

/** The waves that the canvas and the timeline show for the open pattern or round. */
export interface Preview {
  content: Content;
  field: Size;
  round: Round;
  /** Unset for a pattern that is shown alone. */
  roundId: string | undefined;
  schedule: Schedule<LaneFlight>;
  /** For each wave, the flights that are drawn: all, unless measuring them would freeze the editor. */
  drawn: (readonly LaneFlight[])[];
  /** The wave that the open pattern flies; unset when a round is open. */
  focus: number | undefined;
  /** What loops, unless a range is marked. */
  span: Span;
}

export const roundsPlaying = (content: Content, patternId: string): string[] =>
  Object.keys(content.rounds)
    .filter((id) => content.rounds[id]!.waves.some((wave) => wave.pattern === patternId))
    .sort();

function roundIdFor(content: Content, patternId: string, shownIn: string | undefined): string | undefined {
  if (shownIn === ALONE) return undefined;
  return own(content.rounds, shownIn)?.waves.some((wave) => wave.pattern === patternId)
    ? shownIn
    : homeRoundId(content, patternId);
}

/** @limit Pieces of path that the preview draws. Past that it takes an even sample of the ships. */
const MOST_PIECES_DRAWN = 600_000;

function drawnOf({ waves }: Schedule<LaneFlight>): Preview['drawn'] {
  const costs = new Map(
    [...new Set(waves.map(({ flights }) => flights))].map((each) => [each, piecesIn(each)]),
  );
  const total = sumOf([...costs.values()]);
  if (total <= MOST_PIECES_DRAWN) return waves.map(({ flights }) => flights);
  // Light patterns are drawn in full, and the heavy ones share what is left.
  const light = [...costs.values()].filter((cost) => cost <= MOST_PIECES_DRAWN / costs.size);
  const share = (MOST_PIECES_DRAWN - sumOf(light)) / (costs.size - light.length);
  return waves.map(({ flights }) => flightsWithin(flights, share));
}

export function previewOf(
  content: Content,
  address: Address,
  { shownIn, screen: field = content.field }: Partial<PreviewOptions>,
): Preview {
  const { kind, id } = splitAddress(address);
  const roundId = kind === 'rounds' ? id : roundIdFor(content, id, shownIn);
  const round = own(content.rounds, roundId) ?? soloRound(content, id);
  const schedule = scheduleOf(content, round, field);
  const focus = kind === 'rounds' ? undefined : round.waves.findIndex((wave) => wave.pattern === id);
  const wave = schedule.waves[focus ?? -1];
  const span: Span = wave ? [wave.startSeconds, wave.endSeconds] : [0, schedule.durationSeconds];
  return { content, field, round, roundId, schedule, drawn: drawnOf(schedule), focus, span };
}

/** Measuring and drawing such a path takes several frames. */
export const hasLongPath = ({ lanes }: Pattern): boolean => lanes.some(({ path }) => path.length > 300);

/** While a pattern with a long path is dragged, its flights keep still. */
export function usePreview(address: Address): Preview {
  const live = useContent();
  const { kind, id } = splitAddress(address);
  const pattern = kind === 'patterns' ? own(live.patterns, id) : undefined;
  const held = useSettled(live, !!pattern && hasLongPath(pattern));
  const content = own(held.patterns, id)?.lanes === pattern?.lanes ? live : held;
  const options = useView(previewState);
  return useMemo(() => previewOf(content, address, options), [content, address, options]);
}

export const waveColor = ({ content, round }: Preview, wave: number): string =>
  own(content.patterns, round.waves[wave]?.pattern)?.color ?? COLORS.dim;

export const usePreviewClock = (address: Address, { span, roundId }: Preview): void =>
  usePlayhead(`${address} ${roundId}`, span);
