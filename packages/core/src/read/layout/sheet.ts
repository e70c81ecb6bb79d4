// Recognises a character sheet's own fields, such as its class or total weight, so that they are not read as items.
import { isPlural } from '../../catalogue/words.js';
import { COLUMNS, SURE_HEADINGS } from '../english/columns.js';
import { COINS, POUNDS_IN } from '../english/figures.js';
import {
  ABILITIES,
  GROUP_NOUNS,
  LOAD_BANDS,
  MAY_LIST_GEAR,
  PRICE_FIELDS,
  PRICES_AND_DEBTS,
  SHEET_FILLERS,
  SHEET_WORDS,
} from '../english/labels.js';
import { amountAt } from '../grammar/amount.js';
import { wordsIn } from '../names/look-up.js';
import { readList } from '../resolve/list.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { isDetailMark, piecesOf } from '../resolve/separators.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, isWord, leavesOf, type Token, type Tokens, trimmed } from '../tokens/token.js';
import { isSheetHead } from './sheet-head.js';

const LONGEST_FIELD_NAME = 12;

export interface SheetField {
  /** How many tokens are surely the sheet's. The rest are left to be accounted for. */
  end: number;
  /** The total load that it states. */
  pounds?: number;
}

/**
 * Finds a character sheet's field: `Maximum: 150 lb`, `45/150 lb`, `Class: Fighter`, `Weapon proficiencies: longsword`.
 */
export function sheetFieldIn(tokens: Tokens, lexicon: Lexicon): SheetField | undefined {
  // The headings of a table that has lost its shape: `QTY`, `Item Qty Weight`.
  const isHeadings =
    tokens.every((word) => COLUMNS.has(word) && !COINS.has(word)) && tokens.some((word) => SURE_HEADINGS.has(word));
  if (isHeadings || isSheetHead(tokens, lexicon)) return { end: tokens.length };
  const mark = tokens.findIndex((token, at) => isDetailMark(tokens, at) || token.key === '|' || token.key === '\t');
  const figure = tokens.findIndex(({ kind, key }) => kind === 'number' || kind === 'dice' || key === '+');
  const cut = mark > 0 && (figure < 0 || mark < figure) ? mark : figure;
  // `5 lb backpack` is a backpack.
  if (cut < 0 || cut > 12 || (cut === 0 && SHEET_FILLERS.has(tokens.at(-1)) && readPhrase(tokens, lexicon).plain))
    return undefined;
  const words = wordsIn(tokens.slice(0, cut));
  // `Shield AC 2` and `Magic armour AC 15` are things, with a figure.
  if (cut !== mark && isKey(words[0], 'shield', 'magic') && words.at(-1)?.key === 'ac') return undefined;
  const value = trimmed(tokens.slice(cut));
  const isOnlyFigures = wordsIn(value).every(
    (word) => !isWord(word) || POUNDS_IN.has(word) || SHEET_FILLERS.has(word) || SHEET_WORDS.has(word),
  );
  const hasWeight = value.some((word) => isWord(word) && POUNDS_IN.has(word));
  if (
    cut === mark &&
    ABILITIES.isIn(words) &&
    !hasWeight &&
    value.length > 0 &&
    !GROUP_NOUNS.has(words.at(-1)) &&
    !readList(words, lexicon).phrases[0]?.item &&
    !words.some(({ key }) => key === 'of')
  ) {
    return { end: tokens.length };
  }
  // No item is called a total, whatever stands before that word: `Running total: 4 lb`.
  const isTotal =
    cut === mark &&
    isOnlyFigures &&
    isKey(words.at(-1), 'total', 'subtotal') &&
    !readList(words.slice(0, -1), lexicon).phrases[0]?.item;
  if (
    !isTotal &&
    !words.every(
      (word) => /^\d/.test(word.key) || SHEET_WORDS.has(word) || SHEET_FILLERS.has(word) || GROUP_NOUNS.has(word),
    )
  )
    return undefined;

  const kinds = new Set(words.map((word) => SHEET_WORDS.get(word)));
  // `Light: 90` and `Heavy: 270` are load limits.
  if (isOnlyFigures && value.length > 0 && words.length > 0 && words.every(({ key }) => LOAD_BANDS.has(key)))
    return { end: tokens.length };
  if (
    kinds.has('load') ||
    kinds.has('figure') ||
    (hasWeight && isOnlyFigures && !readList(words, lexicon).phrases[0]?.item)
  ) {
    const [first] = isOnlyFigures ? [] : readList(value, lexicon).phrases;
    const isMoney = first?.item?.kind === 'coin' && !words.some((word) => GROUP_NOUNS.has(word));
    // `Level 2 Jade Cat` is an item, though it opens like a field.
    if (cut !== mark && wordsIn(value).filter(isWord).length > 1 && !isOnlyFigures && !hasWeight) return undefined;
    // `Attack: spear` is a figure, and `Range weapons: sling` a list.
    const isGroup = words.length > 1 && GROUP_NOUNS.has(words.at(-1)) && isPlural(words.at(-1)?.text ?? '');
    if (first?.item && !isMoney && (cut !== mark || !kinds.has('figure') || isGroup)) return undefined;
    // `Total coins: 150` lists money, where `Coin weight: 3 lb` is a field.
    if (
      !hasWeight &&
      !kinds.has('figure') &&
      words.some(({ key }) => /^(?:coin|money)$/.test(key)) &&
      !words.some(({ key }) => key === 'weight')
    )
      return undefined;
    if (value.length === 0)
      return kinds.has('figure') && words[0]?.key !== 'attack' ? { end: tokens.length } : undefined;
    const isWhole =
      !kinds.has('figure') &&
      words.every((word) => SHEET_WORDS.has(word) || SHEET_FILLERS.has(word)) &&
      words[0]?.key !== 'subtotal';
    const isWeighed = hasWeight || words.some(({ key }) => key === 'weight');
    // `Total: 85 lb, greataxe`. In `85 lb with backpack` the thing only explains the figure.
    const goesOn =
      !kinds.has('figure') &&
      !isOnlyFigures &&
      piecesOf(value)
        .slice(1)
        .some((piece) => readPhrase(piece.tokens, lexicon).plain);
    return {
      end: (first?.item || goesOn) && !isMoney ? cut : tokens.length,
      pounds: isWhole && isWeighed && !isMoney ? poundsIn(leavesOf([...value, ...words]), lexicon) : undefined,
    };
  }
  const isNote = words.at(-1)?.key === 'note' && value.length === 1 && value[0]?.kind === 'number';
  if (cut !== mark || !kinds.has('text') || value.length === 0 || isNote) return undefined;
  const [first] = readList(value.slice(0, 40), lexicon).phrases;
  const isPriced = PRICE_FIELDS.has(words.at(-1));
  const listsGear =
    words.some((word) => GROUP_NOUNS.has(word)) ||
    (first?.item && (first.plain || first.counted) && MAY_LIST_GEAR.has(words.at(-1)));
  return listsGear && !isPriced ? undefined : { end: isPriced ? tokens.length : cut };
}

/** In a shop or a treasure, `Spells: scroll of light` and `Level 2: 500 gp` list goods. A total or a price does not. */
export function listsGoods(tokens: Tokens, lexicon: Lexicon): boolean {
  const colon = tokens.findIndex(({ key }) => key === ':');
  if (colon <= 0 || colon > LONGEST_FIELD_NAME) return false;
  const isFigure = (word: Token): boolean =>
    SHEET_WORDS.get(word) === 'load' || PRICES_AND_DEBTS.has(word) || isKey(word, 'note', 'description', 'xp', 'limit');
  if (tokens.slice(0, colon).some(isFigure)) return false;
  const [first] = readList(tokens.slice(colon + 1, colon + 40), lexicon).phrases;
  return first !== undefined && (first.item !== undefined || (first.words.length > 0 && first.price !== undefined));
}

/** The first number, in the first unit. */
function poundsIn(tokens: Tokens, { barePounds }: Lexicon): number | undefined {
  const amount = amountAt(
    tokens,
    tokens.findIndex(({ kind }) => kind === 'number'),
  );
  return amount && amount.value * (POUNDS_IN.get(tokens.find((word) => POUNDS_IN.has(word))) ?? barePounds);
}
