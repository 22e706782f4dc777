// The drawing of a flow. It floats over the canvas, whose tools take the pointer.

import { Crown, DoorOpen, EyeOff, Flag, Gift, KeyRound, Lock, TriangleAlert, User } from 'lucide-react';
import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Problem } from '../../../content/data/problem.ts';
import type { Flow, FlowLink } from '../../../content/kinds/flows/schema.ts';
import { cubicVelocity } from '../../../content/math/bezier.ts';
import { clamp, type Point, roundTo } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { contentOf } from '../../../content/project/project.ts';
import { useCamera } from '../../canvas/Canvas.tsx';
import { svgPathOf } from '../../canvas/pen.ts';
import { useDocument, useView } from '../../ui/editor-context.ts';
import { keyColorsIn } from '../dungeons/key-colors.ts';
import { kitState } from './kit.ts';
import { allRooms } from './tools/edits.ts';
import { keyOfRoom } from './tools/scene.ts';
import {
  type AnyRoom,
  badgePlacesOf,
  boxOfRoom,
  curvesOf,
  isSideRoom,
  MOST_GIFTS,
  pathOfCurve,
} from './tools/shapes.ts';

export const KeyName = memo(function KeyName({
  address,
  icon: Icon = KeyRound,
  note,
}: {
  address: string;
  icon?: typeof KeyRound;
  note?: string;
}) {
  const name = useDocument(({ project }) => nameAt(contentOf(project), address));
  const color = useDocument(({ project }) => keyColorsIn(contentOf(project))(address));
  return (
    <span className="key-name" style={{ '--key': color } as CSSProperties}>
      <Icon />
      <span className="grow">{name}</span>
      {note}
    </span>
  );
});

interface PartLook {
  isSelected: boolean;
  isLit: boolean;
  severity: Problem['severity'] | undefined;
}

interface RoomLook extends PartLook {
  room: AnyRoom;
  isStart: boolean;
  isGoal: boolean;
  steps: string | undefined;
  isFaded: boolean;
  hasPorts: boolean;
}

const dataOf = ({ isSelected, isLit, severity }: PartLook) => ({
  'data-selected': isSelected || undefined,
  'data-lit': isLit || undefined,
  'data-problem': severity,
});

const RoomBox = memo(function RoomBox({
  room,
  isStart,
  isGoal,
  steps,
  isFaded,
  hasPorts,
  ...look
}: RoomLook) {
  const { x, y, width, height } = boxOfRoom(room);
  const gifts = [...new Set(room.gives)];
  const side = isSideRoom(room) ? room : undefined;
  const noteOn = (address: string, index: number) => {
    const count = room.gives.filter((each) => each === address).length;
    const more = index === MOST_GIFTS - 1 ? gifts.length - MOST_GIFTS : 0;
    return [count > 1 && `×${count}`, more > 0 && `+${more}`].filter(Boolean).join(' ');
  };
  const chance = room.chance < 100 && !isStart && !isGoal && `${room.chance}%`;
  return (
    <div
      className="flow-room"
      style={{ left: x, top: y, width, height }}
      data-side={!!side || undefined}
      data-faded={isFaded || undefined}
      data-uncertain={!!chance || undefined}
      {...dataOf(look)}
    >
      <span className="title">
        <b className="grow">{room.id}</b>
        {room.chest && <Gift color="var(--gold)" />}
        {room.boss && <Crown className="boss" />}
      </span>
      {room.tags.length > 0 && <span className="note grow">{room.tags.join(', ')}</span>}
      {side && (
        <span className="note">
          {side.secret ? <EyeOff /> : <DoorOpen />}
          <span className="grow">by {side.beside.join(', ') || 'any room'}</span>
        </span>
      )}
      {side?.needs && <KeyName address={side.needs} icon={Lock} note={side.spends ? '−1' : ''} />}
      {gifts.slice(0, MOST_GIFTS).map((address, index) => (
        <KeyName key={address} address={address} note={noteOn(address, index)} />
      ))}
      <span className="tabs">
        {isStart && (
          <i className="start">
            <User /> Start
          </i>
        )}
        {isGoal && (
          <i className="goal">
            <Flag /> Goal
          </i>
        )}
        {chance && <i>{chance}</i>}
      </span>
      {look.severity && <TriangleAlert className={`badge ${look.severity}`} />}
      {steps && <span className="steps">{steps}</span>}
      {hasPorts && [0, 1, 2, 3].map((port) => <u key={port} />)}
    </div>
  );
});

export function Arrowhead({ at, toward }: { at: Point; toward: Point }) {
  const degrees = (Math.atan2(toward.y, toward.x) * 180) / Math.PI;
  return (
    <path
      className="head"
      d="M0 0L-11 -5.5V5.5Z"
      transform={`translate(${at.x} ${at.y}) rotate(${degrees})`}
    />
  );
}

const runText = ({ run: { min, max } }: FlowLink): string =>
  max > 0 ? `${min === max ? min : `${min}–${max}`} ${max === 1 ? 'room' : 'rooms'}` : '';

/** What stands on a link: its door first, and then the rooms along it. */
function LinkBadges({ link, at: { x, y }, ...look }: PartLook & { link: FlowLink; at: Point }) {
  if (!link.needs && !link.secret && !runText(link) && !look.severity) return null;
  return (
    <div className="link-badges" style={{ left: x, top: y }} {...dataOf(look)}>
      {(link.needs || link.secret || look.severity) && (
        <span>
          {look.severity && <TriangleAlert className={look.severity} />}
          {link.secret && <EyeOff />}
          {link.needs && <KeyName address={link.needs} icon={Lock} note={link.spends ? '−1' : ''} />}
        </span>
      )}
      {runText(link) && <span className="note">{runText(link)}</span>}
    </div>
  );
}

export interface Notes {
  /** The worst problem of each part that has any, by its key. */
  severities: ReadonlyMap<string, Problem['severity']>;
  /** By a room's id, its places on the way that is drawn. */
  steps: ReadonlyMap<string, string>;
  tone: 'fine' | 'warning';
  /** The ids of the rooms that play no part in it. */
  faded: readonly string[];
}

interface GraphProps {
  flow: Flow;
  selection: readonly string[];
  notes: Notes;
  hasPorts: boolean;
  /** More to draw among the links, in the drawing's pixels. */
  children: ReactNode;
}

const Parts = memo(function Parts({ flow, selection, notes, hasPorts, children }: GraphProps) {
  const pointedAt = useView(kitState, (state) => state.pointedAt);
  const lookOf = (key: string): PartLook => ({
    isSelected: selection.includes(key),
    isLit: pointedAt === key,
    severity: notes.severities.get(key),
  });
  const links = curvesOf(flow).flatMap((curve, index) =>
    curve ? { curve, index, link: flow.links[index]!, look: lookOf(`links[${index}]`) } : [],
  );
  return (
    <>
      <svg>
        {links.map(({ curve, index, link, look }) => (
          <g key={index} className="flow-link" data-secret={link.secret || undefined} {...dataOf(look)}>
            <path d={svgPathOf(pathOfCurve(curve))} />
            {link.oneWay && <Arrowhead at={curve[3]} toward={cubicVelocity(curve, 1)} />}
          </g>
        ))}
        {children}
      </svg>
      {links.map(({ index, link, look }) => (
        <LinkBadges key={index} link={link} at={badgePlacesOf(flow)[index]!} {...look} />
      ))}
      {allRooms(flow).map((room) => {
        const key = keyOfRoom(flow, room);
        const isMain = !isSideRoom(room);
        return (
          <RoomBox
            key={key}
            room={room}
            isStart={isMain && room.id === flow.start}
            isGoal={isMain && room.id === flow.goal}
            steps={notes.steps.get(room.id)}
            isFaded={notes.faded.includes(room.id)}
            hasPorts={hasPorts && (key === pointedAt || (selection.length === 1 && key === selection[0]))}
            {...lookOf(key)}
          />
        );
      })}
    </>
  );
});

/** From farther off, words are too small to read. Rooms then keep only their ids and icons, which grow to make up for it. */
const FAR_ZOOM = 0.6;

export function Graph(props: GraphProps) {
  const { x, y, zoom } = useCamera();
  const far = clamp(roundTo(FAR_ZOOM / zoom + 0.125, 4), 1, 2.25);
  return (
    <div
      className="flow-graph on-field"
      data-tone={props.notes.tone}
      aria-hidden
      data-far={zoom < FAR_ZOOM || undefined}
      style={
        {
          transform: `translate(${x}px, ${y}px) scale(${zoom})`,
          '--far': zoom < FAR_ZOOM ? far : 1,
        } as CSSProperties
      }
    >
      <Parts {...props} />
    </div>
  );
}
