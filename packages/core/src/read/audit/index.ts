// The last check: whatever could add to the load must turn up in the inventory, or in something that the author is told.
// It sees only the words and the result, so no rule can hide a loss by claiming to have understood them.
import { holdsThings } from '../../catalogue/item.js';
import type { Doubt } from '../../model/doubt.js';
import type { Entry } from '../../model/entry.js';
import type { Inventory } from '../../model/inventory.js';
import { overlaps, type Range, rangeOf } from '../../model/messages.js';
import { exact, sum } from '../../numbers.js';
import { clip, firstFew, quote } from '../../text.js';
import type { Span } from '../tokens/token.js';
import type { Sign } from './signs.js';

/** The signs in one line, or in several that were joined. */
export interface Signed {
  signs: readonly Sign[];
  locate: (span: Span) => Range;
}

const MOST_MENTIONS = 12;

/** `told` is every doubt that is about no entry. Returns a doubt for each sign that does not turn up. */
export function audit(lines: readonly Signed[], inventory: Inventory, told: readonly Doubt[]): Doubt[] {
  const all = everyEntry(inventory);
  const entriesOn = byLine(all, rangeOf);
  const doubtsOn = byLine([...told, ...[...inventory.doubts.values()].flat()], ({ at }) => at);
  const uncounted = new Set([...inventory.notCarried, ...inventory.cancelled]);
  const kinds = new Set(all.map(({ item }) => item.baseId));

  const found: Doubt[] = [];
  for (const { signs, locate } of lines) {
    const { line: firstLine } = locate({ start: 0, end: 0 });
    for (const sign of signs) {
      const at = locate(sign);
      const beside = entriesOn.get(at.line) ?? entriesOn.get(firstLine) ?? [];
      const around = beside.filter((entry) => overlaps(rangeOf(entry), at));
      if (around.some((entry) => uncounted.has(entry) || isIn(entry, sign)) || isFigureOf(beside, sign)) continue;
      // Prose may speak of what is listed, and a label may name its bag.
      if (!sign.amount && (!sign.isListed || holdsThings(sign.item)) && kinds.has(sign.item?.baseId)) continue;
      const doubts = (doubtsOn.get(at.line) ?? []).filter(
        (doubt) => overlaps(doubt.at, at) || (sign.amount !== undefined && doubt.amount === sign.amount),
      );
      // A remark is not shown, so it accounts for nothing.
      if (doubts.every(({ code }) => code === 'remark')) found.push(doubtOf(sign, at, around[0], doubts[0]));
    }
  }
  const [first, ...mentions] = found.filter(({ code }) => code === 'mention');
  const warnings = found.filter(({ code, at }, index) => code !== 'mention' && at !== found[index - 1]?.at);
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

/** Whether an entry that was read from a sign's words is that thing, or has it in the name that the table shows. */
function isIn({ item: own, name }: Entry, { item, text, amount }: Sign): boolean {
  // Many a spell is named after a thing, but none after armour or a weapon.
  const isSpell = /book|scroll/.test(own.baseId ?? '') && !amount && item?.kind !== 'armour' && item?.kind !== 'weapon';
  return own.baseId === item?.baseId || name.includes(text) || isSpell || Boolean(own.holds && item?.holds);
}

/** Whether a figure is a price or a weight of something on its line, or what they all weigh. */
function isFigureOf(entries: readonly Entry[], { item, amount }: Sign): boolean {
  if (amount === undefined) return false;
  if (item) return entries.some(({ price, quantity }) => price !== undefined || quantity === amount);
  return (
    entries.some(
      ({ weightStated, pounds, poundsEach }) => weightStated || [exact(pounds), poundsEach].includes(amount),
    ) || exact(sum(entries, ({ pounds }) => pounds)) === amount
  );
}

/** Prose names things all the time, so that is only said under the table. Anything else is a warning. */
function doubtOf({ text, item, isListed }: Sign, at: Range, entry?: Entry, remark?: Doubt): Doubt {
  if (remark && (isListed || item?.kind !== 'coin')) return { ...remark, code: 'remark-item' };
  if (!isListed) return { code: 'mention', at, text };
  if (!entry) return { code: 'remark-item', at, text };
  return { code: item ? 'item-unread' : 'figure-unread', at, text, name: clip(entry.name) };
}
