import { FileUp, Trash2, Users } from 'lucide-react';
import { type DragEvent, useMemo, useState } from 'react';
import type { Address } from '../../content/data/address.ts';
import { capitalised, counted } from '../../content/data/words.ts';
import { nameAt } from '../../content/pack/content.ts';
import { headlineOf } from '../../runtime/balance/report.ts';
import { deathTickOf, type Run } from '../../runtime/balance/trial.ts';
import { asShare, asWhole } from '../../runtime/balance/wording.ts';
import { botNames } from '../../runtime/core/bot.ts';
import { gameFor, isPlayable } from '../../runtime/core/catalogue.ts';
import { differencesInPlay } from '../../runtime/people/differences.ts';
import { type Likeness, likenessOf } from '../../runtime/people/likeness.ts';
import { Tape } from '../../runtime/replay/tape.ts';
import { playedState } from '../playtest/played-runs.ts';
import { hasLinkedGame, playFrom } from '../playtest/playtest.ts';
import { IconButton, Segmented } from '../ui/buttons.tsx';
import { type Editor, useContent, useEditor, useView } from '../ui/editor-context.ts';
import { chooseFile } from '../ui/files.ts';
import { notify } from '../ui/notices.tsx';
import { type RunSet, type Study, studyFor, useLab } from './lab-store.ts';
import { LabPage, namesOf, Status, StudyProgress } from './LabPage.tsx';
import { Card, NumberHeadings } from './parts.tsx';
import { type Group, usePeople } from './people.ts';
import { receiveRuns } from './receive-runs.ts';
import { RunBar } from './RunBar.tsx';
import { RunCharts } from './RunsResults.tsx';
import { runSetOf, watchOn } from './study.ts';
import { StudyWarnings } from './StudyTab.tsx';

function watch(editor: Editor, { sort, play, content, playedOf }: Group, run: Run, death?: number): void {
  const { who, seed, inputs = '', ticks } = playedOf.get(run)!;
  if (sort === 'changed') return notify('That run was played by other rules, so it cannot be watched.');
  if (sort === 'linked') {
    const canPlay = hasLinkedGame(editor.document);
    notify(`A linked game’s run has no inputs to watch.${canPlay ? ' This is its seed.' : ''}`);
    return canPlay ? playFrom(editor.document, play, undefined, seed) : undefined;
  }
  const tape = Tape.read(inputs, ticks);
  try {
    const each = Array.from({ length: ticks }, (_, tick) => tape.at(tick));
    watchOn(editor, content, {
      title: `${who}, seed ${seed}`,
      options: { play, seed },
      inputs: each,
      deathTick: deathTickOf(run, death),
    });
  } catch (thrown) {
    notify(`That run cannot be played: ${(thrown as Error).message}.`);
  }
}

function groupName({ sort, differing, content }: Group): string {
  const on = differing[0] ? `other content: ${namesOf(content, differing)}` : 'the project as it is';
  return {
    replayed: capitalised(on),
    linked: `Your linked game, on ${on}`,
    changed: `Other rules, on ${on}`,
  }[sort];
}

function Groups({ groups, shown, onShow }: { groups: Group[]; shown: Group; onShow: (key: string) => void }) {
  const { document } = useEditor();
  function forget({ playedOf }: Group): void {
    const gone = new Set(playedOf.values());
    const rest = <Played,>(runs: Played[]) => runs.filter((run) => !gone.has(run as never));
    document.view(playedState).setState(({ own, filed }) => ({ own: rest(own), filed: rest(filed) }));
  }
  return (
    <Card
      title="People’s runs"
      isWide
      note={groups[1] && 'Runs on other content are kept apart. Click a row to chart it.'}
    >
      <table className="figures">
        <thead>
          <tr>
            <th>Played on</th>
            <th style={{ width: '30%' }}>From</th>
            <NumberHeadings widths={{ Runs: 58, Won: 58, Score: 58 }} />
            <td style={{ width: 28 }} />
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => {
            const { winRate, score, runs } = headlineOf(group.runs);
            const from = [...new Set([...group.playedOf.values()].map(({ who }) => who))].join(', ');
            return (
              <tr key={group.key} aria-selected={group === shown} onClick={() => onShow(group.key)}>
                <td>
                  <button type="button" className="lab-link">
                    {groupName(group)}
                  </button>
                </td>
                <td title={from}>{from}</td>
                <td className="number">{runs}</td>
                <td className="number">{asShare(winRate.value)}</td>
                <td className="number">{asWhole(score.mean.value)}</td>
                <td>
                  <IconButton
                    icon={Trash2}
                    label={`Forget the runs on ${groupName(group).toLowerCase()}`}
                    onClick={() => forget(group)}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Card>
  );
}

function likenessText({ bots: [first, second], isClear, isFar }: Likeness): string {
  if (isFar) return `They play like none of the bots. The nearest is the ${first!.bot} bot.`;
  if (isClear) return `They play most like the ${first!.bot} bot.`;
  return `So far they are most like the ${first!.bot} bot${second ? `, but more runs are needed to tell it from the ${second.bot} bot` : ''}.`;
}

function Beside({ group, study }: { group: Group; study: Study | undefined }) {
  const editor = useEditor();
  const { catalogue } = editor;
  const [picked, setPicked] = useState<string>();
  const { sort, play, game, content, runs } = group;
  // Bots on other content say nothing of these people.
  const isComparable = useMemo(
    () =>
      !!study?.runs[0]![0] &&
      sort !== 'changed' &&
      study.play === play &&
      !differencesInPlay(catalogue, study.content, content, play)[0],
    [catalogue, study, sort, play, content],
  );
  const bots = isComparable ? study!.variants.map(({ bot }) => bot!) : [];
  const likeness = useMemo(
    () =>
      isComparable
        ? likenessOf(runs, new Map(study!.variants.map(({ bot }, index) => [bot!, study!.runs[index]!])))
        : undefined,
    [isComparable, runs, study],
  );
  const bot = [picked, likeness?.bots[0]!.bot, 'novice'].find((each) => bots.includes(each!));
  const people: RunSet = {
    name: bot && 'people',
    game,
    terms: game.terms(play),
    play,
    content,
    runs,
    isOfPeople: true,
    watch: (run, death) => watch(editor, group, run, death),
  };
  const without = group.differing[0]
    ? 'These were played on other content, so they are not compared with bots on this one.'
    : 'Press Run, and the bots play beside them.';
  return (
    <>
      <div className="wide lab-verdict">
        <Users />
        <p role="status" aria-label="Verdict">
          {likeness ? (
            <b>{likenessText(likeness)}</b>
          ) : sort === 'changed' ? (
            'These no longer end as they did, so only their results are known.'
          ) : bot ? (
            'None of these runs was played to its end.'
          ) : (
            without
          )}
          {likeness && sort === 'linked' && (
            <span className="note"> The bots play one of the editor’s games, and not yours.</span>
          )}
        </p>
        {bot && (
          <Segmented
            label="Beside"
            help="The bot whose charts stand beside theirs."
            value={bot}
            options={bots.map((value) => ({ value, label: capitalised(value) }))}
            onChange={setPicked}
          />
        )}
      </div>
      <RunCharts
        sets={
          bot ? [people, { ...runSetOf(editor, study!, bots.indexOf(bot)), name: `${bot} bot` }] : [people]
        }
      />
    </>
  );
}

export function PeopleTab({ play }: { play: Address }) {
  const editor = useEditor();
  const { catalogue, document } = editor;
  const content = useContent();
  const [lab, set] = useLab();
  const leftOut = useView(playedState, (state) => state.leftOut);
  const { groups, waiting, elsewhere } = usePeople(play);
  const [key, setKey] = useState<string>();
  const group = groups.find((each) => each.key === key) ?? groups[0];
  const study = studyFor(lab);
  const game = isPlayable(catalogue.games, content, play) && gameFor(catalogue.games, play);

  // Here a recording is charted too. Anywhere else it is played.
  async function onDrop(event: DragEvent): Promise<void> {
    const files = [...event.dataTransfer.files];
    if (!files[0] || !files.every(({ name }) => /\.json$/i.test(name))) return;
    event.preventDefault();
    event.stopPropagation();
    for (const file of files) await receiveRuns(editor, file);
  }
  const adder = (
    <button
      type="button"
      className="button"
      onClick={() => chooseFile('.json', (file) => void receiveRuns(editor, file))}
    >
      <FileUp /> Add a file of runs…
    </button>
  );
  const allBots = () => ({
    variants: botNames(game as Exclude<typeof game, false | undefined>).map((bot) => ({
      label: `${bot} bot`,
      bot,
      project: document.state.project,
    })),
  });
  const setup = (
    <>
      {game ? <RunBar plan={allBots}>{adder}</RunBar> : <div className="lab-line">{adder}</div>}
      {study && <StudyWarnings study={study} />}
      {(elsewhere.size > 0 || leftOut > 0) && (
        <p className="lab-edited note">
          {[...elsewhere].map(([address, count]) => (
            <button key={address} type="button" className="lab-link" onClick={() => set({ play: address })}>
              {counted(count, 'run')} of {nameAt(content, address)}
            </button>
          ))}
          {leftOut > 0 && (
            <span>Left out: {counted(leftOut, 'play-test')} with a shortcut or an edit during play.</span>
          )}
        </p>
      )}
    </>
  );
  const status = waiting ? (
    <Status isBusy>Playing {counted(waiting, 'run')} again…</Status>
  ) : (
    study && <StudyProgress study={study} />
  );
  return (
    <div className="lab-drop" onDrop={(event) => void onDrop(event)}>
      <LabPage
        setup={setup}
        status={status}
        caveat={<span>Nothing is sent anywhere. Ranges are 95% intervals.</span>}
        blank="Play-test to the end, and your runs appear here beside the bots’. For other people, export the game “for play-testers”, and drop the files that they save here."
      >
        {group && (
          <>
            <Groups groups={groups} shown={group} onShow={setKey} />
            <Beside key={group.key} group={group} study={study} />
          </>
        )}
      </LabPage>
    </div>
  );
}
