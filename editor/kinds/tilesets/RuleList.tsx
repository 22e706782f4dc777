// A tileset's rules in the order in which they are tried.

import { ArrowRight, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { decorCells } from '../../../content/kinds/rooms/decor.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import type { TileRule } from '../../../content/kinds/tilesets/schema.ts';
import { menuOf } from '../../actions/action.tsx';
import { useEditor, useProblems, useView } from '../../ui/editor-context.ts';
import { RightClickMenu } from '../../ui/menu.tsx';
import { ruleName, sourceKey } from '../rooms/DrawnBy.tsx';
import { StampPicture } from '../sprites/StampPicture.tsx';
import { ruleMenu } from './actions.ts';
import { kitState, pointedState, type TilesetScene } from './kit.ts';
import { reachOfRule } from './rule-edits.ts';
import { RulePicture } from './RulePicture.tsx';

function summaryOf({ isOff, chance, noise, every, variants, onMatch }: TileRule): string {
  return [
    isOff && 'off',
    chance < 100 && `${chance}%`,
    noise && 'in patches',
    every.columns * every.rows > 1 && `every ${every.columns} × ${every.rows}`,
    variants.length > 1 && `${variants.length} variants`,
    onMatch === 'go-on' && 'goes on',
  ]
    .filter(Boolean)
    .join(' · ');
}

interface RuleRowProps {
  rule: TileRule;
  name: string;
  ruleKey: string;
  sprite: Sprite | undefined;
  isSelected: boolean;
  hasProblem: boolean;
}

const RuleRow = memo(function RuleRow({ rule, name, ruleKey, sprite, isSelected, hasProblem }: RuleRowProps) {
  const { document } = useEditor();
  const isPointed = useView(pointedState, ({ keys }) => keys.includes(ruleKey));
  const isTarget = useView(kitState, ({ dropKey }) => dropKey === ruleKey);
  const select = () => document.select([ruleKey]);
  return (
    <button
      type="button"
      className="rule-row"
      aria-pressed={isSelected}
      data-key={ruleKey}
      data-off={rule.isOff || undefined}
      data-lit={isPointed || isTarget || undefined}
      onClick={select}
      onContextMenu={select}
    >
      <RulePicture when={rule.when} reach={reachOfRule(rule)} />
      <ArrowRight className="note" />
      <StampPicture sprite={sprite} cells={decorCells(rule.variants[0]?.rows ?? [])} />
      <span className="grow">
        {name}
        <small className="note">{summaryOf(rule)}</small>
      </span>
      {hasProblem && <TriangleAlert className="warning" aria-label="Has a problem" />}
    </button>
  );
});

export function RuleList({ scene }: { scene: TilesetScene }) {
  const editor = useEditor();
  const { address, tileset, sprite } = scene;
  const faulty = useProblems().flatMap(({ item, path }) => (item === address ? path : []));
  if (!tileset.groups[0])
    return (
      <p className="note">
        A rule draws frames wherever the cells look like its picture: moss in corners, a torch on every third
        wall. Choose frames on the sheet below, and add one.
      </p>
    );
  return (
    <RightClickMenu entries={menuOf(ruleMenu, editor)}>
      <div className="rule-list">
        {tileset.groups.map(({ name, isOptional, rules }, group) => (
          <div key={group} role="group" aria-label={name || 'Rules'}>
            <button
              type="button"
              className="rule-group"
              aria-pressed={group === scene.group && !scene.rule}
              onClick={() => editor.document.select([`groups[${group}]`])}
            >
              {name || 'Rules'} {isOptional && <span className="note">optional</span>}
            </button>
            {rules.map((rule, at) => {
              const key = sourceKey({ group, rule: at });
              return (
                <RuleRow
                  key={at}
                  rule={rule}
                  name={ruleName(tileset, group, at)}
                  ruleKey={key}
                  sprite={sprite}
                  isSelected={group === scene.group && at === scene.rule?.rule}
                  hasProblem={faulty.some((path) => path.startsWith(key))}
                />
              );
            })}
          </div>
        ))}
      </div>
    </RightClickMenu>
  );
}
