import { quote } from '../basics/text.js';
import type { Item } from '../catalogue/item.js';
import { type Entry, wholeEntries } from '../model/entry.js';
import { limits } from '../model/limits.js';
import { checkEdit } from '../write/check.js';
import { type Caution, type Phrasing, phrasingsOf, plainForm } from '../write/plain-form.js';
import { likenessOf } from './likeness.js';
import { isFilled } from './nest.js';
import { HOLDER, isSameWeight, type ReadBack, type Reader, readBack, WITNESS } from './read-back.js';
import { type Belonging, FileFault, ownPounds, poundsHeld } from './sheet.js';
import { tagsFor } from './tags.js';

export interface LineStyle extends Reader {
  caution: Caution;
}

export interface ItemLine {
  text: string;
  /** What it is read as. */
  entry: Entry;
  /** Whether the table would list an assumption about it. */
  guesses: boolean;
}

interface Trial {
  thing: Belonging;
  isLoose: boolean;
  likeness: Item | undefined;
  reader: Reader;
  /** The reading of the lines around it, without this line. */
  surroundings: ReadBack;
}

/** Returns the most natural line that reads back as this one item, with the same quantity, weight, place and kind. */
export function itemLine(thing: Belonging, isLoose: boolean, { caution, ...reader }: LineStyle): ItemLine {
  const surroundings = readBack([...(isLoose ? [] : [HOLDER.line]), WITNESS.line], reader);
  // Drop the catalogue item that it should count as only if no phrasing can keep it, as with half a pack.
  for (const likeness of new Set([caution === 'stand-in' ? undefined : likenessOf(thing, reader), undefined])) {
    for (const rank of phrasingsOf(thing, likeness, caution)) {
      const line = bestOf(rank, { thing, isLoose, likeness, reader, surroundings });
      if (line) return line;
    }
  }
  throw new FileFault(
    `${quote(thing.name)} cannot be written so that it is read correctly. Check its quantity and weight.`,
  );
}

/** The first phrasing that is read correctly with no guess, or else the first that is read correctly. */
function bestOf(phrasings: readonly Phrasing[], trial: Trial): ItemLine | undefined {
  let best: ItemLine | undefined;
  for (const phrasing of phrasings) {
    const line = tryOut(phrasing, trial);
    if (line && !line.guesses) return line;
    best ??= line;
  }
  return best;
}

/** Tests a line in a realistic context: with a container above it, contents below it, and another item after it. */
function tryOut(phrasing: Phrasing, { thing, isLoose, likeness, reader, surroundings }: Trial): ItemLine | undefined {
  const above = isLoose ? [] : [HOLDER.line];
  const load = isFilled(thing) ? poundsHeld(thing, false) || WITNESS.pounds : 0;
  const inside = load > 0 ? [`  ${WITNESS.line} (${Math.min(load, limits.quantity)} lb)`] : [];
  const read = (text: string): ReadBack =>
    readBack([...above, ...[text, ...inside].map((line) => (isLoose ? line : `  ${line}`)), WITNESS.line], reader);
  const onTrial = ({ inventory }: ReadBack): Entry[] =>
    wholeEntries(inventory.entries.filter(({ line }) => line === above.length + 1));

  const untagged = read(`- ${plainForm(phrasing)}`);
  const tags = tagsFor(thing, onTrial(untagged)[0], isLoose);
  const text = `- ${plainForm(phrasing, tags.words)}`;
  const reading = tags.words.length > 0 ? read(text) : untagged;

  const around =
    above.length * HOLDER.pounds + (thing.weightless ? 0 : Math.min(load, limits.quantity)) + WITNESS.pounds;
  const [entry, another] = onTrial(reading);
  const isRight =
    !reading.problem &&
    isSameWeight(reading.total, ownPounds(thing) + around) &&
    checkEdit(surroundings, reading) !== undefined &&
    entry !== undefined &&
    !another &&
    entry.place === (isLoose ? tags.place : 'stored') &&
    !entry.costs &&
    (!likeness || entry.item.baseId === likeness.baseId) &&
    (phrasing.isLump || hasQuantity(entry, thing.quantity));
  return isRight ? { text, entry, guesses: reading.guesses } : undefined;
}

function hasQuantity({ quantity, item }: Entry, wanted: number): boolean {
  return quantity === wanted || (item.bagged === true && quantity === wanted * (item.bundle ?? 1));
}
