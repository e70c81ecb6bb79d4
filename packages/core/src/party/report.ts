import { exact, formatNumber, sum } from '../basics/numbers.js';
import { isBeast } from '../model/character.js';
import type { MemberResult, PartyResult, Portion } from '../model/plan.js';
import type { Result, Row, RowItem } from '../model/result.js';
import type { RowInput, System } from '../model/system.js';
import { listItems, takenFor } from '../score/items.js';
import type { Carrier } from '../sheets/carrier.js';
import { wordingOf } from '../words/wording.js';
import { type Goods, portionOf } from './goods.js';
import { comesFirst } from './haul.js';
import { type Member, subjectIn } from './members.js';
import { isOwn, nameOf, Scorer } from './riders.js';
import type { Sharing } from './share-out.js';
import type { Share } from './solver/problem.js';

interface Report {
  /** A row for each member, without the members that it carries, so that the rows add up. */
  rows: Row[];
  uncounted: RowItem[];
  assumptions: string[];
  outcome: PartyResult;
}

interface Taken {
  goods: Goods;
  portion: Portion;
}

/** Scores each member with their share, as their own block would be, so that the figures shown are the real ones. */
export function report(
  party: Carrier,
  system: System,
  members: readonly Member[],
  haul: readonly Goods[],
  { shares, bagged, left, packing }: Sharing,
): Report {
  const scorer = new Scorer(system, (carrier) => {
    const subject = subjectIn(party, system, carrier);
    const place = members.findIndex((member) => member.carrier === carrier);
    const entries = packing.entriesWith(subject.inventory.entries, place, shares[place] ?? []);
    return { ...subject, inventory: { ...subject.inventory, entries } };
  });
  const split = (share: Share = [], into?: string): Taken[] =>
    haul.flatMap((goods, lot) => (share[lot] ? [{ goods, portion: portionOf(goods, share[lot], into) }] : []));
  const after = members.map(({ carrier }) => scorer.score(carrier));

  const lines = members.map(({ carrier, riders }, place) => {
    const { total, capacity, status, statusLabel, speed = null, room = null, thresholds } = after[place] as Result;
    const isRoomShort =
      room && thresholds.some(({ limit = 0, exclusive }) => exclusive && exact(limit - total) === room);
    const inBags = bagged
      .filter(({ owner }) => owner === place)
      .map(({ bag, share }, index, own) => {
        const isTwin = own.some((other) => other.bag !== bag && other.bag.entry.name === bag.entry.name);
        return split(share, isTwin ? `${bag.entry.name} ${index + 1}` : bag.entry.name);
      });
    const own = packing.piecesOf(place, shares[place] ?? []);
    const taken = [...own.map(([goods, count]) => ({ goods, portion: portionOf(goods, count) })), ...inBags.flat()];
    const takes = taken.map(({ portion }) => portion);
    const mount = members.find((other) => other.riders.includes(place));
    const name = nameOf(carrier);
    const rides = mount ? nameOf(mount.carrier) : null;
    const member: MemberResult = {
      name,
      total,
      capacity,
      status,
      statusLabel,
      speed,
      room,
      ...(isRoomShort ? { isRoomShort } : {}),
      rides,
      takes,
      value: worthOf(takes),
    };
    const row: RowInput = {
      id: 'member',
      label: name,
      amount: exact(total - sum(riders, (rider) => after[rider]?.total ?? 0)),
      detail: "the member's own gear and share",
      shares: taken.map((each) => shareOf(each, `taken by ${name}`)),
    };
    return { member, row };
  });

  const results = lines.map(({ member }) => member);
  const leaves = split(left);
  const rest: RowInput = { label: 'Left', free: true, shares: leaves.map((each) => shareOf(each, 'left behind')) };
  const { rows, free, uncounted } = listItems(
    [...lines.map(({ row }) => row), rest],
    { ...party.inventory, entries: [], hidden: new Map() },
    (entry) => takenFor(entry, party.catalogue, wordingOf(party.settings.display)),
  );
  const taken = sum(results, ({ value }) => value);
  const people = members.filter(({ subject }) => !isBeast(subject.settings.character)).length;
  return {
    rows,
    uncounted: [...free, ...uncounted],
    assumptions: members.flatMap((member) => assumedOf(member, system)),
    outcome: {
      speed: paceOf(results),
      ...(system.feetPerInch && { feetPerInch: system.feetPerInch }),
      taken,
      each: people > 0 ? exact(taken / people) : null,
      left: worthOf(leaves.map(({ portion }) => portion)),
      members: results,
      leaves: leaves.map(({ portion }) => portion),
      first: split(haul.map((goods, lot) => (comesFirst(goods) ? goods.pieces - (left[lot] ?? 0) : 0))).map(
        ({ portion }) => portion,
      ),
    },
  };
}

function worthOf(portions: readonly Portion[]): number {
  return sum(portions, ({ value }) => value ?? 0);
}

/** One who cannot move stops the party, however fast the others are. */
function paceOf(members: readonly MemberResult[]): number | null {
  const speeds = members.filter(({ rides }) => rides === null).map(({ speed }) => speed);
  if (speeds.includes(0)) return 0;
  return speeds.every((speed) => speed !== null) ? Math.min(...speeds) : null;
}

/** A bare `capacity: 40` has no unit, and may have been meant for the member's own system. */
function assumedOf({ carrier, subject }: Member, system: System): string[] {
  const stated = subject.settings.capacities.get(system);
  const [own] = carrier.settings.systems;
  const isBare = own && own.unit.many !== system.unit.many && carrier.settings.capacities.get(own) === stated;
  if (stated === undefined || !isBare || isOwn(system, carrier)) return [];
  return [`${nameOf(carrier)}'s capacity of ${formatNumber(stated)} is in ${system.unit.many}`];
}

function shareOf({ goods: { entry }, portion: { quantity } }: Taken, why: string): RowInput['shares'][number] {
  return { entry, quantity, why };
}
