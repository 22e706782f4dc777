import { Download, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { counted } from '../../../content/data/words.ts';
import { zipFiles } from '../../../content/project/zip.ts';
import { reasonFor } from '../../storage/project-store.ts';
import { AUTOMATIC, type Snapshot } from '../../storage/snapshots.ts';
import { IconButton, ignoreRepeatedClick } from '../../ui/buttons.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { download } from '../../ui/files.ts';
import { Fault, notify } from '../../ui/notices.tsx';
import { dateAndTime } from '../../ui/words.ts';

export function SnapshotsDialog() {
  const { snapshots, document } = useEditor();
  const isLocked = useDocument((state) => state.isLocked);
  const [list, setList] = useState<Snapshot[]>();
  const [name, setName] = useState('');
  const [fault, setFault] = useState('');
  const [isPersistent, setPersistent] = useState<boolean>();

  const attempt = (work: Promise<unknown>) =>
    void work
      .then(() => snapshots.list())
      .then(
        (next) => (setList(next), setFault('')),
        (error) => setFault(`That did not work: ${reasonFor(error)}.`),
      );
  useEffect(() => {
    snapshots.list().then(setList, (error) => setFault(`They cannot be read: ${reasonFor(error)}.`));
    void navigator.storage?.persisted().then(setPersistent);
  }, [snapshots]);

  function take(): void {
    attempt(snapshots.take(name.trim() || 'Snapshot'));
    setName('');
  }

  async function restore(snapshot: Snapshot): Promise<void> {
    if (!(await snapshots.restore(snapshot))) return;
    closeDialog();
    notify(`Restored “${snapshot.name}”. The state before it is a snapshot too.`);
  }

  const save = async (snapshot: Snapshot) =>
    download(
      `${document.state.project.manifest.id}-${snapshot.id.replace(' ', '-')}.zip`,
      zipFiles(await snapshots.filesOf(snapshot)),
      'application/zip',
    );

  return (
    <Dialog title="Snapshots" variant="wide" onSubmit={take}>
      <div className="with-button">
        <label className="input">
          <input
            aria-label="Snapshot name"
            title="A named snapshot is kept until you delete it."
            placeholder="Name this state of the project"
            maxLength={200}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <button type="submit" className="button primary" disabled={isLocked}>
          Take a snapshot
        </button>
      </div>
      <Fault>{fault}</Fault>
      {list?.length === 0 && <p className="empty">None yet. The first is taken when you first edit.</p>}
      <ul className="uses snapshots" aria-label="Snapshots" onClickCapture={ignoreRepeatedClick}>
        {list?.map((snapshot) => (
          <li key={snapshot.id} aria-label={snapshot.name}>
            <span className="grow">
              {snapshot.isAutomatic ? snapshot.name : <strong>{snapshot.name}</strong>}
              <span className="note">
                {dateAndTime(snapshot.takenAtMs)} · {counted(snapshot.items, 'item')} ·{' '}
                {Math.ceil(snapshot.bytes / 1000)} kB
              </span>
            </span>
            <button
              type="button"
              className="button small"
              disabled={isLocked}
              onClick={() => attempt(restore(snapshot))}
            >
              Restore
            </button>
            <IconButton icon={Download} label="Download as a zip" onClick={() => attempt(save(snapshot))} />
            <IconButton
              icon={Trash2}
              label="Delete for good"
              disabled={isLocked}
              onClick={() => attempt(snapshots.remove(snapshot))}
            />
          </li>
        ))}
      </ul>
      <p>
        One is taken every {AUTOMATIC.everyMinutes} minutes of editing, and the last {AUTOMATIC.most} of those
        are kept. Named ones stay. All are in this browser
        {isPersistent ? ', which has agreed to keep them.' : ', which may clear them if its disk runs low.'}
      </p>
    </Dialog>
  );
}
