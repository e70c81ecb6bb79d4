import { exact } from '../basics/numbers.js';
import { isTransport } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Phrase } from '../read/resolve/phrase.js';
import { spanOf, type Tokens, textOf } from '../read/tokens/token.js';
import type { Resolved } from '../settings/resolve.js';
import { wordingOf } from '../words/wording.js';
import { pricesOf, statedDetails } from './entry.js';
import { weightsOf } from './plain-form.js';
import { pieceOf, tokensIn } from './spans.js';
import type { ListedItem } from './typed.js';

type Cell = NonNullable<ListedItem['cells']>[number];

const FIGURE_COLUMNS = /^(?:quantity|weight|each|total|cost|coin)$/;

/**
 * Returns a table row's details other than its name, which is in `own`. `notes` come from columns with no figure or
 * place.
 */
export function rowDetails(
  item: ListedItem,
  own: Tokens | undefined,
  settings: Resolved,
): { details: string[]; notes: string[] } {
  const hasPlace = item.cells?.some(({ heading }) => heading?.column === 'place');
  // A word such as `belt` is read as a place only in a place column, so write out the place that was understood.
  const details = hasPlace ? [statedPlace(item.phrase) ?? ''] : [];
  const notes: string[] = [];
  for (const cell of item.cells ?? []) {
    if (cell.tokens === own) continue;
    const text = pieceOf(item.line, tokensIn(item.line, spanOf(cell.tokens)));
    const title = textOf(cell.heading?.tokens ?? []);
    const said = detailsUnder(cell, text, item, settings);
    if (said) details.push(...said);
    else if (text) notes.push(title && cell.heading?.column !== 'notes' ? `${title}: ${text}` : text);
  }
  return { details: [...new Set(details)], notes };
}

/** Returns the details that a cell gives, or undefined for a note. Numbers come from the entry, so they get a unit. */
function detailsUnder(
  { tokens, heading }: Cell,
  text: string,
  { phrase, entry }: ListedItem,
  settings: Resolved,
): string[] | undefined {
  const column = heading?.column ?? '';
  if (FIGURE_COLUMNS.test(column) && tokens[0]?.kind === 'number' && tokens.length <= 3)
    return entry ? figuresUnder(column, entry, settings) : [];
  if (column === 'flag') return flagsOf(phrase);
  if (column === 'place' && statedPlace(phrase)?.toLowerCase().includes(text.toLowerCase())) return [];
  if (column === 'price' && (tokens.length > 1 || tokens[0]?.kind !== 'number')) return [text];
  return column === 'price' && entry?.price ? [`worth ${pricesOf(entry, settings.display.money)[0]}`] : undefined;
}

function figuresUnder(column: string, entry: Entry, settings: Resolved): string[] | undefined {
  if (column === 'cost') return statedDetails({ ...entry, price: undefined }, settings);
  if (column === 'quantity' || column === 'coin') return [];
  // A weight that was not used, such as a bag's subtotal, is kept as a note.
  if (!entry.weightStated) return undefined;
  const weights = weightsOf(entry, wordingOf(settings.display).weight);
  // `1.5 lb total` is easier to read than `0.075 lb each`.
  return Number.isInteger(exact(entry.poundsEach * 100)) ? weights.slice(0, 1) : weights.slice(-1);
}

function flagsOf(phrase: Phrase): string[] {
  const { attunement, magic } = phrase.facts;
  return [statedPlace(phrase), attunement ? 'attuned' : magic && 'magic'].filter((flag) => typeof flag === 'string');
}

/** Returns the place that an item's own words give, ignoring its label and its indent. */
export function statedPlace({ facts: { within, place } }: Phrase): string | undefined {
  if (within) return `${isTransport(within.item) ? 'on the' : 'in'} ${within.name}`;
  return place === 'dropped' ? 'not carried' : place?.replace('-', ' ');
}
