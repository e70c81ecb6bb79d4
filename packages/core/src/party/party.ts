import { sum } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import { houseRulesOf } from '../model/house-rules.js';
import { isWithin } from '../model/limits.js';
import { error, type Message, type RuleId } from '../model/messages.js';
import type { Result } from '../model/result.js';
import type { System } from '../model/system.js';
import { score } from '../score/score.js';
import type { Carrier } from '../sheets/carrier.js';
import { allowancesOf } from './allow.js';
import { allowancesAround, warnOfOverloads, withAssigned } from './assigned.js';
import { bagsOf, unmeasuredIn } from './bags.js';
import { haulOf, listedIn } from './haul.js';
import { warnOfLeft } from './left-behind.js';
import { membersOf, ownRules, passedOver } from './members.js';
import { SharePacking } from './packing.js';
import { type Handout, reportOn } from './report.js';
import { shareOut } from './share-out.js';
import { warnOfUnclearShares } from './unclear-shares.js';

/** Warnings about how one character has packed. They do not apply to a haul or a shop, which nobody carries yet. */
export const OF_A_CARRIER: readonly RuleId[] = [
  'overfull',
  'easy-access-full',
  'extra-armour',
  'missing-score',
  'strength-range',
];

/** A party with its haul shared out. Returns undefined, and adds an error, if the party is empty or too large. */
export function scoreParty(party: Carrier, system: System, messages: Message[]): Result | undefined {
  return planHaul(party, system, messages)?.result;
}

export function planHaul(
  party: Carrier,
  system: System,
  messages: Message[],
): { result: Result; handout: Handout } | undefined {
  const at = party.settings.positionOf('party');
  const members = membersOf(party, system, messages);
  if (members.length === 0) {
    const reason = `No other block in this document has a capacity under ${quote(system.id)}. Give each a “strength”, or name the members.`;
    messages.push(error('invalid-party', at, reason));
    return undefined;
  }
  const haul = haulOf(party, members, system);
  const subjects = members.map(({ subject }) => subject);
  const inventories = subjects.map(({ inventory }) => inventory);
  const bags = haul.length > 0 ? bagsOf(subjects, haul, system) : [];
  const longest = haul.length > 0 ? inventories.reduce((most, { entries }) => Math.max(most, entries.length), 0) : 0;
  const isAllowed =
    isWithin('partyMembers', members.length, at, messages) &&
    isWithin('haulThings', haul.length, at, messages) &&
    isWithin('plannedItems', longest, at, messages) &&
    isWithin('partyBags', bags.length, at, messages);
  if (!isAllowed) return undefined;

  // Score the whole haul once, only to collect its warnings, assumptions and omissions.
  const guesses: Message[] = [];
  // In a haul, `(on the cart)` refers to a cart that a member already has, so do not report it as not carried.
  const pulled = inventories.flatMap(({ entries }) => entries.filter(({ item }) => item.kind === 'vehicle'));
  const notCarried = party.inventory.notCarried.filter(
    (entry) => entry.price !== undefined || !pulled.some(({ item }) => item.baseId === entry.item.baseId),
  );
  const inventory = { ...party.inventory, notCarried, entries: listedIn(party), hidden: new Map() };
  const pile = score({ ...party, inventory }, system, [], guesses);
  for (const message of guesses) if (!OF_A_CARRIER.includes(message.ruleId)) messages.push(message);

  messages.push(...warnOfUnclearShares(party));
  const allowances = allowancesOf(members, party, system, messages);
  const packing = new SharePacking(haul, subjects, system);
  const loaded = withAssigned(members, packing, system);
  messages.push(...warnOfOverloads(loaded, allowances.at(-1) ?? [], packing));
  const sharing = shareOut({
    members: loaded,
    packing,
    bags,
    allowances: allowancesAround(loaded, allowances),
    isByWorth: party.settings.split === 'equal',
    system,
    budget: party.address.page.budget,
  });
  messages.push(...warnOfLeft(haul, sharing.left, party.catalogue.mainCoin.name));
  const { rows, uncounted, assumptions, outcome, handout } = reportOn(party, system, members, sharing);
  const isShared = (rule: string): boolean => members.every(({ subject }) => subject.settings.rules.has(rule));
  const rules = Object.keys(houseRulesOf(system)).filter(isShared);
  const result: Result = {
    system: pile.system,
    systemName: pile.systemName,
    unit: pile.unit,
    total: sum(rows, ({ amount }) => amount),
    capacity: null,
    status: null,
    statusLabel: null,
    speed: outcome.speed,
    room: null,
    thresholds: [],
    rows,
    free: [],
    uncounted,
    effects: [],
    notes: [],
    omissions: [...pile.omissions, ...passedOver(party, members)],
    pageOmissions: pile.pageOmissions && [...pile.pageOmissions, ...passedOver(party, members)],
    assumptions: [
      ...pile.assumptions,
      ...assumptions,
      ...ownRules(members, system, rules),
      ...unmeasuredIn(inventories, haul),
    ],
    rules,
    party: outcome,
  };
  return { result, handout };
}
