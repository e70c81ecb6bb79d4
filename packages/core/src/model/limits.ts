import { formatNumber } from '../basics/numbers.js';
import { error, type Message, type Position } from './messages.js';

/** Input past one of these is refused with a `limit-exceeded` error. */
export const limits = {
  characters: 1_000_000,
  lines: 10_000,
  lineLength: 10_000,
  nesting: 32,
  quantity: 1_000_000_000,
  items: 20_000,
  marks: 250_000,
  fileMegabytes: 10,
  partyMembers: 50,
  /** Different things in a haul. A pile of coins, or of anything else, is one. */
  haulThings: 1000,
  /** Items in the list of someone who shares a haul or asks for advice. Such a list is scored many times. */
  plannedItems: 300,
  /** Bags of holding and the like, in a party and its haul together. */
  partyBags: 50,
} as const;

const DESCRIPTIONS: Record<keyof typeof limits, string> = {
  characters: 'This block is over the limit of # characters. Split it into several blocks.',
  lines: 'This block is over the limit of # lines. Split it into several blocks.',
  lineLength: 'This line is over the limit of # characters. Break it into several lines.',
  nesting: 'This line is over the limit of # levels of nesting. Indent it less.',
  quantity: 'A quantity or weight here is over the limit of #. Check the number.',
  items: 'This block is over the limit of # items. Split it into several blocks.',
  marks: 'This block is over the limit of # numbers and punctuation marks. Split it into several blocks.',
  fileMegabytes: 'This file is over the limit of # MB. Split it into several files.',
  partyMembers: 'This party is over the limit of # members. Split it into several parties.',
  haulThings: 'This haul is over the limit of # different things. Put identical items on one line, or split it.',
  plannedItems: 'A list here is over the limit of # items for a haul or advice. Put identical items on one line.',
  partyBags: 'This party is over the limit of # extradimensional containers. Split it into several parties.',
};

export function overLimit(limit: keyof typeof limits, at: Position): Message {
  return error('limit-exceeded', at, DESCRIPTIONS[limit].replace('#', formatNumber(limits[limit])));
}

/** Whether a count is within a limit. If it is not, that is reported. */
export function isWithin(limit: keyof typeof limits, count: number, at: Position, messages: Message[]): boolean {
  if (count > limits[limit]) messages.push(overLimit(limit, at));
  return count <= limits[limit];
}
