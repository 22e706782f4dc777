import { own } from '../../data/address.ts';
import { withValueAt } from '../../data/path.ts';
import { counted } from '../../data/words.ts';
import { outsideBy } from '../../math/vector.ts';
import { type Content, nameAt } from '../../pack/content.ts';
import type { Warning } from '../../project/kind.ts';
import { flightsOf } from '../patterns/flights.ts';
import { shipCount } from '../patterns/formation.ts';
import { unplayable } from '../rounds/checks.ts';
import { muzzleY, shipName, shipOf } from '../ships/ship.ts';
import { outcomesOf } from '../tables/table-odds.ts';
import { homeCampaign, homeCampaignId, shipIdFor } from './home.ts';
import type { Slot, Stage, StageWave } from './schema.ts';
import { slotPlace } from './slots.ts';

type Read = Pick<
  Content,
  'field' | 'stages' | 'patterns' | 'enemies' | 'campaigns' | 'rounds' | 'ships' | 'tables' | 'upgrades'
>;

export function shipsInWave({ patterns }: Pick<Content, 'patterns'>, { pattern, slots }: StageWave): number {
  const flown = own(patterns, pattern);
  return flown ? shipCount(flown) : slots.length;
}

export const slotKey = ({ column, row }: Slot): string => `${column} ${row}`;

/**
 * @check {stages} same-slot Two ships have one slot.
 * @check {stages} out-of-reach A slot can sink below the gun.
 * @check {stages} leaves-the-field A slot can sway off the field.
 */
function checkSlots(content: Read, id: string): Warning<Stage>[] {
  const [stage, { field }] = [content.stages[id]!, content];
  const ship = shipOf(content, shipIdFor(content, id));
  const gunY = muzzleY(ship, field);
  const { sway, breatheSeconds } = stage.formation;
  const taken = new Map<string, number>();
  return stage.waves.flatMap((wave, index) => {
    // One warning of each sort is enough for a wave.
    const found = new Map<string, Warning<Stage>>();
    for (const slot of wave.slots.slice(0, shipsInWave(content, wave))) {
      const at = slotPlace(stage, field, slot);
      const warn = (check: string, message: string) =>
        found.set(check, { check, path: `waves[${index}].slots`, at, message });
      const widest = slotPlace(
        { ...stage, formation: { ...stage.formation, sway: 0 } },
        field,
        slot,
        breatheSeconds / 2,
      );
      if (widest.y > gunY)
        warn(
          'out-of-reach',
          `a slot of wave ${index + 1} sinks below the gun, so the stage may never be cleared`,
        );
      if (Math.abs(widest.x - field.width / 2) + sway > field.width / 2)
        warn(
          'leaves-the-field',
          `a slot of wave ${index + 1} can leave the field, where its ship cannot be hit`,
        );
      const other = taken.get(slotKey(slot));
      if (other !== undefined)
        warn('same-slot', `a ship of wave ${index + 1} has the same slot as one of wave ${other + 1}`);
      taken.set(slotKey(slot), index);
    }
    return [...found.values()];
  });
}

/**
 * @check {stages} empty The stage has no waves, or a wave has no ships.
 * @check {stages} empty-slots A wave has more slots than ships.
 * @check {stages} vanishes-on-screen Some ships of a wave have no slot, and their path ends on screen.
 * @check {stages} never-fires An attack's key lies beyond the point where the ships leave the path.
 * @check {stages} not-a-pickup An enemy can drop something that cannot fall.
 */
function checkWave(content: Read, stage: Stage, index: number): Warning<Stage>[] {
  const wave = stage.waves[index]!;
  const [ships, path] = [shipsInWave(content, wave), `waves[${index}]`];
  const warnings: Warning<Stage>[] = [];
  if (ships === 0)
    warnings.push({
      check: 'empty',
      path: `${path}.pattern`,
      message: 'has no ships: give it a pattern, or paint a slot for it',
    });
  else if (wave.slots.length > ships)
    warnings.push({
      check: 'empty-slots',
      path: `${path}.slots`,
      message: `has ${counted(wave.slots.length, 'slot')} for ${counted(ships, 'ship')}`,
      fix: {
        label: 'Remove the empty ones',
        apply: () => withValueAt(stage, ['waves', index, 'slots'], wave.slots.slice(0, ships)),
      },
    });
  const flown = own(content.patterns, wave.pattern);
  const last =
    flown && wave.slots[0] && wave.slots.length < ships ? flightsOf(flown, content.field).at(-1) : undefined;
  if (last && outsideBy(last.pointAt(1), content.field) < 0) {
    const message = `has no slot for ${counted(ships - wave.slots.length, 'ship')}, which will vanish on screen`;
    warnings.push({ check: 'vanishes-on-screen', path: `${path}.slots`, message });
  }
  if (wave.pattern !== undefined && wave.slots.length >= ships)
    wave.keys.forEach(({ atPercent }, key) => {
      const message = 'is never reached: the ships have left the path for their slots by then';
      if (atPercent > wave.joinAtPercent)
        warnings.push({ check: 'never-fires', path: `${path}.keys[${key}].atPercent`, message });
    });
  const drops = own(content.enemies, wave.enemy)?.drops;
  const stray = drops && outcomesOf(content, drops).find((address) => !address.startsWith('pickups/'));
  if (stray)
    warnings.push({
      check: 'not-a-pickup',
      path: `${path}.enemy`,
      message: `only pickups fall, but ${nameAt(content, `enemies/${wave.enemy}`)} can drop ${stray}`,
    });
  return warnings;
}

/** @check {stages} never-chosen A dive has no weight or no leader. */
function checkDives(content: Read, { waves, dives }: Stage): Warning<Stage>[] {
  const resting = new Set(waves.filter(({ slots }) => slots.length > 0).map(({ enemy }) => enemy));
  return dives.flatMap(({ leader, weight }, index) => {
    const who = leader === undefined ? 'ship' : nameAt(content, `enemies/${leader}`);
    const isLed = leader === undefined ? resting.size > 0 : resting.has(leader);
    const reason = weight === 0 ? 'its weight is 0' : !isLed && `no ${who} has a slot`;
    return reason
      ? { check: 'never-chosen', path: `dives[${index}].weight`, message: `can never be chosen: ${reason}` }
      : [];
  });
}

/** @check {stages} other-ship It plays alone with another ship than its campaign's. */
function otherShip(content: Read, id: string): Warning<Stage>[] {
  const [stage, campaign, { ship }] = [
    content.stages[id]!,
    homeCampaignId(content, id),
    homeCampaign(content, id),
  ];
  if (campaign === undefined || shipIdFor(content, id) === ship) return [];
  const message = `plays alone with ${shipName(content, stage.ship)}, but ${nameAt(content, `campaigns/${campaign}`)} flies it with ${shipName(content, ship)}`;
  return [
    {
      check: 'other-ship',
      path: 'ship',
      message,
      fix: { label: "Use the campaign's", apply: () => withValueAt(stage, ['ship'], undefined) },
    },
  ];
}

export function checkStage(content: Read, id: string): Warning<Stage>[] {
  const stage = content.stages[id]!;
  if (stage.waves.length === 0) return [{ check: 'empty', path: 'waves', message: 'has no waves yet' }];
  return [
    ...unplayable<Stage>(content, `stages/${id}`),
    ...stage.waves.flatMap((_, index) => checkWave(content, stage, index)),
    ...checkSlots(content, id),
    ...checkDives(content, stage),
    ...otherShip(content, id),
  ];
}
