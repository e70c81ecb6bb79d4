// The last check: whatever could add to the load must turn up in the inventory, or in something that the author is told.
// It sees only the words and the result, so no rule can hide a loss by claiming to have understood them.

import { exact, sum } from '../../basics/numbers.js';
import { firstFew, quote } from '../../basics/text.js';
import { holdsThings } from '../../catalogue/item.js';
import { keyOf } from '../../catalogue/words.js';
import type { Doubt } from '../../model/doubt.js';
import type { Entry } from '../../model/entry.js';
import type { Inventory } from '../../model/inventory.js';
import { overlaps, type Range, rangeOf } from '../../model/messages.js';
import { commentedOut } from '../leftovers/not-gear.js';
import type { Span } from '../tokens/token.js';
import type { Sign } from './signs.js';

/** The signs in one line, or in several that were joined. */
export interface LineSigns {
  raw: string;
  signs: readonly Sign[];
  locate: (span: Span) => Range;
}

const MOST_MENTIONS = 12;

/**
 * Returns a doubt for each sign that neither the inventory nor another doubt explains. `told` are the doubts about no
 * entry.
 */
export function audit(lines: readonly LineSigns[], inventory: Inventory, told: readonly Doubt[]): Doubt[] {
  const all = everyEntry(inventory);
  const entriesOn = byLine(all, rangeOf);
  const doubtsOn = byLine([...told, ...[...inventory.doubts.values()].flat()], ({ at }) => at);
  const uncounted = new Set([...inventory.notCarried, ...inventory.cancelled]);
  const kinds = new Set(all.map(({ item }) => item.baseId));

  const found: Doubt[] = [];
  for (const line of lines) {
    const { signs, locate } = line;
    const { line: firstLine } = locate({ start: 0, end: 0 });
    for (const sign of signs) {
      const at = locate(sign);
      const beside = entriesOn.get(at.line) ?? entriesOn.get(firstLine) ?? [];
      const around = beside.filter((entry) => overlaps(rangeOf(entry), at));
      if (around.some((entry) => isIn(entry, sign)) || isAmountOf(beside, sign)) continue;
      // What is not carried takes its notes with it.
      if (!sign.isApart && around.some((entry) => uncounted.has(entry))) continue;
      const isOwner = (entry: Entry): boolean =>
        sign.amount ? isPriceOf(entry, sign) : entry.item.baseId === sign.item?.baseId;
      const owner = around.find(isOwner) ?? (sign.amount ? beside.find(isOwner) : undefined);
      if (owner) {
        // After a comma, or across a line's end, it may as well have been one more item.
        if ((sign.isListed && sign.isApart) || (sign.amount && owner.line !== owner.endLine))
          found.push(...guessOf(owner, sign, at));
        continue;
      }
      // Prose may speak of what is listed, and a label may name its bag.
      if (!sign.amount && (!sign.isListed || holdsThings(sign.item)) && kinds.has(sign.item?.baseId ?? '-')) continue;
      const doubts = (doubtsOn.get(at.line) ?? []).filter(
        (doubt) => overlaps(doubt.at, at) || (sign.amount !== undefined && doubt.amount === sign.amount),
      );
      // A remark is not shown, so it accounts for nothing.
      if (doubts.some(({ code }) => code !== 'remark')) continue;
      // A scabbard's note names its sword, and Shield is also a spell.
      const isAside = around[0]?.item.id === 'scabbard' || (sign.item?.id === 'shield' && kinds.has('spellbook'));
      found.push(doubtOf(isAside ? { ...sign, isListed: false } : sign, line, around[0], doubts.length > 0));
    }
  }
  const [first, ...mentions] = found.filter(({ code }) => code === 'mention');
  const warnings = found.filter(
    ({ code, at }, index) =>
      code !== 'mention' && !(found[index - 1]?.code === code && overlaps(at, (found[index - 1] as Doubt).at)),
  );
  if (!first) return warnings;
  const texts = new Set([first, ...mentions].map(({ text = '' }) => quote(text)));
  return [...warnings, { ...first, amount: texts.size, text: firstFew([...texts], MOST_MENTIONS) }];
}

function everyEntry({ entries, notCarried, cancelled, hidden }: Inventory): Entry[] {
  const all = new Set([...entries, ...notCarried, ...cancelled, ...[...hidden.values()].flat()]);
  for (const { pack, container } of all) for (const outer of [pack, container]) if (outer) all.add(outer);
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
function isIn({ item: own, name, quantity }: Entry, { item, text, amount, isApart }: Sign): boolean {
  if (!amount && !isApart && own.baseId === item?.baseId) return true;
  if (amount) return name.includes(text) || (own === item && own.kind === 'coin' && !(isApart && amount > quantity));
  // A spell or a focus may be named after a thing, but not after armour or a weapon.
  const isSpell =
    /book|scroll|focus/.test(`${own.baseId} ${own.kind}`) && item?.kind !== 'armour' && item?.kind !== 'weapon';
  // `Holy symbol (amulet)` and `Needles, blowgun` are each one name.
  const names = own.baseId === item?.baseId ? [name] : [name, own.name, ...own.aliases];
  return isSpell || Boolean(own.holds && item?.holds) || names.some((each) => keyOf(each).includes(keyOf(text)));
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

function worthOf({ item, amount = 0 }: Sign): number {
  return exact(amount * (item?.price ?? 0));
}

/** A sum may be the price of one or of all, or a part of it as in `1 gp 5 sp`. */
function isPriceOf({ price, quantity, item }: Entry, sign: Sign): boolean {
  const worth = worthOf(sign);
  // So much beside a plain chest is more likely what is in it.
  if (sign.isListed && item.kind === 'container' && worth >= 10 * quantity * (item.price ?? worth)) return false;
  return worth > 0 && price !== undefined && worth <= exact(price * Math.max(1, quantity, item.bundle ?? 1)) + 0.01;
}

function guessOf({ name, item, price }: Entry, { text, amount }: Sign, at: Range): Doubt[] {
  if (!amount) return [{ code: 'counts-as', at, name, meant: item.name }];
  return item.kind === 'coin' || price === item.price ? [] : [{ code: 'sum-is-price', at, name, text }];
}

/** An item named in prose gets only a note under the table, since that is common. Any other lost sign is a warning. */
function doubtOf(sign: Sign, { raw, locate }: LineSigns, entry: Entry | undefined, isInRemark: boolean): Doubt {
  const { item, isListed, clause } = sign;
  const [at, text] = [locate(clause), raw.slice(clause.start, clause.end)];
  const edits = [{ at, text: commentedOut(text) }];
  if (!isListed && (!isInRemark || item?.kind === 'coin'))
    return { code: sign.isLarge ? 'large-mention' : 'mention', at: locate(sign), text: sign.text, edits };
  const code = entry ? (item ? 'item-unread' : 'figure-unread') : 'remark-item';
  return { code, at, text, name: entry?.name, edits };
}
