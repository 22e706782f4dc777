import { diffLines } from 'diff';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { textIn } from '../../../content/data/decode.ts';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { useEditor } from '../../ui/editor-context.ts';

/** Files that differ in more lines than this are shown whole, with nothing marked. */
const MOST_EDITS = 2000;

const textOf = (bytes: Uint8Array | undefined): string =>
  bytes ? textIn(bytes).replaceAll('\r\n', '\n') : '';

/** Both versions of the first file that changed in two places. */
export function ConflictDialog() {
  const { ledger } = useEditor().autosave;
  const [conflict, ...more] = useStore(ledger.conflicts);
  useEffect(() => {
    if (!conflict) closeDialog();
  }, [conflict]);
  if (!conflict) return null;

  const { path, theirs } = conflict;
  const mine = ledger.mine(path);
  const parts = diffLines(textOf(mine), textOf(theirs), { maxEditLength: MOST_EDITS });
  const sides = [
    { winner: 'mine', title: 'Your edit', choice: 'Keep mine', bytes: mine, other: 'added' },
    {
      winner: 'theirs',
      title: 'Changed outside',
      choice: 'Take the outside one',
      bytes: theirs,
      other: 'removed',
    },
  ] as const;
  return (
    <Dialog key={path} title={`${path} changed in two places`} variant="widest">
      <div className="versions">
        {sides.map(({ winner, title, choice, bytes, other }) => (
          <section key={winner} aria-label={title}>
            <strong>{title}</strong>
            <pre
              className="code"
              tabIndex={0}
              ref={(element) => element?.querySelector('mark')?.scrollIntoView({ block: 'center' })}
            >
              {!bytes && <mark>The file is deleted.</mark>}
              {parts?.map(
                (part, index) =>
                  !part[other] &&
                  (part.added || part.removed ? <mark key={index}>{part.value}</mark> : part.value),
              ) ?? textOf(bytes)}
            </pre>
            <button type="button" className="button" onClick={() => ledger.resolve(path, winner)}>
              {choice}
            </button>
          </section>
        ))}
      </div>
      <p>
        {more.length > 0 && `${more.length} more after this one. `}Whichever you choose, undo gives the other.
      </p>
    </Dialog>
  );
}
