import { loadPack } from '../../content/index.ts';
import { readRecording } from '../../content/recording/recording.ts';
import { verdictOn } from '../../runtime/replay/verdict.ts';
import { catalogue, timelineOf } from '../play.ts';

/** Takes and gives plain data, so that any engine can be asked. */
export function replayAll(packText, texts) {
  const pack = loadPack(packText);
  return texts
    .map((text) => readRecording(catalogue.kinds, text))
    .map((recording) => {
      const timeline = timelineOf(recording, pack).playOut();
      return { hash: timeline.head.hash(), matches: verdictOn(recording, timeline).matches };
    });
}
