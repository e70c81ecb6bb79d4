import { formatNumber, sum } from '../basics/numbers.js';
import { groupBy, quote } from '../basics/text.js';
import { isQuiverOfHolding } from '../catalogue/item.js';
import type { Wording } from '../model/display.js';
import type { Entry } from '../model/entry.js';
import { piecesIn, quoteNames } from '../systems/kit/index.js';

interface Compartment {
  most: number;
  things: string;
  takes(entry: Entry): boolean;
}

/** The efficient quiver's three compartments. A thing goes in the first that takes it. */
const COMPARTMENTS: readonly Compartment[] = [
  { most: 60, things: 'arrows and the like', takes: ({ item }) => item.kind === 'ammunition' },
  { most: 18, things: 'javelins and the like', takes: ({ item }) => /^(?:javelin|dart|wand|rod)$/.test(item.baseId) },
  {
    most: 6,
    things: 'bows, spears and other long things',
    takes: ({ item }) => item.kind === 'weapon' || /staff|pole/.test(item.baseId),
  },
];

/** Why an extradimensional container cannot hold its contents, if it cannot. `weigh` gives an entry's pounds. */
export function overfillOf(
  bag: Entry,
  contents: readonly Entry[],
  weigh: (entry: Entry) => number,
  { weight }: Wording,
): string | undefined {
  const has = (inside: string, most: string): string =>
    `${quote(bag.name)} has ${inside} in it, and holds ${most}. Take something out.`;
  if (!isQuiverOfHolding(bag.item)) {
    const [pounds, most] = [sum(contents, weigh), (bag.item.holds ?? 0) * bag.quantity];
    return pounds > most ? has(weight(pounds), weight(most)) : undefined;
  }
  // A trident is as like a javelin as a spear, so several go with the javelins.
  const tridents = contents.filter(({ item }) => item.baseId === 'trident');
  const compartmentOf = (entry: Entry): Compartment | undefined =>
    tridents.includes(entry) && piecesIn(tridents) > 2
      ? COMPARTMENTS[1]
      : COMPARTMENTS.find(({ takes }) => takes(entry));
  for (const [compartment, entries] of groupBy(contents, compartmentOf)) {
    if (!compartment) return has(quoteNames(entries), 'only arrows, javelins and long arms');
    const [pieces, most] = [piecesIn(entries), compartment.most * bag.quantity];
    if (pieces > most) return has(`${formatNumber(pieces)} ${compartment.things}`, formatNumber(most));
  }
  return undefined;
}
