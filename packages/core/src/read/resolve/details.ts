import { holdsThings, type Item } from '../../catalogue/item.js';
import { LIGHT_LEVELS, POURED } from '../english/descriptions.js';
import { type ItemFacts, merged } from '../english/facts.js';
import { VESSELS } from '../english/figures.js';
import { LIMITS } from '../english/sentences.js';
import { NOTHING } from '../english/tags.js';
import { asCoinWeight } from '../grammar/cost.js';
import { LONGEST_DETAIL, parse, readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { isAdjective, variantOf, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { bracketsIn, isKey, isWord, spanOf, type Tokens, trimmed } from '../tokens/token.js';
import { applyMentions } from './mentions.js';
import type { Phrase, ReadPart } from './phrase.js';
import { piecesOf } from './separators.js';

/** Past this many, a phrase's details are left to be accounted for. */
const MOST_CLAUSES = 60;

/** Reads what stands in an item's brackets, or after its dash or comma. What is not understood is left unclaimed. */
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
      const isRead = bare.length === 0 || applyDetail(phrase, bare, lexicon);
      if (isRead) waiting.push(...bracketsIn(clause));
      else unread.push(clause);
      room--;
    }
    for (const clause of applyMentions(phrase, unread, lexicon, read)) applyClosingBracket(phrase, clause, lexicon);
  }
}

function take(phrase: Phrase, tokens: Tokens, facts: ItemFacts): true {
  phrase.facts = merged(phrase.facts, facts);
  phrase.claimed.push(...tokens);
  return true;
}

/** Applies a variant, figures or tags. Returns false if the clause holds anything else. */
function applyDetail(phrase: Phrase, clause: Tokens, lexicon: Lexicon): boolean {
  if (clause.length > LONGEST_DETAIL) return false;
  const { item } = phrase;
  const own = phrase.match?.name ?? wordsIn(phrase.words);
  const mayBeMoney = holdsThings(item) || item?.kind === 'coin';
  const detail = (mayBeMoney ? undefined : asCoinWeight(clause, lexicon)) ?? readDetail(clause, lexicon);
  const whole =
    detail?.material || (detail?.counts && !detail.magic)
      ? undefined
      : variantOf(own, item, wordsIn(clause), lexicon.catalogue);
  if (whole) return becomes(phrase, whole, own) && take(phrase, clause, {});
  // In `Sword, two-handed +2` and `Hammer, light x2` the word is more than a property.
  const hasFigure = detail && isKey(clause.at(-2), '+', 'x');
  const form = hasFigure ? variantOf(own, item, wordsIn(clause.slice(0, -2)), lexicon.catalogue) : undefined;
  if (form?.kind === 'weapon') becomes(phrase, form, own);
  if ((detail?.counts ?? detail?.sums) && item?.kind === 'coin' && phrase.facts.counts) return false;
  if (detail) return fits(detail, item) && take(phrase, clause, detail);
  if (
    trimmed(clause).length === 1 &&
    (NOTHING.has(trimmed(clause)[0]) || trimmed(clause)[0]?.key === 'no') &&
    !holdsThings(item) &&
    phrase.extras.length === 0
  ) {
    return take(phrase, clause, { counts: [{ value: 0, unit: 'piece', at: spanOf(clause), remaining: true }] });
  }

  // A figure may stand beside a variant or an adjective: `50 ft silk`, `sling x20`, `+1 flaming`.
  const { facts, claimed, rest } = parse(clause, true, lexicon);
  const words = wordsIn(rest);
  if (claimed.length === 0 || words.length === 0) return false;
  const variant = variantOf(own, item, words, lexicon.catalogue);
  if (variant && !(holdsThings(item) && facts.counts))
    return becomes(phrase, variant, own) && take(phrase, clause, facts);
  return (
    !facts.counts &&
    !facts.place &&
    !facts.within &&
    words.every(isAdjective) &&
    !words.some((word) => LIGHT_LEVELS.has(word)) &&
    take(phrase, claimed, facts)
  );
}

function becomes(phrase: Phrase, item: Item, name: Tokens): true {
  if (!phrase.match) {
    Object.assign(phrase, { match: { item, name, modifiers: [], tail: [] }, plain: true });
    phrase.claimed.push(...name);
  }
  phrase.item = item;
  return true;
}

/** Whether a detail that reads well is about this item. */
function fits({ counts = [], ...others }: ItemFacts, item: Item | undefined): boolean {
  // In `2 worn` the number is only a part of the whole.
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
  // `1 lb empty` is what it would weigh.
  if (isPart || (others.weight && others.fill === 'empty')) return false;
  // In `Pouch (3 vials)` the vials are things.
  const isVessel = counts.some(({ vessel = '' }) => VESSELS.has(vessel));
  if (!isVessel || !item) return true;
  return (
    !holdsThings(item) &&
    (item.pounds < 1 || item.estimated === true || item.bundle !== undefined || POURED.test(item.baseId))
  );
}

/** `Cloak - a gift from the queen (2 lb)`: a bracket or an `x2` that ends a note is the item's, if it is plain enough. */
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
  for (const { tokens } of piecesOf(last.inner ?? [])) {
    const facts = readDetail(tokens, lexicon);
    if (facts && !facts.feet && !facts.counts?.some(({ bare, unit }) => bare || unit === 'day'))
      take(phrase, tokens, facts);
  }
}
