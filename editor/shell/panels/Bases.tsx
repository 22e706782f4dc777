// An add-on's base: loading it in the project's settings, and saying which items are its.

import { Trash2 } from 'lucide-react';
import type { Address } from '../../../content/data/address.ts';
import { describeProblem, problemsOf } from '../../../content/data/problem.ts';
import { basesOf, isInBase } from '../../../content/project/add-on.ts';
import { isLent } from '../../../content/project/project.ts';
import { withBaseFrom } from '../../document/base-edits.ts';
import { keptAddress } from '../../document/change.ts';
import { Section } from '../../inspector/Section.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { bytesOf, chooseFile } from '../../ui/files.ts';
import { notify } from '../../ui/notices.tsx';

export function BasesSection() {
  const { document } = useEditor();
  const bases = basesOf(useDocument(({ project }) => project));
  async function load(file: File): Promise<void> {
    try {
      const bytes = await bytesOf(file);
      document.commit('Load a base pack', withBaseFrom(document.state.project, bytes));
    } catch (thrown) {
      notify(describeProblem({ ...problemsOf(thrown)[0]!, file: file.name }));
    }
  }
  return (
    <Section title="Base packs">
      {bases.length === 0 && (
        <p className="note">
          For an add-on: load the pack that it adds to, to use its items and to play-test.
        </p>
      )}
      {bases.map(({ path, pack }) => (
        <div key={path} className="with-button">
          <span className="grow">
            {pack ? `${pack.name || pack.id} ${pack.version}` : `${path} cannot be read`}
          </span>
          <IconButton
            icon={Trash2}
            label={`Unload ${pack?.id ?? path}`}
            onClick={() => document.commit('Unload a base pack', { [keptAddress(path)]: undefined })}
          />
        </div>
      ))}
      <button
        type="button"
        className="button small"
        onClick={() => chooseFile('.json,.zip', (file) => void load(file))}
      >
        Load a base pack…
      </button>
    </Section>
  );
}

export function BaseBanner({ address }: { address: Address }) {
  const { document } = useEditor();
  const isShared = useDocument(({ project }) => isInBase(project, address));
  const isReadOnly = useDocument(({ project }) => isLent(project, address));
  if (!isShared) return null;
  if (!isReadOnly) return <p className="banner">It replaces the base pack’s. Delete it to get that back.</p>;
  return (
    <p className="banner">
      It is the base pack’s, and read-only.{' '}
      <button type="button" className="button small" onClick={() => document.replaceBaseItem(address)}>
        Replace in this add-on
      </button>
    </p>
  );
}
