// Spares are the items that `advice` may suggest leaving behind.

import { groupBy } from '../basics/text.js';
import { isTransport } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { isWearable, wornArmour } from '../systems/kit/index.js';
import type { Essential } from './essentials.js';
import { type Goods, goodsOf, isKept, isSpecial, isWhole, priceOf } from './goods.js';

/** Goods of which up to `most` pieces may be left behind. */
export interface Spare {
  goods: Goods;
  most: number;
}

/** A thing with no price is worth mentioning from this weight. */
const HEAVY_POUNDS = 5;

/** What one list can do without. */
export class Spares {
  readonly #holders: ReadonlySet<Entry | undefined>;
  readonly #worn: ReadonlySet<Entry | undefined>;
  readonly #singles: readonly Goods[];
  readonly #packs: ReadonlyArray<{ goods: Goods; parts: readonly Entry[] }>;

  constructor({ entries, hidden }: Inventory) {
    this.#holders = new Set([...entries, ...[...hidden.values()].flat()].map(({ container }) => container));
    this.#worn = wornIn(entries);
    this.#singles = entries.filter((entry) => !standsForPack(entry)).map((entry) => goodsOf(entry));
    this.#packs = [...groupBy(entries, ({ pack }) => pack)].flatMap(([pack, parts]) =>
      pack && isWhole(pack, parts) && !parts.some((part) => this.#isNeeded(part) || this.#worn.has(part))
        ? { goods: goodsOf(pack, parts), parts }
        : [],
    );
  }

  /** Whether advice never names an entry of its own. */
  isSafe = (entry: Entry): boolean =>
    !entry.pack && (this.#isNeeded(entry) || (priceOf(entry) === undefined && !isHeavyUnpriced(entry)));

  get hasHeavyUnpriced(): boolean {
    return this.#singles.some(({ entry }) => isHeavyUnpriced(entry) && !this.#isNeeded(entry));
  }

  /**
   * What advice may name: nothing that is worn, is marked to keep, holds something else or is `essential`, and what has
   * no price only if asked. A pack may be left in parts or whole, so a list with one gives two choices of spares.
   */
  choices(essential: readonly Essential[], withUnpriced = false): Spare[][] {
    const reserved = (entry: Entry): number =>
      Math.max(this.#worn.has(entry) ? 1 : 0, ...essential.map(({ pieces }) => pieces.get(entry) ?? 0));
    const spare = (goods: Goods): Spare[] => {
      const { entry, price, pieces } = goods;
      const isOffered = price !== undefined || (withUnpriced && isHeavyUnpriced(entry));
      const most = isOffered && !this.#isNeeded(entry) ? pieces - reserved(entry) : 0;
      return most > 0 ? [{ goods, most }] : [];
    };
    const singly = this.#singles.flatMap(spare);
    const packs = this.#packs.flatMap(({ goods, parts }) =>
      // Of several packs on one line, one has all that is essential.
      spare(goods).flatMap(({ most }) => {
        const free = most - (parts.some(reserved) ? 1 : 0);
        return free > 0 ? { goods, most: free } : [];
      }),
    );
    const others = singly.filter(({ goods: { entry } }) => !packs.some(({ goods }) => goods.entry === entry.pack));
    return packs.length > 0 ? [singly, [...others, ...packs]] : [singly];
  }

  #isNeeded(entry: Entry): boolean {
    const isWorn = entry.place === 'worn' || (entry.item.kind === 'jewellery' && isWearable(entry));
    return isWorn || isKept(entry) || this.#holders.has(entry) || isTransport(entry.item);
  }
}

function isHeavyUnpriced(entry: Entry): boolean {
  return priceOf(entry) === undefined && !isSpecial(entry) && entry.pounds >= HEAVY_POUNDS;
}

/** Whether a part can be left only with its whole pack: it is the bag, or the pack has a stated weight or cost. */
function standsForPack({ item, pack }: Entry): boolean {
  return Boolean(pack && (pack.weightStated || pack.costs || item.baseId === pack.item.contents?.[0]?.item.baseId));
}

/** The entries of which one piece is worn without being said to be: the first armour, outfit, cloak and so on. */
function wornIn(entries: readonly Entry[]): Set<Entry | undefined> {
  const partOf = ({ item }: Entry): string => (item.wornOn && item.wornOn !== 'own' ? item.wornOn : item.baseId);
  const clothes = entries.filter(({ item }) => item.kind === 'clothing');
  const wornOn = (part: string): Entry | undefined =>
    clothes.find((entry) => partOf(entry) === part && entry.place === 'worn') ??
    clothes.find((entry) => partOf(entry) === part && isWearable(entry));
  return new Set([wornArmour(entries), ...clothes.map((entry) => wornOn(partOf(entry)))]);
}
