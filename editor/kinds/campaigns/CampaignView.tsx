import './campaign.css';
import { ArrowUpRight, Play, Star } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { own } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import {
  type BonusLevel,
  levelOf,
  type OrdinaryLevel,
  rowTypes,
} from '../../../content/kinds/campaigns/levels.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import { scheduleOf } from '../../../content/kinds/rounds/schedule.ts';
import { scoreOf } from '../../../content/kinds/rounds/score.ts';
import { type Content, nameAt } from '../../../content/pack/content.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { playTestState, setShortcut, startPlayTest } from '../../playtest/playtest.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { PickupImage } from '../pickups/editor.tsx';
import { FormationPicture, RoundPicture } from './LevelPicture.tsx';

const PAGE = 32;

/** A title, and a line of figures. */
function describe(content: Content, campaign: Campaign, plays: BonusLevel | OrdinaryLevel): [string, string] {
  if (plays.type === 'ordinary') {
    const { fire, swoops } = campaign;
    const swooping =
      swoops.patterns.length > 0 ? ` · swoop ${(swoops.everySeconds / plays.rate).toFixed(1)} s` : '';
    return [
      counted(plays.columns * rowTypes(campaign).length, 'alien'),
      `${(fire.shotsPerSecond * plays.rate).toFixed(1)} shots/s${swooping}`,
    ];
  }
  const name = nameAt(content, `rounds/${plays.round}`);
  const round = own(content.rounds, plays.round);
  if (!round) return [name, 'This round is missing'];
  const { ships, durationSeconds } = scheduleOf(content, round, content.field, plays.cycle);
  return [
    plays.cycle > 0 ? `${name}, cycle ${plays.cycle + 1}` : name,
    `${durationSeconds.toFixed(2)} s · up to ${withCommas(scoreOf(round, ships, ships).total)}`,
  ];
}

function LevelCard({ address, id, level, isStart }: ItemProps & { level: number; isStart: boolean }) {
  const { document } = useEditor();
  const content = useContent();
  const campaign = content.campaigns[id]!;
  const plays = levelOf(campaign, level);
  const [title, figures] = describe(content, campaign, plays);
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isStart) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isStart]);
  const choose = () => setShortcut(document, address, { level });
  function play(): void {
    choose();
    startPlayTest(document, address);
  }
  return (
    <li ref={card} className="level" data-bonus={plays.type === 'bonus' || undefined}>
      <button
        type="button"
        aria-pressed={isStart}
        aria-label={`Level ${level}: ${title}`}
        onClick={choose}
        onDoubleClick={play}
      >
        <span className="title">
          <b>{level}</b>
          {plays.type === 'bonus' && <Star />}
          <span className="grow">{title}</span>
        </span>
        {plays.type === 'bonus' ? (
          <RoundPicture content={content} roundId={plays.round} />
        ) : (
          <FormationPicture content={content} campaign={campaign} columns={plays.columns} />
        )}
        <span className="note grow">{figures}</span>
      </button>
      <span className="buttons">
        {plays.type === 'bonus' && own(content.rounds, plays.round) && (
          <IconButton
            icon={ArrowUpRight}
            label={`Open the round of level ${level}`}
            onClick={() => document.open(`rounds/${plays.round}`)}
          />
        )}
        <IconButton icon={Play} label={`Play from level ${level}`} onClick={play} />
      </span>
    </li>
  );
}

export function CampaignView({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const last = content.campaigns[id]!.levels || Infinity;
  const { level = 1, pickups = [] } = useView(playTestState, (state) => state.shortcuts[address]) ?? {};
  const [listed, setListed] = useState(PAGE);
  const start = Math.min(level, last);
  const shown = Math.min(Math.max(listed, start), last);
  useHint('Click a level to start play-tests there · double-click plays it at once');

  const toggle = (pickup: string) =>
    setShortcut(document, address, {
      pickups: pickups.includes(pickup) ? pickups.filter((each) => each !== pickup) : [...pickups, pickup],
    });

  return (
    <div className="campaign">
      <header>
        <span className="note">Play-test from level</span>
        <NumberInput
          label="Start level"
          help="Play-tests start here. A shipped game starts at level 1."
          value={start}
          range={{ min: 1, max: Math.min(last, 999), unit: '', whole: true }}
          onChange={(next) => setShortcut(document, address, { level: next })}
        />
        {Object.keys(content.pickups).length > 0 && <span className="note">with</span>}
        {Object.keys(content.pickups).map((pickup) => (
          <button
            key={pickup}
            type="button"
            className="button"
            aria-pressed={pickups.includes(pickup)}
            onClick={() => toggle(pickup)}
          >
            <PickupImage id={pickup} /> {nameAt(content, `pickups/${pickup}`)}
          </button>
        ))}
      </header>
      <ol aria-label="Levels">
        {Array.from({ length: shown }, (_, index) => (
          <LevelCard key={index} address={address} id={id} level={index + 1} isStart={index + 1 === start} />
        ))}
        {shown < last && (
          <li>
            <button type="button" className="button wide" onClick={() => setListed(shown + PAGE)}>
              Show more levels
            </button>
          </li>
        )}
      </ol>
    </div>
  );
}
