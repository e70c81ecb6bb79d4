// What in a line's words could add to a load. It is found without regard to how the line was read.
import { type Item, isTransport } from '../../catalogue/item.js';
import { ADJECTIVES } from '../english/descriptions.js';
import { NUMBER_WORDS, PACKAGING } from '../english/figures.js';
import { ABILITIES, SHEET_WORDS } from '../english/labels.js';
import { ARTICLES, CONTAINING, LIMITS, WITHOUT } from '../english/sentences.js';
import { NOTHING } from '../english/tags.js';
import { sumAt } from '../grammar/money.js';
import { weight } from '../grammar/weight.js';
import { isLargeGuess } from '../leftovers/large-mentions.js';
import { wordsIn } from '../names/look-up.js';
import { thingsIn } from '../names/things.js';
import type { Lexicon } from '../tokens/lexicon.js';
import {
  behind,
  isKey,
  isWord,
  leavesOf,
  type Span,
  spanOf,
  type Token,
  type Tokens,
  textOf,
} from '../tokens/token.js';

/** A sum of money, a stated weight, or the name of a thing with weight. */
export interface Sign extends Span {
  readonly text: string;
  /** The words around it, up to the nearest comma or bracket. */
  readonly clause: Span;
  /** The thing or the coin. A weight has none. */
  readonly item?: Item;
  /** So many coins or pounds. */
  readonly amount?: number;
  /** It stands as an item in a list does, and not among other words. */
  readonly isListed: boolean;
  /** A comma, a semicolon or `and` parts it from what is before, outside any brackets. */
  readonly isApart: boolean;
  /** It is too heavy or too valuable to be left as a mention without a warning. */
  readonly isLarge: boolean;
}

const ENDS_CLAUSE = /^(?:[,;:()[\]|\t—]|and|with|plus)$/;

export function signsIn(tokens: Tokens, lexicon: Lexicon): Sign[] {
  const signs: Sign[] = [];
  /** Whether the line is a sheet's own field, such as `Total: 85 lb`. Its first words tell. */
  let isField: boolean | undefined;
  /** Whether the weights here are a sheet's totals and limits. */
  let isFigures = false;
  /** `Proficiencies: longsword` lists what is known, and not what is carried. */
  let isKnowledge = false;
  for (const { clause, rest, isApart } of clausesOf(tokens)) {
    const words = wordsIn(clause);
    if (words.length === 0 || WITHOUT.has(words[0])) continue;
    if (isField === undefined) {
      isKnowledge = rest[0]?.key === ':' && ABILITIES.has(words.at(-1));
      isField = isFigures = isKnowledge || isFieldName(words, rest[0]);
      if (isPlaceOnForm(words, rest)) continue;
    } else if (isApart && isWord(words[0]) && rest[0]?.key === '(') isFigures &&= isFieldName(words, rest[0]);
    const isLoad = !isFigures && !words.some((word) => LIMITS.has(word));
    for (const { words: own, item, amount } of [...figuresIn(clause, isLoad, lexicon), ...namesIn(words, lexicon)]) {
      const isAlone = item ? words.every((word) => own.includes(word) || leadsName(word)) : words.length <= 6;
      const isPastField = isApart && !isKnowledge && /armour|weapon|coin/.test(item?.kind ?? '');
      const isListed = isAlone && (!isField || isPastField);
      // Among other words, a thing with only an estimate is too likely to be a word in some other sense.
      if (!isListed && item?.estimated) continue;
      const isLarge = !isKnowledge && isLargeGuess(item, amount ?? 1, tokens);
      const text = textOf(own);
      signs.push({ ...spanOf(own), text, clause: spanOf(clause), item, amount, isListed, isApart, isLarge });
    }
  }
  return signs;
}

/** Between cells, a comma is no part of a number. */
export function signsInCells(cells: readonly Tokens[], lexicon: Lexicon): Sign[] {
  return cells.flatMap((cell, at) =>
    signsIn(leavesOf(cell), lexicon).map((sign) => (at > 0 && !sign.amount ? { ...sign, isApart: true } : sign)),
  );
}

/** What follows a setting's value, as in `speed: 30, plate armour`. A name or a title may hold any words. */
export function signsAfterSetting(tokens: Tokens, lexicon: Lexicon): Sign[] {
  const end = tokens.findIndex(({ key }) => key === ',' || key === ';');
  if (end < 0 || /^(?:name|title|party|rider|rule|capacity)$/.test(tokens[0]?.key ?? '')) return [];
  return signsIn(tokens.slice(end), lexicon);
}

/** Each clause, with a few of the tokens after it. */
function* clausesOf(tokens: Tokens): Generator<{ clause: Tokens; rest: Tokens; isApart: boolean }> {
  let [from, depth] = [0, 0];
  for (let to = 0; to <= tokens.length; to++) {
    const end = tokens[to];
    const isStop = end?.kind === 'address' || (isKey(end, '-', '.') && (tokens[to + 1]?.gap ?? 0) > 0);
    if (end && !ENDS_CLAUSE.test(end.key) && !isStop) continue;
    const before = behind(tokens, from);
    const isApart =
      depth <= 0 && (isKey(before, ',', ';', 'and') || before?.kind === 'address') && tokens[from]?.gap !== 0;
    depth += Number(isKey(end, '(', '[')) - Number(isKey(end, ')', ']'));
    yield { clause: tokens.slice(from, to), rest: tokens.slice(to, to + 8), isApart };
    from = to + 1;
  }
}

function isFieldName(words: Tokens, end: Token | undefined): boolean {
  const kinds = words.map((word) => SHEET_WORDS.get(word));
  const isLabel = end?.key === ':' && (kinds.includes('text') || /^carr/.test(words[0]?.key ?? ''));
  return isLabel || kinds.includes('load') || kinds.includes('figure');
}

/** Whether the words name a slot on a form, and no item: `Shield: none`, `Chest | Scale mail`. */
function isPlaceOnForm(words: Tokens, rest: Tokens): boolean {
  const filling = rest.find(({ kind }) => kind !== 'mark');
  const isLabel = rest[0]?.key === ':' && !filling;
  return isLabel || NOTHING.has(filling) || (words.length === 1 && words[0]?.key === 'chest' && filling !== undefined);
}

type Found = Pick<Sign, 'item' | 'amount'> & { words: Tokens };

function namesIn(words: Tokens, lexicon: Lexicon): Found[] {
  return thingsIn(words, lexicon).filter(
    ({ item, words: name }) =>
      !item.vague &&
      !isTransport(item) &&
      !(name.length === 1 && PACKAGING.has(name[0])) &&
      (item.pounds >= (item.estimated ? 2 : 1) || item.contents),
  );
}

function figuresIn(tokens: Tokens, isLoad: boolean, lexicon: Lexicon): Found[] {
  const found: Found[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at]?.kind !== 'number' && tokens[at]?.kind !== 'dice') continue;
    const load = weight({ tokens, at, inDetail: true, isLeading: false, lexicon });
    const money = load ? undefined : sumAt(tokens, at, lexicon);
    const end = (load ?? money)?.end;
    if (end === undefined) continue;
    const amount = money?.sum.value ?? (isLoad && behind(tokens, at)?.key !== '/' ? load?.facts.weight?.value : 0);
    if (amount) found.push({ item: money?.sum.coin, amount, words: tokens.slice(at, end) });
    at = end - 1;
  }
  return found;
}

/** A count or a description, which leaves a name as plain as it was. */
function leadsName(word: Token): boolean {
  return (
    !isWord(word) ||
    /^(?:x|of|each)$/.test(word.key) ||
    [ARTICLES, NUMBER_WORDS, ADJECTIVES, PACKAGING, CONTAINING].some((known) => known.has(word))
  );
}
