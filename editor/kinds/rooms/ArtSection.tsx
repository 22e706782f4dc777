import { xor } from 'es-toolkit';
import { ArrowDown, ArrowUpRight, Plus, X } from 'lucide-react';
import { own, splitAddress } from '../../../content/data/address.ts';
import type { Path } from '../../../content/data/path.ts';
import { type ArtChoice, MOST_TILESETS } from '../../../content/kinds/tiles/schema.ts';
import { FieldProblems, Row } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { useField } from '../../inspector/use-field.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { useIsHidden } from '../../ui/hidden.ts';
import { makeItem } from '../../ui/kind-editor.ts';
import { reordered } from '../../ui/lists.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { optionalGroupsOf } from './art-choice.ts';

/** The fields that this section edits. */
export const ART_KEYS = ['tilesets', 'ruleGroups'];

interface ArtSectionProps {
  address: string;
  /** Of the group that holds the fields. */
  path: Path;
  /** For a room: what its zone or board chose. It shows until the room has a list of its own. */
  inherited?: ArtChoice;
}

export function ArtSection({ address, path, inherited }: ArtSectionProps) {
  const editor = useEditor();
  const { document } = editor;
  const tilesets = useDocument(({ project }) => project.items.tilesets);
  const list = useField({ address, path: [...path, 'tilesets'] });
  const groups = useField({ address, path: [...path, 'ruleGroups'] });
  const mine = (list.value as ArtChoice['tilesets']) ?? [];
  const chosen = mine[0] ? mine : (inherited?.tilesets ?? []);
  const isInherited = !mine[0] && !!chosen[0];
  const turnedOn = (groups.value as ArtChoice['ruleGroups']) ?? [];
  const offered = [...new Set([...optionalGroupsOf(tilesets, chosen), ...turnedOn])];
  const nameOf = (id: string) => own(tilesets, id)?.name || id;
  const set = (next: typeof chosen) => list.set(next[0] && next);
  if (useIsHidden(address, [...path, 'tilesets'])) return null;

  function addNew(): void {
    makeItem(editor, 'tilesets', (made) => {
      const edits = list.editor()([...chosen, { tileset: splitAddress(made.address).id }]);
      document.commit('New tileset', { ...made.edits, ...edits }, { address: made.address, selection: [] });
    });
  }
  const entries = (): MenuEntry[] => [
    ...Object.keys(tilesets)
      .filter((id) => !chosen.some(({ tileset }) => tileset === id))
      .map((id) => ({ label: nameOf(id), choose: () => set([...chosen, { tileset: id }]) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
    { label: 'A new tileset', icon: Plus, choose: addNew },
  ];
  const aside = (
    <>
      {mine[0] && inherited?.tilesets?.[0] && (
        <button type="button" className="button small quiet dim" onClick={() => set([])}>
          Use the zone’s
        </button>
      )}
      {isInherited && <span className="note">as its zone</span>}
      <Menu entries={entries}>
        <IconButton icon={Plus} label="Add a tileset" disabled={chosen.length >= MOST_TILESETS} />
      </Menu>
    </>
  );
  return (
    <Section title="Tilesets" aside={aside}>
      {!chosen[0] && <p className="note">Add one with + to draw the walls or the floor from a sheet.</p>}
      <div className="pick-list">
        {chosen.map(({ tileset: id, seed }, at) => (
          <div key={at}>
            <button
              type="button"
              disabled={!own(tilesets, id)}
              onClick={() => document.open(`tilesets/${id}`)}
            >
              <span className="grow">{nameOf(id)}</span>
              {seed !== undefined && <span className="note">seed {seed}</span>}
              <ArrowUpRight className="note" />
            </button>
            <IconButton
              icon={ArrowDown}
              label={`Draw ${nameOf(id)} later`}
              disabled={at === chosen.length - 1}
              onClick={() => set(reordered(chosen, at, at + 1))}
            />
            <IconButton
              icon={X}
              label={`Do without ${nameOf(id)}`}
              disabled={isInherited && chosen.length === 1}
              onClick={() => set(chosen.toSpliced(at, 1))}
            />
          </div>
        ))}
      </div>
      {offered[0] && (
        <Row label={groups.label} help={groups.help}>
          <div className="chips" role="group" aria-label={groups.label}>
            {offered.map((name) => {
              const isGiven = !!inherited?.ruleGroups?.includes(name);
              const next = xor(turnedOn, [name]);
              return (
                <button
                  key={name}
                  type="button"
                  className="button small"
                  aria-pressed={isGiven || turnedOn.includes(name)}
                  disabled={isGiven && !turnedOn.includes(name)}
                  onClick={() => groups.set(next[0] && next)}
                >
                  {name}
                </button>
              );
            })}
          </div>
        </Row>
      )}
      {ART_KEYS.map((key) => (
        <FieldProblems key={key} address={address} path={[...path, key]} isWithin />
      ))}
    </Section>
  );
}
