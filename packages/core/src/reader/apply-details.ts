import { holdsThings, type Item, weaponProperties } from '../catalogue/item.js';
import { keyOf } from '../catalogue/words.js';
import { COMMA, splitOutsideBrackets } from './brackets.js';
import { LONGEST_DETAIL, mergeTags, readDetail } from './details.js';
import { variantOf } from './name.js';
import { applyNote, doubtNote, isStuff, listsNames, type Note } from './notes.js';
import type { Lexicon, Reading, ReadPart } from './reading.js';

/** Details as they were set off from the name. */
export interface DetailGroup {
  text: string;
  bracketed: boolean;
}

const SEPARATORS = new RegExp(String.raw`${COMMA}|;|\s[-–—|]\s|(?<=[a-z]) (?:and|&|\+) (?=\d)`, 'gi');
const LEAD_IN = /^(?:and|with|w\/|plus|contains|containing|holding|holds)\b:? ?|^[+&] /i;
const MOST_DETAILS = 50;

/** Reads each of an item's details, or leaves it as a note. */
export function applyDetails(reading: Reading, groups: readonly DetailGroup[], lexicon: Lexicon, read: ReadPart): void {
  let room = MOST_DETAILS;
  for (const { text: group, bracketed } of groups) {
    const pieces = splitOutsideBrackets(group, SEPARATORS);
    const notes: Note[] = [];
    for (const { text } of pieces.slice(0, room)) {
      if (applyDetail(reading, text, lexicon)) continue;
      const mayBeItem = text.length <= LONGEST_DETAIL && !text.startsWith('"');
      notes.push({ text, bracketed, mention: mayBeItem ? read(text.replace(LEAD_IN, '')) : undefined });
    }
    const areContents = isContentsList(reading.item, notes);
    for (const note of notes) {
      if (areContents)
        reading.extras.push({ ...(note.mention ?? read(note.text)), inEach: /\beach$/i.test(note.text) });
      else applyNote(reading, note, lexicon);
    }

    const unread = pieces[room];
    if (unread && !listsNames(reading.item)) {
      doubtNote(reading, unread.text, 'and what follows it is not read. Shorten the details, or indent the contents.');
    }
    if (unread) return;
    room -= pieces.length;
  }
}

/** Applies a variant, a figure or a tag. Returns false for anything else. */
function applyDetail(reading: Reading, text: string, lexicon: Lexicon): boolean {
  if (text.length > LONGEST_DETAIL) return false;
  const { item, tags } = reading;
  const detail = readDetail(text, lexicon);
  const variant = detail?.material || /\d/.test(text) ? undefined : variantOf(reading.name, item, text, lexicon);
  const property = item ? undefined : weaponProperties.find((candidate) => keyOf(candidate) === keyOf(text));
  // `Wand (3/7)` counts charges, and a known weapon has its properties already.
  const hasCharges = item?.magic || item?.kind === 'weapon' || item?.name.endsWith('kit');
  const isRedundant = (detail?.counts && text.includes('/') && hasCharges) || (detail?.properties && item);

  if (variant) reading.item = variant;
  else if (isRedundant) return true;
  else if (detail) mergeTags(tags, detail);
  else if (property) reading.hints = [...(reading.hints ?? []), property];
  else if (/^(?:none|no|n\/a|[-–—])$/i.test(text)) tags.counts = [{ value: 0, unit: 'piece' }];
  else return false;

  if (/^(?:all|both) /i.test(text) && !tags.counts)
    doubtNote(reading, text, 'is applied to that item alone. Put them all under a label.');
  return true;
}

/** `Backpack (rope, 10 torches, a bedroll)`. A pack's contents are known already. */
function isContentsList(item: Item | undefined, notes: readonly Note[]): boolean {
  if (!holdsThings(item) || item?.kind === 'pack') return false;
  const things = notes.filter(
    ({ mention }) => mention?.item && (mention.counted || (mention.plain && !isStuff(mention))),
  );
  return things.length > 0 && things.length * 2 >= notes.length;
}
