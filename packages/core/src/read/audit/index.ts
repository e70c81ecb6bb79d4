// The last check: anything that could add to the load must appear in the inventory, or be reported to the author. It
// compares the words with the result, so a rule cannot hide a lost item by claiming its tokens.

import { exact, sum } from '../../basics/numbers.js';
import { firstFew, groupBy, quote } from '../../basics/text.js';
import { holdsThings } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import type { Doubt } from '../../model/doubt.js';
import type { Entry } from '../../model/entry.js';
import type { Inventory } from '../../model/inventory.js';
import { overlaps, type Range, rangeOf } from '../../model/messages.js';
import { ACCESSORIES, ALSO_SPELLS, SPELLBOOKS } from '../english/items.js';
import { commentedOut } from '../leftovers/not-gear.js';
import type { Offsets } from '../tokens/token.js';
import type { Sign } from './signs.js';

/**
 * The signs in one line, or in several that were joined. A sign is a sum, weight, count or item name that should appear
 * in the inventory.
 */
export interface LineSigns {
  raw: string;
  signs: readonly Sign[];
  locate: (span: Offsets) => Range;
}

const MOST_MENTIONS = 12;

/** One sign, with the entries that were read from the text around it. */
interface PlacedSign {
  sign: Sign;
  at: Range;
  line: LineSigns;
  /** The entries on its line. */
  beside: readonly Entry[];
  /** The entries whose text includes it. */
  around: readonly Entry[];
}

/** All that the audit uses to judge one sign. */
interface Site extends PlacedSign {
  /** The doubts about its text. */
  doubts: readonly Doubt[];
  books: Books;
}

/** What the audit needs to know about the whole inventory. */
interface Books {
  uncounted: ReadonlySet<Entry>;
  /** Every entry, by the id of the plain item that it counts as. */
  kinds: ReadonlyMap<string, readonly Entry[]>;
}

/** Returns a doubt for each sign that the inventory does not explain. `told` are the doubts that belong to no entry. */
export function audit(lines: readonly LineSigns[], inventory: Inventory, told: readonly Doubt[]): Doubt[] {
  const all = everyEntry(inventory);
  const unexplained = signsOutside(all, lines);
  if (unexplained.length === 0) return [];
  const doubtsOn = byLine([...told, ...[...inventory.doubts.values()].flat()], ({ at }) => at);
  const uncounted = new Set([...inventory.notCarried, ...inventory.cancelled]);
  const books = { uncounted, kinds: groupBy(all, ({ item }) => item.baseId) };
  const found = unexplained.flatMap(({ sign, at, line, beside, around }) => {
    const doubts = (doubtsOn.get(at.line) ?? []).filter((doubt) => isAbout(doubt, sign, at));
    return doubtsAt({ sign, at, line, beside, around, doubts, books });
  });
  return gathered(found);
}

/** The signs that are neither part of an entry's name nor one of its figures. */
function signsOutside(entries: readonly Entry[], lines: readonly LineSigns[]): PlacedSign[] {
  const entriesOn = byLine(entries, rangeOf);
  const found: PlacedSign[] = [];
  for (const line of lines) {
    for (const sign of line.signs) {
      const at = line.locate(sign);
      const beside = entriesOn.get(at.line) ?? entriesOn.get(line.locate({ start: 0, end: 0 }).line) ?? [];
      const around = beside.filter((entry) => overlaps(rangeOf(entry), at));
      if (around.some((entry) => isPartOf(entry, sign)) || isAmountOf(beside, sign)) continue;
      found.push({ sign, at, line, beside, around });
    }
  }
  return found;
}

function isAbout(doubt: Doubt, { amount }: Sign, at: Range): boolean {
  return overlaps(doubt.at, at) || (amount !== undefined && doubt.amount === amount);
}

/** The reasons for which a sign needs no warning even though it did not become part of an entry. */
const EXCUSES: ReadonlyArray<(site: Site) => boolean> = [isListedElsewhere, isAlreadyDoubted, isAnotherPrice];

function doubtsAt(site: Site): Doubt[] {
  const { sign, at, around, beside, books } = site;
  // The notes on something that is not carried do not matter.
  if (!sign.isApart && around.some((entry) => books.uncounted.has(entry))) return [];
  const isOwner = (entry: Entry): boolean =>
    sign.amount ? isPriceOf(entry, sign) : !sign.count && entry.item.baseId === sign.item?.baseId;
  const owner = around.find(isOwner) ?? (sign.amount ? beside.find(isOwner) : undefined);
  if (!owner) return EXCUSES.some((excuses) => excuses(site)) ? [] : [doubtOf(site)];
  // After a comma or a line break, the sign could equally well have been a separate item, so treating it as a note is a
  // guess.
  const isGuess = (sign.isListed && sign.isApart) || (sign.amount && owner.line !== owner.endLine);
  return isGuess ? guessOf(owner, sign, at) : [];
}

/**
 * Whether the sign refers to an item that is listed on another line. Prose, a bag's label and a pack's contents can all
 * do that.
 */
function isListedElsewhere({ sign: { item, amount, count, isListed }, books }: Site): boolean {
  const entries = amount ? undefined : books.kinds.get(item?.baseId ?? '-');
  if (!entries || !count) return entries !== undefined && (!isListed || holdsThings(item));
  return entries.some(({ quantity }) => quantity === count);
}

/** Whether a doubt already covers the sign. Remarks do not count, because they are not warnings. */
function isAlreadyDoubted({ doubts }: Site): boolean {
  return doubts.some(({ code }) => code !== 'remark');
}

/** Whether the sign is an extra price in a table row, which may have several price columns. */
function isAnotherPrice({ sign, line, beside }: Site): boolean {
  const isCell = /[|\t] *$/.test(line.raw.slice(0, sign.start)) && sign.end === sign.clause.end;
  return (
    isCell &&
    sign.item?.kind === 'coin' &&
    beside.length === 1 &&
    beside[0]?.price !== undefined &&
    !holdsThings(beside[0].item)
  );
}

/** Drops a warning that repeats the previous one, and joins all the notes about merely mentioned things into one. */
function gathered(found: readonly Doubt[]): Doubt[] {
  const mentions = found.filter(({ code }) => code === 'mention');
  const warnings = found.filter(({ code, at }, index) => {
    const before = found[index - 1];
    return code !== 'mention' && !(before?.code === code && overlaps(at, before.at));
  });
  const [first] = mentions;
  const texts = new Set(mentions.map(({ text = '' }) => quote(text)));
  return first ? [...warnings, { ...first, amount: texts.size, text: firstFew([...texts], MOST_MENTIONS) }] : warnings;
}

function everyEntry({ entries, notCarried, cancelled, hidden }: Inventory): Entry[] {
  const all = new Set([...entries, ...notCarried, ...cancelled, ...[...hidden.values()].flat()]);
  for (const { pack, container } of all) {
    if (pack) all.add(pack);
    if (container) all.add(container);
  }
  return [...all];
}

function byLine<Thing>(things: readonly Thing[], placeOf: (thing: Thing) => Range): Map<number, Thing[]> {
  const lines = new Map<number, Thing[]>();
  for (const thing of things) {
    const { line, endLine } = placeOf(thing);
    for (let at = line; at <= endLine; at++) lines.get(at)?.push(thing) ?? lines.set(at, [thing]);
  }
  return lines;
}

/** Whether a sign is part of the name of the entry that was read from its words. */
function isPartOf(
  { item: own, name, quantity }: Entry,
  { item, text, amount, count, wasRead, isApart }: Sign,
): boolean {
  if (wasRead) return true;
  if (amount) return name.includes(text) || (own === item && own.kind === 'coin' && !(isApart && amount > quantity));
  if (!item || count) return false;
  // A spell or a focus may be named after a thing, but not after armour or a weapon.
  const holdsSpells = SPELLBOOKS.has(own.baseId) || own.kind === 'scroll' || own.kind === 'focus';
  if (holdsSpells && item.kind !== 'armour' && item.kind !== 'weapon') return true;
  const isSame = own.baseId === item.baseId;
  // `Bolt, heavy crossbow` names the weapon that shoots it.
  const isItsWeapon = own.kind === 'ammunition' && item.properties?.includes('ammunition');
  if ((isSame && !isApart) || isItsWeapon || (own.holds && item.holds)) return true;
  // `Holy symbol (amulet)` and `Needles, blowgun` are each one name.
  return (isSame ? [name] : [name, own.name, ...own.aliases]).some((each) => keyOf(each).includes(keyOf(text)));
}

/** Whether a figure is a number of coins or a weight of something on its line, or what they all weigh. */
function isAmountOf(entries: readonly Entry[], { item, amount }: Sign): boolean {
  if (amount === undefined) return false;
  const isCoinWeight = ({ costs = {}, quantity }: Entry): boolean =>
    item?.id === 'coin' && Object.values(costs).some((cost) => cost === amount || cost === amount * quantity);
  if (item)
    return entries.some((entry) => (entry.item.kind === 'coin' && entry.quantity === amount) || isCoinWeight(entry));
  const isIt = (pounds: number): boolean => Math.abs(pounds - amount) < 0.01;
  return (
    entries.some(
      ({ pounds, poundsEach, item: { bundle = 1 } }) => isIt(pounds) || isIt(poundsEach) || isIt(poundsEach * bundle),
    ) || isIt(sum(entries, ({ pounds }) => pounds))
  );
}

function worthOfSign({ item, amount = 0 }: Sign): number {
  return exact(amount * (item?.price ?? 0));
}

/** Whether a sum is an entry's price: for one piece, for all of them, or part of a price such as `1 gp 5 sp`. */
function isPriceOf({ price, quantity, item, weightStated, costs }: Entry, sign: Sign): boolean {
  const worth = worthOfSign(sign);
  // A sum of ten times a container's price is more likely to be its contents.
  const isPlainContainer = item.kind === 'container' && !weightStated && !costs;
  if (sign.isListed && isPlainContainer && worth >= 10 * quantity * (item.price ?? worth)) return false;
  return worth > 0 && price !== undefined && worth <= exact(price * Math.max(1, quantity, item.bundle ?? 1)) + 0.01;
}

function guessOf({ name, item, price }: Entry, { text, amount }: Sign, at: Range): Doubt[] {
  if (!amount) return [{ code: 'counts-as', at, name, meant: item.name }];
  return item.kind === 'coin' || price === item.price ? [] : [{ code: 'sum-is-price', at, name, text }];
}

/** An item named in prose gets only a note under the table, since that is common. Any other lost sign is a warning. */
function doubtOf({ sign, line, around: [entry], doubts, books }: Site): Doubt {
  const { item, count, clause } = sign;
  const [at, text] = [line.locate(clause), line.raw.slice(clause.start, clause.end)];
  const edits = [{ at, text: commentedOut(text) }];
  const isAside =
    ACCESSORIES.has(entry?.item.id ?? '') || (ALSO_SPELLS.has(item?.id ?? '') && books.kinds.has('spellbook'));
  // Any doubts that remain here mark the text as a remark.
  const isInRemark = doubts.length > 0 && item?.kind !== 'coin';
  if (!count && !isInRemark && (!sign.isListed || isAside))
    return { code: sign.isLarge ? 'large-mention' : 'mention', at: line.locate(sign), text: sign.text, edits };
  if (!entry) return { code: 'remark-item', at, text, edits };
  if (!count || item) return { code: item ? 'item-unread' : 'figure-unread', at, text, name: entry.name, edits };
  // If the item has no quantity yet, offer a fix that makes this number its quantity.
  const asCount = entry.quantity === 1 && count > 1 && !holdsThings(entry.item) ? [{ at, text: `x${count}` }] : [];
  return { code: 'count-unread', at, text, name: entry.name, amount: entry.quantity, edits: [...asCount, ...edits] };
}
