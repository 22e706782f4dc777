import { describeKeys } from '../actions/keys.ts';
import { projectName } from '../storage/autosave.ts';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { useHint } from '../ui/notices.tsx';
import { createActions } from './panels/item-actions.tsx';

/** Stands in for the canvas while the project's settings are open, which is also how an empty project starts. */
export function ProjectView() {
  const editor = useEditor();
  const name = useDocument(({ project }) => projectName(project));
  useHint(
    `${describeKeys('Mod+K')} lists every command · drop a pack, a map, a spreadsheet or an SVG anywhere`,
  );
  return (
    <div className="showcase">
      <h2>{name}</h2>
      <p className="note">Add only what your game needs. Every kind is optional.</p>
      <div className="cards">
        {createActions(editor.catalogue).map((action, index) => (
          <button key={action.label} type="button" onClick={() => action.run(editor)}>
            <strong>
              {action.icon && <action.icon />} {action.label}
            </strong>
            <span>{Object.values(editor.catalogue.kinds)[index]!.summary}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
