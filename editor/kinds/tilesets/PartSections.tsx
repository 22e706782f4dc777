// The inspector of a tileset's selected case, group or rule.

import { Ellipsis, Maximize2, Plus } from 'lucide-react';
import { useState } from 'react';
import type { Path } from '../../../content/data/path.ts';
import { decorCells } from '../../../content/kinds/rooms/decor.ts';
import { RULE_LIMITS } from '../../../content/kinds/tilesets/schema.ts';
import { menuOf } from '../../actions/action.tsx';
import { FieldProblems, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useEditor, useView } from '../../ui/editor-context.ts';
import { Menu } from '../../ui/menu.tsx';
import { ruleName, sourceKey } from '../rooms/DrawnBy.tsx';
import { VariantList, type VariantListProps } from '../sprites/VariantList.tsx';
import { ruleMenu } from './actions.ts';
import { caseWords, framesOfCase, withCaseFrames } from './cases.ts';
import { change, changeRule, giveFrames, kitState, type TilesetScene } from './kit.ts';
import { nextDemand, reachOfRule, ruleAt, type RulePlace, withDemand } from './rule-edits.ts';
import { RulePicture } from './RulePicture.tsx';
import { SymbolChips, SymbolsRow, toggled } from './SymbolChips.tsx';

type VariantsProps<Variant> = Omit<VariantListProps<Variant>, 'sprite'> & {
  scene: TilesetScene;
  partKey: string;
};

function Variants<Variant extends { weight: number }>({ scene, partKey, ...list }: VariantsProps<Variant>) {
  const { document } = useEditor();
  const add = (
    <IconButton
      icon={Plus}
      label="Add the frames chosen on the sheet"
      onClick={() => giveFrames(document, partKey, true)}
    />
  );
  return (
    <Section title="Draws" aside={add}>
      {!list.variants[0] && <p className="note">Nothing yet. Drag frames to it from the sheet.</p>}
      <VariantList sprite={scene.sprite} {...list} />
    </Section>
  );
}

export function CaseSections({ scene, serves }: { scene: TilesetScene; serves: number }) {
  const { document } = useEditor();
  const { tileset } = scene;
  return (
    <>
      <Section title={`Case ${serves}`}>
        <p className="note">{caseWords(tileset.layout, serves)}.</p>
      </Section>
      <Variants
        scene={scene}
        partKey={sourceKey({ case: serves })}
        variants={framesOfCase(tileset, serves)}
        cellsOf={(frame) => [{ ...frame, x: 0, y: 0 }]}
        onChange={(label, frames) =>
          change(document, label, withCaseFrames(tileset, serves, frames), sourceKey({ case: serves }))
        }
      />
    </>
  );
}

function PartMenu({ label }: { label: string }) {
  return (
    <Menu entries={menuOf(ruleMenu, useEditor())}>
      <IconButton icon={Ellipsis} label={label} />
    </Menu>
  );
}

export const GroupSection = ({ scene, group }: { scene: TilesetScene; group: number }) => (
  <Section title="Group of rules" aside={<PartMenu label="More for this group" />}>
    <Rows address={scene.address} path={['groups', group]} />
  </Section>
);

export function RuleSections({ scene, at }: { scene: TilesetScene; at: RulePlace }) {
  const { document } = useEditor();
  const { address, tileset } = scene;
  const rule = ruleAt(tileset, at);
  const path: Path = ['groups', at.group, 'rules', at.rule];
  const symbols = useView(kitState, (kit) => kit.symbols);
  const [wanted, setWanted] = useState(1);
  const reach = Math.max(wanted, reachOfRule(rule));
  const isRestricted = !!rule.noise || rule.every.columns * rule.every.rows > 1;
  const wider = (
    <IconButton
      icon={Maximize2}
      label="Look further"
      disabled={reach === RULE_LIMITS.reach}
      onClick={() => setWanted(reach + 1)}
    />
  );
  return (
    <>
      <Section
        title={ruleName(tileset, at.group, at.rule)}
        label="Rule"
        aside={<PartMenu label="More for this rule" />}
      >
        <FieldProblems address={address} path={path} />
        <Rows address={address} path={path} keys={['name', 'chance', 'onMatch', 'isOff']} />
      </Section>
      <Section title="When" aside={wider}>
        <SymbolChips
          label="A click asks for"
          symbols={symbols}
          onChoose={(symbol, adds) =>
            document.view(kitState).setState({ symbols: (adds && toggled(symbols, symbol)) || symbol })
          }
        />
        <RulePicture
          when={rule.when}
          reach={reach}
          onChoose={(cell) =>
            changeRule(document, 'Change a rule', at, {
              when: withDemand(rule.when, cell, nextDemand(rule.when, cell, symbols)),
            })
          }
        />
        <p className="note">
          Click a cell once for “must be”, and again for “must not be”. Shift chooses several kinds.
        </p>
        <Rows address={address} path={path} keys={['flipX', 'flipY']} />
      </Section>
      <FieldProblems address={address} path={[...path, 'variants']} />
      <Variants
        scene={scene}
        partKey={sourceKey(at)}
        variants={rule.variants}
        cellsOf={({ rows }) => decorCells(rows)}
        onChange={(label, variants) => changeRule(document, label, at, { variants })}
        more={(index) =>
          decorCells(rule.variants[index]!.rows).length > 1 && (
            <Rows address={address} path={[...path, 'variants', index]} keys={['x', 'y']} />
          )
        }
      />
      <Section title="Patches and every nth cell" unfolded={isRestricted}>
        <Row label="In patches" help="Whether noise keeps it to patches.">
          <input
            type="checkbox"
            aria-label="In patches"
            title="Whether noise keeps it to patches."
            checked={!!rule.noise}
            onChange={({ target }) =>
              changeRule(document, 'Change noise', at, {
                noise: target.checked ? { size: 5, cover: 50, seed: 0 } : undefined,
              })
            }
          />
        </Row>
        {rule.noise && <Rows address={address} path={[...path, 'noise']} />}
        <Rows address={address} path={[...path, 'every']} />
      </Section>
      <Section title="Shifts and edges" unfolded={false}>
        <Rows address={address} path={path} keys={['offsetX', 'offsetY', 'opacity', 'mayOverlap']} />
        <SymbolsRow
          address={address}
          path={[...path, 'outside']}
          help="What it sees where no room lies. With none, it does not match if it looks there."
          isSingle
        />
      </Section>
    </>
  );
}
