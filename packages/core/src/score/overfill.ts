import { flatMap } from '../basics/lists.js';
import { exact, formatNumber, sum } from '../basics/numbers.js';
import { groupBy, quote } from '../basics/text.js';
import { isQuiverOfHolding } from '../catalogue/item.js';
import type { Wording } from '../model/display.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Context, System } from '../model/system.js';
import { countRows, poundsUnder, statedCost } from '../systems/kit/defaults.js';
import { piecesIn, quoteNames } from '../systems/kit/index.js';
import { amountOf } from './measure.js';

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

/** Warns of each magic bag, and each container with a stated limit, that has too much in it. */
export function reportOverfills({ entries, hidden }: Inventory, system: System, context: Context): void {
  const weigh = (entry: Entry): number => poundsUnder(system, context.rules, entry);
  const check = (bag: Entry, contents: readonly Entry[]): void => {
    const most = statedCost({ ...bag, costs: bag.item.limit?.costs }, system.id);
    const reason =
      most === undefined
        ? overfillOf(bag, contents, weigh, context.wording)
        : overCost(bag, contents, most * bag.quantity, system, context);
    if (reason) context.warn(bag, 'overfull', reason);
  };
  for (const [bag, contents] of hidden) check(bag, contents);
  const inLimited = new Map<Entry, Entry[]>();
  for (const entry of flatMap([entries, ...hidden.values()], (list) => list)) {
    for (let bag = entry.container; bag; bag = bag.container) {
      if (!bag.item.limit || hidden.has(bag)) continue;
      if (!inLimited.has(bag)) inLimited.set(bag, []);
      inLimited.get(bag)?.push(entry);
    }
  }
  for (const [bag, contents] of inLimited) check(bag, contents);
}

function tooFull({ name }: Entry, inside: string, most: string): string {
  return `${quote(name)} has ${inside} in it, and holds ${most}. Take something out.`;
}

/** Checks a container whose limit is in the system's own unit, by scoring its contents as a separate list. */
function overCost(
  bag: Entry,
  contents: readonly Entry[],
  most: number,
  system: System,
  context: Context,
): string | undefined {
  const entries = contents.map((entry) => ({ ...entry, place: 'stored' as const, container: undefined }));
  const rows = countRows(system, { ...context, entries, quiet: true, warn: () => {}, assume: () => {} });
  const load = sum(rows, (row) => (row.free ? 0 : amountOf(row)));
  const { amount } = context.wording;
  return load > most
    ? tooFull(bag, amount(Math.ceil(exact(load * 100)) / 100, system.unit), amount(most, system.unit))
    : undefined;
}

/** Why a container cannot hold its contents, if it cannot. `weigh` gives an entry's pounds. */
function overfillOf(
  bag: Entry,
  contents: readonly Entry[],
  weigh: (entry: Entry) => number,
  { weight }: Wording,
): string | undefined {
  const has = (inside: string, most: string): string => tooFull(bag, inside, most);
  if (!isQuiverOfHolding(bag.item) || bag.item.limit) {
    const [pounds, most] = [
      sum(contents, weigh),
      (bag.item.limit?.pounds ?? bag.item.holds ?? Number.POSITIVE_INFINITY) * bag.quantity,
    ];
    return pounds > most ? has(weight(pounds), weight(most)) : undefined;
  }
  // A trident could go with javelins or spears. If there are more than two, they go with the javelins.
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
