import { type Address, splitAddress } from '../../content/data/address.ts';
import { type Path, valueAt } from '../../content/data/path.ts';
import { counted } from '../../content/data/words.ts';
import { labelOf, TYPE_LABELS } from '../../content/fields/declaration-help.ts';
import type { Plan } from '../../content/formats/import/plan.ts';
import { lookOfRoom } from '../../content/kinds/dungeons/home.ts';
import { flightsOf } from '../../content/kinds/patterns/flights.ts';
import { sizeOf } from '../../content/math/grid.ts';
import { isRecord } from '../../content/math/hash.ts';
import { itemAt, nameAt } from '../../content/pack/content.ts';
import type { Kinds } from '../../content/project/kind.ts';
import { contentOf, type Project } from '../../content/project/project.ts';
import { svgPathOf } from '../canvas/pen.ts';
import { RoomPicture } from '../kinds/rooms/RoomPicture.tsx';
import { leaders } from '../kinds/rounds/draw-waves.ts';
import { fieldName } from '../ui/words.ts';

const MOST_PICTURES = 60;
const MOST_LINES = 200;
const MOST_CHANGES = 6;

const isPictured = (address: Address): boolean => /^(rooms|patterns)\//.test(address);

function changeLines(
  kinds: Kinds,
  address: Address,
  before: unknown,
  after: unknown,
  path: Path = [],
): string[] {
  if (Array.isArray(before) && Array.isArray(after) && before.length !== after.length)
    return [`${fieldName(kinds, address, path)} ${before.length} → ${counted(after.length, 'row')}`];
  const keys = Array.isArray(after)
    ? [...after.keys()]
    : isRecord(after) && Object.keys(Object.assign({}, before, after));
  if (keys)
    return keys.flatMap((key) =>
      changeLines(kinds, address, valueAt(before, [key]), valueAt(after, [key]), [...path, key]),
    );
  const text = (value: unknown) => JSON.stringify(value) ?? 'none';
  return before === after ? [] : [`${fieldName(kinds, address, path)} ${text(before)} → ${text(after)}`];
}

function ItemPicture({ project, address, isNew }: { project: Project; address: Address; isNew: boolean }) {
  const { kind, id } = splitAddress(address);
  const { items, manifest } = project;
  const room = kind === 'rooms' ? items.rooms[id] : undefined;
  const pattern = kind === 'patterns' ? items.patterns[id] : undefined;
  const { width, height } = room ? sizeOf(room.rows) : manifest.field;
  const facts = room
    ? [`${width} × ${height}`, counted(room.markers.length, 'marker'), room.decor[0] && 'art']
    : [counted(pattern!.lanes.length, 'lane')];
  return (
    <li>
      <div className="import-picture">
        {room && (
          <RoomPicture
            layout={room}
            tiles={items.tiles}
            look={lookOfRoom(contentOf(project), id)}
            side={480}
          />
        )}
        {pattern && (
          <svg viewBox={`0 0 ${width} ${height}`} fill="none" strokeLinejoin="round" aria-hidden>
            <rect width={width} height={height} vectorEffect="non-scaling-stroke" />
            <path
              d={leaders(flightsOf(pattern, manifest.field))
                .map(({ path }) => svgPathOf(path))
                .join('')}
              stroke={pattern.color}
              strokeWidth={1.5}
              vectorEffect="non-scaling-stroke"
            />
          </svg>
        )}
      </div>
      <strong title={address}>{nameAt(items, address)}</strong>
      <span className="note">{[!isNew && 'replaces', ...facts].filter(Boolean).join(' · ')}</span>
    </li>
  );
}

/** Rooms and patterns as pictures, and anything else as a line that says what changes. */
export function Preview({ plan, before }: { plan: Plan; before: Project }) {
  const { project, created, updated, unchanged } = plan;
  const all = [...created, ...updated];
  const pictured = all.filter(isPictured).slice(0, MOST_PICTURES);
  const listed = all.filter((address) => !pictured.includes(address));
  function describe(address: Address): string {
    const old = itemAt(before.items, address);
    const { kind, id } = splitAddress(address);
    if (kind === 'kinds')
      return project.items.kinds[id]!.fields.map(
        (field) => `${labelOf(field)}: ${TYPE_LABELS[field.type].toLowerCase()}`,
      ).join(' · ');
    if (!old) return 'new';
    const changes = isPictured(address)
      ? ['replaced']
      : changeLines(project.kinds, address, old, itemAt(project.items, address));
    const more = changes.length - MOST_CHANGES;
    return [...changes.slice(0, MOST_CHANGES), ...(more > 0 ? [`and ${more} more`] : [])].join(' · ');
  }
  return (
    <section className="import-preview" aria-label="Preview" tabIndex={0}>
      {pictured[0] && (
        <ul className="import-pictures" data-single={!pictured[1] || undefined}>
          {pictured.map((address) => (
            <ItemPicture
              key={address}
              project={project}
              address={address}
              isNew={created.includes(address)}
            />
          ))}
        </ul>
      )}
      <ul className="import-lines">
        {listed.slice(0, MOST_LINES).map((address) => (
          <li key={address}>
            <strong>{nameAt(project.items, address)}</strong>
            <code>{address}</code>
            <span>{describe(address)}</span>
          </li>
        ))}
        {listed.length > MOST_LINES && <li className="note">and {listed.length - MOST_LINES} more</li>}
        {unchanged[0] && <li className="note">No change to {counted(unchanged.length, 'item')}.</li>}
      </ul>
    </section>
  );
}
