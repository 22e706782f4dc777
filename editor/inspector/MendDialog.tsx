import { useState } from 'react';
import { textIn } from '../../content/data/decode.ts';
import { describeProblem } from '../../content/data/problem.ts';
import { addressOf, fileOf, readItemFile } from '../../content/project/folder.ts';
import { keptAddress, valueIn } from '../document/change.ts';
import { CancelButton, closeDialog, Dialog, useCloseOnChange } from '../ui/dialog.tsx';
import { useEditor, useKinds } from '../ui/editor-context.ts';

/** The text of a file that could not be read. Once it reads, it becomes an item again. */
export function MendDialog({ path }: { path: string }) {
  const kinds = useKinds();
  const { document } = useEditor();
  const { project } = document.state;
  useCloseOnChange((state) => state.project.kept[path]);
  const [text, setText] = useState(() => textIn(project.kept[path]!.bytes));
  const [name, setName] = useState(path);

  const address = addressOf(kinds, name);
  const read = address ? readItemFile(kinds, name, address, new TextEncoder().encode(text)) : undefined;
  const isTaken = address && name !== path && (valueIn(project, address) ?? project.kept[fileOf(address)]);
  const faults = isTaken
    ? [`There is already a ${name}.`]
    : (read?.problems.map(describeProblem) ?? ['The name must be kind/id.json.']);

  function finish(label: string, item?: object): void {
    document.commit(
      label,
      { [keptAddress(path)]: undefined, ...(item && { [address!]: item }) },
      item && { address, selection: [] },
    );
    closeDialog();
  }

  const buttons = (
    <>
      <button type="button" className="button danger apart" onClick={() => finish(`Delete ${path}`)}>
        Delete the file
      </button>
      <CancelButton />
      <button type="submit" className="button primary" disabled={faults.length > 0}>
        Use this text
      </button>
    </>
  );
  return (
    <Dialog
      title="Mend a file"
      variant="wide"
      buttons={buttons}
      onSubmit={() => finish(`Mend ${path}`, read?.item)}
    >
      <p>This file could not be read, so it is kept exactly as it was.</p>
      <label className="input">
        <input
          aria-label="File name"
          title="Its place in the project: kind/id.json."
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <textarea
        aria-label="File text"
        title="The file as it is. What is still wrong with it is listed below."
        className="code"
        rows={16}
        wrap="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <ul className="faults" aria-live="polite">
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
    </Dialog>
  );
}
