import { useEffect, useState } from 'react';
import { errorAt } from '../../content/data/problem.ts';
import type { Read } from '../../content/formats/import/importers.ts';
import { useEditor } from '../ui/editor-context.ts';

/** What the files hold; nothing while they are being read. Leaving stops the work. */
export function useRead(files: File[]): Read | undefined {
  const { workers } = useEditor().catalogue;
  const [done, setDone] = useState<{ files: File[]; read: Read }>();
  useEffect(() => {
    const { run, stop } = workers.start();
    void run('readDropped', files)
      .catch(({ message }: Error) => ({
        pieces: [],
        missing: [],
        problems: [errorAt('', '', `the files could not be read: ${message}`)],
      }))
      .then((read) => setDone({ files, read }))
      .finally(stop);
    return stop;
  }, [workers, files]);
  return done?.files === files ? done.read : undefined;
}
