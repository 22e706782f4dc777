import type { Address } from '../../content/data/address.ts';
import { type Problem, problemsOf, warningIn } from '../../content/data/problem.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import type { Project } from '../../content/project/project.ts';
import { readRecording, type Recording } from '../../content/recording/recording.ts';
import type { Catalogue } from '../core/catalogue.ts';
import { obstacleIn } from './reads.ts';
import { bringsItsPlay, catalogueFor, rerun, timelineOf } from './replay.ts';
import { isSameOutcome, ownCopies, resultText, verdictOn } from './verdict.ts';

export interface PinReport {
  path: string;
  /** Empty for a file that cannot be read. */
  play: Address;
  status: 'same' | 'changed' | 'broken';
  message: string;
}

const broken = (path: string, play: Address, message: string): PinReport => ({
  path,
  play,
  status: 'broken',
  message,
});

/** A pin that can be played on the project as it is, or else its report. */
export function openPin(catalogue: Catalogue, project: Project, path: string): Recording | PinReport {
  try {
    const recording = readRecording(project.kinds, project.kept[path]!.bytes);
    const obstacle = itemAt(project.items, recording.play)
      ? obstacleIn(catalogueFor(catalogue, recording), project, recording.play, recording.seed)
      : !bringsItsPlay(recording) && `it plays ${recording.play}, which does not exist`;
    return obstacle ? broken(path, recording.play, `cannot be played: ${obstacle}`) : recording;
  } catch (thrown) {
    return broken(path, '', problemsOf(thrown)[0]!.message);
  }
}

/** Only the outcome counts: an edit that moves a ship by a pixel and changes no hit is not worth a warning. */
export function checkPin(
  catalogue: Catalogue,
  content: Content,
  path: string,
  recording: Recording,
): PinReport {
  const { play, result, swaps } = recording;
  try {
    const timeline = timelineOf(catalogue, recording, content).playOut();
    if (timeline.fault) return broken(path, play, `stops: ${timeline.fault.message}`);
    const coasts = !!result.outcome && !timeline.head.outcome && swaps.length === 0;
    const now = (coasts ? rerun(timeline, timeline.startContent, true).playOut() : timeline).result();
    if (isSameOutcome(result, now)) {
      const copies = ownCopies(recording, timeline, content);
      if (copies?.areOutdated) return { path, play, status: 'changed', message: copies.message };
      return {
        path,
        play,
        status: 'same',
        message: `${resultText(now)}${copies ? `; it ${copies.message}` : ''}`,
      };
    }
    const change = `${resultText(result)} → ${resultText(now)}`;
    const cause = verdictOn(recording, timeline).message;
    return {
      path,
      play,
      status: 'changed',
      message: `has another outcome: ${change}.${cause ? ` It ${cause}` : ''}`,
    };
  } catch (thrown) {
    return broken(path, play, problemsOf(thrown)[0]!.message);
  }
}

export const pinProblems = (reports: readonly PinReport[]): Problem[] =>
  reports
    .filter(({ status }) => status !== 'same')
    .map(({ path, play, message }) => ({ ...warningIn(path, message), item: play }));
