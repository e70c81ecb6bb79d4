import { counted, formatNumber } from '../basics/numbers.js';
import type { Material } from '../catalogue/data/vocabulary.js';
import type { Item } from '../catalogue/item.js';
import type { Where } from './messages.js';

export type Place = 'worn' | 'easy-access' | 'stored';
export type Bulk = 'fairly bulky' | 'bulky' | 'very bulky';

/** One carried item, or several of a kind. This is what a rule system counts. */
export interface Entry extends Where {
  /** As the author typed it, without its quantity or details. */
  readonly name: string;
  readonly item: Item;
  /** Whether the item is in the catalogue, or was defined by the author. */
  readonly known: boolean;
  readonly quantity: number;
  /** The dice roll as typed, if the quantity is a roll's average: `2d6 x 10`, `70 (2d6 x 10)`. */
  readonly dice?: string;
  /** The dice roll as typed, with its coin, if the price is a roll's average: `2d6 x 10 gp`. */
  readonly priceDice?: string;
  /** The real weight of the whole entry. */
  readonly pounds: number;
  readonly poundsEach: number;
  /** Whether the author gave the weight on the item's line. */
  readonly weightStated: boolean;
  /** The stated cost of the whole entry, by system id. */
  readonly costs: Readonly<Record<string, number>> | undefined;
  /** Undefined unless the author stated a place. */
  readonly place: Place | undefined;
  readonly container: Entry | undefined;
  /** The named pack that it came in. Packs are opened, so they are not among the entries themselves. */
  readonly pack: Entry | undefined;
  /** True for a container that is only named by a label such as `Backpack:`. It is not among the entries. */
  readonly implied: boolean;
  readonly material: Material | undefined;
  readonly magic: boolean;
  /** Undefined if neither the SRD nor the author says whether it needs attunement. */
  readonly attunement: boolean | undefined;
  /** Whether its name suggests magic, as `Longsword of Dawn` does, although nothing confirms that. */
  readonly soundsMagic: boolean;
  readonly proficient: boolean;
  readonly tiny: boolean;
  readonly bulk: Bulk | undefined;
  readonly fill: 'full' | 'empty' | undefined;
  /** The price of one piece in gold pieces, if its line states one. The list price is `item.price`. */
  readonly price?: number;
  /** It is marked `(keep)`. */
  readonly keep?: boolean;
  /** It has a precious material, a jewel or an owner, so the list price does not apply. */
  readonly isOrnate?: boolean;
  /** In a haul, the name of the member that it is given to. */
  readonly assignedTo?: string;
  /** In a haul, the author's notes on it, which go with it into its carrier's list. */
  readonly notes?: readonly string[];
  /** In a haul, its `price` in the coins that were typed, if the document has its own money. */
  readonly priceText?: string;
  /** It is called spare or extra, so it is not worn. */
  readonly spare?: boolean;
  /** It is said not to be attuned. */
  readonly unattuned?: boolean;
  /** It is named on a line such as `Used:` or `Sold:`, and was subtracted from the listed items. */
  readonly usedUp?: boolean;
  /** It belongs to a choice between items, and is not part of the first option. */
  readonly isOtherOption?: boolean;
  /** The tags on its line that some system declares. */
  readonly tags?: readonly string[];
}

/** Names an entry with a quantity: `Javelin ×12`, `456 gp`. */
export function describe({ name, item }: Pick<Entry, 'name' | 'item'>, quantity: number): string {
  if (item.kind === 'coin') return `${formatNumber(quantity)} ${item.id === 'coin' ? 'coins' : item.name}`;
  const bags = item.bagged && item.bundle ? quantity / item.bundle : 0;
  if (bags > 0 && Number.isInteger(bags)) return `${name}, ${counted(bags, 'bag')}`;
  return quantity === 1 ? name : `${name} ×${formatNumber(quantity)}`;
}

/** The entries as they were listed: each pack once, in place of its contents. */
export function wholeEntries(entries: readonly Entry[]): Entry[] {
  return [...new Set(entries.map((entry) => entry.pack ?? entry))];
}
