// A flow's drawing, with its problems where they are.

import { X } from 'lucide-react';
import { useMemo } from 'react';
import { own } from '../../../content/data/address.ts';
import type { Problem } from '../../../content/data/problem.ts';
import { capitalised } from '../../../content/data/words.ts';
import { hostsOf } from '../../../content/kinds/flows/variant.ts';
import { Remedies, SeverityIcon } from '../../inspector/ProblemList.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useProblems, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { withNames } from '../../ui/words.ts';
import { Graph, type Notes } from './Graph.tsx';
import { kitState } from './kit.ts';
import { nameOfFinding, shownState, useProof } from './shown-way.ts';
import { type FlowScene, keyOfRoom, keysOfPlaces, partAt } from './tools/scene.ts';
import type { AnyRoom } from './tools/shapes.ts';
import { onlyHost } from './tools/tidy.ts';
import { stepNumbers, Tethers, Way } from './Way.tsx';

interface ProvedGraphProps extends ItemProps {
  scene: FlowScene;
  /** The keys of the parts that stop the layout. */
  snagged: string[];
  hasPorts: boolean;
}

export function ProvedGraph({
  address,
  id,
  scene: { flow, selection },
  snagged,
  hasPorts,
}: ProvedGraphProps) {
  const { document } = useEditor();
  const content = useContent();
  const problems = useProblems();
  const pointedAt = useView(kitState, (state) => state.pointedAt);
  const { proof, finding, showsThrough, muted } = useProof(id);
  const way = showsThrough ? proof.through?.way : finding?.way;
  const severity = finding?.check === 'cannot-finish' ? 'error' : 'warning';

  const notes = useMemo((): Notes => {
    const marked = (keys: string[], as: Problem['severity']) => keys.map((key) => ({ key, severity: as }));
    const found = [
      ...marked(snagged, 'warning'),
      ...marked(finding ? keysOfPlaces(flow, finding) : [], severity),
      ...problems.flatMap((problem) =>
        problem.item === address ? { ...problem, key: partAt(flow, problem.path)?.key ?? '' } : [],
      ),
    ];
    return {
      severities: new Map(
        found
          .sort((a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'))
          .map((each) => [each.key, each.severity]),
      ),
      steps: stepNumbers(way ?? []),
      faded: (showsThrough ? proof.through?.optional : finding?.absent) ?? [],
      tone: showsThrough ? 'fine' : 'warning',
    };
  }, [address, flow, problems, snagged, finding, severity, way, showsThrough, proof]);

  // A side room is tied to its host in the variant that is drawn, or else to all that it may have while it is looked at.
  const tethers = flow.sideRooms.flatMap((side) => {
    const drawn = finding && own(finding.hosts, side.id);
    const showsAll =
      [pointedAt, ...selection].includes(keyOfRoom(flow, side)) || onlyHost(flow, side) !== undefined;
    return hostsOf(flow, flow.rooms, side)
      .filter((host) => (drawn === undefined ? showsAll : host.id === drawn))
      .map((host): [AnyRoom, AnyRoom] => [side, host]);
  });

  return (
    <>
      <Graph flow={flow} selection={selection} notes={notes} hasPorts={hasPorts}>
        <Tethers flow={flow} pairs={tethers} />
        {way && <Way flow={flow} way={way} tone={notes.tone} />}
      </Graph>
      {finding && finding.check !== 'partial-proof' && (
        <div role="note" className="callout flow-finding">
          <SeverityIcon severity={severity} />
          <p>{capitalised(withNames(content, finding.message))}.</p>
          {severity === 'warning' && !muted.includes(finding.check) && (
            <Remedies finding={{ ...finding, item: address, severity }} />
          )}
          <IconButton
            icon={X}
            label="Hide the finding"
            onClick={() => document.view(shownState).setState({ choice: `not ${nameOfFinding(finding)}` })}
          />
        </div>
      )}
    </>
  );
}
