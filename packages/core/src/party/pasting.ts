// Writes each portion of a haul as text that can be pasted into a member's list and is read back as the same item.

import type { Entry } from '../model/entry.js';
import type { Portion } from '../model/plan.js';
import type { System } from '../model/system.js';
import { rangeIn } from '../read/lines/line.js';
import { textOf } from '../read/tokens/token.js';
import { lengthOf } from '../score/items.js';
import { totalOf } from '../score/measure.js';
import type { Carrier } from '../sheets/carrier.js';
import { builtInSystems } from '../systems/index.js';
import { wordingOf } from '../words/wording.js';
import { type Checkable, entriesOf } from '../write/check.js';
import { costDetails, type Destination, writeEntry } from '../write/entry.js';
import { type GoodsLine, portionOf, priceOf, scaled } from './goods.js';

/**
 * Returns the entry that some pieces become in their carrier's list. If they go `into` a bag of holding, any place such
 * as `stored` is dropped.
 */
export function asWritten({ entry, pieces }: GoodsLine, count: number, into?: string): Entry {
  const place = into ? undefined : entry.place;
  return { ...scaled(entry, count, pieces), place, container: undefined, assignedTo: undefined };
}

/** Returns a function that makes a `Portion` of this haul, including the `text` to paste. */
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
 * Returns the author's own text for each item typed with a weight and a price, such as `Idol (60 lb, 700 gp)`, keyed by
 * position and quantity. Reusing that text keeps its notes, and saves writing and checking a new line.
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

/**
 * Writes an entry with its price and weight. The weight is left out if stating it would change the load, as it can
 * under `adnd`.
 */
function pasteableText(entry: Entry, { settings, address }: Carrier, system: System): string | undefined {
  const { item, known, pounds, weightStated } = entry;
  if (item.kind === 'coin' && !weightStated) return undefined;
  const loadOf = (each: Entry): number => totalOf([each], settings, system);
  // Do not state the weight of a rope that has its own length, since the weight would replace that length.
  const isCut = lengthOf(entry, wordingOf(settings.display)) !== undefined;
  const weighed = { ...entry, weightStated: true };
  const addsWeight =
    !weightStated &&
    known &&
    pounds > 0 &&
    !item.contents &&
    !entry.costs &&
    !isCut &&
    loadOf(weighed) === loadOf(entry);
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
  // A cost such as `3 slots` counts under every system with that unit, so ask which systems the other document has.
  const stated = costDetails(loot, systems).join(', ');
  const there = stated ? entriesOf(read(`- Odd thing (${stated})`).inventory)[0]?.costs : undefined;
  const ids = new Set([...Object.keys({ ...loot.item.costs, ...there }), ...systems.map(({ id }) => id)]);
  const known = { ...there, ...loot.costs };
  const costs = [...ids].flatMap((id) => (known[id] === undefined ? [] : [[id, known[id]]]));
  const entry = { ...loot, costs: costs.length > 0 ? Object.fromEntries(costs) : undefined };
  const where = entry.place === 'easy-access' ? 'in hand' : entry.place;
  // Hide the reader's doubts from the writer. Otherwise it would remove them by quoting the name or stating a weight,
  // which would make an estimate look like a fact.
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
