import { Upload, X } from 'lucide-react';
import { splitAddress } from '../../content/data/address.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { type MediaKind, withoutOwnFile } from '../document/media-edits.ts';
import { chooseMedia } from '../shell/projects/open-file.tsx';
import { IconButton } from '../ui/buttons.tsx';
import { useEditor } from '../ui/editor-context.ts';
import { FieldProblems, Row } from './FieldRow.tsx';
import { useField } from './use-field.ts';

/** The image or the recording of an item, with the ways to choose and to drop one. */
export function MediaFile({ address }: { address: string }) {
  const editor = useEditor();
  const kind = splitAddress(address).kind as MediaKind;
  const key = builtInKinds[kind].media!;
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
          <button type="button" className="button small grow" onClick={() => chooseMedia(editor, kind)}>
            <Upload /> {file ?? 'Choose a file…'}
          </button>
          {file && <IconButton icon={X} label={`Remove the ${field.label.toLowerCase()}`} onClick={remove} />}
        </div>
      </Row>
      <FieldProblems address={address} path={[key, 'file']} />
    </>
  );
}
