// Details that name another item: its contents, its ammunition, or what it is.

import { holdsThings, isArms, isTransport } from '../../catalogue/item.js';
import { inFormOf, KITS, magicForm } from '../../catalogue/lookup.js';
import { keyOf } from '../../catalogue/words.js';
import { STUFFS } from '../english/descriptions.js';
import { merged } from '../english/facts.js';
import { EACH } from '../english/figures.js';
import { CONTAINING, COUNTS_AS, PREPOSITIONS, SENTENCE_OPENERS, WITHOUT } from '../english/sentences.js';
import { isAdjective, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, spanOf, type Tokens } from '../tokens/token.js';
import { isCarriedWith, listsNames } from './contents.js';
import { doubt, isStated, type Phrase, type ReadPart } from './phrase.js';
import { isSentence } from './sentence.js';

const LONGEST_MENTION = 16;

/** A clause in an item's details, read as an item itself: the `20 bolts` of `Crossbow (20 bolts)`. */
export interface Mention {
  clause: Tokens;
  /** `with`, `contains`, `no`. */
  lead: Tokens;
  thing: Phrase;
  /** `each`, after it. */
  each: Tokens;
}

/** Acts on a mention, and returns whether it did. */
type MentionRule = (phrase: Phrase, mention: Mention, lexicon: Lexicon) => boolean;

const RULES: readonly MentionRule[] = [isLacking, isAlongside, namesHolder, saysWhatItIs];

/** Returns the clauses that it could make nothing of. */
export function applyMentions(phrase: Phrase, clauses: readonly Tokens[], lexicon: Lexicon, read: ReadPart): Tokens[] {
  const mentions = clauses.flatMap((clause) => (clause.length > LONGEST_MENTION ? [] : mentionIn(clause, read)));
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
    (isKey(clause[0], 'with', '+', '-') && !(clause[0]?.key === '+' && clause[1]?.gap === 0) ? 1 : 0);
  if (end > 0 && clause[end]?.key === ':') end++;
  const last =
    clause.length > end + 1 && EACH.has(clause.at(-1)) && !readsAsFigure(clause) ? clause.length - 1 : clause.length;
  return { clause, lead: clause.slice(0, end), thing: read(clause.slice(end, last)), each: clause.slice(last) };
}

/** In `3 gems 50 gp each`, `each` is the sum's. */
function readsAsFigure(clause: Tokens): boolean {
  return clause.length > 3 && clause.at(-3)?.kind === 'number';
}

/** In `Pouch (leather)` and `Idol (jade)` the word is what it is made of. */
export function isStuff({ words, counted }: Phrase): boolean {
  return !counted && words.length === 1 && STUFFS.has(words[0]);
}

function isNegative({ lead }: Mention): boolean {
  return WITHOUT.isIn(lead) || lead[0]?.key === '-';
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
    return things.length > 2 && things.length * 2 > mentions.length && !facts.weight ? things : [];
  }
  if (!holdsThings(item)) return [];
  const listed = mentions.filter((mention) => {
    const { thing } = mention;
    const words = wordsIn(thing.words);
    const describes = !thing.item && (words.every(isAdjective) || PREPOSITIONS.has(words[0]) || isSentence(thing));
    if (thing.item?.kind === 'coin' && !thing.counted && mention.clause.some(({ key }) => key === '?')) return false;
    // `Backpack (explorer's pack)` says where it came from.
    if (thing.item?.contents?.[0]?.item.baseId === item.baseId && mention.lead.length === 0) return false;
    const isLimit = mention.lead[0]?.key === 'hold' && (!thing.item || thing.words[0]?.key === 'up');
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

/** Adds what is carried with an item: `Crossbow (20 bolts)`. A wand's `7 lightning bolts` are no ammunition. */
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

/** Puts the tent of `Tent (backpack)` in the backpack. Most containers are not read so, because of `Ale (barrel)`. */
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

/**
 * Takes a detail as what the item is: `Heirloom (longsword)`, `Flame Tongue (greatsword)`, `Greatsword (Flame Tongue)`.
 */
function saysWhatItIs(phrase: Phrase, { thing, lead }: Mention, { catalogue }: Lexicon): boolean {
  const { item } = phrase;
  const named = thing.item;
  const isSaid = COUNTS_AS.isIn(lead);
  if (!named || (lead.length > 0 && !isSaid) || thing.quantity !== 1 || thing.extras.length > 0 || isSentence(thing))
    return false;
  const { modifiers = [], tail = [] } = thing.match ?? {};
  // Of a known item, only arms are described so. Of an unknown one, anything may be.
  const mayBe = item
    ? isArms(named) && tail.length === 0
    : named.kind !== 'coin' &&
      named.vague !== 'warn' &&
      !isTransport(named) &&
      ((tail[0]?.key ?? 'of') === 'of' || (isArms(named) && modifiers.length === 0));
  if (!thing.plain && (!mayBe || modifiers.length > 3 || SENTENCE_OPENERS.has(modifiers[0]))) return false;

  // `Tattoo kit (inks, needles)` lists its parts.
  if (!item && !isSaid && KITS.includes(phrase.words.at(-1)?.key ?? '') && !listsNames(named) && named.pounds < 1)
    return false;
  // `27 days to finish: plate armour` is not so many suits.
  if (!item && phrase.facts.counts && wordsIn(phrase.words).some((word) => PREPOSITIONS.has(word) && word.key !== 'of'))
    return false;
  // A nickname may happen to be an everyday thing: `Fang (dagger)`, `Courier's outfit (studded leather)`.
  const isEveryday =
    item !== undefined &&
    item.id !== 'scabbard' &&
    ((item.kind === 'gear' && item.estimated && named.kind === 'weapon') ||
      (item.kind === 'clothing' && named.kind === 'armour'));
  const isStaff = item?.baseId === 'staff' && !item.magic && named.id === 'quarterstaff';
  if (isStuff(thing) && !isSaid && item?.kind !== 'armour') return false;
  if (isSaid && named.holds && item) phrase.item = { ...item, kind: 'container', holds: named.holds };
  else if (
    !item ||
    isSaid ||
    phrase.isLiteral ||
    isStaff ||
    (isEveryday && !named.vague) ||
    (named.holds && item.kind === 'container')
  )
    phrase.item = named;
  else if (item.kind !== named.kind) return false;
  else if (item.vague && !named.vague) phrase.item = inFormOf(item, named);
  else if (named.vague && named.magic) phrase.item = magicForm(keyOf(named.name), '', item, catalogue) ?? item;
  else if (named.baseId === item.baseId || (item.estimated && isArms(item) && !named.vague))
    phrase.item = item.magic || named.vague ? item : named;
  else return false;

  if ((isEveryday || (!item && !thing.plain)) && !isStated(phrase)) doubt(phrase, 'counts-as', { meant: named.name });
  const { counts: _, ...facts } = thing.facts;
  phrase.facts = merged(phrase.facts, facts);
  phrase.claimed.push(...lead, ...thing.claimed);
  phrase.doubts.push(...thing.doubts.filter(({ code }) => code === 'slip'));
  return true;
}

function addExtra(phrase: Phrase, { thing, lead, each }: Mention): true {
  phrase.extras.push({ ...thing, inEach: each.length > 0 });
  phrase.claimed.push(...lead, ...each);
  return true;
}
