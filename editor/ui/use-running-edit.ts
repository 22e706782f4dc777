import { useRef } from 'react';
import type { Edits } from '../document/change.ts';
import type { OpenGesture } from '../document/document.ts';
import { useEditor } from './editor-context.ts';

/** For controls that report many values, as in typing or sliding: each shows at once, and together they are one step. */
export function useRunningEdit(label: string) {
  const { document } = useEditor();
  const gesture = useRef<OpenGesture>(undefined);
  return {
    update(edits: Edits): void {
      if (!gesture.current || !document.state.inGesture) gesture.current = document.begin(label);
      gesture.current.update(edits);
    },
    end(how: 'finish' | 'cancel' = 'finish'): void {
      gesture.current?.[how]();
      gesture.current = undefined;
    },
  };
}
