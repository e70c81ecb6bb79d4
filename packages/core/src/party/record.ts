// A haul with `applied: yes` is a record of who took what. It is drawn from its own lines, and never planned again.

import { sum } from '../basics/numbers.js';
import { groupBy, quote } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { type Message, warning } from '../model/messages.js';
import type { MemberResult, Portion } from '../model/plan.js';
import type { Result } from '../model/result.js';
import type { System } from '../model/system.js';
import { LEFT_BEHIND } from '../read/lines/members.js';
import { totalOf } from '../score/measure.js';
import { score } from '../score/score.js';
import type { Carrier } from '../sheets/carrier.js';
import { goodsOf, worthOfPortions } from './goods.js';
import { bearerOf, listedIn, withOwnNotes } from './haul.js';
import { OF_A_CARRIER } from './party.js';
import { pasteablePortions } from './pasting.js';
import { thingsOf } from './worth.js';

const NOT_A_CARRIER = { capacity: null, status: null, statusLabel: null, speed: null, room: null };

export function scoreRecord(record: Carrier, system: System, messages: Message[]): Result {
  const shares = groupBy(listedIn(record), bearerOf);
  const [left = [], unlabelled = []] = [shares.get(LEFT_BEHIND), shares.get(undefined)];
  for (const entry of unlabelled.slice(0, 1)) {
    const reason = `This haul has been applied, and ${quote(entry.name)} is in nobody's share, so it counts as left behind. Put it after a name, or start a new block for a new haul.`;
    messages.push(warning('invalid-party', entry, reason));
  }
  const pasteable = pasteablePortions(record, system);
  const portionsOf = (entries: readonly Entry[]): Portion[] =>
    thingsOf(entries).map(({ entry }) => {
      const goods = goodsOf(withOwnNotes(entry, record));
      return pasteable(goods, goods.pieces);
    });
  const takers = [...shares].filter(([name]) => name !== undefined && name !== LEFT_BEHIND);
  const members = takers.map(([name = '', entries]): MemberResult => {
    const takes = portionsOf(entries);
    const total = totalOf(entries, record.settings, system);
    return { name, total, ...NOT_A_CARRIER, rides: null, takes, value: worthOfPortions(takes) };
  });
  const leaves = portionsOf([...left, ...unlabelled]);

  const found: Message[] = [];
  const inventory = { ...record.inventory, entries: takers.flatMap(([, entries]) => entries), hidden: new Map() };
  const result = score({ ...record, inventory }, system, [], found);
  messages.push(...found.filter(({ ruleId }) => !OF_A_CARRIER.includes(ruleId)));
  const [taken, leftWorth] = [sum(members, ({ value }) => value), worthOfPortions(leaves)];
  return {
    ...result,
    ...NOT_A_CARRIER,
    thresholds: [],
    effects: [],
    notes: [],
    party: { applied: true, speed: null, taken, left: leftWorth, each: null, members, leaves, first: [] },
  };
}
