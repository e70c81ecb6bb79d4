import type { Catalogue } from '../../catalogue/catalogue.js';
import { type Item, isArms } from '../../catalogue/item.js';
import { type ItemFacts, merged } from '../english/facts.js';
import { NAME_TAGS } from '../english/tags.js';
import { joinedKey, lookUp, type NameMatch, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, spanOf, type Tokens, textOf } from '../tokens/token.js';
import { doubt, isStated, type Phrase } from './phrase.js';
import { rivalOf, withMaterials } from './slips.js';

/** Sets the item that a phrase's words name, and applies the facts in the words around that name. */
export function identify(phrase: Phrase, { catalogue }: Lexicon, noun?: Item): void {
  const quote = phrase.words.find(({ kind }) => kind === 'quote');
  const outside = wordsIn(phrase.words);
  // Ignore a nickname in quotes, unless there are no other words.
  const words = withMaterials(phrase, outside.length === 0 && quote ? wordsIn(quote.inner ?? []) : outside, catalogue);
  const unmarked = words.filter(({ bold, inner }) => !bold && !inner?.some((word) => word.bold));
  const isPartlyBold = unmarked.length > 0 && unmarked.length < words.length;
  const rest = isPartlyBold ? lookUp(unmarked, catalogue) : undefined;
  let match = lookUp(words, catalogue) ?? rest;

  if (noun && (words.length > 0 || phrase.facts.counts) && takesNoun(match, noun) && !isStated(phrase)) {
    const item = catalogue.get(`${noun.id}of${joinedKey(words)}`) ?? catalogue.get(`${joinedKey(words)}${noun.id}`);
    match = { item: item ?? noun, name: words, modifiers: [], tail: [] };
    phrase.name = `${noun.name}${noun.name.includes(' of ') ? ',' : ' of'} ${phrase.name}`;
  }
  if (isPartlyBold && marksMagic(words, match, rest))
    phrase.facts = merged(phrase.facts, { magic: true, attunement: true });
  if (!match) return;

  match = withTypoFixed(phrase, words, match, catalogue);
  phrase.item = match.item;
  phrase.match = match;
  phrase.plain = match.modifiers.length + match.tail.length === 0;
  phrase.claimed.push(...match.name);
  if (!phrase.plain) readDescription(phrase, match);
}

/** Returns the longer name that the words are a typo for, and records a doubt. If there is none, returns `match`. */
function withTypoFixed(phrase: Phrase, words: Tokens, match: NameMatch, catalogue: Catalogue): NameMatch {
  const rival = match.name.length < words.length ? rivalOf(words, match, catalogue) : undefined;
  if (!rival) return match;
  const { item, words: name, edit } = rival;
  const { start, end } = spanOf(name);
  doubt(phrase, 'slip', { at: { start, end }, text: textOf(name), meant: item.name, edits: [edit] });
  return {
    item,
    name,
    modifiers: words.filter((word) => word.end <= start),
    tail: words.filter((word) => word.start >= end),
  };
}

/** Whether an item takes its kind from its label. Under `Scrolls:`, `Fireball` is a scroll, and so is `Fire Shield`. */
function takesNoun(match: NameMatch | undefined, noun: Item): boolean {
  if (!match) return true;
  const { item, modifiers, tail } = match;
  if (item.kind === noun.kind) return false;
  const isPlain = modifiers.length + tail.length === 0;
  return noun.kind === 'scroll'
    ? (!isPlain && item.kind !== 'container') || item.kind === 'shield' || item.vague !== undefined
    : !isPlain && isArms(item);
}

/** Whether bold type marks an item as magic. In `**Chain** mail` and `**Potion** of healing` it is only emphasis. */
function marksMagic(words: Tokens, match: NameMatch | undefined, rest: NameMatch | undefined): boolean {
  if (!match) {
    const of = words.findIndex(({ key }) => key === 'of');
    return !words.at(of > 0 ? of - 1 : -1)?.bold;
  }
  const isOrdinary = !match.item.magic && match.name.length === words.length;
  return !isOrdinary && rest?.item.kind === match.item.kind;
}

function readDescription(phrase: Phrase, { item, modifiers, tail }: NameMatch): void {
  applyNameTags(phrase, modifiers, ({ material }) => !material || isArms(item));
  // After the noun, only a material counts: `Sword of mithral`.
  if (tail[0]?.key === 'of' || tail[0]?.key === 'made')
    applyNameTags(phrase, tail, ({ material }) => material !== undefined && isArms(item));
  const power = tail[1]?.key === 'the' ? tail[2] : tail[1];
  const mayBeMagic =
    !item.magic && !phrase.facts.material && /weapon|armour|shield|jewellery|clothing|focus/.test(item.kind);
  if (tail[0]?.key === 'of' && mayBeMagic && isCapitalised(power))
    phrase.facts = merged(phrase.facts, { soundsMagic: true });
}

function applyNameTags(phrase: Phrase, words: Tokens, applies: (facts: ItemFacts) => boolean): void {
  for (let at = 0; at < words.length; at++) {
    const found = NAME_TAGS.at(words, at);
    if (!found || !applies(found.meaning)) continue;
    phrase.facts = merged(found.meaning, phrase.facts);
    phrase.claimed.push(...words.slice(at, found.end));
    at = found.end - 1;
  }
}
