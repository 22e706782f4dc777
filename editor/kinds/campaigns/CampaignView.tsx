import './campaign.css';
import { xor } from 'es-toolkit';
import { ArrowUpRight, Play, Star } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { own } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import {
  isOrdered,
  lastLevel,
  type Level,
  levelOf,
  rowTypes,
} from '../../../content/kinds/campaigns/levels.ts';
import type { Campaign } from '../../../content/kinds/campaigns/schema.ts';
import { scheduleOf } from '../../../content/kinds/rounds/schedule.ts';
import { scoreOf } from '../../../content/kinds/rounds/score.ts';
import { shipsInWave } from '../../../content/kinds/stages/checks.ts';
import { sumOf } from '../../../content/math/vector.ts';
import { type Content, itemAt, nameAt } from '../../../content/pack/content.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { playTestState, setShortcut, startPlayTest } from '../../playtest/playtest.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { PickupImage } from '../pickups/editor.tsx';
import { FormationPicture, RoundPicture, StagePicture } from './LevelPicture.tsx';

const PAGE = 32;

/** A title, and a line of figures. */
function describe(content: Content, campaign: Campaign, plays: Level): [string, string] {
  if (plays.type === 'stage') {
    const [name, stage] = [nameAt(content, `stages/${plays.stage}`), own(content.stages, plays.stage)];
    if (!stage) return [name, 'This stage is missing'];
    const ships = sumOf(stage.waves.map((wave) => shipsInWave(content, wave)));
    const hasBoss = stage.waves.some(({ enemy }) => own(content.enemies, enemy)?.phases[0]);
    return [name, `${counted(ships, 'ship')}${hasBoss ? ' · boss' : ''} · rank ${stage.rank}`];
  }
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
  const played =
    plays.type === 'bonus' ? `rounds/${plays.round}` : plays.type === 'stage' && `stages/${plays.stage}`;
  const open = played && itemAt(content, played) ? () => document.open(played) : undefined;
  const opensAtClick = isOrdered(campaign) && open;
  return (
    <li ref={card} className="level" data-bonus={plays.type === 'bonus' || undefined}>
      <button
        type="button"
        aria-pressed={isStart}
        aria-label={`Level ${level}: ${title}`}
        onClick={opensAtClick || choose}
        onDoubleClick={opensAtClick ? undefined : play}
      >
        <span className="title">
          <b>{level}</b>
          {plays.type === 'bonus' && <Star />}
          <span className="grow">{title}</span>
        </span>
        {plays.type === 'bonus' ? (
          <RoundPicture content={content} roundId={plays.round} />
        ) : plays.type === 'stage' ? (
          <StagePicture content={content} stageId={plays.stage} />
        ) : (
          <FormationPicture content={content} campaign={campaign} columns={plays.columns} />
        )}
        <span className="note grow">{figures}</span>
      </button>
      <span className="buttons">
        {open && !opensAtClick && (
          <IconButton icon={ArrowUpRight} label={`Open the round of level ${level}`} onClick={open} />
        )}
        <IconButton icon={Play} label={`Play from level ${level}`} onClick={play} />
      </span>
    </li>
  );
}

export function CampaignView({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const last = lastLevel(content.campaigns[id]!);
  const { level = 1, pickups = [] } = useView(playTestState, (state) => state.shortcuts[address]) ?? {};
  const [listed, setListed] = useState(PAGE);
  const start = Math.min(level, last);
  const shown = Math.min(Math.max(listed, start), last);
  useHint(
    isOrdered(content.campaigns[id]!)
      ? 'Click a level to open it · its ▷ plays the campaign from there'
      : 'Click a level to start play-tests there · double-click plays it at once',
  );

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
            onClick={() => setShortcut(document, address, { pickups: xor(pickups, [pickup]) })}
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
