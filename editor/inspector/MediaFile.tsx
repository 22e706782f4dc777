import { Upload, X } from 'lucide-react';
import { splitAddress } from '../../content/data/address.ts';
import type { KindName } from '../../content/pack/content.ts';
import { mediaIn } from '../../content/pack/media.ts';
import { kindAt } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { freeName } from '../document/item-edits.ts';
import { withFile, withoutOwnFile } from '../document/media-edits.ts';
import { IconButton } from '../ui/buttons.tsx';
import { type Editor, useEditor } from '../ui/editor-context.ts';
import { bytesOf, chooseFile, whenDecoded, stemOf } from '../ui/files.ts';
import { editorAt } from '../ui/kind-editor.ts';
import { FieldProblems, Row } from './FieldRow.tsx';
import { useField } from './use-field.ts';

/** The image or the recording of an item, with the ways to choose and to drop one. */
export function MediaFile({ address }: { address: string }) {
  const editor = useEditor();
  const files = editorAt(editor, address)!.files!;
  const key = kindAt(editor.catalogue.kinds, address).media!;
  const field = useField({ address, path: [key] });
  const file = (field.value as { file: string } | undefined)?.file;
  const { document } = editor;
  const remove = () =>
    document.commit(`Remove ${file}`, {
      ...withoutOwnFile(document.state.project, address),
      ...field.editor()(undefined),
    });
  return (
    <>
      <Row label={field.label} help={`${field.help} You can also drop a file on the editor.`}>
        <div className="with-button">
          <button
            type="button"
            className="button small grow"
            onClick={() => chooseFile(files.accept, (chosen) => void files.receive(editor, [chosen], false))}
          >
            <Upload /> {file ?? 'Choose a file…'}
          </button>
          {file && <IconButton icon={X} label={`Remove the ${field.label.toLowerCase()}`} onClick={remove} />}
        </div>
      </Row>
      <FieldProblems address={address} path={[key, 'file']} />
    </>
  );
}

/** The fields of the item with this id, once it has the file of this name. */
type WithFile = (project: Project, id: string, file: string) => object;

/**
 * Puts a file into the open item if it is of that kind, and else into a new one. Tells whether the document took it.
 * Throws a PackError, and changes nothing, if the file is bad or `decode` rejects.
 */
export async function takeMedia(
  { document, catalogue: { kinds } }: Editor,
  kind: KindName,
  file: File,
  isNew: boolean,
  decode: (bytes: Uint8Array<ArrayBuffer>) => Promise<WithFile>,
): Promise<boolean> {
  const bytes = await bytesOf(file);
  const { extension } = mediaIn(bytes, kinds[kind].media!);
  const fieldsOf = await whenDecoded(decode(bytes));
  const { project, place } = document.state;
  const fresh =
    (isNew || !place.address.startsWith(`${kind}/`)) && freeName(project, kind, stemOf(file.name));
  const address = fresh ? fresh.address : place.address;
  const stored = withFile(project, address, extension, bytes);
  const fields = fieldsOf(project, splitAddress(address).id, stored.file);
  const item = kinds[kind].schema.parse({ ...fields, ...(fresh && { name: fresh.name }) });
  return document.tryCommit(
    `Use ${file.name}`,
    { ...stored.edits, [address]: item },
    { address, selection: [] },
  );
}
