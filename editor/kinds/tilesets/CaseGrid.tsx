// A layout's cases as they lie in its usual sheet, each with the frame that serves it.

import { LAYOUTS } from '../../../content/kinds/tilesets/layouts.ts';
import type { TilesetLayout } from '../../../content/kinds/tilesets/schema.ts';
import { ActionButton } from '../../actions/action.tsx';
import { useEditor, useView } from '../../ui/editor-context.ts';
import { sourceKey } from '../rooms/DrawnBy.tsx';
import { StampPicture } from '../sprites/StampPicture.tsx';
import { fillByTurning } from './actions.ts';
import { caseWords, framesOfCase, shapeOf } from './cases.ts';
import { emptyCasesOf, kitState, pointedState, type TilesetScene } from './kit.ts';

export function CaseShape({ layout, serves }: { layout: TilesetLayout; serves: number }) {
  const shape = shapeOf(layout, serves);
  const parts = shape.flatMap((row, y) => row.map((isIn, x) => (isIn ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="case-shape" viewBox={`0 0 ${shape.length} ${shape.length}`} aria-hidden>
      <path d={parts.join('')} />
    </svg>
  );
}

export function CaseGrid({ scene }: { scene: TilesetScene }) {
  const { document } = useEditor();
  const { tileset, sprite } = scene;
  const { sheet, columns } = LAYOUTS[tileset.layout];
  const empty = emptyCasesOf(scene);
  const pointed = useView(pointedState, ({ keys }) => keys);
  const dropKey = useView(kitState, (kit) => kit.dropKey);
  return (
    <>
      <div
        className="case-grid on-field"
        role="group"
        aria-label="Cases"
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, clamp(36px, 21cqh, 72px)))` }}
      >
        {sheet.map((serves, at) => {
          if (serves < 0) return <span key={at} />;
          const key = sourceKey({ case: serves });
          const frames = framesOfCase(tileset, serves);
          const isEmpty = empty.includes(serves);
          return (
            <button
              key={at}
              type="button"
              aria-label={caseWords(tileset.layout, serves) + (isEmpty ? ': no frame' : '')}
              title={caseWords(tileset.layout, serves)}
              aria-pressed={serves === scene.serves}
              data-key={key}
              data-empty={isEmpty || undefined}
              data-lit={key === dropKey || pointed.includes(key) || undefined}
              onClick={() => document.select([key])}
            >
              {!isEmpty && (
                <StampPicture
                  sprite={sprite}
                  cells={frames.slice(0, 1).map((each) => ({ ...each, x: 0, y: 0 }))}
                />
              )}
              <CaseShape layout={tileset.layout} serves={serves} />
              {frames.length > 1 && <small>{frames.length}</small>}
            </button>
          );
        })}
      </div>
      <p className="note case-note">
        <span>
          {sprite && empty[0] !== undefined
            ? `${empty.length} with no frame. Drag frames to them from the sheet below.`
            : 'Drag frames from the sheet below to a case. Several become its variants.'}
        </span>
        {empty[0] !== undefined && <ActionButton action={fillByTurning} />}
      </p>
    </>
  );
}
