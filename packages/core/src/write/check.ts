// The check behind every edit that we offer: read the edited block, and compare it with the original.
import { exact } from '../basics/numbers.js';
import { remembering } from '../basics/remembering.js';
import { groupBy } from '../basics/text.js';
import { keyOf } from '../catalogue/words.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Message, RuleId } from '../model/messages.js';
import type { Result } from '../model/result.js';

/** The parts of a block's reading that the check compares. */
export interface Checkable {
  inventory: Inventory;
  messages: readonly Message[];
}

/** What an edit is meant to change. */
export interface Intent {
  /** The entries that it may change or remove. */
  changes?: ReadonlySet<Entry>;
  /** Whether the edit may change other entries' places, as an edit to a label does. */
  moves?: boolean;
}

/** These warnings do not indicate a misreading, so a correct edit is allowed to cause them. */
const NO_MISREADINGS: readonly RuleId[] = [
  'overfull',
  'easy-access-full',
  'extra-armour',
  'left-behind',
  'overloaded',
  'guessed-weight',
];

/**
 * Returns the entries that the edit added or changed, for the caller to compare with what it promised. Returns undefined
 * if the edit did harm: another entry has changed its quantity, weight or place, or there is a new warning.
 */
export function checkEdit(before: Checkable, after: Checkable, intent: Intent = {}): Entry[] | undefined {
  if (newProblems(before, after).length > 0) return undefined;
  const { missing, added } = differences(before.inventory, after.inventory, intent);
  return missing.length === 0 ? added : undefined;
}

/** Returns the warnings and errors of each kind whose count has increased. */
export function newProblems(before: Checkable, after: Checkable): Message[] {
  const byRule = ({ messages }: Checkable): Map<RuleId, Message[]> =>
    groupBy(messages.filter(isMisreading), ({ ruleId }) => ruleId);
  const known = byRule(before);
  return [...byRule(after)].flatMap(([ruleId, found]) =>
    found.length > (known.get(ruleId)?.length ?? 0) ? found : [],
  );
}

export function isMisreading({ severity, ruleId }: Message): boolean {
  return severity !== 'info' && !NO_MISREADINGS.includes(ruleId);
}

/** The entries of each inventory that have no equal in the other, apart from those that were meant to change. */
export function differences(
  before: Inventory,
  after: Inventory,
  { changes, moves }: Intent = {},
): { missing: Entry[]; added: Entry[] } {
  const others = entriesOf(before).filter((entry) => !changes?.has(entry));
  // Containers are compared by name, except for one that the edit may rename.
  const names = new Set(
    others.flatMap(({ container }) => (container && !changes?.has(container) ? container.name : [])),
  );
  const describer = ({ notCarried, hidden }: Inventory): ((entry: Entry) => string) => {
    const [away, inBags] = [new Set(notCarried), new Set([...hidden.values()].flat())];
    return (entry) => {
      if (moves) return factsOf(entry);
      const { place, container, pack } = entry;
      const holder = container && (names.has(container.name) ? container.name : 'renamed');
      return `${factsOf(entry)} ${away.has(entry)} ${inBags.has(entry)} ${place} ${holder} ${pack !== undefined}`;
    };
  };
  const unmatched = groupBy(others.reverse(), describer(before));
  const describe = describer(after);
  const added = entriesOf(after).filter((entry) => !unmatched.get(describe(entry))?.pop());
  return { missing: [...unmatched.values()].flat(), added };
}

/** Everything that is listed and not used up, whether it is carried or not. */
export function entriesOf({ entries, hidden, notCarried }: Inventory): Entry[] {
  return [...entries, ...[...hidden.values()].flat(), ...notCarried];
}

/** Returns a key made of everything that a system can count about an entry, except its place. */
export const factsOf = remembering((entry: Entry): string => {
  const { item, name, quantity, pounds, costs, price = item.price, material, bulk, fill, tags } = entry;
  const { magic, attunement, unattuned, proficient, tiny, keep, spare } = entry;
  const flags = [magic, attunement, unattuned, proficient, tiny, keep, spare].map(Boolean);
  const figures = [quantity, exact(pounds), price && exact(price), item.holds, costs && JSON.stringify(costs)];
  return `${item.baseId || keyOf(name)} ${figures} ${[material, bulk, fill, tags, entry.assignedTo]} ${flags}`;
});

/** Whether a block has the same figures under each of its systems. */
export function hasSameTotals(before: readonly Result[] = [], after: readonly Result[] = []): boolean {
  const figuresOf = ({ system, total, counts, capacity, status, speed, worth, goods, party }: Result): unknown[] => [
    [system, total, counts, capacity, status, speed, worth],
    goods?.things.map((thing) => [thing.quantity, thing.stock, thing.worth, thing.askingPrice, thing.load]),
    party?.members.map((member) => member.total),
  ];
  return JSON.stringify(before.map(figuresOf)) === JSON.stringify(after.map(figuresOf));
}
