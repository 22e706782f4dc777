import { Play, SkipBack, StepBack, StepForward } from 'lucide-react';
import { secondsOf, TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { contentOf } from '../../../content/project/project.ts';
import type { Editor } from '../../ui/editor-context.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { previewOf, scrubTo, type Span, usePlayhead, usePreviewOptions } from './preview.ts';

const loopOf = ({ document: { state } }: Editor): Span =>
  usePlayhead.getState().range ??
  previewOf(contentOf(state.project), state.place.address, usePreviewOptions.getState()).span;

const stepBy = (ticks: number) => () =>
  scrubTo(secondsOf(Math.round(usePlayhead.getState().seconds * TICKS_PER_SECOND) + ticks));

export const transport = {
  rewind: {
    label: 'Back to the start',
    icon: SkipBack,
    keys: ['Home'],
    run: (editor) => usePlayhead.setState({ seconds: loopOf(editor)[0] }),
  },
  back: { label: 'One tick back', icon: StepBack, keys: [','], repeats: true, run: stepBy(-1) },
  toggle: {
    label: 'Play or pause the preview',
    icon: Play,
    keys: ['K'],
    run(editor) {
      const [from, to] = loopOf(editor);
      usePlayhead.setState(({ playing, seconds }) => ({
        playing: !playing,
        seconds: !playing && seconds >= to ? from : seconds,
      }));
    },
  },
  forward: { label: 'One tick forward', icon: StepForward, keys: ['.'], repeats: true, run: stepBy(1) },
  markIn: {
    label: 'Start the loop at the playhead',
    keys: ['I'],
    run: (editor) =>
      usePlayhead.setState(({ seconds }) => ({
        range: [seconds, Math.max(seconds + 0.1, loopOf(editor)[1])],
        looping: true,
      })),
  },
  markOut: {
    label: 'End the loop at the playhead',
    keys: ['O'],
    run: (editor) =>
      usePlayhead.setState(({ seconds }) => ({
        range: [Math.max(0, Math.min(seconds - 0.1, loopOf(editor)[0])), seconds],
        looping: true,
      })),
  },
  clearRange: {
    label: 'Clear the loop range',
    enabled: () => !!usePlayhead.getState().range,
    run: () => usePlayhead.setState({ range: undefined }),
  },
} satisfies Record<string, Action>;

export const transportActions = Object.values(transport).map((action): Action => ({
  ...action,
  heading: 'Preview',
}));
