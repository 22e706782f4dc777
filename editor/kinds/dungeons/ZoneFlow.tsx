import { Dices, Workflow } from 'lucide-react';
import { nameAt } from '../../../content/pack/content.ts';
import { newItem } from '../../document/item-edits.ts';
import { FieldRow } from '../../inspector/FieldRow.tsx';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { flowOfZone } from './zone-flow.ts';

const FLOW_KINDS = ['flows', 'tables'] as const;

/** A zone's flow, and the way to the next step: from a chain to a flow, and from one flow to a table of them. */
export function ZoneFlow({ address, id, index }: ItemProps & { index: number }) {
  const { document } = useEditor();
  const content = useContent();
  const dungeon = content.dungeons[id]!;
  const zone = dungeon.zones[index]!;
  const name = zone.name || zone.id;

  function take(label: string, made: { address: string; item: object }): void {
    const zones = dungeon.zones.with(index, { ...zone, flow: made.address });
    document.commit(
      label,
      { [address]: { ...dungeon, zones }, [made.address]: made.item },
      { address: made.address, selection: [] },
    );
  }
  const convert = () =>
    take(
      'Make a flow from a zone',
      newItem(
        document.state.project,
        'flows',
        `${name} flow`,
        flowOfZone(content.rooms, dungeon.zones, index),
      ),
    );
  const tabulate = () =>
    take(
      'Make a table of flows',
      newItem(document.state.project, 'tables', `${name} flows`, {
        entries: [{ item: zone.flow, weight: 1 }],
      }),
    );

  return (
    <>
      <FieldRow address={address} path={['zones', index, 'flow']} kinds={FLOW_KINDS} />
      <div className="zone-flow">
        {!zone.flow && (
          <button type="button" className="button small" onClick={convert}>
            <Workflow /> Make a flow from this zone
          </button>
        )}
        {zone.flow?.startsWith('flows/') && (
          <button
            type="button"
            className="button small"
            title={`Makes a table that holds ${nameAt(content, zone.flow)}. Each seed picks one of its rows.`}
            onClick={tabulate}
          >
            <Dices /> Pick among several flows
          </button>
        )}
      </div>
    </>
  );
}
