// The dock's tab for a tileset: its sheet, from which frames go to cases and rules.

import { Download, ImagePlus } from 'lucide-react';
import type { PointerEvent } from 'react';
import { caseFramesOf } from '../../../content/kinds/tilesets/layouts.ts';
import type { Box } from '../../../content/math/vector.ts';
import { Segmented } from '../../ui/buttons.tsx';
import { followDrag } from '../../ui/drag.ts';
import { useEditor, useView } from '../../ui/editor-context.ts';
import { chooseFile, download } from '../../ui/files.ts';
import { Menu } from '../../ui/menu.tsx';
import { placeOnSheet, SheetGrid } from '../sprites/SheetGrid.tsx';
import { blockOf, blockOfFrame, gridOfSheet } from '../sprites/slicing.ts';
import { CaseShape } from './CaseGrid.tsx';
import { giveFrames, kitState, useTilesetScene } from './kit.ts';
import { takeSheet } from './sheet-files.ts';
import { templatePng } from './template.ts';

const TEMPLATE_SIDES = [8, 16, 24, 32, 48, 64];

export function SheetPanel() {
  const { document } = useEditor();
  const { tileset, sprite, serves } = useTilesetScene();
  const held = useView(kitState, ({ block }) => block);
  const kit = document.view(kitState);
  if (!sprite)
    return (
      <p className="empty">
        Drop a sheet here, or save a template and draw over it. Its layout is in the inspector.
      </p>
    );

  /** A drag that stays on the sheet chooses a block, unless it began on the one that was held. */
  function carry(press: PointerEvent, block: Box, wasHeld: boolean): boolean {
    const end = () => kit.setState({ dropKey: undefined });
    followDrag(press, {
      move(_offset, { clientX, clientY }) {
        const dropKey = window.document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-key]')
          ?.dataset.key;
        // This comes after the sheet has stretched the block, and takes that back.
        queueMicrotask(() => kit.setState({ dropKey, ...(dropKey && { block }) }));
      },
      release(_hasMoved, { shiftKey }) {
        const { dropKey } = kit.getState();
        if (dropKey) {
          kit.setState({ block });
          giveFrames(document, dropKey, shiftKey);
        }
        end();
      },
      cancel: end,
    });
    return wasHeld;
  }

  const grid = gridOfSheet(sprite);
  const served = new Map(
    caseFramesOf(tileset)
      .toReversed()
      .map((each) => [each.frame, each.case]),
  );
  return (
    <div className="tileset-sheet">
      <SheetGrid
        sprite={sprite}
        held={held}
        side="40px"
        onHold={(block) => kit.setState({ block })}
        onUse={(adds) => giveFrames(document, document.state.place.selection[0], adds)}
        onCarry={carry}
      >
        {[...served].map(
          ([frame, each]) =>
            frame < grid.width * grid.height && (
              <span
                key={frame}
                className="served"
                data-lit={each === serves || undefined}
                style={placeOnSheet(blockOfFrame(sprite, frame), grid)}
              >
                {tileset.layout !== 'single' && <CaseShape layout={tileset.layout} serves={each} />}
              </span>
            ),
        )}
      </SheetGrid>
      <p className="note">
        Drag a frame to a case or a rule, or drag out a block first. With Shift, it joins the frames that are
        there. Enter gives it to the selected one.
      </p>
    </div>
  );
}

export function SheetControls() {
  const editor = useEditor();
  const { layout } = useTilesetScene().tileset;
  const { block, isStamp, tab } = useView(kitState);
  const templates = () =>
    TEMPLATE_SIDES.map((side) => ({
      label: `Frames of ${side} × ${side} px`,
      choose: () => download(`${layout}-${side}px.png`, templatePng(layout, side), 'image/png'),
    }));
  return (
    <div className="with-button sheet-controls">
      {block && block.width * block.height > 1 && (tab === 'rules' || layout === 'none') && (
        <Segmented
          label="A block is"
          help="What a rule makes of several frames."
          value={isStamp ? 'stamp' : 'variants'}
          options={[
            { value: 'stamp', label: 'One stamp' },
            { value: 'variants', label: 'Variants' },
          ]}
          onChange={(value) => editor.document.view(kitState).setState({ isStamp: value === 'stamp' })}
        />
      )}
      {blockOf(layout).width > 1 && (
        <Menu entries={templates}>
          <button type="button" className="button small">
            <Download /> Template
          </button>
        </Menu>
      )}
      <button
        type="button"
        className="button small"
        onClick={() =>
          chooseFile('.png,.webp,.jpg,.jpeg,.aseprite,.ase', (file) => void takeSheet(editor, file))
        }
      >
        <ImagePlus /> Choose a sheet…
      </button>
    </div>
  );
}
