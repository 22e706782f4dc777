import { describeProblem, isError, type Problem, problemsOf } from '../../content/data/problem.ts';
import { closeDialog, Dialog, showDialog } from './dialog.tsx';

function RefusalDialog({ name, problems }: { name: string; problems: Problem[] }) {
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

/** Shows why a file is refused, by its name. */
export async function reading(file: File, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    showDialog(<RefusalDialog name={file.name} problems={problemsOf(thrown)} />);
  }
}
