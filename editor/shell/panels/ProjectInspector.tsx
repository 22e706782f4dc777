import { MANIFEST } from '../../../content/data/address.ts';
import { CustomFieldDialog, Declarations } from '../../inspector/declarations.tsx';
import { Rows, Sections } from '../../inspector/Fields.tsx';
import { useDocument, useEditor } from '../../ui/editor-context.ts';

export function ProjectInspector() {
  const { customFields } = useDocument(({ project }) => project.manifest);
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
      {Object.entries(useEditor().catalogue.editors).map(
        ([kind, { ProjectSection }]) => ProjectSection && <ProjectSection key={kind} />,
      )}
      <Sections address={MANIFEST} keys={['requires']} />
    </>
  );
}
