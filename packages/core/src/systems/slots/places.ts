import {
  type Context,
  type Entry,
  groupBy,
  type ItemKind,
  isWearable,
  piecesIn,
  quote,
  type Share,
  sum,
  wornArmour,
} from '../kit/index.js';
import { slotsRules as RULES } from './rules.js';

/** The kinds of item that fill easy access, unless the author gives them a place. */
export const AT_HAND: ReadonlySet<ItemKind> = new Set(['weapon', 'shield', 'ammunition', 'potion', 'focus']);

const HELD_FOCUSES = new Set(['staff', 'wooden-staff', 'rod', 'wand', 'yew-wand', 'orb', 'component-pouch']);

/** Entries that have a rule of their own, and the `rest`, which take ordinary slots. */
export interface SetAside {
  worn: Share[];
  free: Share[];
  coins: Entry[];
  rest: Array<{ entry: Entry; quantity: number }>;
}

/** Tracks what is already worn, and which free containers remain, as the entries are sorted in list order. */
interface Wardrobe {
  armour: Entry | undefined;
  coveredParts: Set<string | undefined>;
  /** How many more containers of each kind cost no slots. */
  allowed: Record<'backpack' | 'pouch' | 'quiver', number>;
}

export function setAside(context: Context): SetAside {
  const { entries, warn, wording } = context;
  const sorted: SetAside = { worn: [], free: [], coins: [], rest: [] };
  const wardrobe: Wardrobe = {
    armour: wornArmour(entries),
    coveredParts: new Set(entries.filter(({ place }) => place === 'worn').map(bodyPartOf)),
    allowed: { backpack: 1, pouch: 1, quiver: quiversFor(entries) },
  };
  for (const entry of entries) {
    const left = putOn(entry, wardrobe, sorted.worn) ?? carryFree(entry, wardrobe, sorted);
    if (left <= 0) continue;
    sorted.rest.push({ entry, quantity: left });
    if (entry.item.kind === 'armour' && entry.place === 'worn') {
      warn(
        entry,
        'extra-armour',
        `Only one suit of ${wording.spell('armour')} can be worn, so ${quote(entry.name)} is counted as stored. Mark it “(stored)”.`,
      );
    }
  }
  return sorted;
}

/** Wears as much of an entry as can be worn. Returns how many pieces are left, or undefined if it is not worn at all. */
function putOn(entry: Entry, { armour, coveredParts }: Wardrobe, worn: Share[]): number | undefined {
  const { item, place, proficient, quantity } = entry;
  if (entry === armour) {
    const category = item.category ?? 'medium';
    const slots = RULES.wornArmour[category] + (proficient ? 0 : RULES.notProficient);
    return take(entry, worn, 1, slots, `worn, ${category}${proficient ? '' : ', not proficient'}`);
  }
  const part = bodyPartOf(entry);
  if (place === 'worn') return part || isOrnament(entry) ? take(entry, worn, quantity, 0, 'worn') : undefined;
  if (!isWearable(entry)) return undefined;
  if (item.kind === 'jewellery') return take(entry, worn, quantity, 0, 'worn');
  if (!part || coveredParts.has(part)) return undefined;
  coveredParts.add(part);
  return take(entry, worn, 1, 0, 'worn');
}

/** Sets aside coins, and the containers that come free. Returns how many pieces are left. */
function carryFree(entry: Entry, { allowed }: Wardrobe, { coins, free }: SetAside): number {
  if (entry.costs?.slots !== undefined) return entry.quantity;
  if (isCoinLike(entry)) {
    coins.push(entry);
    return 0;
  }
  const kind = allowanceOf(entry);
  const most = kind ? allowed[kind] : 0;
  if (!kind || most === 0) return entry.quantity;
  allowed[kind] = Math.max(0, most - entry.quantity);
  return take(entry, free, most, 0, kind === 'quiver' ? 'with the ammunition' : 'the first is free');
}

/** Adds a share for up to `most` pieces, or for all of them if their cost is stated. Returns how many are left. */
function take(entry: Entry, into: Share[], most: number, amount: number, why: string): number {
  const cost = entry.costs?.slots;
  const quantity = cost === undefined ? Math.min(most, entry.quantity) : entry.quantity;
  into.push({ entry, quantity, amount: cost ?? amount, why: cost === undefined ? why : 'stated cost' });
  return entry.quantity - quantity;
}

function allowanceOf({ item }: Entry): 'backpack' | 'pouch' | 'quiver' | undefined {
  const id = item.kind === 'quiver' ? item.kind : item.holds ? '' : item.baseId;
  return id === 'backpack' || id === 'pouch' || id === 'quiver' ? id : undefined;
}

/** How many quivers are free: one for each full or partial bundle of each kind of ammunition. */
function quiversFor(entries: readonly Entry[]): number {
  const ammunition = entries.filter(({ item }) => item.kind === 'ammunition');
  if (ammunition.length === 0) return 0;
  const kinds = groupBy(ammunition, ({ item }) => item.baseId).values();
  return sum(kinds, (kind) => Math.ceil(piecesIn(kind) / (kind[0]?.item.bundle ?? 20)));
}

function bodyPartOf({ item }: Entry): string | undefined {
  if (item.kind !== 'clothing') return undefined;
  return item.wornOn === 'own' || !item.wornOn ? item.baseId : item.wornOn;
}

/** Whether an item counts as jewellery. A holy symbol does, but a focus that is held in the hand does not. */
function isOrnament({ item }: Entry): boolean {
  return item.kind === 'jewellery' || (item.kind === 'focus' && !HELD_FOCUSES.has(item.baseId));
}

/** A gem counts as a coin, unless it is said to be far larger than one. */
export function isCoinLike({ item, poundsEach }: Entry): boolean {
  return item.kind === 'coin' || (item.kind === 'gem' && poundsEach < 1);
}
