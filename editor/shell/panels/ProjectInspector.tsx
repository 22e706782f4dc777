import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MANIFEST } from '../../../content/data/address.ts';
import { CustomFieldDialog, CustomStatDialog } from '../../inspector/declarations.tsx';
import { FieldProblems } from '../../inspector/FieldRow.tsx';
import { Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { useField } from '../../inspector/use-field.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { showDialog } from '../../ui/dialog.tsx';
import { useDocument } from '../../ui/editor-context.ts';

function Declarations({
  list,
  what,
  entries,
  dialog,
}: {
  list: string;
  what: string;
  entries: [key: string, note: string][];
  dialog: (index?: number) => ReactNode;
}) {
  const { label, help } = useField({ address: MANIFEST, path: [list] });
  return (
    <Section
      title={label}
      aside={<IconButton icon={Plus} label={`New ${what}`} onClick={() => showDialog(dialog())} />}
    >
      {entries.length === 0 && <p className="note">{help}</p>}
      <div className="pick-list">
        {entries.map(([key, note], index) => (
          <div key={index}>
            <button type="button" onClick={() => showDialog(dialog(index))}>
              <span className="grow">{key}</span>
              <span className="note">{note}</span>
            </button>
          </div>
        ))}
      </div>
      {entries.flatMap((_, index) =>
        ['key', 'on', 'kind'].map((key) => (
          <FieldProblems key={`${index} ${key}`} address={MANIFEST} path={[list, index, key]} />
        )),
      )}
    </Section>
  );
}

export function ProjectInspector() {
  const { customFields, customStats } = useDocument(({ project }) => project.manifest);
  return (
    <>
      <div className="section lead">
        <Rows address={MANIFEST} keys={['name', 'id', 'version', 'field']} />
      </div>
      <Sections address={MANIFEST} keys={['texts']} />
      <Declarations
        list="customFields"
        what="custom field"
        entries={customFields.map(({ key, on, marker, type, isList }) => [
          key,
          `${type}${isList ? 's' : ''} on ${marker ? `${marker} ` : ''}${on}`,
        ])}
        dialog={(index) => <CustomFieldDialog index={index} />}
      />
      <Declarations
        list="customStats"
        what="custom stat"
        entries={customStats.map(({ key, base }) => [key, `from ${base}`])}
        dialog={(index) => <CustomStatDialog index={index} />}
      />
      <Sections address={MANIFEST} keys={['requires']} />
    </>
  );
}
