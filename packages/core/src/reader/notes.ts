import { holdsThings, type Item, type WeaponProperty } from '../catalogue/item.js';
import { inFormOf, magicForm } from '../catalogue/lookup.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { quote } from '../text.js';
import { COMMA, splitOutsideBrackets } from './brackets.js';
import { LONGEST_DETAIL, mergeTags, readDetail } from './details.js';
import { variantOf } from './name.js';
import type { Lexicon, Reading } from './reading.js';
import { POUNDS_IN, STATISTICS, STUFFS } from './vocabulary.js';

/** Details as they were set off from the name. */
export interface DetailGroup {
  text: string;
  bracketed: boolean;
}

type ReadPhrase = (text: string) => Reading;

const SEPARATORS = new RegExp(String.raw`${COMMA}|;|\s[-–—|]\s|(?<=[a-z]) (?:and|&|\+) (?=\d)`, 'gi');
const MOST_DETAILS = 50;

/** Reads each of an item's details, or leaves it as a note. */
export function applyDetails(
  reading: Reading,
  groups: readonly DetailGroup[],
  lexicon: Lexicon,
  read: ReadPhrase,
): void {
  let room = MOST_DETAILS;
  for (const group of groups) {
    const notes: string[] = [];
    const pieces = splitOutsideBrackets(group.text, SEPARATORS);
    const unread = pieces[room];
    for (const { text } of pieces.slice(0, room)) {
      if (!applyDetail(reading, text, lexicon)) notes.push(text);
    }
    const mentions = notes.map((note) =>
      note.length > LONGEST_DETAIL
        ? undefined
        : read(note.replace(/^(?:and|with|w\/|plus|contains|containing|holding|holds)\b:? ?|^[+&] /i, '')),
    );
    if (isContentsList(reading.item, mentions)) {
      for (const [index, mention] of mentions.entries()) reading.extras.push(mention ?? read(notes[index] ?? ''));
    } else
      for (const [index, note] of notes.entries()) applyNote(reading, note, mentions[index], group.bracketed, lexicon);
    if (unread) {
      if (!listsNames(reading.item))
        doubtNote(
          reading,
          unread.text,
          'and what follows it is not read. Shorten the details, or indent the contents.',
        );
      return;
    }
    room -= pieces.length;
  }
}

function applyDetail(reading: Reading, text: string, lexicon: Lexicon): boolean {
  const { item, tags } = reading;
  const detail = readDetail(text, lexicon);
  const variant =
    detail?.material || text.length > LONGEST_DETAIL ? undefined : variantOf(reading.name, item, text, lexicon);
  if (variant && !detail?.counts) reading.item = variant;
  else if (detail?.properties && item) return true;
  // The range in `Longbow (150 ft)` scales nothing, and `Wand (3/7)` counts charges.
  else if (
    detail &&
    !(detail.counts && text.includes('/') && (item?.magic || item?.kind === 'weapon' || item?.name.endsWith('kit')))
  )
    mergeTags(tags, detail);
  else if (!item && /^(?:light|heavy|thrown|two[- ]handed)$/i.test(text)) {
    reading.hints = [...(reading.hints ?? []), text.toLowerCase().replace(' ', '-') as WeaponProperty];
  } else if (/^(?:none|no|n\/a)$/i.test(text)) tags.counts = [{ value: 0, unit: 'piece' }];
  else return false;
  return true;
}

/** `Backpack (rope, 10 torches, a bedroll)`. A pack's contents are known already. */
function isContentsList(item: Item | undefined, mentions: ReadonlyArray<Reading | undefined>): boolean {
  if (!holdsThings(item) || item?.kind === 'pack') return false;
  const things = mentions.filter(
    (mention) => mention?.item && (mention.counted || (mention.plain && !isStuff(mention))),
  );
  return things.length > 0 && things.length * 2 >= mentions.length;
}

/** In `Pouch (leather)` and `Box (silver)` the word is what it is made of. */
function isStuff({ name }: Reading): boolean {
  return STUFFS.has(name.toLowerCase());
}

function applyNote(
  reading: Reading,
  note: string,
  mention: Reading | undefined,
  bracketed: boolean,
  lexicon: Lexicon,
): void {
  const { item } = reading;
  const named = mention?.item;
  const countsAs =
    mention &&
    named &&
    !mention.counted &&
    (mention.plain || (/weapon|armour|shield/.test(named.kind) && !/ (?:of|to|with|for|from|in) /.test(note)));

  if (named?.kind === 'ammunition' && mention?.counted && (mention.plain || item?.kind !== 'focus'))
    reading.extras.push(mention);
  else if (named?.kind === 'quiver' && mention && item?.kind === 'weapon') reading.extras.push(mention);
  else if (countsAs && !item && !isStuff(mention)) {
    reading.item = named;
    mergeTags(reading.tags, mention.tags);
  } else if (countsAs && item?.vague && named.kind === item.kind) {
    reading.item = inFormOf(item, named);
    mergeTags(reading.tags, mention.tags);
  } else if (countsAs && item && named.vague && named.magic && named.kind === item.kind) {
    reading.item = magicForm(keyOf(named.name), '', item, lexicon.catalogue) ?? item;
  } else if (
    mention?.plain &&
    named &&
    !listsNames(item) &&
    (mention.counted
      ? named.pounds > 0 && named.kind !== 'coin'
      : !bracketed && named.pounds >= 1 && named.base !== item?.base && !isStuff(mention))
  ) {
    doubtNote(reading, note, 'is taken as a note, and not counted. Give it a line of its own.');
  } else if (!(named && listsNames(item)) && holdsUnreadFigure(note, reading)) {
    doubtNote(reading, note, 'is taken as a note. Write a quantity as “x3” and a weight as “(3 lb)”.');
  }
}

/** A spellbook's notes name spells, and a pack's name what it is known to hold. */
function listsNames(item: Item | undefined): boolean {
  return item !== undefined && (/scroll|focus|pack/.test(item.kind) || /^(?:Spellbook|Book|Ring)$/.test(item.base));
}

/** A note that opens with a number of no known kind may be a quantity or a weight that was missed. */
function holdsUnreadFigure(note: string, { tags, item }: Reading): boolean {
  if (note.length > LONGEST_DETAIL || !/^[~x×]?-?\d/.test(note) || /^\d*d\d|^\d+ ?(?:\/|ft|feet)/.test(note))
    return false;
  const words = wordsOf(note.replace(/^\D*[\d.,/]+/, '').replace(/^\d+/, ''));
  if (words.some((word) => POUNDS_IN.has(word))) return !tags.weight && !holdsThings(item);
  return !tags.counts && !item?.magic && !words.some((word) => STATISTICS.has(word));
}

function doubtNote(reading: Reading, note: string, consequence: string): void {
  reading.doubts.push({ ruleId: 'unread-detail', reason: `On ${quote(reading.name)}, ${quote(note)} ${consequence}` });
}
