// A BulletML file as the steps of one attack. Where implementations disagree, it follows libbulletml.
//
// So `times` and `wait` are truncated, a repeat runs at least once, a first `sequence` shot is aimed and has a
// speed of 1, a bullet's own direction wins, and a horizontal file is turned to play down the screen.

import type { XmlElement } from '@rgrove/parse-xml';
import { own } from '../../data/address.ts';
import { SCRIPT_LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import { parseFormula } from '../../kinds/attacks/formula.ts';
import type { Step } from '../../kinds/attacks/schema.ts';
import { BULLETML_SPEED, bracketed, plus, times } from '../formula-text.ts';
import type { Importer } from './importer.ts';
import { childrenOf, descendantsOf } from './open.ts';
import { stemOf } from './sources.ts';

const AIMS: Record<string, Step['aim']> = {
  aim: 'target',
  absolute: 'absolute',
  relative: 'own',
  sequence: 'last',
};
const PACES: Record<string, Step['pace']> = { absolute: 'absolute', relative: 'own', sequence: 'last' };

const tagOf = ({ name }: XmlElement): string => name.replace(/^.*:/, '');
const allOf = (element: XmlElement, ...tags: string[]) =>
  childrenOf(element).filter((child) => tags.includes(tagOf(child)));

const required = (element: XmlElement, ...tags: string[]): XmlElement =>
  allOf(element, ...tags)[0] ?? refuse(`has a <${tagOf(element)}> with no <${tags[0]}>`);

function formulaIn(element: XmlElement): string {
  const written = element.text.trim().replace(/\s+/g, ' ');
  const names: Record<string, string> = { rank: 'rank', rand: 'chance' };
  // Our own names are none of BulletML's.
  const isForeign = /[a-df-z_]/i.test(written.replace(/\$(rank|rand)\b/g, ''));
  const text = written.replace(/\$(rank|rand|\d+)/g, (_, name: string) => names[name] ?? `p${name}`) || '0';
  if (isForeign || written.length > 200 || typeof parseFormula(text) === 'string')
    refuse(
      `has a <${tagOf(element)}> of "${written.slice(0, 60)}", which is no formula of numbers, $rank, $rand and $1 to $9`,
    );
  return text;
}

function typeIn<Value>(element: XmlElement, types: Record<string, Value>, usual: string): Value {
  const { type = usual } = element.attributes;
  return own(types, type) ?? refuse(`has a <${tagOf(element)}> of the unknown type "${type}"`);
}

/** A direction or a speed: what it counts from, and by how much. */
interface Setting<From> {
  from: From;
  amount: string;
}

/** A bullet's own wins, but one that goes on from the last takes the fire's as the last. */
const combined = <From>(ofFire: Setting<From> | undefined, ofBullet: Setting<From> | undefined) =>
  ofFire && ofBullet?.from === 'last'
    ? { from: ofFire.from, amount: plus(ofFire.amount, ofBullet.amount) }
    : (ofBullet ?? ofFire);

function scriptOf(root: XmlElement, note: (message: string) => void): Step[] {
  const isHorizontal = root.attributes.type === 'horizontal';
  const labelled = new Map<string, XmlElement>();
  for (const element of descendantsOf(root))
    if (element.attributes.label !== undefined)
      labelled.set(`${tagOf(element)} ${element.attributes.label}`, element);
  /** Grows while it is gone through, as routines refer to others. */
  const routines = new Map<XmlElement, string>();
  const names = new Set<string>();
  const steps: Step[] = [];

  function add(depth: number, step: Step): void {
    if (steps.length >= SCRIPT_LIMITS.steps)
      refuse(`has more than the limit of ${SCRIPT_LIMITS.steps} steps an attack`);
    if (depth > SCRIPT_LIMITS.depth)
      refuse(`is nested deeper than the limit of ${SCRIPT_LIMITS.depth} steps`);
    const fields = Object.entries({ depth: depth || undefined, ...step });
    steps.push(Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Step);
  }

  function referredBy(reference: XmlElement): XmlElement {
    const [tag, { label = '' }] = [tagOf(reference).replace(/Ref$/, ''), reference.attributes];
    return (
      labelled.get(`${tag} ${label}`) ?? refuse(`refers to the ${tag} "${label}", which it does not have`)
    );
  }

  function routineFor(element: XmlElement): string {
    let name = routines.get(element);
    if (name !== undefined) return name;
    for (name = element.attributes.label!.slice(0, 150); names.has(name);) name += ` ${tagOf(element)}`;
    names.add(name);
    routines.set(element, name);
    return name;
  }

  const valuesIn = (reference: XmlElement) => allOf(reference, 'param').map(formulaIn);
  const runOf = (element: XmlElement, values: string[]): Step => ({
    do: 'run',
    routine: routineFor(element),
    values: values[0] ? values : undefined,
  });

  function directionIn(holder: XmlElement): Setting<Step['aim']> | undefined {
    const [element] = allOf(holder, 'direction');
    const from = element && typeIn(element, AIMS, 'aim');
    // BulletML counts from up, and libbulletml turns a horizontal file so that it plays down the screen.
    return (
      element && {
        from,
        amount: plus(formulaIn(element), from !== 'absolute' ? '0' : isHorizontal ? '-180' : '-90'),
      }
    );
  }

  function speedIn(holder: XmlElement, tag = 'speed'): Setting<Step['pace']> | undefined {
    const [element] = allOf(holder, tag);
    return (
      element && {
        from: typeIn(element, PACES, 'absolute'),
        amount: times(formulaIn(element), BULLETML_SPEED),
      }
    );
  }

  const aimed = (direction: Setting<Step['aim']> | undefined) => ({
    aim: direction?.from === 'target' ? undefined : direction?.from,
    degrees: direction?.amount === '0' ? undefined : direction?.amount,
  });
  const paceOf = (speed: Setting<Step['pace']> | undefined) =>
    speed?.from === 'absolute' ? undefined : speed?.from;

  function addFire(fire: XmlElement, depth: number): void {
    const given = required(fire, 'bullet', 'bulletRef');
    const isReferred = tagOf(given) === 'bulletRef';
    const bullet = isReferred ? referredBy(given) : given;
    const [direction, speed] = [directionIn(fire), speedIn(fire)];
    const [ownDirection, ownSpeed] = [directionIn(bullet), speedIn(bullet)];
    let values = valuesIn(given);
    const inheritors = [ownDirection, ownSpeed].filter(
      (each) => isReferred && each && /p\d/.test(each.amount),
    );
    if (inheritors[0] && values.some((value) => value.includes('chance'))) {
      // A chance must be drawn once for all its uses, so a run holds it, with what the fire itself needs.
      const held = [...values];
      for (const setting of [direction, speed]) if (setting) setting.amount = `p${held.push(setting.amount)}`;
      add(depth++, { do: 'run', values: held });
      values = values.map((_, index) => `p${index + 1}`);
    }
    for (const setting of inheritors)
      setting!.amount = setting!.amount.replace(/p(\d+)/g, (_, number: string) =>
        bracketed(values[Number(number) - 1] ?? '0'),
      );
    const pace = combined(speed, ownSpeed);
    add(depth, {
      do: 'fire',
      ...aimed(combined(direction, ownDirection)),
      pace: paceOf(pace),
      speed: pace?.amount,
    });
    const actions = allOf(bullet, 'action', 'actionRef');
    if (isReferred && actions[0]) add(depth + 1, runOf(bullet, values));
    else for (const action of actions) addStep(action, depth + 1);
  }

  function addAcceleration(element: XmlElement, depth: number): void {
    const ticks = formulaIn(required(element, 'term'));
    const [across, down] = [speedIn(element, 'horizontal'), speedIn(element, 'vertical')];
    const [x, y] = isHorizontal
      ? [down, across && { ...across, amount: times(across.amount, -1) }]
      : [across, down];
    const isOne = x?.from === y?.from;
    if (x)
      add(depth, { do: 'accelerate', pace: paceOf(x), x: x.amount, y: isOne ? y!.amount : undefined, ticks });
    if (y && !isOne) add(depth, { do: 'accelerate', pace: paceOf(y), y: y.amount, ticks });
  }

  function addStep(element: XmlElement, depth: number): void {
    const term = () => formulaIn(required(element, 'term'));
    switch (tagOf(element)) {
      case 'action':
        return childrenOf(element).forEach((child) => addStep(child, depth));
      case 'actionRef':
      case 'fireRef':
        return add(depth, runOf(referredBy(element), valuesIn(element)));
      case 'fire':
        return addFire(element, depth);
      case 'wait':
        return add(depth, { do: 'wait', ticks: formulaIn(element) });
      case 'repeat':
        add(depth, { do: 'repeat', times: formulaIn(required(element, 'times')) });
        return addStep(required(element, 'action', 'actionRef'), depth + 1);
      case 'changeDirection':
        required(element, 'direction');
        return add(depth, { do: 'turn', ...aimed(directionIn(element)), ticks: term() });
      case 'changeSpeed':
        required(element, 'speed');
        return add(depth, {
          do: 'speed',
          pace: paceOf(speedIn(element)),
          speed: speedIn(element)!.amount,
          ticks: term(),
        });
      case 'accel':
        return addAcceleration(element, depth);
      case 'vanish':
        return add(depth, { do: 'vanish' });
      default:
        note(`<${tagOf(element)}> is no step of BulletML, and is left out`);
    }
  }

  const tops = allOf(root, 'action').filter(({ attributes }) => attributes.label?.startsWith('top'));
  if (!tops[0]) refuse('has no action whose label begins with "top", so nothing would run');
  for (const top of tops) {
    if (tops[1]) add(0, { do: 'alongside' });
    addStep(top, tops[1] ? 1 : 0);
  }
  for (const [element, routine] of routines) {
    add(0, { do: 'routine', routine });
    for (const part of tagOf(element) === 'bullet' ? allOf(element, 'action', 'actionRef') : [element])
      addStep(part, 1);
  }
  return steps;
}

export const bulletmlImporter: Importer = {
  recognises: ({ xml }) => !!xml && tagOf(xml) === 'bulletml',
  read: ({ path, xml }, reading) => [
    {
      type: 'script',
      file: path,
      name: stemOf(path),
      steps: scriptOf(xml!, (message) => reading.note(path, message)),
    },
  ],
};
