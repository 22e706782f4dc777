import { CircleCheck } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { MANIFEST } from '../../../content/data/address.ts';
import { describeProblem, type Problem, problemsOf } from '../../../content/data/problem.ts';
import { capitalised } from '../../../content/data/words.ts';
import type { Proposal } from '../../../content/diff/change.ts';
import { useField } from '../../inspector/use-field.ts';
import { lastExport } from '../../storage/project-store.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { bytesOf, chooseFile } from '../../ui/files.ts';
import { useTask } from '../../ui/use-task.ts';
import { dateAndTime } from '../../ui/words.ts';
import { ChangeList } from './ChangeList.tsx';

/** What the pack is compared with. */
type Older = { name: string } & ({ bytes: Uint8Array } | { errors: Problem[] });

function Refusal({ name, errors }: { name: string; errors: Problem[] }) {
  return (
    <p className="error" role="alert">
      {describeProblem({ ...errors[0]!, file: [name, errors[0]!.file].filter(Boolean).join(': ') })}
      {errors.length > 1 && `, and ${errors.length - 1} more`}
    </p>
  );
}

function NextVersion({ proposal, isStale }: { proposal: Proposal; isStale: boolean }) {
  const { from, to, proposed, bump, reason, isEnough } = proposal;
  const version = useField({ address: MANIFEST, path: ['version'] });
  const isLocked = useDocument((state) => state.isLocked);
  return (
    <div className="next-version">
      <p role="status" aria-label="Next version">
        <strong>
          {capitalised(bump)}: {from} → {proposed}.
        </strong>{' '}
        {capitalised(reason)}.
      </p>
      {isEnough ? (
        <span className="note">
          <CircleCheck className="fine" /> {to} covers it
        </span>
      ) : (
        <button
          type="button"
          className="button"
          disabled={isStale || isLocked}
          onClick={() => version.set(proposed)}
        >
          Use {proposed}
        </button>
      )}
    </div>
  );
}

function Compared({ name, bytes, built }: { name: string; bytes: Uint8Array; built: Uint8Array }) {
  const args = useMemo((): [Uint8Array, Uint8Array] => [bytes, built], [bytes, built]);
  const { result, isStale } = useTask('diffFiles', args);
  if (!result) return <p className="empty">Comparing…</p>;
  if ('errors' in result) return <Refusal name={name} errors={result.errors} />;
  if (result.changes.length === 0)
    return <p className="empty">The content is the same as in {result.version.from}.</p>;
  return (
    <>
      <ChangeList changes={result.changes} />
      <NextVersion proposal={result.version} isStale={isStale} />
    </>
  );
}

/** What changed since the last export. That stays the one before this dialog opened, however often it downloads. */
export function ExportChanges({ built }: { built: Uint8Array }) {
  const { workspace, key } = useEditor();
  const [last, setLast] = useState<Older | 'none'>();
  const [chosen, setChosen] = useState<Older & { count: number }>();
  useEffect(() => {
    lastExport(workspace.store, key).then(
      (found) =>
        setLast(
          found
            ? { name: `the last export, ${dateAndTime(found.exportedAtMs)}`, bytes: found.bytes }
            : 'none',
        ),
      // Where storage is blocked, the save indicator says so.
      () => setLast('none'),
    );
  }, [workspace, key]);

  async function choose(file: File): Promise<void> {
    const read = await bytesOf(file).then(
      (bytes) => ({ bytes }),
      (thrown) => ({ errors: problemsOf(thrown) }),
    );
    setChosen((previous) => ({ name: file.name, count: (previous?.count ?? 0) + 1, ...read }));
  }

  const older = chosen ?? (last === 'none' ? undefined : last);
  return (
    <section className="export-changes" aria-label="What changed">
      <header>
        <h3>Changes {older && <span className="note">since {older.name}</span>}</h3>
        {chosen && last !== 'none' && (
          <button type="button" className="button small" onClick={() => setChosen(undefined)}>
            Last export
          </button>
        )}
        <button
          type="button"
          className="button small"
          onClick={() => chooseFile('.json,.zip', (file) => void choose(file))}
        >
          Compare with a pack…
        </button>
      </header>
      {!older && (
        <p className="empty">{last ? 'No earlier export in this browser to compare with.' : 'Comparing…'}</p>
      )}
      {older &&
        ('errors' in older ? (
          <Refusal {...older} />
        ) : (
          <Compared key={chosen?.count} {...older} built={built} />
        ))}
    </section>
  );
}
