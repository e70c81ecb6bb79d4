import { clip } from '../../basics/text.js';
import type { Item } from '../../catalogue/item.js';
import type { ItemFacts } from '../english/facts.js';
import { merged } from '../english/facts.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { behind, isWord, type Token, type Tokens, textOf } from '../tokens/token.js';
import { applyDetails } from './details.js';
import { readHead } from './head.js';
import { isLiteral, readLiteral } from './literal.js';
import { coinsOf, settleMoney } from './money.js';
import { blankPhrase, type Phrase, type ReadPart } from './phrase.js';
import { doubtFootnote, settleQuantity } from './quantity.js';
import { isDetailMark } from './separators.js';
import { settleItem } from './settle.js';

/** What was said of an item outside its own text: after a comma, in a table's other cells, or by its label. */
export interface OuterDetails {
  details?: readonly Tokens[];
  facts?: ItemFacts;
  /** What an object's own fields say, which beats anything in its name. */
  stated?: ItemFacts;
  quantity?: number;
  /** Under `Scrolls:` or `Potions:`, a name alone says which. */
  noun?: Item;
}

/** How far phrases may hold phrases: `Chest (pouch of 20 gems)`. */
const DEEPEST = 3;
/** No name has more tokens, so of a longer head only the start is read. */
const LONGEST_HEAD = 48;

/** Reads one item: its name, how many there are, and its details. */
export function readPhrase(tokens: Tokens, lexicon: Lexicon, given: OuterDetails = {}, depth = 0): Phrase {
  const phrase = blankPhrase(
    given.details ? [...tokens, ...given.details.flat()].sort((a, b) => a.start - b.start) : tokens,
  );
  const read: ReadPart = (part) =>
    depth < DEEPEST
      ? readPhrase(part, lexicon, {}, depth + 1)
      : blankPhrase(part, { name: clip(textOf(part)), words: part });
  const isNegative = tokens[0]?.key === '-' && tokens[1]?.kind === 'number' && tokens[1].gap === 0;
  if (isNegative) phrase.takesAway = 'perhaps';

  const own = isNegative ? tokens.slice(1) : tokens;
  const bare = own.filter(({ kind }) => kind !== 'group');
  const sums = purseIn(own, lexicon) ?? (bare.length < own.length ? purseIn(bare, lexicon) : undefined);
  const { head, details } = sums?.length
    ? { head: [], details: own.flatMap(({ kind, inner }) => (kind === 'group' && inner ? [inner] : [])) }
    : separate(own, lexicon);
  if (sums?.length) {
    const [first, ...extras] = coinsOf(sums);
    Object.assign(phrase, {
      item: first?.item,
      name: first?.name,
      facts: first?.facts,
      doubts: first?.doubts,
      plain: true,
      extras,
      claimed: [...bare],
    });
  } else if (isLiteral(head, details, lexicon)) readLiteral(phrase, head, lexicon);
  else readHead(phrase, head.slice(0, LONGEST_HEAD), lexicon, read, given.noun);
  // A title stands in quotes.
  if (own.length === 1 && own[0]?.kind === 'quote' && !phrase.item) phrase.isLiteral = true;
  phrase.name ||= clip(textOf(tokens), 200);

  if (given.facts) phrase.facts = merged(phrase.facts, given.facts);
  if (details.length > 0 || given.details) applyDetails(phrase, [...details, ...(given.details ?? [])], lexicon, read);
  // A column of weights says more than a weight among the notes.
  if (given.facts?.weight) phrase.facts = { ...phrase.facts, weight: given.facts.weight };
  if (given.stated) phrase.facts = { ...phrase.facts, ...given.stated };
  if (given.quantity !== undefined) {
    // With a quantity of its own, a number that opens an object's name is part of that.
    const isInName = phrase.facts.counts?.[0]?.at.start === phrase.start && phrase.item?.kind !== 'coin';
    if (isInName) phrase.name = clip(textOf(head), 200);
    const bundles = phrase.item?.bagged && (phrase.facts.packSize ?? 0) > 1 ? phrase.facts.packSize : undefined;
    phrase.facts = {
      ...phrase.facts,
      packSize: bundles,
      counts: [{ value: given.quantity, unit: 'piece', at: phrase, certain: true }],
    };
  }
  settleMoney(phrase);
  settleItem(phrase, lexicon);
  settleQuantity(phrase);
  doubtFootnote(phrase, own);
  if (phrase.price !== undefined && !phrase.facts.sums?.[0]?.each && phrase.price !== phrase.item?.price)
    phrase.price /= phrase.quantity || 1;
  return phrase;
}

/** Parts a name from its brackets, and from what follows a dash or a colon. */
function separate(tokens: Tokens, lexicon: Lexicon): { head: Tokens; details: Tokens[] } {
  const head: Token[] = [];
  const details: Tokens[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    // `3 - Torch` has its count first.
    if (
      token.kind === 'mark' &&
      isDetailMark(tokens, at) &&
      head.some((word) => (isWord(word) && word.key !== 'x') || word.kind === 'quote')
    ) {
      details.push(tokens.slice(at + 1));
      break;
    }
    if (token.italic && tokens[0]?.kind !== 'number' && token.key !== 'of' && behind(tokens, at)?.key !== 'of') {
      details.push(tokens.slice(at));
      break;
    }
    const isPluralMark = token.kind === 'group' && token.gap === 0 && at > 0 && /^\(e?s\)$/.test(token.text);
    if (token.kind !== 'group' || behind(tokens, at)?.key === '$') head.push(token);
    else if (!isPluralMark) details.push(token.inner ?? []);
  }
  // `[Mace]` is all brackets, and `"Clothes, common"` all quotes, which make a name literal only if it has a weight.
  const [only] = head;
  if (head.length === 1 && only?.kind === 'quote' && details.length === 0) return commaAsDetail(only.inner ?? []);
  if (head.some(({ kind, key }) => kind !== 'mark' && kind !== 'number' && key !== 'x')) return { head, details };
  const named = details.find((detail) => !readDetail(detail, lexicon));
  if (!named) return { head, details };
  const inner = commaAsDetail(named);
  return {
    head: [...head, ...inner.head].sort((a, b) => a.start - b.start),
    details: [...inner.details, ...details.filter((detail) => detail !== named)],
  };
}

function commaAsDetail(tokens: Tokens): { head: Tokens; details: Tokens[] } {
  const cut = tokens.findIndex(({ key, kind }) => key === ',' || kind === 'group');
  return cut < 0 ? { head: tokens, details: [] } : { head: tokens.slice(0, cut), details: [tokens.slice(cut)] };
}
