// The dock's tab for a flow: the verdict, what was found, and the way through.

import './proof.css';
import { CircleCheck, CircleHelp, CircleX, Route, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { capitalised, counted, percentText } from '../../../content/data/words.ts';
import type { FlowProof } from '../../../content/kinds/dungeons/flow-proof.ts';
import { SeverityIcon } from '../../inspector/ProblemList.tsx';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { withNames } from '../../ui/words.ts';
import { LayoutRate } from '../dungeons/Gallery.tsx';
import { KeyName } from './Graph.tsx';
import { useHome } from './home.ts';
import { pointAt } from './kit.ts';
import { nameOfFinding, shownState, THROUGH, useProof } from './shown-way.ts';
import { keysOfPlaces } from './tools/scene.ts';
import { verdictOf } from './verdict.ts';

const ICONS = { fine: CircleCheck, warning: TriangleAlert, error: CircleX, note: CircleHelp };

const Through = memo(function Through({
  id,
  through,
  isShown,
}: {
  id: string;
  through: NonNullable<FlowProof['through']>;
  isShown: boolean;
}) {
  const { document } = useEditor();

  const { way, isShortest, doors, backtracking, optional, optionalShare } = through;
  return (
    <section aria-label="Way through">
      <div className="way-figures">
        <p title="With every room there, and every run at its longest.">
          <span className="note">{isShortest ? 'Shortest way' : 'A way through'}</span>{' '}
          <b>{counted(doors, 'door')}</b>
        </p>
        <p title="Doors on that way that lead back into a room which it has been in.">
          <span className="note">Backtracking</span> <b>{counted(backtracking, 'door')}</b>
        </p>
        <p title={`Rooms that it never enters${optional.length > 0 ? `: ${optional.join(', ')}` : ''}.`}>
          <span className="note">Optional</span> <b>{percentText(optionalShare, 0)} of rooms</b>
        </p>
        <button
          type="button"
          className="button small"
          aria-pressed={isShown}
          onClick={() => document.view(shownState).setState({ choice: isShown ? undefined : THROUGH })}
        >
          <Route /> Draw it
        </button>
      </div>
      <ol className="way-steps" onPointerLeave={() => pointAt(document, undefined)}>
        {way.map(({ room, takes = [] }, index) => (
          <li
            key={index}
            data-again={way.findIndex((step) => step.room === room) < index || undefined}
            onPointerEnter={() =>
              pointAt(
                document,
                keysOfPlaces(document.state.project.items.flows[id]!, { rooms: [room], links: [] })[0],
              )
            }
          >
            {room}
            {[...new Set(takes)].map((address) => (
              <KeyName key={address} address={address} />
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
});

export function ProofPanel({ id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();

  const { proof, muted, finding: shown, showsThrough } = useProof(id);
  const { tone, title, detail } = verdictOf(proof);
  const Icon = ICONS[tone];
  return (
    <div className="proof">
      <section aria-label="Findings">
        <p role="status" aria-label="Verdict" className="verdict" data-tone={tone}>
          <Icon className={tone} />
          <strong>{title}</strong>
        </p>
        <p className="note">{detail}</p>
        <ul>
          {proof.findings.map((finding) => (
            <li key={nameOfFinding(finding)}>
              <button
                type="button"
                aria-pressed={finding === shown}
                onClick={() =>
                  document
                    .view(shownState)
                    .setState({ choice: `${finding === shown ? 'not ' : ''}${nameOfFinding(finding)}` })
                }
              >
                <SeverityIcon severity={finding.check === 'cannot-finish' ? 'error' : 'warning'} />
                <span>
                  {finding.check === 'partial-proof'
                    ? `It ${finding.message}`
                    : capitalised(withNames(content, finding.message))}
                  {muted.includes(finding.check) && <span className="note"> (muted)</span>}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      {proof.through && <Through id={id} through={proof.through} isShown={showsThrough} />}
    </div>
  );
}

export const ProofControls = ({ id }: ItemProps) => <LayoutRate key={id} dungeon={useHome(id).dungeon} />;
