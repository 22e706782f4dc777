// The proof of the open flow, and which of its findings is drawn.

import { memoByItem } from '../../../content/data/memo.ts';
import { type FlowProof, type ProofFinding, proveFlow } from '../../../content/kinds/dungeons/flow-proof.ts';
import { contentOf } from '../../../content/project/project.ts';
import { viewState } from '../../document/document.ts';
import { useDocument, useView } from '../../ui/editor-context.ts';

/** The designer's choice: the way through, a finding's name, or "not" and a name. Else the selection's finding is drawn, or the gravest. */
export const shownState = viewState<{ choice?: string | undefined }>(() => ({}));

export const THROUGH = 'through';

export const nameOfFinding = ({ check, path }: ProofFinding): string => `${check} ${path}`;

const GRAVEST = ['cannot-finish', 'soft-lock', 'wasted-key'];

const gravity = ({ check }: ProofFinding) =>
  GRAVEST.includes(check) ? GRAVEST.indexOf(check) : GRAVEST.length;

const gravestFirst = memoByItem((proof: FlowProof): FlowProof => ({
  ...proof,
  findings: proof.findings.toSorted((a, b) => gravity(a) - gravity(b)),
}));

export function useProof(id: string) {
  const selected = useDocument(({ place }) => place.selection[0]);
  const { choice } = useView(shownState);
  const proof = useDocument(({ project }) => gravestFirst(proveFlow(contentOf(project), id)));
  const muted = useDocument(({ project }) => project.items.flows[id]!.muted) ?? [];
  const heard = proof.findings.filter(({ check }) => !muted.includes(check));
  const showsThrough = choice === THROUGH && !!proof.through;
  const offered = heard.filter((each) => choice !== `not ${nameOfFinding(each)}`);
  const finding = showsThrough
    ? undefined
    : (proof.findings.find((each) => nameOfFinding(each) === choice) ??
      offered.find(({ path }) => path === selected) ??
      offered.find(({ check }) => GRAVEST.includes(check)));
  return { proof, muted, finding, showsThrough };
}
