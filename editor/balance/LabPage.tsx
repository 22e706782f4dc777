// What every tab of the lab is laid out as: its settings, its results or a word on what it is for, and a footer.

import { FlaskConical, TriangleAlert } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { type Address, MANIFEST } from '../../content/data/address.ts';
import { describeProblem, isError } from '../../content/data/problem.ts';
import { counted } from '../../content/data/words.ts';
import { type Content, nameAt } from '../../content/pack/content.ts';
import { countOf } from '../../runtime/balance/trial.ts';
import { useHasLinkedGame } from '../playtest/playtest.ts';
import { useProblems } from '../ui/editor-context.ts';
import { type Study, useLab } from './lab-store.ts';

interface LabPageProps {
  setup?: ReactNode;
  /** Shown while there are no children. */
  blank: ReactNode;
  status?: ReactNode;
  /** In place of the warning that bots are not players. */
  caveat?: ReactNode;
  children?: ReactNode;
}

export function LabPage({ setup, blank, status, caveat, children }: LabPageProps) {
  const [{ tab, play }] = useLab();
  const hasLinkedGame = useHasLinkedGame();
  return (
    <>
      {hasLinkedGame && !caveat && (
        <p role="note" className="banner">
          These bots play one of the editor’s games, so their results are not those of your linked game. To
          balance yours, define it with <code>setpiece/game</code>.
        </p>
      )}
      <Tabs.Content value={tab} tabIndex={-1}>
        {setup && <div className="lab-setup">{setup}</div>}
        {children ? (
          <div className="lab-results" key={`${tab} ${play}`}>
            {children}
          </div>
        ) : (
          <div className="lab-blank note">
            <FlaskConical />
            {blank}
          </div>
        )}
      </Tabs.Content>
      <footer className="note">
        {status}
        <span className="caveat">
          {caveat ?? (
            <>
              <b>These are bots, not players.</b> <span>Ranges are 95% intervals.</span>
            </>
          )}
        </span>
      </footer>
    </>
  );
}

export function Status({ isBusy, children }: { isBusy: boolean; children: ReactNode }) {
  return (
    <span role="status" aria-label="Progress" aria-busy={isBusy} className="figure">
      {children}
    </span>
  );
}

export function StudyProgress({ study: { seeds, runs, isRunning } }: { study: Study }) {
  const [done, of] = [runs[0]!.length, countOf(seeds)];
  const share = `${done} of ${counted(of, 'seed')}`;
  return (
    <>
      <Status isBusy={isRunning}>
        {isRunning ? share : done < of ? `Stopped after ${share}` : `Seeds ${seeds.first} to ${seeds.last}`}
      </Status>
      {isRunning && <progress aria-label="Seeds done" value={done} max={of} />}
    </>
  );
}

/** Such as "Clod, Ember, Sprig and 2 more". */
export function namesOf(content: Content, addresses: readonly Address[]): string {
  const names = addresses
    .slice(0, 3)
    .map((address) => (address === MANIFEST ? 'the play field' : nameAt(content, address)));
  return names.join(', ') + (addresses.length > 3 ? ` and ${addresses.length - 3} more` : '');
}

interface OutOfDateProps {
  content: Content;
  edited: readonly Address[];
  hasOtherCode: boolean;
}

export function OutOfDate({ content, edited, hasOtherCode }: OutOfDateProps) {
  const names = [hasOtherCode && "the game's code", namesOf(content, edited)].filter(Boolean).join(', ');
  return (
    names && (
      <p role="alert" className="banner">
        <TriangleAlert /> Out of date: {names} changed. Run again.
      </p>
    )
  );
}

/** Odds that are worked out past an error, such as a loop of tables, would be those of no game that can be played. */
export function useFormatError(): string | undefined {
  const error = useProblems().find((problem) => isError(problem) && !problem.check);
  return error && `Mend this error first. ${describeProblem(error)}.`;
}
