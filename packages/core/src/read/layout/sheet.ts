// Recognises a character sheet's own fields, such as its class or total weight, so that they are not read as items.
import { isPlural } from '../../catalogue/words.js';
import { COLUMNS, SURE_HEADINGS } from '../english/columns.js';
import { COINS, POUNDS_IN } from '../english/figures.js';
import {
  GROUP_NOUNS,
  KNOWLEDGE,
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
import type { Phrase } from '../resolve/phrase.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { isDetailMark, piecesOf } from '../resolve/separators.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, isWord, leavesOf, type Token, type Tokens, trimmed } from '../tokens/token.js';
import { isSheetHead } from './sheet-head.js';

const LONGEST_FIELD_NAME = 12;

export interface SheetField {
  /** How many tokens certainly belong to the field. The rest are checked as leftovers. */
  end: number;
  /** The total load that it states. */
  pounds?: number;
}

/** A line cut into a field's name and its value, at a colon, a dash or the first number. */
interface Field {
  tokens: Tokens;
  cut: number;
  /** A colon or a dash ends the name. */
  isMarked: boolean;
  words: Tokens;
  value: Tokens;
  /** The value has only numbers, units and the sheet's own words. */
  isOnlyFigures: boolean;
  hasWeight: boolean;
  lexicon: Lexicon;
}

/** Finds a sheet's field: `Maximum: 150 lb`, `45/150 lb`, `Class: Fighter`, `Weapon proficiencies: longsword`. */
export function sheetFieldIn(tokens: Tokens, lexicon: Lexicon): SheetField | undefined {
  const whole = { end: tokens.length };
  // The headings of a table that has lost its shape: `QTY`, `Item Qty Weight`.
  const isHeadings = tokens.every((word) => COLUMNS.has(word) && !COINS.has(word)) && SURE_HEADINGS.isIn(tokens);
  if (isHeadings || isSheetHead(tokens, lexicon)) return whole;
  const field = fieldOf(tokens, lexicon);
  if (!field) return undefined;
  if (listsAbilities(field)) return whole;
  if (!hasFieldName(field)) return undefined;
  const { words, value, isOnlyFigures, hasWeight } = field;
  // `Light: 90` and `Heavy: 270` are load limits.
  if (isOnlyFigures && value.length > 0 && words.length > 0 && words.every((word) => LOAD_BANDS.has(word)))
    return whole;
  if (hasKind(words, 'figure')) return figureField(field);
  const isLoad = hasKind(words, 'load') || (hasWeight && isOnlyFigures && !firstIn(words, lexicon)?.item);
  return isLoad ? loadField(field) : textField(field);
}

function fieldOf(tokens: Tokens, lexicon: Lexicon): Field | undefined {
  const mark = tokens.findIndex((token, at) => isDetailMark(tokens, at) || token.key === '|' || token.key === '\t');
  const figure = tokens.findIndex(({ kind, key }) => kind === 'number' || kind === 'dice' || key === '+');
  const cut = mark > 0 && (figure < 0 || mark < figure) ? mark : figure;
  if (cut < 0 || cut > LONGEST_FIELD_NAME) return undefined;
  const [words, value, isMarked] = [wordsIn(tokens.slice(0, cut)), trimmed(tokens.slice(cut)), cut === mark];
  // `5 lb backpack`, `Shield AC 2` and `Magic armour AC 15` are items.
  if (cut === 0 && SHEET_FILLERS.has(tokens.at(-1)) && readPhrase(tokens, lexicon).plain) return undefined;
  if (!isMarked && isKey(words[0], 'shield', 'magic') && words.at(-1)?.key === 'ac') return undefined;
  const isOnlyFigures = wordsIn(value).every((word) => !isWord(word) || POUNDS_IN.has(word) || isSheetWord(word));
  const hasWeight = value.some((word) => isWord(word) && POUNDS_IN.has(word));
  return { tokens, cut, isMarked, words, value, isOnlyFigures, hasWeight, lexicon };
}

const isSheetWord = (word: Token): boolean => SHEET_WORDS.has(word) || SHEET_FILLERS.has(word);
const hasKind = (words: Tokens, kind: string): boolean => words.some((word) => SHEET_WORDS.get(word) === kind);
const hasKey = (words: Tokens, ...keys: string[]): boolean => words.some(({ key }) => keys.includes(key));
const firstIn = (tokens: Tokens, lexicon: Lexicon): Phrase | undefined => readList(tokens, lexicon).phrases[0];

/**
 * Whether a field lists abilities, as `Spells known: shield` does. `Spell components:` and `Tome of spells:` do not.
 */
function listsAbilities({ isMarked, words, value, hasWeight, lexicon }: Field): boolean {
  if (!isMarked || hasWeight || value.length === 0 || !KNOWLEDGE.isIn(words)) return false;
  return !GROUP_NOUNS.has(words.at(-1)) && !hasKey(words, 'of') && !firstIn(words, lexicon)?.item;
}

/**
 * Whether the field's name has only words that character sheets use, or ends in "total", as `Running total: 4 lb` does.
 */
function hasFieldName({ isMarked, isOnlyFigures, words, lexicon }: Field): boolean {
  if (words.every((word) => /^\d/.test(word.key) || isSheetWord(word) || GROUP_NOUNS.has(word))) return true;
  const isTotal = isMarked && isOnlyFigures && isKey(words.at(-1), 'total', 'subtotal');
  return isTotal && !firstIn(words.slice(0, -1), lexicon)?.item;
}

/** Whether the value names an item or a sum of money. In `Level 2 Jade Cat`, the whole line is a name. */
function contentOf({
  isMarked,
  words,
  value,
  isOnlyFigures,
  hasWeight,
  lexicon,
}: Field): 'name' | 'item' | 'sum' | undefined {
  if (isOnlyFigures) return undefined;
  if (!isMarked && !hasWeight && wordsIn(value).filter(isWord).length > 1) return 'name';
  const item = firstIn(value, lexicon)?.item;
  return item && (item.kind === 'coin' && !GROUP_NOUNS.isIn(words) ? 'sum' : 'item');
}

/** Reads a statistic: `AC: 16`, `Capacity 150 lb`, `Attack: spear`. It leaves `Range weapons: sling` as a list. */
function figureField(field: Field): SheetField | undefined {
  const { tokens, cut, isMarked, words, value } = field;
  const content = contentOf(field);
  const isGroup = words.length > 1 && GROUP_NOUNS.has(words.at(-1)) && isPlural(words.at(-1)?.text ?? '');
  if (content === 'name' || (content === 'item' && (!isMarked || isGroup))) return undefined;
  if (value.length === 0 && words[0]?.key === 'attack') return undefined;
  return { end: content === 'item' ? cut : tokens.length };
}

/** Reads a stated load: `Total: 85 lb`, `Coin weight: 3 lb`. It leaves `Total coins: 150` as money. */
function loadField(field: Field): SheetField | undefined {
  const { tokens, cut, words, value, isOnlyFigures, hasWeight, lexicon } = field;
  const content = contentOf(field);
  const isWeighed = hasWeight || hasKey(words, 'weight');
  if (value.length === 0 || (!isWeighed && hasKey(words, 'coin', 'money'))) return undefined;
  if (content) return content === 'sum' ? { end: tokens.length } : undefined;
  // An item may follow, as in `Total: 85 lb, greataxe`. In `85 lb with backpack`, the item only explains the figure.
  const rest = isOnlyFigures ? [] : piecesOf(value).slice(1);
  const end = rest.some((piece) => readPhrase(piece.tokens, lexicon).plain) ? cut : tokens.length;
  const isTotal = isWeighed && words.every(isSheetWord) && words[0]?.key !== 'subtotal';
  return { end, pounds: isTotal ? poundsOnLine(leavesOf([...value, ...words]), lexicon) : undefined };
}

/** Reads a text field: `Class: Fighter`, `Cost: 5 gp`. It leaves `Class equipment: mace` and `Notes: 3` as items. */
function textField({ tokens, cut, isMarked, words, value, lexicon }: Field): SheetField | undefined {
  const last = words.at(-1);
  const isCounted = last?.key === 'note' && value.length === 1 && value[0]?.kind === 'number';
  if (!isMarked || !hasKind(words, 'text') || value.length === 0 || isCounted) return undefined;
  if (PRICE_FIELDS.has(last)) return { end: tokens.length };
  const first = MAY_LIST_GEAR.has(last) ? firstIn(value.slice(0, 40), lexicon) : undefined;
  return GROUP_NOUNS.isIn(words) || (first?.item && (first.plain || first.counted)) ? undefined : { end: cut };
}

/** In a shop or a treasure, `Spells: scroll of light` and `Level 2: 500 gp` list goods. A total or a price does not. */
export function listsGoods(tokens: Tokens, lexicon: Lexicon): boolean {
  const colon = tokens.findIndex(({ key }) => key === ':');
  if (colon <= 0 || colon > LONGEST_FIELD_NAME) return false;
  const isFigure = (word: Token): boolean =>
    SHEET_WORDS.get(word) === 'load' || PRICES_AND_DEBTS.has(word) || isKey(word, 'note', 'description', 'xp', 'limit');
  if (tokens.slice(0, colon).some(isFigure)) return false;
  const first = firstIn(tokens.slice(colon + 1, colon + 40), lexicon);
  return first !== undefined && (first.item !== undefined || (first.words.length > 0 && first.price !== undefined));
}

/** The first number on the line, converted from the first unit on the line. */
function poundsOnLine(tokens: Tokens, { barePounds }: Lexicon): number | undefined {
  const amount = amountAt(
    tokens,
    tokens.findIndex(({ kind }) => kind === 'number'),
  );
  return amount && amount.value * (POUNDS_IN.get(tokens.find((word) => POUNDS_IN.has(word))) ?? barePounds);
}
