// The dock's Events tab for a linked game: what it has emitted, and where it hurt.

import { useStore } from 'zustand';
import { roundTo } from '../../content/math/vector.ts';
import { itemAt, nameAt } from '../../content/pack/content.ts';
import { groundAt } from '../../runtime/core/complete-game.ts';
import { EventRows } from '../playtest/EventList.tsx';
import { useContent, useEditor, useSettled, useView } from '../ui/editor-context.ts';
import { HeatPicture } from '../ui/HeatPicture.tsx';
import { gameLogState, type Heat } from './game-log.ts';

const MOST_MAPS = 12;

function HeatMaps({ heats }: { heats: readonly Heat[] }) {
  const { document } = useEditor();
  const content = useSettled(useContent(), true);
  const shown = heats.filter(({ room }) => !room || itemAt(content, room));
  return (
    <div className="linked-heats" role="group" aria-label="Where it hurts" tabIndex={0}>
      {shown.slice(0, MOST_MAPS).map((heat) => (
        <figure key={heat.room}>
          <HeatPicture ground={groundAt(content, heat.room)} heat={heat} />
          <figcaption>
            {heat.room ? (
              <button type="button" onClick={() => document.open(heat.room)}>
                {nameAt(content, heat.room)}
              </button>
            ) : (
              <span>The field</span>
            )}{' '}
            <span className="note">{roundTo(heat.damage, 100)} damage</span>
          </figcaption>
        </figure>
      ))}
      {shown.length > MOST_MAPS && (
        <p className="empty">Open any of {shown.length - MOST_MAPS} other rooms to see its damage.</p>
      )}
    </div>
  );
}

export function LinkedEvents() {
  const { document } = useEditor();
  const { log } = useView(gameLogState);
  const { lines, heats } = useStore(log.shown);
  function open(index: number): void {
    const { address } = lines[index]!;
    if (address && itemAt(document.state.project.items, address)) document.open(address);
  }
  return (
    <div className="linked-events">
      <EventRows marks={lines} current={lines.length - 1} onChoose={open}>
        What your game gives to link.emit is listed here, and its damage is mapped.
      </EventRows>
      {heats.length > 0 && <HeatMaps heats={heats} />}
    </div>
  );
}

/** It stands beside the dock's tabs. */
export function ClearEvents() {
  const { log } = useView(gameLogState);
  const isEmpty = useStore(log.shown, ({ lines }) => lines.length === 0);
  return (
    <button
      type="button"
      className="button small clear-events"
      disabled={isEmpty}
      onClick={() => log.clear()}
    >
      Clear events
    </button>
  );
}
