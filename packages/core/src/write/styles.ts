// The ways to rewrite a typed item, from the most natural to the safest.
import { keyOf } from '../catalogue/words.js';
import type { Entry } from '../model/entry.js';
import { spanOf } from '../read/tokens/token.js';
import { totalOf } from '../score/measure.js';
import type { Resolved } from '../settings/resolve.js';
import { wordingOf } from '../words/wording.js';
import { type Destination, writeEntry } from './entry.js';
import { hasDice, headOf, type ItemPieces, takeApart } from './item.js';
import type { WrittenItem } from './line.js';
import { plainForm, weightsOf } from './plain-form.js';
import { statedPlace } from './row.js';
import { cutsBrackets, typedText } from './spans.js';
import type { ListedItem } from './typed.js';

/**
 * - `guesses`: the author's words, and whatever the reader guessed.
 * - `words`: only the author's words.
 * - `commented`: the same, with a table's spare cells in a comment.
 * - `entry`: written from the entry, with the author's words in a comment.
 * - `typed`: unchanged.
 */
export const STYLES = ['guesses', 'words', 'commented', 'entry', 'typed'] as const;
export type ItemStyle = (typeof STYLES)[number];

/** Writes an item in one style, or returns undefined if that style cannot express it. */
export function writeItem(item: ListedItem, style: ItemStyle, destination: Destination): WrittenItem | undefined {
  const { entry, cells } = item;
  if (style === 'typed') return cells ? undefined : { text: typedWords(item), isWhole: true };
  if (isBetterAsTyped(item)) return undefined;
  if (style === 'entry') return fromEntry(item, destination);
  const pieces = takeApart(item, destination.settings);
  const guessed = style === 'guesses' && entry ? guessesAbout(entry, destination.settings) : [];
  const guesses = guessed.filter((guess) => !pieces?.details.includes(guess));
  if (!pieces || (style === 'guesses' && guesses.length === 0)) return undefined;
  if (style !== 'commented')
    return pieces.notes.some(cutsBrackets) ? undefined : { text: putTogether(pieces, guesses) };
  if (pieces.notes.length === 0) return undefined;
  return { text: plainForm({ head: headOf(pieces), comment: pieces.notes.join(', ') }, pieces.details) };
}

function fromEntry(item: ListedItem, destination: Destination): WrittenItem | undefined {
  const { phrase, entry } = item;
  const text = entry && !hasDice(item) && writeEntry(entry, destination, statedPlace(phrase));
  if (!text) return undefined;
  return { text: typedWords(item) === phrase.name ? text : `${text} // ${typedWords(item)}` };
}

/**
 * Whether rewriting would make an item worse. For example, `Explorer's pack (no rope)` is clearer than a list of what
 * is left, the 2 of `Potion 2` is part of its name, and `[[GP]]: 3` would lose its link.
 */
function isBetterAsTyped({ line, phrase, inner, takes, cells }: ListedItem): boolean {
  const isNone = phrase.quantity === 0 && phrase.item?.kind !== 'coin' && !cells;
  const isNumbered = phrase.doubts.some(({ code }) => code === 'numbered');
  const isLinkedMoney = phrase.item?.kind === 'coin' && !cells && typedText(line, phrase).includes('[');
  return takes || isNone || isLinkedMoney || isNumbered || inner.some((each) => each.phrase.takesAway);
}

export function putTogether(pieces: ItemPieces, more: readonly string[] = []): string {
  return plainForm({ head: headOf(pieces) }, [...more, ...pieces.details, ...pieces.notes]);
}

export function typedWords({ line, phrase, cells }: ListedItem): string {
  return typedText(line, cells ? spanOf(cells.flatMap(({ tokens }) => tokens)) : phrase).replace(/\.$/, '');
}

/** Returns the reader's guesses as details: which item a vague name means, or an estimated weight. */
function guessesAbout(entry: Entry, settings: Resolved): string[] {
  const { item, name, known, pounds, weightStated, costs } = entry;
  const { weight, spell } = wordingOf(settings.display);
  if (!known || item.kind === 'coin' || costs) return [];
  const isStandIn = item.vague
    ? item.id !== item.baseId
    : item.estimated && item.kind === 'weapon' && item.id !== item.baseId;
  if (isStandIn && !weightStated && !keyOf(name).includes(keyOf(item.base))) return [spell(item.base.toLowerCase())];
  if (!item.estimated || weightStated || pounds === 0) return [];
  // A stated weight replaces a system's generic weight, which would change the total.
  const isHarmless = settings.systems.every(
    (system) => totalOf([entry], settings, system) === totalOf([{ ...entry, weightStated: true }], settings, system),
  );
  return isHarmless ? weightsOf(entry, weight).slice(0, 1) : [];
}
