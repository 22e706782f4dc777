import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { MANIFEST, own } from '../../content/data/address.ts';
import { parsePath } from '../../content/data/path.ts';
import type { Problem } from '../../content/data/problem.ts';
import { itemAt, nameAt } from '../../content/pack/content.ts';
import { fieldAt } from '../../content/pack/format.ts';
import type { Finding } from '../../content/project/kind.ts';
import { problemsState } from '../document/problems.ts';
import { closeDialog, showDialog } from '../ui/dialog.tsx';
import { useDocument, useEditor, useKinds, useView } from '../ui/editor-context.ts';
import { fieldName } from '../ui/words.ts';
import { MendDialog } from './MendDialog.tsx';

const MOST_SHOWN = 200;

export function SeverityIcon({ severity }: Pick<Problem, 'severity'>) {
  const Icon = severity === 'error' ? CircleX : TriangleAlert;
  return <Icon className={severity} role="img" aria-hidden={false} aria-label={severity} />;
}

/** In a file that cannot be read, a field goes by its path. A check of a whole list, such as a room's rows, says enough. */
function FieldName({ problem: { item, path, file, check } }: { problem: Finding }) {
  const kinds = useKinds();
  const keys = parsePath(path);
  if (!path || (check && fieldAt(kinds, item, keys)?.type === 'list')) return null;
  return file ? <code>{path}</code> : <span className="field-name">{fieldName(kinds, item, keys)}</span>;
}

/** For a list that is taken from the project's problems, and must not pass for whole while checks are left. */
export function ProblemsSoFar({ problems, saysNone }: { problems: Finding[]; saysNone?: boolean }) {
  const isChecking = useView(problemsState, (state) => state.isChecking);
  return (
    <>
      {(problems.length > 0 || (saysNone && !isChecking)) && <ProblemList problems={problems} />}
      {isChecking && <p className="empty">Checking…</p>}
    </>
  );
}

/** Each line leads to its place: the item with the field selected, or the text of a file that cannot be read. */
export function ProblemList({ problems }: { problems: Finding[] }) {
  const { document } = useEditor();
  const project = useDocument((state) => state.project);
  if (problems.length === 0) {
    return (
      <p className="empty">
        <CircleCheck className="fine" /> No problems.
      </p>
    );
  }

  function goTo({ item, path, file }: Finding): void {
    if (own(project.kept, file)) return showDialog(<MendDialog path={file!} />);
    closeDialog();
    document.open(item, [path]);
  }

  return (
    <ul className="problems" aria-label="Problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => (
        <li key={index}>
          <button type="button" className="problem" onClick={() => goTo(problem)}>
            <SeverityIcon severity={problem.severity} />
            <strong>
              {problem.file ?? (problem.item === MANIFEST ? 'Project' : nameAt(project.items, problem.item))}
            </strong>
            <FieldName problem={problem} />
            <span>{problem.message}</span>
          </button>
          <Remedies finding={problem} />
        </li>
      ))}
      {problems.length > MOST_SHOWN && <li className="empty">and {problems.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

/** A design check's one-click fix, if it has one, and the button that mutes it for its item. */
export function Remedies({ finding: { item: address, check, fix } }: { finding: Finding }) {
  const { document } = useEditor();
  if (!check) return null;
  function mute(): void {
    const item = itemAt(document.state.project.items, address)!;
    document.commit('Mute a check', { [address]: { ...item, muted: [...(item.muted ?? []), check] } });
  }
  return (
    <span className="remedies">
      {fix && (
        <button
          type="button"
          className="button small"
          onClick={() =>
            document.commit(
              fix.label,
              { [address]: fix.apply() },
              address === document.state.place.address ? { selection: [] } : undefined,
            )
          }
        >
          {fix.label}
        </button>
      )}
      <button
        type="button"
        className="button small quiet"
        title="Silence this check for this item"
        onClick={mute}
      >
        Mute
      </button>
    </span>
  );
}
