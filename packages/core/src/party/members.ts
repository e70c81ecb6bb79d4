import { sum } from '../basics/numbers.js';
import { quote } from '../basics/text.js';
import { type Message, warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { type Figures, measure } from '../score/measure.js';
import type { Subject } from '../score/score.js';
import { isEveryone } from '../settings/block-names.js';
import type { Carrier } from './carrier.js';
import { nameOf, Scorer, under } from './riders.js';

/** A member of a party, under the party's system and rules, before the haul. */
export interface Member {
  carrier: Carrier;
  subject: Subject;
  /** What its riders' gear comes to. */
  ridersLoad: number;
  /** The members whose load it bears, by their place in the party. */
  riders: number[];
  before: Figures;
}

export function subjectIn(party: Carrier, system: System, carrier: Carrier): Subject {
  const { rules, own, display } = party.settings;
  return under(system, carrier, { rules, display, own: new Map([...own, ...carrier.settings.own]) });
}

export function membersOf(party: Carrier, system: System, messages: Message[]): Member[] {
  const named = party.members ?? [];
  const subjectOf = (carrier: Carrier): Subject => subjectIn(party, system, carrier);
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
      const reason = `${quote(nameOf(carrier))} has no capacity under ${quote(system.id)}, and so takes nothing. Give that block ${system.needs ? 'the scores that the system needs' : 'a “strength”'}.`;
      messages.push(warning('invalid-party', party.settings.positionOf('party'), reason));
    }
    return { carrier, subject, ridersLoad, riders: ridersAmong(carriers, carrier), before };
  });
  for (const message of scorer.messagesFor(party)) messages.push(message);
  return members;
}

/** The members on a mount, through any riders in between that are not members. */
function ridersAmong(members: readonly Carrier[], mount: Carrier): number[] {
  const reached = new Set(mount.riders);
  for (const rider of reached) if (!members.includes(rider)) for (const next of rider.riders) reached.add(next);
  return [...reached].map((rider) => members.indexOf(rider)).filter((place) => place >= 0);
}
