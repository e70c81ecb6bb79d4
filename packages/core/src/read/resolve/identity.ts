// A detail that says what an item is: `Heirloom (longsword)`, `Flame Tongue (greatsword)`, `Greatsword (Flame Tongue)`.

import { firstAnswer } from '../../basics/lists.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import type { Item } from '../../catalogue/item.js';
import { isArms, isTransport } from '../../catalogue/item.js';
import { inFormOf, KITS, magicForm } from '../../catalogue/lookup.js';
import { keyOf } from '../../catalogue/words.js';
import { EVERYDAY_NOUNS } from '../english/descriptions.js';
import { merged } from '../english/facts.js';
import { ACCESSORIES } from '../english/items.js';
import { COUNTS_AS, PREPOSITIONS, SENTENCE_OPENERS } from '../english/sentences.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { listsNames } from './contents.js';
import { isStuff, type Mention } from './mention.js';
import type { Phrase } from './phrase.js';
import { doubt, isStated } from './phrase.js';
import { isSentence } from './sentence.js';

/** The item that a phrase's name refers to, and the item that its detail names. */
interface Pair {
  item: Item;
  named: Item;
  catalogue: Catalogue;
}

/**
 * Each rule returns the item that the two names mean together, or undefined if it does not apply. The first result is
 * used.
 */
const COMBINATIONS: ReadonlyArray<(pair: Pair) => Item | undefined> = [nickname, magicBag, sameKind, weaponOverTool];

export function saysWhatItIs(phrase: Phrase, { thing, lead }: Mention, { catalogue }: Lexicon): boolean {
  const { item } = phrase;
  const named = thing.item;
  const isSaid = COUNTS_AS.isIn(lead);
  if (!named || (lead.length > 0 && !isSaid) || !isOneName(thing, named, item)) return false;
  if (!isSaid && isOnlyDescription(phrase, thing, named)) return false;

  const pair = item && { item, named, catalogue };
  const meant = !pair || isSaid || phrase.isLiteral ? asTold(item, named, isSaid) : firstAnswer(COMBINATIONS, pair);
  if (!meant) return false;
  phrase.item = meant;
  const isGuess = pair
    ? !isSaid && meant.baseId !== pair.item.baseId && !pair.item.vague && !meant.holds
    : !thing.plain;
  if (isGuess && !isStated(phrase)) doubt(phrase, 'counts-as', { meant: meant.base });
  const { counts: _, ...facts } = thing.facts;
  phrase.facts = merged(phrase.facts, facts);
  phrase.claimed.push(...lead, ...thing.claimed);
  phrase.doubts.push(...thing.doubts.filter(({ code }) => code === 'slip'));
  return true;
}

/** Whether a detail names one item. If it has extra words, only a weapon or armour can redefine a known item. */
function isOneName(thing: Phrase, named: Item, item: Item | undefined): boolean {
  if (thing.quantity !== 1 || thing.extras.length > 0 || isSentence(thing)) return false;
  if (thing.plain) return true;
  const { modifiers = [], tail = [] } = thing.match ?? {};
  if (modifiers.length > 3 || SENTENCE_OPENERS.has(modifiers[0])) return false;
  if (item) return isArms(named) && tail.length === 0;
  if (named.kind === 'coin' || named.vague === 'warn' || isTransport(named)) return false;
  return (tail[0]?.key ?? 'of') === 'of' || (isArms(named) && modifiers.length === 0);
}

/**
 * Whether a detail only describes the item: `Pouch (leather)`, `Tattoo kit (inks)`, `27 days to finish: plate armour`.
 */
function isOnlyDescription({ item, words, facts }: Phrase, thing: Phrase, named: Item): boolean {
  if (isStuff(thing)) return item?.kind !== 'armour';
  // Only a garment for the body can really be armour: `Outfit (studded leather)`, but not `Boots (sturdy leather)`.
  const isMaterial = named.kind === 'armour' && EVERYDAY_NOUNS.has(thing.words.at(-1));
  if (item?.kind === 'clothing' && isMaterial && (item.wornOn !== 'outfit' || /belt|girdle/.test(item.baseId)))
    return true;
  if (item) return false;
  if (KITS.includes(words.at(-1)?.key ?? '') && !listsNames(named) && named.pounds < 1) return true;
  return facts.counts !== undefined && words.some((word) => PREPOSITIONS.has(word) && word.key !== 'of');
}

/**
 * Returns the item that the author says a thing counts as. If that is a bag of holding, the thing keeps its own weight.
 */
function asTold(item: Item | undefined, named: Item, isSaid: boolean): Item {
  return isSaid && named.holds && item ? { ...item, kind: 'container', holds: named.holds } : named;
}

/**
 * Applies if the detail says what a loosely named item really is: `Courier's outfit (studded leather)`,
 * `Staff (quarterstaff)`.
 */
function nickname({ item, named }: Pair): Item | undefined {
  const isStaff = item.baseId === 'staff' && !item.magic && named.id === 'quarterstaff';
  return isStaff || (item.kind === 'clothing' && named.kind === 'armour' && !named.vague) ? named : undefined;
}

/** The detail makes a container a magic bag: `Satchel (bag of holding)`. */
function magicBag({ item, named }: Pair): Item | undefined {
  return named.holds && item.kind === 'container' ? named : undefined;
}

/** Applies if one name is a more specific form of the other: `Sword (rapier)`, `Rapier (sword)`. */
function sameKind({ item, named, catalogue }: Pair): Item | undefined {
  if (item.kind !== named.kind) return undefined;
  if (named.vague && named.magic) return magicForm(keyOf(named.name), '', item, catalogue) ?? item;
  if (named.vague) return named.baseId === item.baseId ? item : undefined;
  if (item.vague) return inFormOf(item, named);
  if (named.baseId === item.baseId) return item.magic ? item : named;
  return item.kind === 'weapon' || (item.estimated && isArms(item)) ? inFormOf(item, named) : undefined;
}

/** A weapon in brackets overrules a tool or a trinket: `Pickaxe (greataxe)`, `Raven's Tooth (sword)`. */
function weaponOverTool({ item, named }: Pair): Item | undefined {
  const isTool = item.kind === 'gear' || item.kind === 'jewellery' || item.kind === 'gem' || item.baseId === 'staff';
  const isKit = item.kind === 'gear' && listsNames(item);
  const isWeapon = named.kind === 'weapon' && named.id !== 'weapon';
  return isTool && isWeapon && !isKit && !item.magic && !ACCESSORIES.has(item.id) ? named : undefined;
}
