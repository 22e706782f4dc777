import { MANIFEST } from '../../../content/data/address.ts';
import { withValueAt } from '../../../content/data/path.ts';
import { counted } from '../../../content/data/words.ts';
import { STATS } from '../../../content/kinds/upgrades/schema.ts';
import { type CustomStat, customStatSchema } from '../../../content/pack/manifest.ts';
import type { Project } from '../../../content/project/project.ts';
import type { Edits } from '../../document/change.ts';
import { DeclarationForm, Declarations, useDraft } from '../../inspector/declarations.tsx';
import { useDocument, useEditor } from '../../ui/editor-context.ts';

/** Puts a stat at a place in the list, or removes the one there. Upgrades follow a new key, and lose their changes to a stat that is removed. */
export function declareStat(
  { manifest, items }: Project,
  index: number,
  stat: CustomStat | undefined,
): Edits {
  const old = manifest.customStats[index]?.key;
  const upgrades = Object.entries(items.upgrades).map(([id, upgrade]) => [
    `upgrades/${id}`,
    {
      ...upgrade,
      changes: upgrade.changes.flatMap((change) =>
        change.stat === old ? (stat ? { ...change, stat: stat.key } : []) : change,
      ),
    },
  ]);
  return {
    ...(Object.fromEntries(upgrades) as Edits),
    [MANIFEST]: withValueAt(manifest, ['customStats', index], stat),
  };
}

function CustomStatDialog({ index }: { index?: number }) {
  const { project } = useEditor().document.state;
  const { customStats } = project.manifest;
  const old = customStats[index ?? -1];
  const { draft, row, keyFault } = useDraft(
    'customStats',
    old ?? { ...customStatSchema.parse({ key: 'a' }), key: '' },
  );
  const taken = [...STATS, ...customStats.filter((other) => other !== old).map(({ key }) => key)];
  const changes = Object.values(project.items.upgrades).flatMap((upgrade) =>
    upgrade.changes.filter(({ stat }) => stat === old?.key),
  );
  return (
    <DeclarationForm
      what="custom stat"
      isNew={!old}
      fault={keyFault || (taken.includes(draft.key) && 'There is already a stat with that key.')}
      uses={changes.length > 0 ? counted(changes.length, 'change') : ''}
      edits={(isKept) => declareStat(project, index ?? customStats.length, isKept ? draft : undefined)}
    >
      {row('key')}
      {row('label')}
      {row('base')}
    </DeclarationForm>
  );
}

export const CustomStats = () => (
  <Declarations
    list="customStats"
    what="custom stat"
    entries={useDocument(({ project }) => project.manifest.customStats).map(({ key, base }) => [
      key,
      `from ${base}`,
    ])}
    dialog={(index) => <CustomStatDialog index={index} />}
  />
);
