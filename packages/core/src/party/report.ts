import { exact, formatNumber, sum } from '../basics/numbers.js';
import { groupBy } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import type { MemberResult, PartyResult, Portion } from '../model/plan.js';
import type { Result, Row, RowItem } from '../model/result.js';
import type { RowInput, System } from '../model/system.js';
import { listItems, takenFor } from '../score/items.js';
import type { Carrier } from '../sheets/carrier.js';
import { wordingOf } from '../words/wording.js';
import { type GoodsLine, mergeKeyOf, portionOf, worthOfPortions } from './goods.js';
import { comesFirst } from './haul.js';
import { type Member, subjectIn } from './members.js';
import { asWritten, pasteablePortions } from './pasting.js';
import { carrierName, isOwn, Scorer } from './riders.js';
import type { Sharing } from './share-out.js';
import { at, type BinShare } from './solver/problem.js';

/** Some pieces of the haul, and where they go. */
export interface Taken {
  goods: GoodsLine;
  count: number;
  /** The bag of holding that they go in. */
  bag?: Entry;
  portion: Portion;
  /** The goods that were added up to make it, if there were several. */
  parts?: readonly Taken[];
}

/** Who takes what, as entries that can be written into lists. */
export interface Handout {
  shares: Array<{ carrier: Carrier; taken: Taken[] }>;
  left: Taken[];
}

interface Report {
  /** A row for each member. A mount's row leaves out its riders' load, so that the rows add up to the total. */
  rows: Row[];
  uncounted: RowItem[];
  assumptions: string[];
  outcome: PartyResult;
  handout: Handout;
}

/** Scores each member with their share, as their own block would be, so that the figures shown are the real ones. */
export function reportOn(party: Carrier, system: System, members: readonly Member[], sharing: Sharing): Report {
  const { shares, left, packing } = sharing;
  const scorer = new Scorer(system, (carrier) => {
    const subject = subjectIn(party, system, carrier);
    const place = members.findIndex((member) => member.carrier === carrier);
    const entries = packing.entriesWith(subject.inventory.entries, place, shares[place] ?? []);
    return { ...subject, inventory: { ...subject.inventory, entries } };
  });
  const after = members.map(({ carrier }) => scorer.score(carrier));
  const handout = handoutOf(party, system, members, sharing);
  const results = handout.shares.map(({ carrier, taken }, place) => {
    const mount = members.find((other) => other.riders.includes(place));
    return memberResult(carrierName(carrier), at(after, place), mount ? carrierName(mount.carrier) : null, taken);
  });
  const memberRows = results.map(
    ({ name, total }, place): RowInput => ({
      id: 'member',
      label: name,
      amount: exact(total - sum(at(members, place).riders, (rider) => at(after, rider).total)),
      detail: "the member's own gear and share",
      shares: at(handout.shares, place).taken.map((each) => shareOf(each, `taken by ${name}`)),
    }),
  );
  const rest: RowInput = {
    label: 'Left',
    free: true,
    shares: handout.left.map((each) => shareOf(each, 'left behind')),
  };
  const wording = wordingOf(party.settings.display);
  const { rows, free, uncounted } = listItems(
    [...memberRows, rest],
    { ...party.inventory, entries: [], hidden: new Map() },
    wording,
    (entry) => takenFor(entry, party.catalogue, wording),
  );
  const taken = sum(results, ({ value }) => value);
  const people = members.filter(({ isPerson }) => isPerson).length;
  const leaves = handout.left.map(({ portion }) => portion);
  const first = packing.haul.flatMap((goods, lot) => {
    const count = goods.pieces - (left[lot] ?? 0);
    return count > 0 && comesFirst(goods) && goods.bearer === undefined ? portionOf(goods, count) : [];
  });
  return {
    rows,
    uncounted: [...free, ...uncounted],
    assumptions: members.flatMap((member) => assumedOf(member, system)),
    handout,
    outcome: {
      speed: paceOf(results),
      ...(system.feetPerInch && { feetPerInch: system.feetPerInch }),
      taken,
      each: people > 0 ? exact(taken / people) : null,
      left: worthOfPortions(leaves),
      members: results,
      leaves,
      first,
    },
  };
}

function handoutOf(party: Carrier, system: System, members: readonly Member[], sharing: Sharing): Handout {
  const { shares, bagged, left, packing } = sharing;
  const { haul } = packing;
  const pasteable = pasteablePortions(party, system);
  const take = (goods: GoodsLine, count: number, bag?: Entry, into = bag?.name): Taken => ({
    goods,
    count,
    bag,
    portion: pasteable(goods, count, into),
  });
  const takeAll = (share: BinShare, bag?: Entry, into?: string): Taken[] =>
    haul.flatMap((goods, lot) => (share[lot] ? take(goods, share[lot], bag, into) : []));
  // The same goods can reach a member twice, assigned by name and from the plan, so merge them.
  const addedUp = (taken: readonly Taken[]): Taken[] => {
    const heaps = groupBy(taken, ({ goods, portion }) => `${portion.into} ${mergeKeyOf(asWritten(goods, 1))}`);
    return [...heaps.values()].map((parts) => {
      const first = parts[0] as Taken;
      const count = sum(parts, (part) => part.count);
      return parts.length === 1 ? first : { ...take(first.goods, count, first.bag, first.portion.into), parts };
    });
  };
  const takenBy = (place: number): Taken[] => {
    const bags = bagged.filter(({ owner }) => owner === place);
    return [
      ...packing.piecesOf(place, shares[place] ?? []).map(([goods, count]) => take(goods, count)),
      ...haul.filter(({ bearer, bag }) => bearer === place && bag).map((goods) => take(goods, goods.pieces, goods.bag)),
      ...bags.flatMap(({ bag, share }, index) => {
        const { name } = bag.entry;
        const isTwin = bags.some((other) => other.bag !== bag && other.bag.entry.name === name);
        return takeAll(share, bag.entry, isTwin ? `${name} ${index + 1}` : name);
      }),
    ];
  };
  return {
    shares: members.map(({ carrier }, place) => ({ carrier, taken: addedUp(takenBy(place)) })),
    left: takeAll(left),
  };
}

function memberResult(name: string, result: Result, rides: string | null, taken: readonly Taken[]): MemberResult {
  const { total, capacity, totalLimit, status, statusLabel, speed = null, room = null, thresholds } = result;
  const isRoomShort = room && thresholds.some(({ limit = 0, exclusive }) => exclusive && exact(limit - total) === room);
  const takes = taken.map(({ portion }) => portion);
  const figures = { total, capacity, status, statusLabel, speed, room, ...(isRoomShort ? { isRoomShort } : {}) };
  return {
    name,
    ...figures,
    ...(totalLimit !== undefined && { totalLimit }),
    limits: thresholds.flatMap(({ limit }) => limit ?? []),
    rides,
    takes,
    value: worthOfPortions(takes),
  };
}

/** The party's speed is that of its slowest member on foot. It is 0 if one cannot move, even if another has no speed. */
function paceOf(members: readonly MemberResult[]): number | null {
  const speeds = members.filter(({ rides }) => rides === null).map(({ speed }) => speed);
  if (speeds.includes(0)) return 0;
  return speeds.every((speed) => speed !== null) ? Math.min(...speeds) : null;
}

/**
 * Returns a note on which unit was assumed for a bare `capacity: 40`, if the member's own system uses a different unit
 * from the party's.
 */
function assumedOf({ carrier, subject }: Member, system: System): string[] {
  const stated = subject.settings.capacities.get(system);
  const [own] = carrier.settings.systems;
  const isBare = own && own.unit.many !== system.unit.many && carrier.settings.capacities.get(own) === stated;
  if (stated === undefined || !isBare || isOwn(system, carrier)) return [];
  return [`${carrierName(carrier)}'s capacity of ${formatNumber(stated)} is in ${system.unit.many}`];
}

function shareOf({ goods: { entry }, portion: { quantity } }: Taken, why: string): RowInput['shares'][number] {
  return { entry, quantity, why };
}
