import { holdsThings, type Item } from '../../catalogue/item.js';
import { LIGHT_LEVELS, POURED, STUFFS } from '../english/descriptions.js';
import { type ItemFacts, merged } from '../english/facts.js';
import { BOTTLES, PACKAGING, PORTIONS, VESSELS } from '../english/figures.js';
import { LIMITS } from '../english/sentences.js';
import { NOTHING, TAGS } from '../english/tags.js';
import { amountAt } from '../grammar/amount.js';
import { asCoinWeight } from '../grammar/cost.js';
import { ifUnderstood, LONGEST_DETAIL, type ParsedFacts, parse, readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { isAdjective, variantOf, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { bracketsIn, isKey, isMinus, isWord, spanOf, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { applyMentions } from './mentions.js';
import type { Phrase, ReadPart } from './phrase.js';
import { doubt, doubtUnusable } from './phrase.js';
import { piecesOf } from './separators.js';

/** At most this many clauses of a phrase's details are read. The rest are left for `account`. */
const MOST_CLAUSES = 60;
/** Materials and measures, which a price may follow: `Cloak, fur 5 gp`, `Cheese, hunk 1 sp`. */
const BEFORE_PRICES = [STUFFS, BOTTLES, PORTIONS, PACKAGING];

/** Reads the text in an item's brackets, or after its dash or comma. What is not understood is left unclaimed. */
export function applyDetails(phrase: Phrase, details: readonly Tokens[], lexicon: Lexicon, read: ReadPart): void {
  const waiting = [...details];
  let room = MOST_CLAUSES;
  for (let detail = waiting.shift(); detail && room > 0; detail = waiting.shift()) {
    const sums = detail.length > 2 ? purseIn(detail, lexicon) : undefined;
    if (sums && sums.length > 1) {
      take(phrase, detail, { sums });
      continue;
    }
    const unread: Tokens[] = [];
    for (const { tokens: clause } of piecesOf(detail, true).slice(0, room)) {
      const bare = clause.filter(({ kind }) => kind !== 'group');
      const isRead =
        bare.length === 0 || isAboutPart(phrase, bare, unread.at(-1)) || applyDetail(phrase, bare, lexicon);
      if (isRead) waiting.push(...bracketsIn(clause));
      else unread.push(clause);
      room--;
    }
    for (const clause of applyMentions(phrase, unread, lexicon, read)) applyClosingBracket(phrase, clause, lexicon);
  }
}

/** In `5 javelins (2 thrown, lost)`, the last word may be about only two of them, so it is not applied and gets a warning. */
function isAboutPart(phrase: Phrase, clause: Tokens, before: Tokens | undefined): boolean {
  const amount = before && TAGS.at(clause, 0)?.meaning.place === 'dropped' ? amountAt(before, 0) : undefined;
  if (!amount || amount.value >= (phrase.facts.counts?.[0]?.value ?? 0)) return false;
  return doubt(phrase, 'part-gone', { at: spanOf(clause), text: textOf(clause) }) && take(phrase, clause, {});
}

function take(phrase: Phrase, tokens: Tokens, facts: ItemFacts): true {
  phrase.facts = merged(phrase.facts, facts);
  phrase.claimed.push(...tokens);
  return true;
}

/** Applies one clause of a detail, and returns whether it did. Undefined leaves the clause to the next rule. */
type DetailRule = (
  phrase: Phrase,
  clause: Tokens,
  facts: ItemFacts | undefined,
  lexicon: Lexicon,
) => boolean | undefined;

const RULES: readonly DetailRule[] = [variant, figuresAndTags, noneLeft, negativeFigure, misspeltUnit];

function applyDetail(phrase: Phrase, clause: Tokens, lexicon: Lexicon): boolean {
  if (clause.length > LONGEST_DETAIL) return false;
  const mayBeMoney = holdsThings(phrase.item) || phrase.item?.kind === 'coin';
  const parsed = parse(clause, true, lexicon);
  const facts = (mayBeMoney ? undefined : asCoinWeight(clause, lexicon)) ?? ifUnderstood(parsed, clause);
  for (const rule of RULES) {
    const isApplied = rule(phrase, clause, facts, lexicon);
    if (isApplied !== undefined) return isApplied;
  }
  return figureWithWords(phrase, clause, parsed, lexicon);
}

function variantIn(phrase: Phrase, tokens: Tokens, { catalogue }: Lexicon): Item | undefined {
  return variantOf(phrase.match?.name ?? wordsIn(phrase.words), phrase.item, wordsIn(tokens), catalogue);
}

/** Applies a clause that picks a variant of the item: `Rope (silk)`. */
function variant(phrase: Phrase, clause: Tokens, facts: ItemFacts | undefined, lexicon: Lexicon): true | undefined {
  const item = facts?.material || (facts?.counts && !facts.magic) ? undefined : variantIn(phrase, clause, lexicon);
  return item && becomes(phrase, item) && take(phrase, clause, {});
}

/** Applies a clause if the grammar understands every word of it. */
function figuresAndTags(
  phrase: Phrase,
  clause: Tokens,
  facts: ItemFacts | undefined,
  lexicon: Lexicon,
): boolean | undefined {
  if (!facts) return undefined;
  const { item } = phrase;
  // In `Sword, two-handed +2` and `Hammer, light x2`, the property also picks the weapon.
  const form = isKey(clause.at(-2), '+', 'x') ? variantIn(phrase, clause.slice(0, -2), lexicon) : undefined;
  if (form?.kind === 'weapon') becomes(phrase, form);
  // `rolled 6` replaces only dice. On a potion it is the healing.
  if (clause[0]?.key === 'rolled' && facts.counts)
    return phrase.facts.counts?.some(({ dice }) => dice) === true && take(phrase, clause, facts);
  const isSecondSum = (facts.counts ?? facts.sums) && item?.kind === 'coin' && phrase.facts.counts;
  return !isSecondSum && fits(facts, item) && take(phrase, clause, facts);
}

/** Sets the quantity to zero for `Torches (none)`. */
function noneLeft(phrase: Phrase, clause: Tokens): true | undefined {
  const [word, other] = trimmed(clause);
  if (other || !(NOTHING.has(word) || word?.key === 'no') || holdsThings(phrase.item) || phrase.extras.length > 0)
    return undefined;
  return take(phrase, clause, { counts: [{ value: 0, unit: 'piece', at: spanOf(clause), remaining: true }] });
}

/** Warns about a negative weight or cost: `Longsword (-3 lb)`. */
function negativeFigure(phrase: Phrase, clause: Tokens, _: unknown, lexicon: Lexicon): true | undefined {
  const positive = clause.filter((_token, at) => !isMinus(clause, at));
  const facts = positive.length < clause.length ? readDetail(positive, lexicon) : undefined;
  if (!facts?.weight && !facts?.costs) return undefined;
  doubtUnusable(phrase, clause, [{ at: spanOf(clause), text: textOf(positive) }]);
  return take(phrase, clause, {});
}

/** Warns about a typo in a unit: `Shield (3 lbz)`. */
function misspeltUnit(phrase: Phrase, clause: Tokens): true | undefined {
  const [number, unit, other] = clause;
  const meant = number?.kind === 'number' && !other ? /^(?:lb|kg)/i.exec(unit?.text ?? '')?.[0] : undefined;
  if (!meant) return undefined;
  doubtUnusable(phrase, clause, [{ at: spanOf(clause), text: `${number?.text} ${meant}` }]);
  return take(phrase, clause, {});
}

/** Applies a figure that is next to a variant or an adjective, as in `50 ft silk`, `sling x20` or `+1 flaming`. */
function figureWithWords(phrase: Phrase, clause: Tokens, parsed: ParsedFacts, lexicon: Lexicon): boolean {
  const { facts, claimed, rest } = parsed;
  const words = wordsIn(rest);
  if (claimed.length === 0 || words.length === 0) return false;
  // In `2 healing potions, 1 greater` the second number is not the first item's.
  const countsOthers = facts.counts && (holdsThings(phrase.item) || phrase.facts.counts);
  const item = countsOthers ? undefined : variantIn(phrase, words, lexicon);
  if (item) return becomes(phrase, item) && take(phrase, clause, facts);
  // In `Cloak, fur 5 gp` and `Ale, mug 4 cp` the sum is the price.
  const isPriced = facts.sums && !holdsThings(phrase.item) && phrase.item?.kind !== 'coin';
  const isDescription = words.every(
    (word) =>
      (isAdjective(word) && !LIGHT_LEVELS.has(word)) || (isPriced && BEFORE_PRICES.some((known) => known.has(word))),
  );
  return isDescription && !facts.counts && !facts.place && !facts.within && take(phrase, claimed, facts);
}

function becomes(phrase: Phrase, item: Item): true {
  if (!phrase.match) {
    const name = wordsIn(phrase.words);
    Object.assign(phrase, { match: { item, name, modifiers: [], tail: [] }, plain: true });
    phrase.claimed.push(...name);
  }
  phrase.item = item;
  return true;
}

/** Whether the facts in a detail apply to this item as a whole. */
function fits({ counts = [], ...others }: ItemFacts, item: Item | undefined): boolean {
  // In `2 worn` the number is only some of the pieces, and not the quantity.
  const isPart =
    counts.some(({ bare }) => bare) &&
    (others.place ??
      others.within ??
      others.fill ??
      others.magic ??
      others.spare ??
      others.material ??
      others.properties ??
      others.carried);
  // `1 lb empty` is not what the item weighs now.
  if (isPart || (others.weight && others.fill === 'empty')) return false;
  // In `Pouch (3 vials)` the vials are contents, not packaging.
  const isVessel = counts.some(({ vessel = '' }) => VESSELS.has(vessel));
  if (!isVessel || !item) return true;
  return (
    !holdsThings(item) &&
    (item.pounds < 1 || item.estimated === true || item.bundle !== undefined || POURED.test(item.baseId))
  );
}

/** Applies a bracket or an `x2` at the end of a note to the item itself: `Cloak - a gift from the queen (2 lb)`. */
function applyClosingBracket(phrase: Phrase, clause: Tokens, lexicon: Lexicon): void {
  const last = trimmed(clause).at(-1);
  const times = trimmed(clause).slice(-2);
  if (
    times[0]?.key === 'x' &&
    times[0].gap > 0 &&
    last?.kind === 'number' &&
    last.gap === 0 &&
    !phrase.facts.counts &&
    clause.length <= 8 &&
    isWord(clause.at(-3))
  )
    take(phrase, times, readDetail(times, lexicon) ?? {});
  if (last?.kind !== 'group' || LIMITS.isIn(clause.slice(-4))) return;
  // After adjectives alone, as in `Arrows, hooped (4)`, a bare number is the item's quantity.
  const takesCount = !phrase.facts.counts && wordsIn(clause).every(isAdjective);
  for (const { tokens } of piecesOf(last.inner ?? [])) {
    const facts = readDetail(tokens, lexicon);
    const isDoubtful = facts?.counts?.some(({ bare, unit }) => (bare && !takesCount) || unit === 'day');
    if (facts && !facts.feet && !isDoubtful) take(phrase, tokens, facts);
  }
}
