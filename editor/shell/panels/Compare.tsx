import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { splitAddress } from '../../../content/data/address.ts';
import { type Path, valueAt } from '../../../content/data/path.ts';
import { isRecord } from '../../../content/math/hash.ts';
import type { Item, KindName } from '../../../content/pack/content.ts';
import { fieldHelpAt } from '../../../content/project/kind.ts';
import { FieldControl } from '../../inspector/FieldRow.tsx';
import { useDocument, useEditor, useKinds } from '../../ui/editor-context.ts';
import { editorAt } from '../../ui/kind-editor.ts';

const PAGE = 100;

/** A range sorts by its middle, and a value that is not there comes last. */
function sortKey(value: unknown): string | number {
  if (isRecord(value)) return Object.values(value).reduce<number>((sum, each) => sum + Number(each), 0);
  return typeof value === 'string' ? value : Number(value ?? Infinity);
}

function compare(a: unknown, b: unknown): number {
  const [first, second] = [sortKey(a), sortKey(b)];
  return typeof first === 'number' && typeof second === 'number'
    ? first - second || 0
    : String(first).localeCompare(String(second), undefined, { numeric: true });
}

/** Every item of the open one's kind, in one grid that sorts and edits. */
export function Compare({ address, columns }: { address: string; columns: readonly Path[] }) {
  const editor = useEditor();
  const kinds = useKinds();
  const { document } = editor;
  const { kind } = splitAddress(address);
  const items: Record<string, Item> = useDocument(({ project }) => project.items[kind as KindName]);
  const [{ column, direction }, setSort] = useState({ column: 0, direction: 1 });
  const [listed, setListed] = useState(PAGE);
  const paths: Path[] = [['name'], ...columns];
  const labelOf = (path: Path) => fieldHelpAt(kinds, address, path)![0];
  const cellOf = (id: string, path: Path) =>
    path[0] === 'name' || (editorAt(editor, address)?.usesColumn?.(items[id]!, path) ?? true)
      ? valueAt(items[id], path)
      : undefined;
  const openRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (address) openRow.current?.scrollIntoView({ block: 'nearest' });
  }, [address]);
  const ids = Object.keys(items)
    .sort()
    .sort((a, b) => direction * compare(cellOf(a, paths[column]!), cellOf(b, paths[column]!)));

  return (
    <>
      <table className="figures compare">
        <thead>
          <tr>
            {paths.map((path, index) => (
              <th
                key={index}
                aria-sort={index !== column ? undefined : direction > 0 ? 'ascending' : 'descending'}
              >
                <button
                  type="button"
                  onClick={() => setSort({ column: index, direction: index === column ? -direction : 1 })}
                >
                  {labelOf(path)}
                  {index === column && (direction > 0 ? <ArrowUp /> : <ArrowDown />)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ids.slice(0, listed).map((id) => {
            const [each, name] = [`${kind}/${id}`, items[id]!.name || id];
            return (
              <tr key={id} ref={each === address ? openRow : undefined} aria-selected={each === address}>
                <td>
                  <button type="button" onClick={() => document.open(each)}>
                    {name}
                  </button>
                </td>
                {columns.map((path, index) => (
                  <td key={index}>
                    {cellOf(id, path) !== undefined && (
                      <FieldControl
                        address={each}
                        path={path}
                        label={`${name}: ${labelOf(path)}`}
                        isCompact
                      />
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {ids.length > listed && (
        <button type="button" className="button wide" onClick={() => setListed(listed + PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}
