import { memo } from 'react';
import { idsOf, type KindName, nameAt } from '../../../content/pack/content.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useKinds } from '../../ui/editor-context.ts';
import { useShownKinds } from '../../ui/hidden.ts';

function Jump({ kind }: { kind: KindName }) {
  const editor = useEditor();
  const kinds = useKinds();
  const { document } = editor;
  const hasItems = useDocument(({ project }) => idsOf(project.items[kind]).length > 0);
  function openFirst(): void {
    const { items } = document.state.project;
    const addresses = Object.keys(items[kind]).map((id) => `${kind}/${id}`);
    document.open(addresses.sort((a, b) => nameAt(items, a).localeCompare(nameAt(items, b)))[0]!);
  }
  return (
    hasItems && (
      <IconButton
        icon={editor.catalogue.editors[kind].icon}
        label={`Go to ${kinds[kind].plural.toLowerCase()}`}
        onClick={openFirst}
      />
    )
  );
}

/** Every kind that the project has, in view even when one long list fills the library. */
export const KindJumps = memo(function KindJumps() {
  const shown = useShownKinds();
  return (
    <div className="jumps" role="toolbar" aria-label="Go to a kind">
      {shown.map((kind) => (
        <Jump key={kind} kind={kind} />
      ))}
    </div>
  );
});
