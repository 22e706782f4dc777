import { describeProblem, isError, type Problem } from '../../../content/data/problem.ts';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';

export function RefusalDialog({ name, problems }: { name: string; problems: Problem[] }) {
  return (
    <Dialog
      title={`${name} cannot be opened`}
      variant="wide"
      buttons={
        <button type="button" className="button primary" onClick={closeDialog}>
          OK
        </button>
      }
    >
      <div role="alert">
        <ul className="faults">
          {problems
            .filter(isError)
            .slice(0, 50)
            .map((problem, index) => (
              <li key={index}>{describeProblem({ file: name, ...problem })}</li>
            ))}
        </ul>
      </div>
      <p>Your open project is unchanged.</p>
    </Dialog>
  );
}
