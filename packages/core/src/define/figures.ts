import { quote } from '../basics/text.js';
import { type Item, idOf, type Limit, type PackedItem } from '../catalogue/item.js';
import { limits } from '../model/limits.js';
import type { System } from '../model/system.js';
import { parseNumberOrFraction, readFigures, readItems } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { Fault } from './fault.js';

/**
 * The parts of a system that the reader needs. A house rule shares the stated costs of the systems that it is built on.
 */
export interface Counting extends Pick<System, 'id' | 'unit' | 'tags' | 'settings' | 'counts'> {
  builtOn?: readonly string[];
}

export const MOST_CONTENTS = 200;

/** Reads a weight in pounds or a price in the main coin. A number with no unit is taken to be in that unit. */
export function readMeasure(kind: 'pounds' | 'price', text: string, lexicon: Lexicon): number | undefined {
  if (/^\s*[−–-]/.test(text)) return undefined;
  return readFigures(
    /^[^£$€¥]*\d$/.test(text) ? `${text} ${kind === 'pounds' ? 'lb' : lexicon.catalogue.mainCoin.name}` : text,
    lexicon,
  )[kind];
}

/** Reads a container's limit, such as `20 lb` or `holds 10 slots`. */
export function readLimit(text: string, lexicon: Lexicon): Limit | undefined {
  const figure = text.replace(/^[a-z :]+(?=\d)/i, '');
  const { costs } = readFigures(figure, lexicon);
  const pounds = readMeasure('pounds', figure, lexicon);
  return costs || pounds !== undefined ? { pounds, costs } : undefined;
}

/** Says from its unit whether a value is a price (`250 gp`) or a cost (`2 slots`). */
export function sortFigure(text: string, lexicon: Lexicon): 'price' | 'cost' | undefined {
  if (text.length > 60 || !/^(?:worth )?[\d.,/]+ ?[^\d,]+$/i.test(text)) return undefined;
  const { price, costs } = readFigures(text, lexicon);
  return costs ? 'cost' : price === undefined ? undefined : 'price';
}

/** `2 slots` or `adnd: 10`, as costs by system id. */
export function readCosts(text: string, lexicon: Lexicon): Array<[id: string, cost: number]> {
  const [, id = '', figure] = /^["']?([a-z\d-]+)["']?(?: ?[:=] ?| )([\d.]+)$/.exec(text.trim().toLowerCase()) ?? [];
  if (figure) return [[id, parseNumberOrFraction(figure)]];
  const costs = /^\s*[−–-]/.test(text) ? undefined : readFigures(text, lexicon).costs;
  return costs ? Object.entries(costs) : [[id, Number.NaN]];
}

export function readContents(texts: readonly string[], lexicon: Lexicon): PackedItem[] | undefined {
  const contents: PackedItem[] = [];
  for (const { name, item, quantity, pounds } of texts.flatMap((text) => readItems(text, lexicon))) {
    const part = pounds === undefined ? item : weighed(name, item, pounds);
    if (!part) throw new Fault(`names ${quote(name)}, which is not known. Define it first, or give its weight.`);
    // Flatten nested packs here, so that a chain of packs cannot grow without limit.
    for (const inner of part.contents ?? [{ item: part, quantity: 1 }])
      contents.push({ ...inner, quantity: inner.quantity * quantity });
    if (contents.length > MOST_CONTENTS) return undefined;
  }
  return contents.length > 0 && contents.every(({ quantity }) => quantity <= limits.quantity) ? contents : undefined;
}

function weighed(name: string, item: Item | undefined, pounds: number): Item {
  const id = idOf(name);
  return { id, baseId: id, aliases: [], base: name, kind: 'gear', ...item, name: `${name} (${pounds} lb)`, pounds };
}
