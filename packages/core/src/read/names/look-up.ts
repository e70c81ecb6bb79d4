import type { Catalogue } from '../../catalogue/catalogue.js';
import { type Item, isArms, isTransport } from '../../catalogue/item.js';
import { exactly, inFormOf, magicForm, mayBeName } from '../../catalogue/lookup.js';
import { sized } from '../../catalogue/sizes.js';
import { isPlural } from '../../catalogue/words.js';
import {
  ABOUT_POTIONS,
  ADJECTIVE_ENDING,
  ADJECTIVES,
  ARMS_MODIFIERS,
  CARVED_FROM,
  EVERYDAY_NOUNS,
  FINISHES,
  LIKENESSES,
  OTHER_BOLTS,
  POURED,
  STUFFS,
  UNDERSIZE,
} from '../english/descriptions.js';
import { PACKAGING } from '../english/figures.js';
import {
  ACTIONS,
  ALSO_VERBS,
  ARTICLES,
  LEADS_AWAY,
  OBJECTS,
  PARTICIPLES,
  PREPOSITIONS,
  PRONOUNS,
  VERBS,
} from '../english/sentences.js';
import { behind, isCapitalised, isWord, type Token, type Tokens } from '../tokens/token.js';

export interface NameMatch {
  item: Item;
  /** The words that name it. */
  name: Tokens;
  /** The other words before its noun. */
  modifiers: Tokens;
  /** The words after its noun, which usually start with a preposition. */
  tail: Tokens;
}

const LONGEST_NAME = 8;

export function wordsIn(tokens: Tokens): Tokens {
  // Drop a possessive `'s` that markup has separated from its word.
  return tokens.filter(
    (token, at) =>
      (isWord(token) && !(token.key === 's' && behind(tokens, at)?.key === "'")) ||
      token.kind === 'number' ||
      token.kind === 'dice' ||
      token.key === 'and',
  );
}

/** The key that some words would have as one name. */
export function joinedKey(words: Tokens): string {
  let key = '';
  for (const word of words) key += word.key;
  return key;
}

export function keysOf(words: Tokens): string[] {
  return words.map(({ key }) => key);
}

/** Returns the item whose whole name is the words from `start` to `end`, if there is one. */
export function named(words: Tokens, catalogue: Catalogue, start = 0, end = words.length): Item | undefined {
  if (end <= start) return undefined;
  const first = words[start] as Token;
  if (end === start + 1) return first.item ?? catalogue.get(first.key);
  let length = 0;
  for (let at = start; at < end; at++) length += (words[at] as Token).key.length;
  return mayBeName(first.key, (words[end - 2] as Token).key, (words[end - 1] as Token).key, length, catalogue)
    ? exactly(keysOf(words.slice(start, end)), catalogue)
    : undefined;
}

export function isAdjective(word: Token): boolean {
  return ADJECTIVES.has(word) || ADJECTIVE_ENDING.test(word.key);
}

/** Whether a word can be an action verb, such as `sold` or `dropped`. */
export function isAction(word: Token | undefined): boolean {
  return ACTIONS.has(word) || ALSO_VERBS.has(word) || /^.{2,}[^e]ed$/.test(word?.key ?? '');
}

/**
 * Returns the positions where a description of the main noun could start, such as at `of`, `engraved with` or
 * `I found`.
 */
export function cutsIn(words: Tokens, catalogue: Catalogue): number[] {
  const cuts: number[] = [];
  for (let at = 1; at < words.length; at++) if (opensDescription(words, at, catalogue)) cuts.push(at);
  return cuts;
}

function opensDescription(words: Tokens, at: number, catalogue: Catalogue): boolean {
  const [word, next] = [words[at] as Token, words[at + 1]];
  // Do not cut inside a hyphenated word such as `jack-in-the-box`.
  if (word.gap === 0 || (next?.gap === 0 && word.key !== 'with')) return false;
  if (PREPOSITIONS.has(word)) return word.key !== 'used' || PREPOSITIONS.has(next) || ARTICLES.has(next);
  if (!next) return false;
  const isParticiple = PARTICIPLES.has(word) || /(?:ed|ing)$/.test(word.key);
  if (isParticiple && (PREPOSITIONS.has(next) || ARTICLES.has(next) || PARTICIPLES.has(next)))
    return !catalogue.get(word.key);
  // A clause starts with its subject or its verb: `Dagger my father gave me`, `Rope Bram lent me`.
  const opensClause =
    PRONOUNS.has(word) ||
    VERBS.has(word) ||
    ARTICLES.has(word) ||
    (isCapitalised(word) && /^[a-z]/.test(next.text) && isAction(next));
  return opensClause && endingAt(words, at, at, catalogue) !== undefined;
}

/** Finds the item that a name's head noun names: the last word, or the last before a preposition. */
export function lookUp(words: Tokens, catalogue: Catalogue): NameMatch | undefined {
  const whole = named(words, catalogue) ?? turnedRound(words, catalogue);
  if (whole) return { item: whole, name: words, modifiers: [], tail: [] };
  // Text that starts with a preposition, such as `from the vault`, describes an item but does not name one.
  if (LEADS_AWAY.has(words[0]) && words[1]?.gap !== 0) return undefined;
  const cuts = cutsIn(words, catalogue);
  const headEnd = cuts[0] ?? words.length;
  // The longest name wins, and it may run on through prepositions: `old Staff of the Magi from the tower`.
  for (const end of [words.length, ...cuts.toReversed()]) {
    const match = endingAt(words, headEnd, end, catalogue);
    if (match) return isPlausible(match) ? specialise(match, catalogue) : undefined;
  }
  // In `Speak with Dead scroll` the last word names the item, though a preposition comes before it.
  const last = catalogue.get(words.at(-1)?.key ?? '');
  if (last?.generic && !ARTICLES.has(words.at(-2)) && !ABOUT_POTIONS.has(words[headEnd - 1]))
    return { item: last, name: words.slice(-1), modifiers: words.slice(0, -1), tail: [] };
  return beforeTheEnd(words, headEnd, catalogue);
}

function endingAt(words: Tokens, headEnd: number, end: number, catalogue: Catalogue): NameMatch | undefined {
  for (let start = Math.max(0, end - LONGEST_NAME); start < headEnd; start++) {
    const mayBeTurned = end === start + 2 || (end > start + 2 && words[start + 1]?.key === 'of');
    const item =
      named(words, catalogue, start, end) ??
      (mayBeTurned ? turnedRound(words.slice(start, end), catalogue) : undefined);
    if (item) return { item, name: words.slice(start, end), modifiers: words.slice(0, start), tail: words.slice(end) };
  }
  return undefined;
}

/** Finds a name whose words are in another order: `sword short`, `bars of gold`, and `oil flask` for oil. */
function turnedRound(words: Tokens, catalogue: Catalogue): Item | undefined {
  const first = words[0];
  const second = words[1];
  const last = words.at(-1);
  if (!first || !second || !last) return undefined;
  if (second.key === 'of') return words.length === 3 ? catalogue.joining(last.key, '', first.key) : undefined;
  const content =
    PACKAGING.has(last) && !EVERYDAY_NOUNS.has(first) ? named(words, catalogue, 0, words.length - 1) : undefined;
  if (
    content &&
    (content.kind === 'potion' ||
      (content.kind === 'gear' &&
        (content.estimated || content.pounds === 0 || POURED.test(content.id) || content.feet)) ||
      last.key === 'set' ||
      last.key === 'bundle')
  )
    return content;
  const turned = words.length === 2 ? catalogue.joining(second.key, '', first.key) : undefined;
  return turned && (isAdjective(second) || STUFFS.has(second) || !catalogue.get(second.key)) ? turned : undefined;
}

/**
 * Finds a main noun that is not the last word, as in `Dagger silvered` or `Scroll Cure Wounds`, unless another item
 * follows it.
 */
function beforeTheEnd(words: Tokens, headEnd: number, catalogue: Catalogue): NameMatch | undefined {
  for (let end = Math.min(headEnd - 1, LONGEST_NAME); end > 0; end--) {
    const match = endingAt(words, end, end, catalogue);
    if (!match || !isPlausible(match)) continue;
    const rest = words.slice(end, headEnd);
    if (match.item.kind === 'coin' && FINISHES.has(rest[0])) continue;
    const isNamed = /potion|scroll/.test(match.item.kind) && !ABOUT_POTIONS.has(rest.at(-1));
    if (isNamed || rest.every((word) => isAdjective(word) || word.kind === 'number' || /^(?:i+|iv|v)$/.test(word.key)))
      return match;
  }
  return undefined;
}

function isPlausible({ item, name, modifiers, tail }: NameMatch): boolean {
  if (OBJECTS.has(tail[0])) return false;
  if (name.length === 1 && EVERYDAY_NOUNS.has(name[0])) {
    // A horn of plenty is a horn, but a plate of biscuits is not armour and a bolt of cloth is not ammunition.
    const isGear = item.kind === 'gear' || item.kind === 'focus';
    if (tail[0]?.key === 'of' && !isGear) return false;
    // Any word may describe ammunition, except that a single `fire bolt` is a spell.
    if (item.kind === 'ammunition' && !item.vague)
      return isPlural(name[0]?.text ?? '') || !OTHER_BOLTS.has(modifiers.at(-1));
    return modifiers.every(
      (word) =>
        ARMS_MODIFIERS.has(word) ||
        word.kind === 'number' ||
        (item.kind === 'ammunition' && STUFFS.has(word)) ||
        (isGear && isAdjective(word) && !UNDERSIZE.has(word)),
    );
  }
  if (item.pounds < 1 && !isTransport(item)) return true;
  return !modifiers.some((word) => LIKENESSES.has(word) || (item.kind === 'mount' && CARVED_FROM.has(word)));
}

/** Reads `large iron shield` as a large shield, and `vorpal greatsword` as the magic item, in that form. */
function specialise(match: NameMatch, catalogue: Catalogue): NameMatch {
  const { item, name, modifiers } = match;
  for (const word of modifiers.slice(-LONGEST_NAME, -1).toReversed()) {
    const variant = named([word, ...name], catalogue);
    if (variant && variant.kind === item.kind) return withLongerName(match, variant, [word]);
  }
  if (!isArms(item) && item.kind !== 'ammunition') return { ...match, item: sized(item, keysOf(modifiers)) };

  const magic = asMagicForm(match, catalogue);
  if (magic) return magic;

  // In `katana sword` the vague noun only repeats the word before it.
  const before = modifiers.slice(-1);
  const own = item.vague && name.length === 1 ? named(before, catalogue) : undefined;
  return own?.kind === item.kind ? withLongerName(match, inFormOf(item, own), before) : match;
}

/** Finds the magic item that the words before or after a plain one name: `vorpal greatsword`, `rapier of wounding`. */
function asMagicForm(match: NameMatch, catalogue: Catalogue): NameMatch | undefined {
  const { item, modifiers, tail } = match;
  for (let start = Math.max(0, modifiers.length - 3); start < modifiers.length; start++) {
    const words = modifiers.slice(start);
    // A material is not magic, though the SRD lists `Mithral Armor` as such.
    const magic =
      words.length === 1 && ARMS_MODIFIERS.has(words[0]) ? undefined : magicForm(joinedKey(words), '', item, catalogue);
    if (magic) return withLongerName(match, magic, words);
  }
  const power = tail.at(-1)?.key === 'resistance' ? 'ofresistance' : joinedKey(tail);
  const magic = power && magicForm('', power, item, catalogue);
  return magic ? withLongerName(match, magic, tail) : undefined;
}

/** Returns a match for another item, with some of the surrounding words moved into its name. */
function withLongerName({ name, modifiers, tail }: NameMatch, item: Item, words: Tokens): NameMatch {
  return {
    item,
    name: [...words, ...name].sort((a, b) => a.start - b.start),
    modifiers: modifiers.filter((word) => !words.includes(word)),
    tail: tail.filter((word) => !words.includes(word)),
  };
}

/** Returns the variant that a name and a qualifier mean together, as in `Rope (silk)` or `Crossbow, heavy`. */
export function variantOf(
  own: Tokens,
  item: Item | undefined,
  qualifier: Tokens,
  catalogue: Catalogue,
): Item | undefined {
  if (qualifier.length === 0 || qualifier.length > 4 || own.length === 0) return undefined;
  const ownKey = joinedKey(own);
  const key = joinedKey(qualifier);
  const variant =
    catalogue.joining(ownKey, ',', key) ??
    named([...qualifier, ...own], catalogue) ??
    (key === 'barding' ? catalogue.get(ownKey.replace(/armour$/, '') + key) : undefined) ??
    (item &&
      (catalogue.joining(ownKey, 'of', key) ??
        (own.length > 1 ? named([...qualifier, ...own.slice(-1)], catalogue) : undefined)));
  return variant && (!item?.magic || variant.magic) && (!variant.vague || !item || item.vague) ? variant : undefined;
}
