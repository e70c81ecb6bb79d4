import { type Context, type Entry, exact, formatNumber, quote, type RowInput, sum, wordingIn } from '../kit/index.js';
import { CONTAINERS, adndRules as RULES } from './rules.js';
import { ownWeight } from './weights.js';

/** The generic weight and capacity of one such container. A named pack is a backpack. */
export function genericOf({ item }: Entry): { pounds: number; holds: number } | undefined {
  return item.holds ? undefined : CONTAINERS.get(item.kind === 'pack' ? 'backpack' : item.baseId);
}

export function isBackpack(entry: Entry): boolean {
  return genericOf(entry) === CONTAINERS.get('backpack');
}

/** What is in each container. */
export class Packing {
  readonly #contents = new Map<Entry, Entry[]>();

  put(entry: Entry, holder: Entry): void {
    const contents = this.#contents.get(holder);
    if (contents) contents.push(entry);
    else this.#contents.set(holder, [entry]);
  }

  /** Everything inside a container, at any depth, added to `all`. */
  within(holder: Entry, all: Entry[] = []): Entry[] {
    const contents = this.#contents.get(holder);
    if (!contents) return all;
    for (const entry of contents) {
      all.push(entry);
      this.within(entry, all);
    }
    return all;
  }

  /** The real weight of what is inside a container. */
  poundsIn(holder: Entry): number {
    const standard = holder.item.kind === 'pack' && !holder.weightStated ? RULES.packContents * holder.quantity : 0;
    const contents = this.#contents.get(holder);
    return contents ? sum(contents, (entry) => this.poundsOf(entry)) + standard : standard;
  }

  poundsOf(entry: Entry): number {
    return ownWeight(entry).amount + this.poundsIn(entry);
  }

  warnIfOverfull(holder: Entry, pounds: number, context: Context): void {
    const maxPounds = (genericOf(holder)?.holds ?? Number.POSITIVE_INFINITY) * holder.quantity;
    // If the author stated a limit, that is checked elsewhere and replaces this one.
    if (pounds <= maxPounds || holder.item.limit?.pounds !== undefined) return;
    const { weight } = wordingIn(context);
    context.warn(
      holder,
      'overfull',
      `${quote(holder.name)} has ${weight(pounds)} in it, and holds ${weight(maxPounds)}. Move something to another container.`,
    );
  }
}

/** A container counts its generic weight, or its contents' real weight if that is more, never both. */
export function containerRow(holder: Entry, packing: Packing, unplaced: readonly Entry[], context: Context): RowInput {
  const generic = genericOf(holder);
  const nested = packing.poundsIn(holder);
  const added = sum(unplaced, (entry) => packing.poundsOf(entry));
  const each = (holder.fill === 'full' ? generic?.holds : generic?.pounds) ?? 0;
  const isReal = holder.weightStated || holder.fill === 'empty';
  const least = isReal ? holder.pounds : each * holder.quantity;
  // Unplaced gear goes in one backpack, however many the line lists.
  const others = unplaced.length > 0 ? ((holder.quantity - 1) * Math.max(least, nested)) / holder.quantity : 0;
  const share = unplaced.length > 0 ? holder.quantity : 1;
  const contents = exact(nested / share + added);
  packing.warnIfOverfull(share > 1 ? { ...holder, quantity: 1 } : holder, contents, context);

  const { weight } = wordingIn(context);
  const inside = packing.within(holder);
  for (const entry of unplaced) {
    inside.push(entry);
    packing.within(entry, inside);
  }
  const amount = others + Math.max(least / share, contents);
  const source = holder.weightStated ? 'stated weight' : (holder.fill ?? 'generic weight');
  const why =
    contents > least / share ? 'weight of its contents' : source + (contents > 0 ? `, ${weight(contents)} inside` : '');
  const where = `in ${holder.name}`;
  return {
    id: 'container',
    label: holder.quantity === 1 ? holder.name : `${holder.name} ×${formatNumber(holder.quantity)}`,
    named: true,
    amount,
    detail: `the greater of ${isReal ? 'its own' : 'a generic'} ${weight(least)} and the contents' ${weight(contents)}`,
    shares: [
      { entry: holder, amount, why },
      ...inside.map((entry) => ({ entry, each: ownWeight(entry).each, why: where })),
    ],
  };
}
