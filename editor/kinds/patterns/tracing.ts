// An image to trace. It is the designer's own aid: kept with the project in this browser, and never exported.
import { useEffect } from 'react';
import { create } from 'zustand';
import { LIMITS } from '../../../content/data/limits.ts';
import { type Editor, useEditor } from '../../ui/editor-context.ts';
import { notify } from '../../ui/notices.tsx';

const NOTE = 'tracing';

/** At a scale of 100 the image just fits the field. `x` and `y` move it from the centre, in pixels. */
export interface TracingPlace {
  opacity: number;
  scale: number;
  x: number;
  y: number;
}

export interface Tracing extends TracingPlace {
  file: Blob;
  image: ImageBitmap;
}

const useTracings = create<Record<string, Tracing | undefined>>(() => ({}));

export function setTracing({ key, workspace }: Editor, tracing: Tracing | undefined): void {
  useTracings.setState({ [key]: tracing });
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
  const { key, workspace } = useEditor();
  useEffect(() => {
    if (key in useTracings.getState()) return;
    useTracings.setState({ [key]: undefined });
    const restore = async () => {
      const note = (await workspace.store.readNote(key, NOTE)) as Omit<Tracing, 'image'> | undefined;
      if (note) useTracings.setState({ [key]: { ...note, image: await createImageBitmap(note.file) } });
    };
    // Where storage cannot be read there is no image, and the save indicator tells the rest.
    restore().catch(() => {});
  }, [key, workspace]);
  return useTracings((state) => state[key]);
}
