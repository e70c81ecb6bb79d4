// Loot that the haul gives to a member by name, as in `Bo: longsword`. The rest of the plan is made around it.

import { exact, sum } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import { type Message, warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { measure } from '../score/measure.js';
import { type Allowance, rankOf, weighingOf } from './bins.js';
import type { Member } from './members.js';
import type { SharePacking } from './packing.js';
import { carrierName } from './riders.js';
import { at } from './solver/problem.js';

/**
 * Returns the members with their assigned loot added to `before`. A mount also carries what is assigned to its riders.
 */
export function withAssigned(members: readonly Member[], packing: SharePacking, system: System): readonly Member[] {
  if (packing.haul.every(({ bearer }) => bearer === undefined)) return members;
  const loaded = (member: Member, place: number): Member => {
    const { subject, riders } = member;
    const added = sum(
      riders,
      (rider) => loaded(at(members, rider), rider).before.total - at(members, rider).before.total,
    );
    const ridersLoad = exact(member.ridersLoad + added);
    const entries = packing.entriesWith(subject.inventory.entries, place, []);
    return { ...member, ridersLoad, before: measure({ ...subject, inventory: { entries } }, system, ridersLoad) };
  };
  return members.map(loaded);
}

/** Adjusts the allowances so that a member whose assigned loot already exceeds theirs gets no more load. */
export function allowancesAround(loaded: readonly Member[], steps: ReadonlyArray<readonly Allowance[]>): Allowance[][] {
  return steps.map((allowances) =>
    allowances.map((allowance, place) => {
      const { before } = at(loaded, place);
      return isWithin(at(loaded, place), allowance) ? allowance : { rank: rankOf(before), most: before.total };
    }),
  );
}

function isWithin({ before }: Member, allowance: Allowance): boolean {
  return weighingOf(before, 0, allowance).slack >= 0;
}

export function warnOfOverloads(
  loaded: readonly Member[],
  allowances: readonly Allowance[],
  { haul }: SharePacking,
): Message[] {
  return loaded.flatMap((member, place) => {
    const goods =
      haul.find(({ bearer }) => bearer === place) ?? haul.find(({ bearer = -1 }) => member.riders.includes(bearer));
    const { status } = member.before;
    if (!goods || !status || isWithin(member, at(allowances, place))) return [];
    const reason = `The loot that is assigned by name overloads ${quote(carrierName(member.carrier))}, whose status becomes ${quote(status.label)}. Assign less, or “allow” a heavier status.`;
    return warning('overloaded', goods.entry, reason);
  });
}
