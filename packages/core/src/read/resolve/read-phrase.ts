import { clip } from '../../basics/text.js';
import type { Item } from '../../catalogue/item.js';
import type { ItemFacts } from '../english/facts.js';
import { merged } from '../english/facts.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { behind, bracketsIn, isMinus, isWord, type Token, type Tokens, textOf } from '../tokens/token.js';
import { doubtFootnote, doubtSubtraction } from './bare-numbers.js';
import { settleCoinName } from './coin-names.js';
import { applyDetails } from './details.js';
import { readHead } from './head.js';
import { isLiteral, readLiteral } from './literal.js';
import { becomeCoins, heldAmong, isPriceOfOne, settleMoney } from './money.js';
import { blankPhrase, type Phrase, type ReadPart } from './phrase.js';
import { settleQuantity } from './quantity.js';
import { isDetailMark } from './separators.js';
import { settleItem } from './settle.js';
import { doubtSplitPlaces } from './split-places.js';

/** What was said about an item outside its own text: after a comma, in a table's other cells, or by its label. */
export interface OuterDetails {
  details?: readonly Tokens[];
  facts?: ItemFacts;
  /** The facts from an object's own fields, which override anything in its name. */
  stated?: ItemFacts;
  quantity?: number;
  /** The kind of item that the label names. Under `Scrolls:`, `Fireball` is a scroll. */
  noun?: Item;
}

/** How deeply phrases may be nested, as in `Chest (pouch of 20 gems)`. */
const DEEPEST = 3;
/** No name has more tokens than this, so only the start of a longer head is read. */
const LONGEST_HEAD = 48;

/** Reads one item: its name, how many there are, and its details. */
export function readPhrase(tokens: Tokens, lexicon: Lexicon, given: OuterDetails = {}, depth = 0): Phrase {
  const { details: outer = [] } = given;
  const phrase = blankPhrase(
    outer.length > 0 ? [...tokens, ...outer.flat()].sort((a, b) => a.start - b.start) : tokens,
  );
  const read: ReadPart = (part) =>
    depth < DEEPEST
      ? readPhrase(part, lexicon, {}, depth + 1)
      : blankPhrase(part, { name: clip(textOf(part)), words: part });
  const own = withoutMinus(phrase, tokens);
  const { head, details } = readName(phrase, own, lexicon, read, given.noun);
  phrase.name ||= clip(textOf(tokens), 200);

  if (given.facts) phrase.facts = merged(phrase.facts, given.facts);
  const allDetails = [...details, ...outer];
  settleCoinName(phrase, allDetails, lexicon);
  applyDetails(phrase, allDetails, lexicon, read);
  // A table's weight or cost column overrules a figure among the notes.
  if (given.facts?.weight) phrase.facts = { ...phrase.facts, weight: given.facts.weight };
  if (given.facts?.costs) phrase.facts = merged(phrase.facts, { costs: given.facts.costs });
  if (given.stated) phrase.facts = { ...phrase.facts, ...given.stated };
  if (given.quantity !== undefined) setQuantity(phrase, given.quantity, head);
  doubtSplitPlaces(phrase, outer.length === 1 ? [...tokens, ...(outer[0] ?? [])] : tokens, lexicon);
  settleMoney(phrase);
  settleItem(phrase, lexicon);
  settleQuantity(phrase);
  doubtFootnote(phrase, own);
  doubtSubtraction(phrase, own);
  if (phrase.price !== undefined && !isPriceOfOne(phrase) && phrase.price !== phrase.item?.price)
    phrase.price /= phrase.quantity || 1;
  return phrase;
}

/** Removes the minus of `-3 torches` or `Torches -3`. The rest of the list decides whether it takes things away. */
function withoutMinus(phrase: Phrase, tokens: Tokens): Tokens {
  const isTrailing =
    tokens.length > 2 && (tokens.at(-2)?.gap ?? 0) > 0 && tokens.at(-2)?.key === '-' && isWord(tokens.at(-3));
  const at = isTrailing ? tokens.length - 2 : 0;
  if (!isMinus(tokens, at)) return tokens;
  phrase.takesAway = 'perhaps';
  return isTrailing ? tokens : tokens.slice(1);
}

/** A phrase's name with the figures around it, and the details that are still to be read. */
interface Parts {
  head: Tokens;
  details: Tokens[];
}

/** Reads the part before the details, as a sum of money, a literal name in quotes, or an ordinary name. */
function readName(phrase: Phrase, tokens: Tokens, lexicon: Lexicon, read: ReadPart, noun?: Item): Parts {
  const bare = tokens.filter(({ kind }) => kind !== 'group');
  const sums = purseIn(tokens, lexicon) ?? (bare.length < tokens.length ? purseIn(bare, lexicon) : undefined);
  if (sums?.length) {
    const held = heldAmong(sums, tokens);
    becomeCoins(phrase, held.length > 0 ? held : sums);
    phrase.claimed.push(...bare);
    return { head: [], details: bracketsIn(tokens) };
  }
  const parts = separate(tokens, lexicon);
  if (isLiteral(parts.head, parts.details, lexicon)) readLiteral(phrase, parts.head, lexicon);
  else readHead(phrase, parts.head.slice(0, LONGEST_HEAD), lexicon, read, noun);
  // An unknown name that is all in quotes is a title, such as a book's.
  if (tokens.length === 1 && tokens[0]?.kind === 'quote' && !phrase.item) phrase.isLiteral = true;
  return parts;
}

/** Applies an object's `quantity` field. A number at the start of the object's name is then part of the name. */
function setQuantity(phrase: Phrase, value: number, head: Tokens): void {
  const { item, facts } = phrase;
  if (facts.counts?.[0]?.at.start === phrase.start && item?.kind !== 'coin') phrase.name = clip(textOf(head), 200);
  const packSize = item?.bagged && (facts.packSize ?? 0) > 1 ? facts.packSize : undefined;
  phrase.facts = { ...facts, packSize, counts: [{ value, unit: 'piece', at: phrase, certain: true }] };
}

/** Splits a name from its brackets, and from what follows a dash or a colon. */
function separate(tokens: Tokens, lexicon: Lexicon): Parts {
  const head: Token[] = [];
  const details: Tokens[] = [];
  for (const [at, token] of tokens.entries()) {
    const rest = detailsFrom(tokens, at, head);
    if (rest) {
      details.push(rest);
      break;
    }
    const isPluralMark = token.kind === 'group' && token.gap === 0 && at > 0 && /^\(e?s\)$/.test(token.text);
    if (token.kind !== 'group' || behind(tokens, at)?.key === '$') head.push(token);
    else if (!isPluralMark) details.push(token.inner ?? []);
  }
  return withNameUnwrapped({ head, details }, lexicon);
}

/** The rest of the phrase, if its details start here: at a dash or a colon, or at italics after a bold name. */
function detailsFrom(tokens: Tokens, at: number, head: Tokens): Tokens | undefined {
  const { italic, key } = tokens[at] as Token;
  // In `3 - Torch` the dash comes before the name, so it does not start the details.
  if (isDetailMark(tokens, at) && head.some((word) => (isWord(word) && word.key !== 'x') || word.kind === 'quote'))
    return tokens.slice(at + 1);
  const isDescription = italic && tokens[0]?.kind !== 'number' && key !== 'of' && behind(tokens, at)?.key !== 'of';
  return isDescription ? tokens.slice(at) : undefined;
}

/** Finds a name that is wholly in brackets or quotes: `[Mace]`, `"Clothes, common"`. */
function withNameUnwrapped({ head, details }: Parts, lexicon: Lexicon): Parts {
  const [only] = head;
  if (head.length === 1 && only?.kind === 'quote' && details.length === 0) return commaAsDetail(only.inner ?? []);
  const hasName = head.some(({ kind, key }) => kind !== 'mark' && kind !== 'number' && key !== 'x');
  const named = hasName ? undefined : details.find((detail) => !readDetail(detail, lexicon));
  if (!named) return { head, details };
  const inner = commaAsDetail(named);
  return {
    head: [...head, ...inner.head].sort((a, b) => a.start - b.start),
    details: [...inner.details, ...details.filter((detail) => detail !== named)],
  };
}

function commaAsDetail(tokens: Tokens): Parts {
  const cut = tokens.findIndex(({ key, kind }) => key === ',' || kind === 'group');
  return cut < 0 ? { head: tokens, details: [] } : { head: tokens.slice(0, cut), details: [tokens.slice(cut)] };
}
