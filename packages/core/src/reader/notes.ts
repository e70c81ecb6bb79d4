import { holdsThings, type Item, isArms } from '../catalogue/item.js';
import { inFormOf, magicForm } from '../catalogue/lookup.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { quote } from '../text.js';
import { LONGEST_DETAIL, mergeTags } from './details.js';
import { variantOf } from './name.js';
import type { Lexicon, Reading } from './reading.js';
import { maybeElsewhere } from './settle.js';
import { MAYBE_ELSEWHERE, POUNDS_IN, STATISTICS, STUFFS } from './vocabulary.js';

/** A detail that is no figure or tag. */
export interface Note {
  text: string;
  bracketed: boolean;
  /** The note read as an item, if it is short enough to be one. */
  mention: Reading | undefined;
}

/** Acts on a note, and returns whether it did. */
type NoteRule = (reading: Reading, note: Note, lexicon: Lexicon) => boolean;

const RULES: readonly NoteRule[] = [
  hintsAtElsewhere,
  subtracts,
  addsAmmunition,
  namesHolder,
  saysWhatItIs,
  namesAnItem,
  holdsAFigure,
];

/** Takes what a note says of its item, or warns where it may say something. Most notes change nothing. */
export function applyNote(reading: Reading, note: Note, lexicon: Lexicon): void {
  RULES.some((rule) => rule(reading, note, lexicon));
}

export function doubtNote(reading: Reading, note: string, consequence: string): true {
  reading.doubts.push({ ruleId: 'unread-detail', reason: `On ${quote(reading.name)}, ${quote(note)} ${consequence}` });
  return true;
}

/** A spellbook's notes name spells, and a pack's name what it is known to hold. */
export function listsNames(item: Item | undefined): boolean {
  return item !== undefined && (/scroll|focus|pack/.test(item.kind) || /^(?:Spellbook|Book|Ring)$/.test(item.base));
}

/** In `Pouch (leather)` and `Idol (jade)` the word is what it is made of. */
export function isStuff({ name }: Reading): boolean {
  return STUFFS.has(name.toLowerCase());
}

/** `Tent (lent to Bram)`. */
function hintsAtElsewhere(reading: Reading, { text }: Note): boolean {
  if (!MAYBE_ELSEWHERE.test(text)) return false;
  reading.doubts.push({ ruleId: 'guessed-place', reason: maybeElsewhere(`${reading.name} (${text})`) });
  return true;
}

/** `Explorer's pack (no rope)`, `10 torches (3 used)`. */
function subtracts(reading: Reading, { text }: Note): boolean {
  const { item } = reading;
  const fromPack = item?.kind === 'pack' && /^(?:no|minus|without|less|except|missing)\b/i.test(text);
  const fromCount = !item?.magic && /^\d+ (?:used|spent|burn|eaten|lost|broken)/i.test(text);
  return (fromPack || fromCount) && doubtNote(reading, text, 'takes nothing away. List only what is left.');
}

/** `Crossbow (20 bolts)`, `Longbow (with a quiver)`. A wand's `7 lightning bolts` are no ammunition. */
function addsAmmunition({ item, extras }: Reading, { text, mention }: Note): boolean {
  const kind = mention?.item?.kind;
  const isAmmunition = kind === 'ammunition' && mention?.counted && (mention.plain || item?.kind !== 'focus');
  if (!mention || !(isAmmunition || (kind === 'quiver' && item?.kind === 'weapon'))) return false;
  extras.push({ ...mention, inEach: /\beach$/i.test(text) });
  return true;
}

/** `Tent (backpack)`. Other containers are as often what a thing comes in: `Ale (barrel)`. */
function namesHolder({ item, tags }: Reading, { mention, bracketed }: Note): boolean {
  if (!item || !bracketed || !mention?.plain || mention.counted) return false;
  if (!mention.item?.holds && mention.item?.name !== 'Backpack') return false;
  tags.within = mention;
  return true;
}

/** `Heirloom (longsword)`, `Flame Tongue (greatsword)`, `Greatsword (Flame Tongue)`. */
function saysWhatItIs(reading: Reading, { text, mention }: Note, lexicon: Lexicon): boolean {
  const { item } = reading;
  const named = mention?.item;
  // `Barding: Plate x3`.
  const variant = mention?.counted && item ? variantOf(reading.name, item, mention.name, lexicon) : undefined;
  if (mention && variant) {
    reading.item = variant;
    mergeTags(reading.tags, mention.tags);
    return true;
  }
  if (!mention || !named || mention.counted) return false;
  if (!mention.plain && (!isArms(named) || / (?:of|to|with|for|from|in) /.test(text))) return false;

  // A weapon's nickname may happen to be an everyday thing: `Fang (dagger)`.
  const isNickname = item?.kind === 'gear' && item.estimated && item.name !== 'Scabbard' && named.kind === 'weapon';
  if (isNickname) reading.doubts.push({ reason: `${quote(reading.name)} counts as ${named.name.toLowerCase()}` });
  if (isNickname || (!item && !isStuff(mention))) reading.item = named;
  else if (item?.kind !== named.kind) return false;
  else if (item.vague) reading.item = inFormOf(item, named);
  else if (named.vague && named.magic) reading.item = magicForm(keyOf(named.name), '', item, lexicon.catalogue) ?? item;
  else return false;
  mergeTags(reading.tags, mention.tags);
  return true;
}

/** `Lantern (2 flasks of oil)`, `Mace - shovel`. */
function namesAnItem(reading: Reading, { text, mention, bracketed }: Note): boolean {
  const named = mention?.item;
  if (!mention || !named) return false;
  if (listsNames(reading.item) || /^(?:one|1) (?:at|in|on) /i.test(text)) return true;
  const isCounted = mention.counted && named.pounds > 0 && named.kind !== 'coin';
  const isListed = !bracketed && named.pounds >= 1 && named.base !== reading.item?.base && !isStuff(mention);
  return (
    mention.plain &&
    (isCounted || isListed) &&
    doubtNote(reading, text, 'is taken as a note, and not counted. Give it a line of its own.')
  );
}

/** A note that opens with a number of no known kind may be a quantity or a weight that was missed. */
function holdsAFigure(reading: Reading, { text }: Note): boolean {
  const { tags, item } = reading;
  if (text.length > LONGEST_DETAIL || !/^[~x×]?-?\d/.test(text) || /^\d*d\d|^\d+ ?(?:\/|ft|feet)/.test(text))
    return false;
  const words = wordsOf(text.replace(/^\D*[\d.,/]+/, ''));
  const isMissed = words.some((word) => POUNDS_IN.has(word))
    ? !tags.weight && !holdsThings(item)
    : !tags.counts && !item?.magic && !words.some((word) => STATISTICS.has(word));
  return isMissed && doubtNote(reading, text, 'is taken as a note. Write a quantity as “x3” and a weight as “(3 lb)”.');
}
