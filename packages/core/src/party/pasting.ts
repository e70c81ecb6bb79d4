// Gives each part of a plan a text that can be pasted into a list, and is read there as the same thing.

import type { Entry } from '../model/entry.js';
import type { Portion } from '../model/plan.js';
import type { System } from '../model/system.js';
import { rangeIn } from '../read/lines/line.js';
import { textOf } from '../read/tokens/token.js';
import { totalOf } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';
import { builtInSystems } from '../systems/index.js';
import type { Checkable } from '../write/check.js';
import { type Destination, writeEntry } from '../write/entry.js';
import { type GoodsLine, portionOf, priceOf, scaled } from './goods.js';

/** Some pieces as they would be on a line of their carrier's list. In a bag of holding, they have no place of their own. */
export function asWritten({ entry, pieces }: GoodsLine, count: number, into?: string): Entry {
  const place = into ? undefined : entry.place;
  return { ...scaled(entry, count, pieces), place, container: undefined, assignedTo: undefined };
}

/** Makes a function that gives a part of this haul with its `text`. */
export function pasteablePortions(
  party: Carrier,
  system: System,
): (goods: GoodsLine, count: number, into?: string) => Portion {
  const typed = typedInFull(party);
  return (goods, count, into) => {
    const entry = asWritten(goods, count, into);
    const own = goods.note ? undefined : typed.get(`${entry.line}:${entry.column} ${entry.quantity}`);
    const text = own ?? pasteableText(entry, party, system);
    return { ...portionOf(goods, count, into), ...(text && { text }) };
  };
}

/**
 * The author's own words for each item that was typed as `Idol (60 lb, 700 gp)`, by its place and quantity. They can be
 * pasted as they are, which keeps their notes and saves writing and checking each one.
 */
function typedInFull({ parsed }: Carrier): Map<string, string> {
  const typed = new Map<string, string>();
  for (const [index, line] of parsed?.layout.lines.entries() ?? []) {
    const [segment, another] = parsed?.outline.readings[index]?.segments ?? [];
    const [phrase, next] = segment?.phrases ?? [];
    if (!phrase || next || another || segment?.label || line.parts || parsed?.layout.tables.has(line)) continue;
    const { facts, price, extras, doubts, name, quantity } = phrase;
    const text = textOf(line.marked().content);
    const isSelfContained =
      text.includes(name) && extras.length === 0 && !facts.place && !facts.within && !facts.carried;
    const isCertain = doubts.every(({ code }) => code === 'unknown');
    if (!facts.weight || price === undefined || !isSelfContained || !isCertain || !text.endsWith(')')) continue;
    const { line: number, column } = rangeIn(line, phrase);
    typed.set(`${number}:${column} ${quantity}`, text);
  }
  return typed;
}

/** An entry with its price, and with its weight unless stating that would change its load, as it can under `adnd`. */
function pasteableText(entry: Entry, { settings, address }: Carrier, system: System): string | undefined {
  const { item, known, pounds, weightStated } = entry;
  if (item.kind === 'coin' && !weightStated) return undefined;
  const loadOf = (each: Entry): number => totalOf([each], settings, system);
  const weighed = { ...entry, weightStated: true };
  const addsWeight =
    !weightStated && known && pounds > 0 && !item.contents && !entry.costs && loadOf(weighed) === loadOf(entry);
  const full = { ...(addsWeight ? weighed : entry), price: item.kind === 'coin' ? undefined : priceOf(entry) };
  // An unknown item is given as typed, since the writer would turn our guess at its weight into a fact.
  if (!known && !weightStated && !entry.costs) return undefined;
  const destination = { settings, read: (text: string) => address.page.document.readEdited(address.index, text) };
  return (lootLine(full, destination) ?? lootLine(entry, destination))?.text;
}

export interface LootLine {
  text: string;
  /** What the text is read as. */
  entry: Entry;
}

/** Writes an entry for a list. It keeps its stated costs under the built-in systems too, in case the list changes system. */
export function lootLine(loot: Entry, { settings, read }: Destination): LootLine | undefined {
  const systems = [...new Map([...builtInSystems, ...settings.systems].map((each) => [each.id, each])).values()];
  const ids = new Set([...Object.keys(loot.item.costs ?? {}), ...systems.map(({ id }) => id)]);
  const costs = [...ids].flatMap((id) => (loot.costs?.[id] === undefined ? [] : [[id, loot.costs[id]]]));
  const entry = { ...loot, costs: costs.length > 0 ? Object.fromEntries(costs) : undefined };
  const where = entry.place === 'easy-access' ? 'in hand' : entry.place;
  // To settle a small guess, the writer would quote the name or state a weight, and make an estimate look like a fact.
  const readWithoutGuesses = (text: string): Checkable => {
    const reading = read(text);
    return { ...reading, inventory: { ...reading.inventory, doubts: new Map() } };
  };
  const write = (each: Entry): string | undefined =>
    writeEntry(each, { settings: { ...settings, systems }, read: readWithoutGuesses }, where);
  const text = write(entry);
  if (text !== undefined || !entry.notes) return text === undefined ? undefined : { text, entry };
  // A note that would change how the item is read goes in a comment.
  const plain = write({ ...entry, notes: undefined });
  return plain === undefined ? undefined : { text: `${plain} // ${entry.notes.join(', ')}`, entry };
}
