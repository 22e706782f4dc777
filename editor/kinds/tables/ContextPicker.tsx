import { ChevronDown } from 'lucide-react';
import { own } from '../../../content/data/address.ts';
import type { TableContext } from '../../../content/kinds/tables/tables.ts';
import { type Content, nameAt } from '../../../content/pack/content.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { Select } from '../../ui/buttons.tsx';
import { Menu } from '../../ui/menu.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { tablesIn } from './rows.ts';

const ANY_NUMBER = { min: -1e9, max: 1e9, unit: '', whole: false };
/** Any more have no control, and count as 0. */
const MOST_VARIABLES = 100;

interface ContextPickerProps {
  content: Content;
  id: string;
  context: TableContext;
  onChange: (context: TableContext) => void;
}

/** A control for each thing that this table's conditions ask about, and none for the rest. */
export function ContextPicker({ content, id, context, onChange }: ContextPickerProps) {
  const conditions = Object.values(tablesIn(content, id)).flatMap(({ entries }) =>
    entries.map(({ when }) => when),
  );
  const named = (...keys: ('zone' | 'variable' | 'holding' | 'lacking')[]) => [
    ...new Set(conditions.flatMap((when) => keys.flatMap((key) => when[key] || []))),
  ];
  const [zones, upgrades] = [named('zone'), named('holding', 'lacking')];
  const isHeld = (upgrade: string) => !!own(context.upgrades, upgrade);
  const nameOf = (upgrade: string) => nameAt(content, `upgrades/${upgrade}`);
  return (
    <>
      {zones.length > 0 && (
        <Row label="In zone" help="The zone that these odds are for.">
          <Select
            aria-label="Odds in zone"
            value={context.zone ?? ''}
            onChange={({ target }) => onChange({ ...context, zone: target.value })}
          >
            <option value="">Any other</option>
            {zones.map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </Select>
        </Row>
      )}
      {upgrades.length > 0 && (
        <Row label="Holding" help="The upgrades that the player has, one of each.">
          <Menu
            entries={() =>
              upgrades.map((each) => ({
                label: nameOf(each),
                checked: isHeld(each),
                choose: () =>
                  onChange({ ...context, upgrades: { ...context.upgrades, [each]: Number(!isHeld(each)) } }),
              }))
            }
          >
            <button type="button" className="input as-select" aria-label="Odds when holding">
              <span className="grow">{upgrades.filter(isHeld).map(nameOf).join(', ') || 'None'}</span>
              <ChevronDown />
            </button>
          </Menu>
        </Row>
      )}
      {named('variable')
        .slice(0, MOST_VARIABLES)
        .map((name) => (
          <Row key={name} label={name} help="A variable that your own game passes in.">
            <NumberInput
              label={`Odds with ${name}`}
              value={Number(own(context.variables, name) ?? 0)}
              range={ANY_NUMBER}
              onChange={(value) =>
                onChange({ ...context, variables: { ...context.variables, [name]: value } })
              }
            />
          </Row>
        ))}
    </>
  );
}
