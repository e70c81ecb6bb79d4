// Spares are the items that `advice` may suggest leaving behind.

import { groupBy } from '../basics/text.js';
import { isTransport } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { isWearable, wornArmour } from '../systems/kit/index.js';
import { bowsAmong, shoots, tiedTogether } from './bows.js';
import type { Essential } from './essentials.js';
import { type GoodsLine, goodsOf, isKept, isSpecial, isWhole, priceOf } from './goods.js';

/** Goods of which up to `most` pieces may be left behind. */
export interface Spare {
  goods: GoodsLine;
  most: number;
}

/** An item with no price is offered as another way to lighten the load if it weighs at least this much. */
const HEAVY_POUNDS = 5;

/** Finds the things in one list that advice may suggest leaving. */
export class Spares {
  readonly #holders: ReadonlySet<Entry | undefined>;
  readonly #worn: ReadonlySet<Entry | undefined>;
  readonly #singles: readonly GoodsLine[];
  readonly #bows: readonly GoodsLine[][];
  readonly #packs: ReadonlyArray<{ goods: GoodsLine; parts: readonly Entry[] }>;

  constructor({ entries, hidden }: Inventory) {
    this.#holders = new Set([...entries, ...[...hidden.values()].flat()].map(({ container }) => container));
    this.#worn = wornIn(entries);
    this.#singles = entries.filter((entry) => !standsForPack(entry)).map((entry) => goodsOf(entry));
    this.#bows = bowsAmong(this.#singles);
    this.#packs = [...groupBy(entries, ({ pack }) => pack)].flatMap(([pack, parts]) =>
      pack && isWhole(pack, parts) && !parts.some((part) => this.#isNeeded(part) || this.#worn.has(part))
        ? { goods: goodsOf(pack, parts), parts }
        : [],
    );
  }

  /** Whether advice would never name this entry, because it is needed or has no price. */
  isSafe = (entry: Entry): boolean =>
    !entry.pack && (this.#isNeeded(entry) || (priceOf(entry) === undefined && !isHeavyUnpriced(entry)));

  get hasHeavyUnpriced(): boolean {
    return this.#singles.some(({ entry }) => isHeavyUnpriced(entry) && !this.#isNeeded(entry));
  }

  /**
   * Returns the sets of spares that advice may choose from. They exclude whatever is worn, is marked to keep, holds
   * something else or is `essential`, and unpriced items unless `withUnpriced` is set. A pack may be left in parts or
   * whole, so a list with a pack gives a set for each way.
   */
  choices(essential: readonly Essential[], withUnpriced = false): Spare[][] {
    const reserved = (entry: Entry): number =>
      Math.max(this.#worn.has(entry) ? 1 : 0, ...essential.map(({ pieces }) => pieces.get(entry) ?? 0));
    const spare = (goods: GoodsLine): Spare[] => {
      const { entry, price, pieces } = goods;
      const isOffered = price !== undefined || (withUnpriced && isHeavyUnpriced(entry));
      const most = isOffered && !this.#isNeeded(entry) ? pieces - reserved(entry) : 0;
      return most > 0 ? [{ goods, most }] : [];
    };
    const singly = this.#singles.flatMap(spare);
    const packs = this.#packs.flatMap(({ goods, parts }) =>
      // If a line has several packs, keeping one is enough to keep the essentials in them.
      spare(goods).flatMap(({ most }) => {
        const free = most - (parts.some(reserved) ? 1 : 0);
        return free > 0 ? { goods, most: free } : [];
      }),
    );
    const others = singly.filter(({ goods: { entry } }) => !packs.some(({ goods }) => goods.entry === entry.pack));
    return (packs.length > 0 ? [singly, [...others, ...packs]] : [singly]).flatMap((all) => this.#withBowsTied(all));
  }

  /** How many pieces of an entry may be packed away: not what is worn or holds something, nor what is `inUse`. */
  movable(entry: Entry, inUse: readonly Essential[]): number {
    if (isWorn(entry) || this.#holders.has(entry) || isTransport(entry.item) || standsForPack(entry)) return 0;
    const reserved = Math.max(Number(this.#worn.has(entry)), ...inUse.map(({ pieces }) => pieces.get(entry) ?? 0));
    return goodsOf(entry).pieces - reserved;
  }

  /**
   * Makes each bow one spare with its ammunition. If several bows share ammunition there is a second choice, in which
   * the best bow stays with it and the others may go.
   */
  #withBowsTied(all: readonly Spare[]): Spare[][] {
    const tied = new Set(this.#bows.flat());
    const rest = all.filter(({ goods }) => !tied.has(goods));
    const mostOf = (goods: GoodsLine): number => all.find((spare) => spare.goods === goods)?.most ?? 0;
    const extraBows = (group: readonly GoodsLine[]): Spare[] =>
      group
        .filter(({ entry }) => shoots(entry))
        .sort((a, b) => b.pieces - mostOf(b) - (a.pieces - mostOf(a)) || (b.price ?? 0) - (a.price ?? 0))
        .map((goods, place) => ({ goods, most: Math.min(mostOf(goods), goods.pieces - (place === 0 ? 1 : 0)) }))
        .filter(({ most }) => most > 0);
    const wholes = this.#bows.flatMap((group) =>
      group.every((goods) => mostOf(goods) === goods.pieces)
        ? { goods: tiedTogether(group), most: 1 }
        : extraBows(group),
    );
    const extras = this.#bows.flatMap(extraBows);
    return (extras.length > 0 ? [wholes, extras] : [wholes]).map((bows) => [...rest, ...bows]);
  }

  #isNeeded(entry: Entry): boolean {
    return isWorn(entry) || isKept(entry) || this.#holders.has(entry) || isTransport(entry.item);
  }
}

function isWorn(entry: Entry): boolean {
  return entry.place === 'worn' || (entry.item.kind === 'jewellery' && isWearable(entry));
}

function isHeavyUnpriced(entry: Entry): boolean {
  return priceOf(entry) === undefined && !isSpecial(entry) && entry.pounds >= HEAVY_POUNDS;
}

/** Whether a part can be left only with its whole pack: it is the bag, or the pack has a stated weight or cost. */
function standsForPack({ item, pack }: Entry): boolean {
  return Boolean(pack && (pack.weightStated || pack.costs || item.baseId === pack.item.contents?.[0]?.item.baseId));
}

/** Returns the entries of which one piece is assumed to be worn: the first armour, outfit, cloak and so on. */
function wornIn(entries: readonly Entry[]): Set<Entry | undefined> {
  const partOf = ({ item }: Entry): string => (item.wornOn && item.wornOn !== 'own' ? item.wornOn : item.baseId);
  const clothes = entries.filter(({ item }) => item.kind === 'clothing');
  const wornOn = (part: string): Entry | undefined =>
    clothes.find((entry) => partOf(entry) === part && entry.place === 'worn') ??
    clothes.find((entry) => partOf(entry) === part && isWearable(entry));
  return new Set([wornArmour(entries), ...clothes.map((entry) => wornOn(partOf(entry)))]);
}
