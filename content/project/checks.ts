// Runs the kinds' design checks, and only as far as an edit calls for.

import { type Address, splitAddress } from '../data/address.ts';
import { cached, memoByItem, memoByItemAlone } from '../data/memo.ts';
import { isError } from '../data/problem.ts';
import { type Content, idsOf, itemAt, kindNames } from '../pack/content.ts';
import type { Check, Finding, Kinds, Warning } from './kind.ts';
import { contentOf, formatProblems, isLent, type Project } from './project.ts';

/** An item's warnings as findings, less those that it has muted. */
export function unmuted(content: Content, address: Address, warnings: Warning<object>[]): Finding[] {
  if (warnings.length === 0) return [];
  const muted = itemAt(content, address)?.muted ?? [];
  return warnings
    .filter(({ check }) => !muted.includes(check))
    .map((warning) => ({ severity: 'warning', item: address, ...warning }));
}

/** A check that fails must not take the other items' problems with it, nor pass for a clean item. It cannot be muted. */
function guarded(address: Address, find: () => Finding[]): Finding[] {
  try {
    return find();
  } catch (thrown) {
    const reason = thrown instanceof Error ? thrown.message : String(thrown);
    return [{ severity: 'warning', item: address, path: '', message: `could not be checked: ${reason}` }];
  }
}

/** What a check has found, by the item or the whole kind that it looked at, for as long as what it reads stays the same. */
const memoryOf = memoByItem(
  (_check: Check, ..._read: unknown[]) => new WeakMap<object, { id: string; findings: Finding[] }>(),
);

/** One check of a project, which makes no part of its work twice. */
function checking(project: Project, check: Check) {
  const content = contentOf(project);
  const byId = content[check.on];
  const memory = memoryOf(
    check,
    check.among?.(content),
    ...(check.reads === 'all' ? [content] : check.reads.map((key) => content[key])),
  );
  const isKnown = (id: string) => memory.get(byId[id]!)?.id === id;

  function ofItem(id: string): Finding[] {
    if (!isKnown(id)) {
      const address = `${check.on}/${id}`;
      const findings = guarded(address, () =>
        unmuted(content, address, check.run(content, id, project.kinds)),
      );
      memory.set(byId[id]!, { id, findings });
    }
    return memory.get(byId[id]!)!.findings;
  }

  /** Nothing, if the time ran out. */
  function ofAll(time: Time): Finding[] | undefined {
    if (!memory.has(byId)) {
      if (time.isUp) return undefined;
      const findings: Finding[] = [];
      for (const id of idsOf(byId)) {
        // Two ids of one object take each other's place in the memory, so to wait for both would never end.
        const isDue = !memory.has(byId[id]!);
        if (isDue && time.isUp) return undefined;
        for (const finding of ofItem(id)) findings.push(finding);
        if (isDue) time.spend();
      }
      memory.set(byId, { id: '', findings });
    }
    return memory.get(byId)!.findings;
  }

  return { ofItem, ofAll };
}

/** What checks may take. It is told of each that is made. */
export interface Time {
  isUp: boolean;
  spend(): void;
}

const ALL_THE_TIME: Time = { isUp: false, spend() {} };

const checksByKind = memoByItemAlone((kinds: Kinds) => {
  const byKind = new Map<string, Check[]>();
  for (const check of Object.values(kinds).flatMap(({ checks = [] }) => checks))
    cached(byKind, check.on, () => []).push(check);
  return byKind;
});

const checksOn = ({ kinds }: Project, kind: string): Check[] => checksByKind(kinds).get(kind) ?? [];

/** What the design checks find in one item. */
export function checkItem(project: Project, address: Address): Finding[] {
  const { kind, id } = splitAddress(address);
  const checks = itemAt(project.items, address) ? checksOn(project, kind) : [];
  return checks.flatMap((check) => checking(project, check).ofItem(id));
}

/** The same for all items. A kind for which there is no time has the findings that `standIn` gives. */
export function checkAll(project: Project, time: Time, standIn?: (kind: string) => Finding[]): Finding[] {
  return kindNames(project.kinds).flatMap((kind) => {
    const found = checksOn(project, kind).map((check) => checking(project, check).ofAll(time));
    return (found.every((each) => !!each) ? found.flat() : standIn!(kind)).sort(
      (a, b) => Number(a.item > b.item) - Number(a.item < b.item),
    );
  });
}

const formatProblemsOf = memoByItem(formatProblems);

/** The faults of a project's format, errors first, and then what design checks have found. */
export function withFormatProblems(project: Project, design: Finding[]): Finding[] {
  const format = formatProblemsOf(project);
  // A base's warnings are for its own designer.
  return [...format.filter(isError), ...format.filter((problem) => !isError(problem)), ...design].filter(
    (problem) => isError(problem) || !isLent(project, problem.item),
  );
}

/** All that is wrong with a project. */
export const findProblems = memoByItem((project: Project): Finding[] =>
  withFormatProblems(project, checkAll(project, ALL_THE_TIME)),
);

/** The errors among those, which are found far sooner. */
export const findErrors = memoByItem((project: Project): Finding[] => {
  const checks = kindNames(project.kinds).flatMap((kind) => checksOn(project, kind));
  const design = checks.flatMap((check) =>
    check.findsErrors ? checking(project, check).ofAll(ALL_THE_TIME)! : [],
  );
  return withFormatProblems(project, design).filter(isError);
});
