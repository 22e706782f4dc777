import { type Address, slugOf } from '../../content/data/address.ts';
import { problemsOf } from '../../content/data/problem.ts';
import { PINS_FOLDER } from '../../content/project/folder.ts';
import type { Project } from '../../content/project/project.ts';
import {
  pinPaths,
  readRecording,
  type Recording,
  recordingBytes,
} from '../../content/recording/recording.ts';
import { type Edits, keptAddress } from './change.ts';

export const pinnedAt = (path: string, recording: Recording | undefined): Edits => ({
  [keptAddress(path)]: recording && { bytes: recordingBytes(recording), problems: [] },
});

export function freePinPath(project: Project, name: string): string {
  const taken = pinPaths(project).map((path) => path.toLowerCase());
  for (let number = 1; ; number++) {
    const path = `${PINS_FOLDER}/${slugOf(name, 'recording')}${number > 1 ? `-${number}` : ''}.json`;
    if (!taken.includes(path)) return path;
  }
}

/** The pins of items follow them to their new addresses. */
export function repointedPins(project: Project, moved: (address: Address) => Address): Edits {
  const edits: Edits = {};
  for (const path of pinPaths(project)) {
    try {
      const recording = readRecording(project.kinds, project.kept[path]!.bytes);
      const play = moved(recording.play);
      if (play !== recording.play) Object.assign(edits, pinnedAt(path, { ...recording, play }));
    } catch (thrown) {
      // One that cannot be read is kept as it is, and has its own warning.
      problemsOf(thrown);
    }
  }
  return edits;
}
