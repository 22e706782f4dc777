// The points and distances among an item's declared fields, which a canvas lets the designer drag.

import type { Address } from '../../content/data/address.ts';
import { isSame, type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { helpOf, labelAt } from '../../content/fields/declaration-help.ts';
import { withDefaults } from '../../content/fields/defaults.ts';
import type { Field } from '../../content/fields/fields.ts';
import type { FieldHelp } from '../../content/fields/help.ts';
import { walk } from '../../content/fields/walk.ts';
import { lengthOf, type Point, roundTo } from '../../content/math/vector.ts';
import { itemAt } from '../../content/pack/content.ts';
import { customValuesIn } from '../../content/pack/declared.ts';
import { rootField } from '../../content/pack/format.ts';
import { fieldHelpAt, kindAt } from '../../content/project/kind.ts';
import { manifestOf, type Project } from '../../content/project/project.ts';
import { isHiddenField } from '../ui/hidden.ts';
import { fitRange, type NumberRange } from '../ui/NumberInput.tsx';

/** More would only hide each other. The inspector has them all. */
const MOST_HANDLES = 100;

export interface FieldHandle {
  path: Path;
  label: string;
  /** A point, or a distance. */
  value: Point | number;
  range: NumberRange;
  /** The item with the handle at an offset, in the field's own unit. */
  movedTo(offset: Point): object;
}

/** A point in any other unit than px is drawn as if it were in cells. */
export const isInPixels = ({ range }: FieldHandle): boolean => range.unit === 'px';

/** Of the item itself, or with a `part` such as `['markers', 2]`, of that part. */
export function fieldHandles(project: Project, address: Address, part: Path = []): FieldHandle[] {
  const { kinds, items } = project;
  const item = itemAt(items, address)!;
  const roots: { path: Path; field: Field; help: FieldHelp }[] = [
    ...(kindAt(kinds, address).isOwn
      ? [{ path: [], field: rootField(kinds, address), help: fieldHelpAt(kinds, address, [])! }]
      : []),
    ...customValuesIn(kinds, manifestOf(project).customFields, address, item)
      .filter(({ path }) => isSame(path.slice(0, -2), part))
      .map(({ path, field, declaration }) => ({ path, field, help: helpOf(declaration!) })),
  ];
  const handles: FieldHandle[] = [];
  for (const root of roots) {
    const whole = withDefaults(root.field, valueAt(item, root.path));
    walk(root.field, whole, (field, value, inside) => {
      const path = [...root.path, ...inside];
      if (handles.length >= MOST_HANDLES || (field?.type === 'list' && field.isCurve)) return false;
      const axis = field?.type === 'group' && field.layout === 'pair' ? field.fields.x : undefined;
      const range = axis ?? field;
      if (range?.type !== 'number') return true;
      const numbers = axis ? [valueAt(value, ['x']), valueAt(value, ['y'])] : [value];
      const isSpatial = axis ?? (range.unit === 'px' || range.unit === 'cells');
      if (
        !isSpatial ||
        numbers.some((each) => typeof each !== 'number') ||
        isHiddenField(project, address, path)
      )
        return false;
      const tidy = (amount: number) => fitRange(roundTo(amount, range.unit === 'px' ? 1 : 10), range);
      handles.push({
        path,
        label: labelAt(root.help, inside),
        value: value as Point | number,
        range,
        movedTo(offset) {
          const next = axis
            ? { ...(value as Point), x: tidy(offset.x), y: tidy(offset.y) }
            : tidy(lengthOf(offset));
          return withValueAt(item, root.path, withValueAt(whole, inside, next));
        },
      });
      return false;
    });
  }
  return handles;
}
