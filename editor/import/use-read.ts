import { useEffect, useState } from 'react';
import type { Read } from '../../content/formats/import/importers.ts';
import { errorAt } from '../../content/pack/problem.ts';

/** What the files hold; nothing while they are being read. Leaving stops the work. */
export function useRead(files: File[]): Read | undefined {
  const [done, setDone] = useState<{ files: File[]; read: Read }>();
  useEffect(() => {
    const worker = new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' });
    function finish(read: Read): void {
      worker.terminate();
      setDone({ files, read });
    }
    worker.addEventListener('message', ({ data }: MessageEvent<Read>) => finish(data));
    worker.addEventListener('error', ({ message }) =>
      finish({
        pieces: [],
        missing: [],
        problems: [errorAt('', '', `the files could not be read. ${message ?? ''}`)],
      }),
    );
    worker.postMessage(files);
    return () => worker.terminate();
  }, [files]);
  return done?.files === files ? done.read : undefined;
}
