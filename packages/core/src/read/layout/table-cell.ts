import { UNKNOWN_FIGURES } from '../english/columns.js';
import type { ItemFacts, StatedNumber } from '../english/facts.js';
import { COIN_SIGNS } from '../english/figures.js';
import { BODY_SLOTS } from '../english/places.js';
import { SELF } from '../english/sentences.js';
import { NO, NOTHING, YES } from '../english/tags.js';
import { amountAt } from '../grammar/amount.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { keysOf, wordsIn } from '../names/look-up.js';
import { parseNumberOrFraction } from '../resolve/fragments.js';
import { readPhrase } from '../resolve/read-phrase.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, leavesOf, spanOf, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { COIN_POUNDS, type Heading, isFigureColumn } from './heading.js';
import { readLabel } from './labels.js';

export interface Cell {
  tokens: Tokens;
  heading: Heading;
}

const BARE_WEIGHT = /^((?:\d+ )?\d+ ?\/ ?\d+|\d[\d.,]*)( ?gp)?(?:( each)|( total))?$/i;

/**
 * What a cell says about its row's item. `notes` are read as the item's details, and `other` text is passed to the
 * `leftovers` stage. Undefined means that the cell should hold a figure, but does not.
 */
type CellReading = ItemFacts | 'notes' | 'other' | undefined;

interface CellText extends Cell {
  /** The tokens without punctuation at either end. */
  own: Tokens;
  /** Its value, if it is only a number. */
  number: number | undefined;
  /** It says `none` or `varies`. */
  isEmpty: boolean;
  detail: ItemFacts | undefined;
  hasQuantity: boolean;
  lexicon: Lexicon;
}

const READERS: Partial<Record<NonNullable<Heading['column']>, (cell: CellText) => CellReading>> = {
  quantity: quantityCell,
  weight: weightCell,
  each: weightCell,
  total: weightCell,
  cost: costCell,
  price: priceCell,
  flag: flagCell,
  place: placeCell,
  coin: () => ({}),
  attack: () => ({}),
  ignored: () => ({}),
};

export function readCell({ tokens, heading }: Cell, hasQuantity: boolean, lexicon: Lexicon): CellReading {
  const own = trimmed(tokens);
  const isNegative = tokens[0]?.key === '-' && own[0]?.kind === 'number' && own[0].gap === 0;
  if (isNegative && isFigureColumn(heading) && heading.column !== 'price') return undefined;
  const amount = amountAt(own, 0);
  const number = amount?.end === own.length ? amount.value : undefined;
  const isEmpty = own.length === 1 && (NOTHING.has(own[0]) || UNKNOWN_FIGURES.has(own[0]));
  const read = (heading.column && READERS[heading.column]) ?? textCell;
  return read({ tokens, heading, own, number, isEmpty, detail: readDetail(own, lexicon), hasQuantity, lexicon });
}

function quantityCell({ own, isEmpty, detail }: CellText): CellReading {
  if (isEmpty || (YES.has(own[0]) && own.length === 1)) return {};
  if (detail?.sums) return { sums: detail.sums.map((each) => ({ ...each, isPrice: undefined })) };
  if (detail) return { ...detail, counts: detail.counts?.map((count) => ({ ...count, bare: false })) };
  return own.some(({ kind }) => kind === 'number') ? undefined : 'notes';
}

function weightCell({ own, heading, isEmpty, detail, lexicon }: CellText): CellReading {
  const weight = figureIn(own, heading, lexicon);
  if (!weight) return isEmpty || detail?.costs ? (detail ?? {}) : undefined;
  const each = heading.column === 'weight' ? undefined : heading.column === 'each';
  return { weight: { value: weight.value, each: weight.each ?? each } };
}

function costCell({ heading, number, isEmpty, detail, lexicon }: CellText): CellReading {
  if (number === undefined) return isEmpty ? {} : detail?.costs && detail;
  const systems = lexicon.costUnits.get(textOf(heading.tokens).toLowerCase()) ?? [];
  return { costs: Object.fromEntries(systems.map((id) => [id, { value: number }])) };
}

function priceCell({ own, heading, number, detail, lexicon }: CellText): CellReading {
  // `Cost (sp)` says which coin its bare numbers are in.
  const { catalogue } = lexicon;
  const named = leavesOf(heading.tokens).find((token) => COIN_SIGNS.has(token) || catalogue.money?.has(token.key));
  const coin = named ? (catalogue.money?.get(named.key) ?? catalogue.get(named.key)) : catalogue.mainCoin;
  const sums =
    number === undefined ? (detail?.sums ?? purseIn(own, lexicon)) : coin && [{ value: number, coin, at: spanOf(own) }];
  const each = leavesOf(heading.tokens).some((word) => isKey(word, 'each', 'ea', 'unit')) || undefined;
  return { sums: sums?.length ? sums.map((sum) => ({ ...sum, each: sum.each ?? each, isPrice: true })) : undefined };
}

/** A yes or a no under a heading such as `Worn` or `Carried`, or a name under `Carried by`. */
function flagCell({ tokens, own, heading, lexicon }: CellText): CellReading {
  const isBearer = heading.tokens.at(-1)?.key === 'by' && isCapitalised(own[0]) && !SELF.has(own[0]);
  if (isBearer && !readPhrase(own, lexicon).item) return { bearer: keysOf(wordsIn(own)) };
  const facts = readDetail(wordsIn(heading.tokens), lexicon) ?? {};
  if (YES.has(tokens[0])) return facts;
  if (!NO.has(tokens[0])) return 'notes';
  return facts.carried ? { place: 'dropped' } : {};
}

function placeCell({ own, heading, number, isEmpty, lexicon }: CellText): CellReading {
  // Among `Head` and `Feet`, `Chest` is a part of the body.
  const isOnBody = heading.isBody && (BODY_SLOTS.has(own[0]) || own[0]?.key === 'chest');
  if (number !== undefined || isEmpty || isOnBody) return {};
  const { facts, holder } = readLabel(own, lexicon);
  return holder?.item ? { within: { name: holder.name, item: holder.item, at: spanOf(own) } } : { ...facts };
}

/** Under any other heading, a number may be a quantity or a weight, so it is reported as unread. */
function textCell({ own, heading: { column, tokens }, number, detail, hasQuantity, lexicon }: CellText): CellReading {
  if (number !== undefined) return number <= 1 || tokens.length === 0 || (column && hasQuantity) ? {} : undefined;
  if (column === 'notes') return 'notes';
  const isAboutItem = detail
    ? !detail.place && !detail.within
    : own[0]?.kind === 'number' && readPhrase(own, lexicon).plain;
  return isAboutItem ? 'notes' : 'other';
}

/** The pounds in a cell of weights. In that column, `1 1/2` and `7,5` are one number, and `350 gp` is a weight. */
export function figureIn(tokens: Tokens, { unit }: Heading, lexicon: Lexicon): StatedNumber | undefined {
  const [, digits, coins, forOne, forAll] = BARE_WEIGHT.exec(textOf(tokens)) ?? [];
  const amount = amountAt(tokens, 0);
  const spelt = amount?.end === tokens.length ? amount.value : Number.NaN;
  const number = digits ? parseNumberOrFraction(digits.replace(/ ?\/ ?/, '/').replace(/^0,/, '0.')) : spelt;
  if (!Number.isFinite(number)) return readDetail(tokens, lexicon)?.weight;
  return { value: number * (coins ? COIN_POUNDS : unit), each: forOne || forAll ? Boolean(forOne) : undefined };
}
