import { type Context, type Entry, exact, isWearable, keyOf, type Wording, wordingIn } from '../kit/index.js';
import { isCoinLike } from './places.js';
import { slotsRules as RULES } from './rules.js';

/** How an entry packs: a stack holds up to `pieces` of one `kind`, and takes `slots`. */
export interface Stacking {
  kind: string;
  pieces: number;
  slots: number;
  why: string;
  size?: 'tiny' | 'small' | 'outfit';
  /** How many pieces count as one item, for things that come in a bag, such as caltrops. */
  bag?: number;
}

const OUTFIT_PARTS = new Set(['underclothes', 'tunic', 'shirt', 'vest', 'trousers', 'skirt', 'robes']);

/** Cached, since planning a haul counts the same entries thousands of times and needs no sentences. */
const quietStackings = new WeakMap<Entry, Stacking>();

export function stackingIn(context: Context, entry: Entry): Stacking {
  const known = context.quiet ? quietStackings.get(entry) : undefined;
  if (known) return known;
  const stacking = stackingOf(entry, wordingIn(context));
  if (context.quiet) quietStackings.set(entry, stacking);
  return stacking;
}

/** Whether an entry is tiny or small. What is worn, and coins, have rules of their own. */
export function sizeOf(entry: Entry): Stacking['size'] {
  const { kind } = entry.item;
  const isWorn = (kind === 'clothing' || kind === 'jewellery') && (entry.place === 'worn' || isWearable(entry));
  return isWorn || isCoinLike(entry) ? undefined : stackingOf(entry, { weight: String }).size;
}

function stackingOf(entry: Entry, { weight }: Pick<Wording, 'weight'>): Stacking {
  const { item, quantity } = entry;
  const cost = entry.costs?.slots;
  if (cost !== undefined) {
    const kind = `${entry.line}:${entry.column} ${nameOf(entry)}`;
    return { kind, pieces: quantity, slots: cost, why: 'stated cost', size: undefined, bag: undefined };
  }
  if (entry.tiny) return stacked(entry, RULES.tinyStack, 'tiny');
  if (item.kind === 'ammunition') return { ...stacked(entry, item.bundle ?? 20), kind: item.baseId };
  if (item.kind === 'weapon') {
    if (item.properties?.includes('light')) return stacked(entry, RULES.smallStack, 'small');
    return item.properties?.includes('heavy') ? packed(entry, 1, RULES.heavyWeapon, 'heavy') : packed(entry, 1, 1, '');
  }
  if (!entry.magic && OUTFIT_PARTS.has(item.baseId)) return packed(entry, 1, 1, 'part of an outfit', 'outfit');
  if (item.wornOn === 'outfit' || item.wornOn === 'cloak' || item.wornOn === 'feet')
    return packed(entry, 1, 1, 'not worn');

  const pounds = exact(entry.poundsEach * (item.bagged ? (item.bundle ?? 1) : 1));
  if (pounds === 0) return stacked(entry, RULES.tinyStack, 'tiny');
  if (pounds <= RULES.smallPounds) return stacked(entry, RULES.smallStack, 'small');
  const slots = Math.floor(pounds / RULES.largePounds) + 1;
  return packed(entry, 1, slots, slots > 1 ? weight(pounds) : '');
}

function nameOf({ name, item }: Entry): string {
  return item.generic ? keyOf(name) : `${item.id} ${item.base}${item.magic ? ' magic' : ''}`;
}

function packed(entry: Entry, pieces: number, slots: number, why: string, size?: Stacking['size']): Stacking {
  const { bagged, bundle } = entry.item;
  return { kind: `${nameOf(entry)} ${pieces} ${slots}`, pieces, slots, why, size, bag: bagged ? bundle : undefined };
}

function stacked(entry: Entry, pieces: number, size?: Stacking['size']): Stacking {
  return packed(entry, pieces, 1, `${pieces}${entry.item.bagged ? ' bags' : ''} a slot`, size);
}

/** Running totals for one kind of item, or for a stack that several kinds share. */
interface Tally {
  pieces: number;
  things: number;
  slots: number;
}

/** The stacks in one place. */
export class Stacks {
  slots = 0;
  readonly #tallies = new Map<string, Tally>();

  /** With `mixed`, all small items share their stacks. */
  constructor(private readonly mixed: boolean) {}

  /** Returns the key of the stack that an item goes in. */
  keyOf({ kind, size }: Stacking): string {
    return size === 'outfit' || (this.mixed && size === 'small') ? `:${size}` : kind;
  }

  /** How many pieces would fit without this place passing a number of slots. */
  room(stacking: Stacking, limit: number): number {
    if (stacking.slots === 0) return Number.POSITIVE_INFINITY;
    const { things } = this.#tally(this.keyOf(stacking));
    const stacks = Math.ceil(things / stacking.pieces) + Math.max(0, Math.floor((limit - this.slots) / stacking.slots));
    return (stacks * stacking.pieces - things) * (stacking.bag ?? 1);
  }

  /** Adds pieces, and returns how many more slots that takes. */
  add(stacking: Stacking, quantity: number): number {
    const { kind, bag, pieces, slots } = stacking;
    const own = this.#tally(kind);
    const key = this.keyOf(stacking);
    const stack = key === kind ? own : this.#tally(key);
    const before = own.pieces;
    own.pieces += quantity;
    const more = bag ? Math.ceil(own.pieces / bag) - Math.ceil(before / bag) : quantity;
    // The number of outfits is the number of whichever garment there is most of.
    stack.things = exact(stacking.size === 'outfit' ? Math.max(stack.things, own.pieces) : stack.things + more);
    const added = Math.ceil(stack.things / pieces) * slots - stack.slots;
    stack.slots += added;
    this.slots = exact(this.slots + added);
    return added;
  }

  #tally(key: string): Tally {
    let tally = this.#tallies.get(key);
    if (!tally) {
      tally = { pieces: 0, things: 0, slots: 0 };
      this.#tallies.set(key, tally);
    }
    return tally;
  }
}
