import { nameIn } from '../../diff/values.ts';
import { figure } from '../../diff/words.ts';
import type { Content } from '../../pack/content.ts';
import type { Describer } from '../../project/describer.ts';
import type { Board, SpawnRule } from './schema.ts';

function sentenceOf(rule: SpawnRule, content: Content): string {
  const { region, cap } = rule;
  const what = `${rule.count} ${nameIn(content, `pickups/${rule.pickup}`)}`;
  const eaten = rule.of && nameIn(content, `pickups/${rule.of}`);
  const wordings: Record<SpawnRule['when'], string> = {
    keep: `keep ${what}`,
    every: `every ${rule.every} ${eaten ?? 'of anything'} eaten by ${rule.by === 'each' ? 'one snake' : 'anyone'}, spawn ${what}`,
    timer: `every ${figure(rule.seconds)} s, spawn ${what}`,
    chance: `for ${figure(rule.chance)}% of ${eaten ?? 'anything'} eaten, spawn ${what}`,
  };
  const where = region ? ` in ${region.width} × ${region.height} cells at ${region.x}, ${region.y}` : '';
  return `“${wordings[rule.when]}${where}${cap > 0 ? `, up to ${cap} at a time` : ''}”`;
}

export const boardDescriber: Describer<Board> = {
  lists: { rules: { key: (rule: SpawnRule) => rule.pickup, readsWhole: true, summary: sentenceOf } },
};
