import {
  type Context,
  type Entry,
  groupBy,
  isWearable,
  piecesIn,
  quote,
  type Share,
  sum,
  wordingIn,
  wornArmour,
} from '../kit/index.js';
import { slotsRules as RULES } from './rules.js';

const HELD_FOCUSES = new Set(['staff', 'wooden-staff', 'rod', 'wand', 'yew-wand', 'orb', 'component-pouch']);

/** Entries sorted by what takes no ordinary slot, and the `rest` that does. */
export interface SetAside {
  worn: Share[];
  free: Share[];
  coins: Entry[];
  rest: Array<{ entry: Entry; quantity: number }>;
}

export function setAside(context: Context): SetAside {
  const { entries, warn } = context;
  const { spell } = wordingIn(context);
  const sorted: SetAside = { worn: [], free: [], coins: [], rest: [] };
  const armour = wornArmour(entries);
  const taken = new Set(entries.filter(({ place }) => place === 'worn').map(bodyPartOf));
  // How many of each come free.
  const allowed = { backpack: 1, pouch: 1, quiver: quiversFor(entries) };

  for (const entry of entries) {
    const { item, place } = entry;
    const isStated = entry.costs?.slots !== undefined;
    const isUnplaced = isWearable(entry);
    const part = bodyPartOf(entry);
    const allowance = isStated ? undefined : allowanceOf(entry);
    let left = entry.quantity;

    if (entry === armour) {
      const category = item.category ?? 'medium';
      const slots = RULES.wornArmour[category] + (entry.proficient ? 0 : RULES.notProficient);
      left = take(entry, sorted.worn, 1, slots, `worn, ${category}${entry.proficient ? '' : ', not proficient'}`);
    } else if ((item.kind === 'jewellery' && isUnplaced) || (place === 'worn' && (part || isOrnament(entry)))) {
      left = take(entry, sorted.worn, left, 0, 'worn');
    } else if (part && isUnplaced && !taken.has(part)) {
      taken.add(part);
      left = take(entry, sorted.worn, 1, 0, 'worn');
    } else if (!isStated && isCoinLike(entry)) {
      sorted.coins.push(entry);
      left = 0;
    } else if (allowance && allowed[allowance]) {
      const most = allowed[allowance];
      allowed[allowance] = Math.max(0, most - left);
      left = take(entry, sorted.free, most, 0, item.kind === 'quiver' ? 'with the ammunition' : 'the first is free');
    }
    if (left > 0 && item.kind === 'armour' && place === 'worn') {
      warn(
        entry,
        'extra-armour',
        `Only one suit of ${spell('armour')} can be worn, so ${quote(entry.name)} is counted as stored. Mark it “(stored)”.`,
      );
    }
    if (left > 0) sorted.rest.push({ entry, quantity: left });
  }
  return sorted;
}

/** Gives up to `most` pieces a share, or all of them if their cost is stated. Returns how many are left. */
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

/** A quiver for each started bundle of each kind of ammunition. */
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

/** A holy symbol hangs on a chain like jewellery. What is held in the hand is in easy access when it is equipped. */
function isOrnament({ item }: Entry): boolean {
  return item.kind === 'jewellery' || (item.kind === 'focus' && !HELD_FOCUSES.has(item.baseId));
}

/** A gem counts as a coin, unless it is said to be far larger than one. */
export function isCoinLike({ item, poundsEach }: Entry): boolean {
  return item.kind === 'coin' || (item.kind === 'gem' && poundsEach < 1);
}
