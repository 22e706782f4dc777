import { withValueAt } from '../../content/data/path.ts';
import { counted } from '../../content/data/words.ts';
import { countText } from '../../content/formats/import/mapping-report.ts';
import {
  BY_VALUE,
  type LayerMapping,
  type Mapping,
  NOTHING,
  ONLY_FLOOR,
  OWN_TILE,
} from '../../content/formats/import/mapping.ts';
import { FLOOR, WALL } from '../../content/kinds/tiles/symbols.ts';
import { OUTSIDE } from '../../content/math/grid.ts';
import { markerLook, markerTypesIn } from '../kinds/rooms/marker-types.ts';
import { Options } from '../ui/buttons.tsx';
import { useDocument } from '../ui/editor-context.ts';

/** The commonest come first. Rarer ones keep their guess. */
const MOST_VALUES = 200;

type Option = readonly [value: string, label: string];

interface ChoiceProps {
  name: string;
  /** What sort of thing it is, for those who do not see the heading above it. */
  sort: string;
  count: string;
  value: string;
  options: Option[];
  onChange: (value: string) => void;
}

function Choice({ name, sort, count, value, options, onChange }: ChoiceProps) {
  return (
    <div className="mapping-row" data-unused={value === NOTHING || undefined}>
      <span title={name}>{name}</span>
      <span className="note">{count}</span>
      <select
        aria-label={`${sort} ${name}`}
        title={`What ${name} becomes in the project.`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        <Options of={options} />
        {!options.some(([each]) => each === value) && <option value={value}>Symbol {value}</option>}
      </select>
    </div>
  );
}

function LayerRows({ layer, onChange }: { layer: LayerMapping; onChange: (layer: LayerMapping) => void }) {
  const tiles = useDocument(({ project }) => project.items.tiles);
  const symbols: Option[] = [
    [NOTHING, layer.sort === 'objects' ? 'Markers' : 'No effect on play'],
    [WALL, 'Wall'],
    [FLOOR, 'Floor'],
    [ONLY_FLOOR, 'Floor; all else is wall'],
    [OUTSIDE, 'Outside the room'],
    [OWN_TILE, 'A tile of its own'],
    ...Object.entries(tiles).map(([id, { symbol, name }]): Option => [symbol, name || id]),
  ];
  return (
    <>
      <Choice
        sort="Layer"
        name={layer.path || 'Unnamed'}
        count={countText(layer)}
        value={layer.becomes}
        options={symbols.toSpliced(1, 0, [
          BY_VALUE,
          layer.sort === 'objects' ? 'Class by class…' : 'Value by value…',
        ])}
        onChange={(becomes) =>
          onChange({
            ...layer,
            becomes,
            ...(becomes !== BY_VALUE && { values: layer.values.map((value) => ({ ...value, becomes })) }),
          })
        }
      />
      {layer.becomes === BY_VALUE && (
        <div className="mapping-values" role="group" aria-label={`Values of ${layer.path}`}>
          {layer.values.slice(0, MOST_VALUES).map(({ key, label, count, becomes }, at) => (
            <Choice
              key={key}
              sort="Value"
              name={label && layer.sort !== 'objects' ? `${label} (${key})` : key || 'No class'}
              count={countText({ ...layer, count })}
              value={becomes}
              options={symbols}
              onChange={(next) => onChange(withValueAt(layer, ['values', at, 'becomes'], next))}
            />
          ))}
          {layer.values.length > MOST_VALUES && <p>and {layer.values.length - MOST_VALUES} rarer ones</p>}
        </div>
      )}
    </>
  );
}

/** A layer of points has nothing that could be cells. */
const isOffered = ({ sort, count }: LayerMapping): boolean =>
  count > 0 || sort === 'values' || sort === 'tiles';

/** What each layer and each class of object becomes. Layers are listed top first, as map editors list them. */
export function MappingRows({
  mapping,
  onChange,
}: {
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}) {
  const types = markerTypesIn(useDocument(({ project }) => project.items.rooms));
  return (
    <>
      {mapping.layers.some(isOffered) && <h3>Layers become</h3>}
      {mapping.layers
        .map(
          (layer, at) =>
            isOffered(layer) && (
              <LayerRows
                key={layer.path}
                layer={layer}
                onChange={(next) => onChange(withValueAt(mapping, ['layers', at], next))}
              />
            ),
        )
        .reverse()}
      {mapping.classes[0] && <h3>Objects become</h3>}
      {mapping.classes.slice(0, MOST_VALUES).map(({ name, count, becomes }, at) => {
        const own = name.slice(0, 200) || 'object';
        const options = types.map((type): Option => [type, markerLook(type).label]);
        if (!types.includes(own)) options.push([own, 'A marker of its own']);
        return (
          <Choice
            key={name}
            sort="Class"
            name={name || 'No class'}
            count={counted(count, 'object')}
            value={becomes}
            options={[...options, [NOTHING, 'Left out']]}
            onChange={(next) => onChange(withValueAt(mapping, ['classes', at, 'becomes'], next))}
          />
        );
      })}
    </>
  );
}
