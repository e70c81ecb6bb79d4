import { NO_FIGURE } from '../english/columns.js';
import type { Figure, ItemFacts } from '../english/facts.js';
import { BODY_SLOTS } from '../english/places.js';
import { NO, NOTHING, YES } from '../english/tags.js';
import { amountAt } from '../grammar/amount.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { wordsIn } from '../names/look-up.js';
import { parseNumber } from '../resolve/fragments.js';
import { readPhrase } from '../resolve/read-phrase.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { leavesOf, spanOf, type Tokens, textOf, trimmed } from '../tokens/token.js';
import type { Heading } from './heading.js';
import { readLabel } from './labels.js';

export interface Cell {
  tokens: Tokens;
  heading: Heading;
}

const BARE_WEIGHT = /^((?:\d+ )?\d+ ?\/ ?\d+|\d[\d.,]*)( ?gp)?(?:( each)|( total))?$/i;

/** What a cell says of its row's item. Nothing, if it should be a figure and is not. `other` text is left to be accounted for. */
export function readCell(
  { tokens, heading }: Cell,
  hasQuantity: boolean,
  lexicon: Lexicon,
): ItemFacts | 'notes' | 'other' | undefined {
  const { column } = heading;
  const own = trimmed(tokens);
  const amount = amountAt(own, 0);
  const number = amount?.end === own.length ? amount.value : undefined;
  const isEmpty = own.length === 1 && (NOTHING.has(own[0]) || NO_FIGURE.has(own[0]));
  const detail = readDetail(own, lexicon);
  if (
    tokens[0]?.key === '-' &&
    own[0]?.kind === 'number' &&
    own[0].gap === 0 &&
    /quantity|weight|each|total|cost/.test(column ?? '')
  )
    return undefined;
  switch (column) {
    case 'quantity':
      if (isEmpty || (YES.has(own[0]) && own.length === 1)) return {};
      if (detail?.sums) return { sums: detail.sums.map((each) => ({ ...each, isPrice: undefined })) };
      return detail
        ? { ...detail, counts: detail.counts?.map((count) => ({ ...count, bare: false })) }
        : own.some(({ kind }) => kind === 'number')
          ? undefined
          : 'notes';
    case 'weight':
    case 'each':
    case 'total': {
      const weight = figureIn(own, heading, lexicon);
      if (!weight) return isEmpty || detail?.costs ? (detail ?? {}) : undefined;
      return {
        weight: { value: weight.value, each: weight.each ?? (column === 'weight' ? undefined : column === 'each') },
      };
    }
    case 'cost': {
      const systems = lexicon.costUnits.get(textOf(heading.tokens).toLowerCase()) ?? [];
      return number === undefined
        ? isEmpty
          ? {}
          : detail?.costs && detail
        : { costs: Object.fromEntries(systems.map((id) => [id, { value: number }])) };
    }
    case 'price': {
      const coin = lexicon.catalogue.get('gp');
      const sums =
        number === undefined
          ? (detail?.sums ?? purseIn(own, lexicon))
          : coin && [{ value: number, coin, at: spanOf(own) }];
      const each = leavesOf(heading.tokens).some(({ key }) => /^(?:each|ea|unit)$/.test(key)) || undefined;
      return { sums: sums?.length ? sums.map((sum) => ({ each, ...sum, isPrice: true })) : undefined };
    }
    case 'flag': {
      const said = readDetail(wordsIn(heading.tokens), lexicon) ?? {};
      return YES.has(tokens[0]) ? said : NO.has(tokens[0]) ? (said.carried ? { place: 'dropped' } : {}) : 'notes';
    }
    case 'place': {
      // Among `Head` and `Feet`, `Chest` is no box.
      if (number !== undefined || isEmpty || (heading.isBody && (BODY_SLOTS.has(own[0]) || own[0]?.key === 'chest')))
        return {};
      const { facts, holder } = readLabel(own, lexicon);
      return holder?.item ? { within: { name: holder.name, item: holder.item, at: spanOf(own) } } : { ...facts };
    }
    case 'coin':
    case 'attack':
    case 'ignored':
      return {};
    default:
      // A number under any other heading may be a quantity or a weight.
      if (number !== undefined)
        return number <= 1 || heading.tokens.length === 0 || (column && hasQuantity) ? {} : undefined;
      return column === 'notes' ||
        (detail ? !detail.place && !detail.within : own[0]?.kind === 'number' && readPhrase(own, lexicon).plain)
        ? 'notes'
        : 'other';
  }
}

/** The pounds in a cell of weights. There `1 1/2` and `7,5` need no unit to be one number, and `350 gp` is a weight. */
export function figureIn(tokens: Tokens, { unit }: Heading, lexicon: Lexicon): Figure | undefined {
  const [, digits, coins, forOne, forAll] = BARE_WEIGHT.exec(textOf(tokens)) ?? [];
  const amount = amountAt(tokens, 0);
  const number = digits
    ? parseNumber(digits.replace(/ ?\/ ?/, '/').replace(/^0,/, '0.'))
    : amount?.end === tokens.length
      ? amount.value
      : Number.NaN;
  return Number.isFinite(number)
    ? { value: number * (coins ? 0.1 : unit), each: forOne ? true : forAll ? false : undefined }
    : readDetail(tokens, lexicon)?.weight;
}
