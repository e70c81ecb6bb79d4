import { sum } from '../basics/numbers.js';
import { firstFew, quote } from '../basics/text.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { isBeast } from '../model/character.js';
import { houseRulesOf } from '../model/house-rules.js';
import { type Message, warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { type Measured, measure } from '../score/measure.js';
import type { ScoreInput } from '../score/score.js';
import { isEveryone } from '../settings/block-names.js';
import { type Carrier, carriersAmong } from '../sheets/carrier.js';
import { carrierName, Scorer, under } from './riders.js';

/** A member of a party, scored under the party's system and rules before the haul is added. */
export interface Member {
  carrier: Carrier;
  subject: ScoreInput;
  /** The load of its riders' gear. */
  ridersLoad: number;
  /** The members whose load it bears, by their place in the party. */
  riders: number[];
  before: Measured;
  /** Beasts and carts carry for the whole party, and get no share of the worth. */
  isPerson: boolean;
}

const HARNESS_IT = 'To use a cart or a wagon, list it and its load in the block of the beast that pulls it.';

/** Whether a block is a cart or the like: it has no Strength, and is named after a vehicle or lists only one. */
function isVehicle({ settings: { name, character }, inventory, catalogue }: Carrier): boolean {
  if (character.strength !== undefined) return false;
  const isNamedSo = (words = ''): boolean =>
    wordsOf(words).some((word) => catalogue.get(keyOf(word))?.kind === 'vehicle');
  const listsOne = inventory.entries.length === 0 && inventory.notCarried.some(({ item }) => item.kind === 'vehicle');
  return isNamedSo(name) || isNamedSo(character.race) || listsOne;
}

/** Whether a block gives a setting itself, instead of inheriting its document's default. */
function names({ given, address }: Carrier, key: 'system' | 'rules'): boolean {
  return given.get(key) !== address.page.shared.defaults.get(key);
}

/** Returns the party with its members attached. If it names no system and they all use the same, it takes theirs. */
export function withMembers(party: Carrier, members: Carrier[]): Carrier {
  const idsOf = ({ settings }: Carrier): string => settings.systems.map(({ id }) => id).join();
  const [first, ...others] = names(party, 'system') ? [] : carriersAmong(members);
  if (!first) return { ...party, members };
  if (others.every((other) => idsOf(other) === idsOf(first)))
    return { ...party, members, settings: { ...party.settings, systems: first.settings.systems } };
  const differ = `the members' systems differ, so all are under “system: ${idsOf(party)}”`;
  return { ...party, members, assumptions: [...party.assumptions, differ] };
}

/** Returns a member ready to score under the party's system, and under the party's house rules if it names any. */
export function subjectIn(party: Carrier, system: System, carrier: Carrier): ScoreInput {
  const { own, display } = party.settings;
  const { rules } = (names(party, 'rules') ? party : carrier).settings;
  return under(system, carrier, { rules, display, own: new Map([...own, ...carrier.settings.own]) });
}

export function membersOf(party: Carrier, system: System, messages: Message[]): Member[] {
  const named = party.members ?? [];
  const subjectOf = (carrier: Carrier): ScoreInput => subjectIn(party, system, carrier);
  const canCarry = (carrier: Carrier): boolean => measure(subjectOf(carrier), system).capacity !== undefined;
  const carriers = isEveryone(party.settings.party ?? '') ? named.filter(canCarry) : named;
  const scorer = new Scorer(system, subjectOf);
  const members = carriers.map((carrier): Member => {
    const subject = subjectOf(carrier);
    // Scored only to collect its messages, since the member's own block may use another system.
    scorer.score(carrier);
    const ridersLoad = sum(carrier.riders, (rider) => scorer.score(rider).total);
    const before = measure(subject, system, ridersLoad);
    if (before.capacity === undefined) {
      const advice = `Give that block ${system.needs ? 'the scores that the system needs' : 'a “strength”'}.`;
      const reason = `${quote(carrierName(carrier))} has no capacity under ${quote(system.id)}, and so takes nothing. ${isVehicle(carrier) ? HARNESS_IT : advice}`;
      messages.push(warning('invalid-party', party.settings.positionOf('party'), reason));
    }
    const isPerson = !isBeast(carrier.settings.character) && !isVehicle(carrier);
    return { carrier, subject, ridersLoad, riders: ridersAmong(carriers, carrier), before, isPerson };
  });
  for (const cart of named.filter((each) => isVehicle(each) && !carriers.includes(each))) {
    const reason = `${quote(carrierName(cart))} has no capacity, so it is not in the party. ${HARNESS_IT}`;
    messages.push(warning('invalid-party', party.settings.positionOf('party'), reason));
  }
  for (const message of scorer.messagesFor(party)) messages.push(message);
  return members;
}

/** Returns a sentence that lists the blocks which `party: all` left out, if there are any. */
export function passedOver(party: Carrier, members: readonly Member[]): string[] {
  const others = (party.members ?? []).filter(
    (named) => !members.some(({ carrier }) => carrier === named) && (named.settings.name || named.inventory.entries[0]),
  );
  return others.length > 0
    ? [`Not in the party, since they have no capacity: ${firstFew(others.map(carrierName), 6)}`]
    : [];
}

/** A sentence for each house rule that only some members are under. */
export function ownRules(members: readonly Member[], system: System, shared: readonly string[]): string[] {
  return Object.keys(houseRulesOf(system)).flatMap((rule) => {
    const under = members
      .filter(({ subject }) => subject.settings.rules.has(rule))
      .map(({ carrier }) => carrierName(carrier));
    return under.length > 0 && !shared.includes(rule) ? `“rules: ${rule}” is only for ${firstFew(under, 6)}` : [];
  });
}

/** Returns the indexes of the members who ride a mount, directly or on a rider that is not a member. */
function ridersAmong(members: readonly Carrier[], mount: Carrier): number[] {
  const reached = new Set(mount.riders);
  for (const rider of reached) if (!members.includes(rider)) for (const next of rider.riders) reached.add(next);
  return [...reached].map((rider) => members.indexOf(rider)).filter((place) => place >= 0);
}
