// A kind's fields with their words, whether its schema describes them or the project does.

import { own } from '../../content/data/address.ts';
import { capitalised } from '../../content/data/words.ts';
import { helpOf } from '../../content/fields/declaration-help.ts';
import type { Field } from '../../content/fields/fields.ts';
import { type AnyHelp, commonHelp, type FieldHelp } from '../../content/fields/help.ts';
import { customPartsOf, fieldFor } from '../../content/pack/declared.ts';
import { rootField } from '../../content/pack/format.ts';
import { kindAt } from '../../content/project/kind.ts';
import { manifestOf, type Project } from '../../content/project/project.ts';

export interface FieldNode {
  /** The way from the item to it, without the numbers of lists' entries. */
  keys: readonly string[];
  field: Field;
  label: string;
  help: string;
  /** The labels of a choice's options. */
  options: Record<string, string>;
  /** The fields of a group, or of the entries of a list of groups. */
  inside: FieldNode[];
  /** For a custom field that only entries of one type have. */
  onlyOn?: string;
}

/** A list whose entries are groups. Each has a sheet of its own. */
export const hasEntries = ({ field }: FieldNode): boolean =>
  field.type === 'list' && field.of.type === 'group';

/** Without the muted checks, and the file of an image or a sound. */
export function fieldTree(project: Project, kind: string): FieldNode[] {
  const [{ kinds }, manifest] = [project, manifestOf(project)];
  const { help, media, customParts } = kindAt(kinds, kind);

  function nodeOf(keys: string[], field: Field, words: FieldHelp | undefined): FieldNode {
    const [label = capitalised(keys.at(-1)!), text = '', inner = {}] = words ?? [];
    const group = field.type === 'list' ? field.of : field;
    const inside = nodesIn(keys, group, inner as AnyHelp);
    return { keys, field, label, help: text, options: inner as Record<string, string>, inside };
  }

  function customNodes(keys: string[]): FieldNode[] {
    const list = keys.join('.');
    // An own kind may be named like a list that takes custom fields.
    const isHolder = list ? customParts?.includes(list) : !customPartsOf(kinds).includes(kind);
    return manifest.customFields
      .filter(({ on }) => isHolder && on === (list || kind))
      .map((declared) => ({
        ...nodeOf([...keys, 'custom', declared.key], fieldFor(declared), helpOf(declared, 'custom.')),
        onlyOn: list ? declared.marker : '',
      }));
  }

  function nodesIn(keys: string[], group: Field, words: AnyHelp): FieldNode[] {
    return Object.entries(group.type === 'group' ? group.fields : {}).flatMap(([key, field]) => {
      if (keys.length === 0 && (key === 'muted' || key === media)) return [];
      return field.type === 'custom' ? customNodes(keys) : nodeOf([...keys, key], field, own(words, key));
    });
  }

  return nodesIn([], rootField(kinds, kind), { ...commonHelp, ...help });
}

/** Each node before those inside it. */
export const allNodes = (nodes: readonly FieldNode[]): FieldNode[] =>
  nodes.flatMap((node) => [node, ...allNodes(node.inside)]);
