// An image to trace. It is the designer's own aid: kept with the project in this browser, and never exported.

import { useEffect } from 'react';
import { LIMITS } from '../../../content/data/limits.ts';
import { viewState } from '../../document/document.ts';
import { type Editor, useEditor, useView } from '../../ui/editor-context.ts';
import { notify } from '../../ui/notices.tsx';

const NOTE = 'tracing';

/** At a scale of 100 the image just fits the field. `x` and `y` move it from the centre, in pixels. */
export interface TracingLook {
  opacity: number;
  scale: number;
  x: number;
  y: number;
}

export interface Tracing extends TracingLook {
  file: Blob;
  image: ImageBitmap;
}

const tracingState = viewState<{ tracing?: Tracing | undefined; isAskedFor: boolean }>(() => ({
  isAskedFor: false,
}));

export function setTracing({ document, key, workspace }: Editor, tracing: Tracing | undefined): void {
  document.view(tracingState).setState({ tracing, isAskedFor: true });
  const note = tracing && { ...tracing, image: undefined };
  workspace.store
    .writeNote(key, NOTE, note)
    .catch(() => notify('The image to trace could not be stored, so it will be gone after a reload.'));
}

export async function traceFile(editor: Editor, file: File): Promise<void> {
  const image =
    file.size > LIMITS.fileBytes ? undefined : await createImageBitmap(file).catch(() => undefined);
  if (!image) return notify(`${file.name} is not a PNG, JPEG, WebP or GIF image of up to 64 MB.`);
  if (Math.max(image.width, image.height) > LIMITS.imageSide)
    return notify(`${file.name} is larger than the limit of 4096 × 4096 pixels.`);
  setTracing(editor, { file, image, opacity: 40, scale: 100, x: 0, y: 0 });
}

export function useTracing(): Tracing | undefined {
  const { document, key, workspace } = useEditor();
  useEffect(() => {
    const view = document.view(tracingState);
    if (view.getState().isAskedFor) return;
    view.setState({ isAskedFor: true });
    const restore = async () => {
      const note = (await workspace.store.readNote(key, NOTE)) as Omit<Tracing, 'image'> | undefined;
      if (note) view.setState({ tracing: { ...note, image: await createImageBitmap(note.file) } });
    };
    // Where storage cannot be read there is no image, and the save indicator tells the rest.
    restore().catch(() => {});
  }, [document, key, workspace]);
  return useView(tracingState, (state) => state.tracing);
}
