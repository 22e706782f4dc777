import { ArrowLeft } from 'lucide-react';
import { own } from '../../../content/data/address.ts';
import { withValueAt } from '../../../content/data/path.ts';
import type { Tileset } from '../../../content/kinds/tilesets/schema.ts';
import { contentOf } from '../../../content/project/project.ts';
import { FieldProblems, FieldRow, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import type { Adjust } from '../../inspector/use-field.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { withTileset } from '../rooms/art-choice.ts';
import { sourceKey } from '../rooms/DrawnBy.tsx';
import { GridRows } from '../sprites/GridRows.tsx';
import { useTilesetScene } from './kit.ts';
import { CaseSections, GroupSection, RuleSections } from './PartSections.tsx';
import { withUsualCases } from './sheet-files.ts';
import { SymbolsRow } from './SymbolChips.tsx';

function ZoneChips({ id }: { id: string }) {
  const { document } = useEditor();
  const dungeons = useDocument(({ project }) => project.items.dungeons);
  const chips = Object.entries(dungeons).flatMap(([dungeonId, dungeon]) =>
    dungeon.zones.map(({ name, id: zoneId, tilesets = [] }, at) => {
      const isTaken = tilesets.some(({ tileset }) => tileset === id);
      function toggle(): void {
        const next = isTaken
          ? tilesets.filter(({ tileset }) => tileset !== id)
          : withTileset(contentOf(document.state.project).tilesets, tilesets, id);
        document.tryCommit('Change zones', {
          [`dungeons/${dungeonId}`]: withValueAt(dungeon, ['zones', at, 'tilesets'], next[0] && next),
        });
      }
      return (
        <button
          key={`${dungeonId} ${at}`}
          type="button"
          className="button small"
          aria-pressed={isTaken}
          onClick={toggle}
        >
          {name || zoneId}
        </button>
      );
    }),
  );
  if (!chips[0]) return null;
  return (
    <Row
      label="Zones"
      help="The zones whose rooms it draws. A room or a board chooses its tilesets in its own inspector."
    >
      <div className="chips" role="group" aria-label="Zones">
        {chips}
      </div>
    </Row>
  );
}

function Whole({ address, id }: ItemProps) {
  const { document } = useEditor();
  const { tileset, sprite } = useTilesetScene();
  const isOurs = useDocument(({ project }) => !!own(project.items.sprites, tileset.sprite));
  const afresh: Adjust = (edited) =>
    withUsualCases(
      edited as Tileset,
      own(contentOf(document.state.project).sprites, (edited as Tileset).sprite),
    );
  return (
    <>
      <div className="section lead">
        <FieldRow address={address} path={['sprite']} />
        <FieldRow address={address} path={['layout']} adjust={afresh} />
        <FieldProblems address={address} path={['cases']} isWithin />
        <SymbolsRow
          address={address}
          path={['cells']}
          help="The cells whose plain look it replaces. A floor's tileset lies lowest, and runs on under tiles."
        />
        <ZoneChips id={id} />
      </div>
      {isOurs && sprite?.image && !sprite.image.cells[0] && (
        <Section title="Slicing">
          <GridRows id={tileset.sprite!} />
        </Section>
      )}
      <Section title="Edges" unfolded={false}>
        <SymbolsRow address={address} path={['joins']} help="Other cells toward which it shows no edge." />
        <SymbolsRow
          address={address}
          path={['outside']}
          help="What it sees where no room lies. With none, it shows an edge there."
          isSingle
        />
      </Section>
      <Section title="Layer" unfolded={false}>
        <Rows
          address={address}
          keys={['isAbove', 'opacity', 'offsetX', 'offsetY', 'cellPixels', 'yieldsTo']}
        />
      </Section>
    </>
  );
}

export function TilesetInspector(item: ItemProps) {
  const { document } = useEditor();
  const scene = useTilesetScene();
  const { serves, group, rule } = scene;
  if (serves === undefined && group === undefined) return <Whole {...item} />;
  return (
    <>
      <div className="section lead">
        <button type="button" className="button small quiet back" onClick={() => document.select([])}>
          <ArrowLeft /> The whole tileset
        </button>
      </div>
      {serves !== undefined ? (
        <CaseSections scene={scene} serves={serves} />
      ) : rule ? (
        <RuleSections key={sourceKey(rule)} scene={scene} at={rule} />
      ) : (
        <GroupSection scene={scene} group={group!} />
      )}
    </>
  );
}
