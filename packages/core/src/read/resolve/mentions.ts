// Details that name another item: its contents, its ammunition, or what it is.

import { holdsThings } from '../../catalogue/item.js';
import { statesLoad } from '../english/facts.js';
import { EACH, USED } from '../english/figures.js';
import { CONTAINING, COUNTS_AS, OVERRULING, PREPOSITIONS, WITHOUT } from '../english/sentences.js';
import { amountAt } from '../grammar/amount.js';
import { isAdjective, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, spanOf, type Tokens } from '../tokens/token.js';
import { isCarriedWith } from './contents.js';
import { saysWhatItIs } from './identity.js';
import { isStuff, type Mention } from './mention.js';
import { doubtUnusable, isStated, type Phrase, type ReadPart } from './phrase.js';
import { isSentence } from './sentence.js';
import { likelyTypo } from './slips.js';

const LONGEST_MENTION = 16;

/** Acts on a mention, and returns whether it did. */
type MentionRule = (phrase: Phrase, mention: Mention, lexicon: Lexicon) => boolean;

const RULES: readonly MentionRule[] = [isLacking, isAlongside, namesHolder, saysWhatItIs, namesNothing];

/** Applies the clauses that name another item, and returns those that it could not use. */
export function applyMentions(phrase: Phrase, clauses: readonly Tokens[], lexicon: Lexicon, read: ReadPart): Tokens[] {
  if (clauses.length === 0) return [];
  const mentions = clauses.filter(({ length }) => length <= LONGEST_MENTION).map((clause) => mentionIn(clause, read));
  const contents = phrase.isLiteral ? [] : contentsAmong(phrase, mentions);
  for (const mention of contents) addExtra(phrase, mention);
  const others = mentions.filter(
    (mention) => !contents.includes(mention) && RULES.some((rule) => rule(phrase, mention, lexicon)),
  );
  const applied = [...contents, ...others];
  return clauses.filter((clause) => !applied.some((mention) => mention.clause === clause));
}

function mentionIn(clause: Tokens, read: ReadPart): Mention {
  // In `each with 20 bolts`, the mention applies to every piece.
  if (clause[0]?.key === 'each' && clause.length > 2) {
    const { lead, thing } = mentionIn(clause.slice(1), read);
    return { clause, lead, thing, each: clause.slice(0, 1) };
  }
  let end =
    CONTAINING.at(clause, 0)?.end ??
    COUNTS_AS.at(clause, 0)?.end ??
    WITHOUT.at(clause, 0)?.end ??
    (amountAt(clause, 1) ? USED.at(clause, 0)?.end : undefined) ??
    (isKey(clause[0], 'with', '+', '-') && !(clause[0]?.key === '+' && clause[1]?.gap === 0) ? 1 : 0);
  if (end > 0 && clause[end]?.key === ':') end++;
  // `2 torches used` is `used 2 torches`.
  if (end === 0 && clause.length > 2 && USED.has(clause.at(-1)))
    return { clause, lead: clause.slice(-1), thing: read(clause.slice(0, -1)), each: [] };
  const hasEach = clause.length > end + 1 && EACH.has(clause.at(-1)) && !readsAsFigure(clause);
  const last = clause.length - Number(hasEach);
  return { clause, lead: clause.slice(0, end), thing: read(clause.slice(end, last)), each: clause.slice(last) };
}

/** Whether a final `each` belongs to a figure, as in `3 gems 50 gp each`. */
function readsAsFigure(clause: Tokens): boolean {
  return clause.length > 3 && clause.at(-3)?.kind === 'number';
}

function isNegative({ lead }: Mention): boolean {
  return WITHOUT.isIn(lead) || USED.isIn(lead) || lead[0]?.key === '-';
}

/**
 * The mentions that are contents: `Backpack (rope, 10 torches)`. A pack's list counts only if it names most usual
 * contents.
 */
function contentsAmong({ item, facts }: Phrase, mentions: readonly Mention[]): Mention[] {
  // An unknown name with several items after it contains them: `Odds and ends (a lute, a mirror, 2 books)`.
  if (!item) {
    const things = mentions.filter(
      ({ thing, lead }) => thing.item && lead.length === 0 && !isStuff(thing) && !isSentence(thing),
    );
    return things.length > 2 && things.length * 2 > mentions.length && !statesLoad(facts) ? things : [];
  }
  if (!holdsThings(item)) return [];
  const listed = mentions.filter((mention) => {
    const { thing } = mention;
    const words = wordsIn(thing.words);
    const describes = !thing.item && (words.every(isAdjective) || PREPOSITIONS.has(words[0]) || isSentence(thing));
    if (thing.item?.kind === 'coin' && !thing.counted && mention.clause.some(({ key }) => key === '?')) return false;
    // In `Backpack (explorer's pack)`, the pack is where the backpack came from and not its contents.
    if (thing.item?.contents?.[0]?.item.baseId === item.baseId && mention.lead.length === 0) return false;
    const isLimit =
      mention.lead[0]?.key === 'hold' && (!thing.item || thing.words[0]?.key === 'up' || thing.item.id === 'coin');
    return (
      !isNegative(mention) &&
      !COUNTS_AS.isIn(mention.lead) &&
      !isStuff(thing) &&
      !describes &&
      !isLimit &&
      !isSentence(thing) &&
      thing.item?.baseId !== (item.kind === 'pack' ? '' : item.baseId)
    );
  });
  const things = listed.filter(
    ({ thing, lead }) => thing.item && (thing.counted || thing.plain || lead.length > 0 || listed.length > 2),
  );
  if (item.contents) {
    const usual = item.contents.filter((part) => things.some(({ thing }) => thing.item?.baseId === part.item.baseId));
    const differs = usual.some((part) =>
      things.some(({ thing }) => thing.counted && thing.item?.id === part.item.id && thing.quantity !== part.quantity),
    );
    return usual.length >= item.contents.length * (differs ? 0.5 : 0.8) ? listed : [];
  }
  return things.length > 0 && things.length * 2 >= listed.length ? listed : [];
}

/** Takes a part out of a pack: `Explorer's pack (no rope)`. */
function isLacking(phrase: Phrase, mention: Mention): boolean {
  const { thing, lead } = mention;
  const isPart = phrase.item?.contents?.some((part) => part.item.baseId === thing.item?.baseId);
  if (!isPart || !(isNegative(mention) || thing.facts.used !== undefined)) return false;
  phrase.extras.push({ ...thing, takesAway: 'used' });
  phrase.claimed.push(...lead);
  return true;
}

/** Adds what is carried with an item: `Crossbow (20 bolts)`. A wand's `7 lightning bolts` are not ammunition. */
function isAlongside(phrase: Phrase, mention: Mention): boolean {
  const { item } = phrase;
  const { thing, lead } = mention;
  const kind = thing.item?.kind;
  if (
    isNegative(mention) ||
    COUNTS_AS.isIn(lead) ||
    item?.kind === 'pack' ||
    item?.kind === 'ammunition' ||
    isSentence(thing)
  )
    return false;
  const isAmmunition = kind === 'ammunition' && thing.counted && (thing.plain || item?.kind === 'weapon');
  const isQuiver = kind === 'quiver' && item?.kind === 'weapon';
  if (!isAmmunition && !isQuiver && !(lead.length > 0 && !holdsThings(item) && isCarriedWith(item, thing, true)))
    return false;
  return addExtra(phrase, mention);
}

/**
 * Puts the tent of `Tent (backpack)` in the backpack. Most containers are excluded, since `Ale (barrel)` is packaging.
 */
function namesHolder(phrase: Phrase, { thing, lead, clause }: Mention): boolean {
  const { item } = thing;
  if (!phrase.item || phrase.isLiteral || !item || !thing.plain || thing.counted || lead.length > 0) return false;
  if (
    !item.holds &&
    item.id !== 'backpack' &&
    item.id !== 'saddlebags' &&
    !(item.kind === 'mount' && phrase.item.pounds >= 5)
  )
    return false;
  if (phrase.item.kind === 'container' && !phrase.plain && item.holds) return false;
  phrase.facts = { ...phrase.facts, within: { name: thing.name, item, at: spanOf(clause) } };
  phrase.claimed.push(...clause);
  return true;
}

/** Warns about `(counts as katanna)`, where the author tried to say what the item is but named no known item. */
function namesNothing(phrase: Phrase, { thing, lead, clause }: Mention, { catalogue }: Lexicon): boolean {
  const words = wordsIn(thing.words);
  // `Counts as magical` describes the item's powers, so it gets no warning.
  if (!OVERRULING.isIn(lead) || thing.item || !phrase.item || isStated(phrase) || (words[0] && isAdjective(words[0])))
    return false;
  const typo = likelyTypo(words, catalogue);
  phrase.claimed.push(...clause);
  return doubtUnusable(phrase, clause, typo ? [typo.edit] : []);
}

function addExtra(phrase: Phrase, { thing, lead, each }: Mention): true {
  phrase.extras.push({ ...thing, inEach: each.length > 0 || thing.inEach });
  phrase.claimed.push(...lead, ...each);
  return true;
}
