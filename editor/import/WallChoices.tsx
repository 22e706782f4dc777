import { X } from 'lucide-react';
import type { CellChoices } from '../../content/formats/import/chosen-mapping.ts';
import type { Mapping } from '../../content/formats/import/mapping.ts';
import { Options } from '../ui/buttons.tsx';

/** Of one layer's values, classes and objects, so many are offered. The commonest come first. */
const MOST_NAMES = 100;

const ROWS = {
  walls: {
    label: 'Walls',
    help: 'Exactly the cells of what you choose here become wall.',
  },
  floor: {
    label: 'Floor',
    help: 'The cells of what you choose here become floor, and all others wall.',
  },
};

/** Each layer, and under it what it holds, as LAYER:NAME. */
function LayerOptions({ mapping }: { mapping: Mapping | undefined }) {
  return mapping?.layers
    .filter(({ count }) => count > 0)
    .toReversed()
    .map(({ path, sort, values }) => {
      const names = values.flatMap((value) =>
        value.count === 0
          ? []
          : sort === 'objects'
            ? value.names
            : sort === 'values'
              ? value.names[0]!
              : value.label || [],
      );
      return (
        <optgroup key={path} label={path || 'Unnamed'}>
          <option value={`=${path}`}>All of {path || 'it'}</option>
          <Options
            of={[...new Set(names)]
              .slice(0, MOST_NAMES)
              .map((name) => [`=${path}:${name}`, `${path}: ${name}`])}
          />
        </optgroup>
      );
    });
}

interface WallChoicesProps {
  mapping: Mapping | undefined;
  choices: CellChoices;
  onChange: (choices: CellChoices) => void;
}

/** What `--walls` and `--floor` are on the command line. */
export function WallChoices({ mapping, choices, onChange }: WallChoicesProps) {
  const isGuessed = [choices.walls ?? [], choices.floor ?? []].flat().length === 0;
  return (['walls', 'floor'] as const).map((key) => {
    const { label, help } = ROWS[key];
    const chosen = [choices[key] ?? []].flat();
    const set = (next: string[]) => onChange({ [key]: [...new Set(next)] });
    return (
      <div key={key} className="mapping-choice">
        <label className="mapping-row">
          <span>{label}</span>
          <select title={help} value="" onChange={({ target }) => set([...chosen, target.value.slice(1)])}>
            <option value="" disabled>
              {isGuessed ? 'As guessed below' : chosen.length > 0 ? 'Add more…' : 'All the rest'}
            </option>
            <LayerOptions mapping={mapping} />
          </select>
        </label>
        {chosen.length > 0 && (
          <div className="chips">
            {chosen.map((what) => (
              <button
                key={what}
                type="button"
                className="button small"
                aria-label={`Take ${what} out of the ${key}`}
                onClick={() => set(chosen.filter((each) => each !== what))}
              >
                {what || 'Unnamed'} <X />
              </button>
            ))}
          </div>
        )}
      </div>
    );
  });
}
