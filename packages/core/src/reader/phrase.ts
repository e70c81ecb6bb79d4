import { EVERYDAY_NOUNS } from '../catalogue/data/vocabulary.js';
import { holdsThings, type Item } from '../catalogue/item.js';
import { exactly, lookUp } from '../catalogue/lookup.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { clip, quote } from '../text.js';
import { bracketGroups, DETAIL_MARK, maskBrackets } from './brackets.js';
import { addCount, takeLeadingCount, takeMultiplier, takeTrailingCount } from './counts.js';
import { mergeTags, readDetail } from './details.js';
import { takeMeasures, takeMoney, tidy } from './measures.js';
import { identify } from './name.js';
import { applyDetails, type DetailGroup } from './notes.js';
import { settleQuantity } from './quantity.js';
import type { Count, Lexicon, Reading, Tags } from './reading.js';
import { settle } from './settle.js';
import { BUNDLES, PACKAGING } from './vocabulary.js';

/** What was said of an item outside its own text: in bold, after a comma, or in a table's other cells. */
export interface Context {
  bold?: readonly string[];
  details?: readonly string[];
  tags?: Tags;
}

/** Anything longer is no item's name. */
const LONGEST_NAME = 200;
/** How far phrases may hold phrases: `Chest (pouch of 20 gems)`. */
const DEEPEST = 3;
const PLAIN_COUNT = /^(?:(\d{1,9}) ([a-z][a-z' ]{1,40})|([a-z][a-z' ]{1,40}?) (?:x(\d{1,9})|\(([1-4])\)))$/i;
const CONTAINING = / (?:with|w\/|containing|holding|filled with|full of|that contains|which contains|plus) /i;

/** Reads one item: its name, how many there are, and its details. */
export function readPhrase(text: string, lexicon: Lexicon, context?: Context, depth = 0): Reading {
  const key =
    context?.details || context?.tags || depth > 0 ? undefined : context?.bold ? `${text}\n${context.bold}` : text;
  const known = key === undefined ? undefined : lexicon.readings.get(key);
  if (known) return known;
  const reading = (key === text && readCounted(text, lexicon)) || readAfresh(text, lexicon, context, depth);
  if (key !== undefined) lexicon.readings.set(key, reading);
  return reading;
}

/** Most lines are a plain name and a number. The name's reading serves them all, whatever the number. */
function readCounted(text: string, lexicon: Lexicon): Reading | undefined {
  const match = PLAIN_COUNT.exec(text);
  if (!match) return undefined;
  const { name, item, plain, counted, tags, extras } = readPhrase(match[2] ?? match[3] ?? '', lexicon);
  if (!item || !plain || counted || item.bundle || item.vague || extras.length > 0 || name !== (match[2] ?? match[3]))
    return undefined;

  const quantity = Number(match[1] ?? match[4] ?? match[5]);
  const counts: Count[] = [{ value: quantity, unit: 'piece' }];
  return { name, item, quantity, counted: true, plain, tags: Object.assign({ counts }, tags), doubts: [], extras };
}

function readAfresh(text: string, lexicon: Lexicon, context: Context | undefined, depth: number): Reading {
  const reading = blankReading();
  const inner = (part: string): Reading =>
    depth < DEEPEST ? readPhrase(part, lexicon, undefined, depth + 1) : { ...blankReading(), name: clip(part) };
  const [head, groups] = separateDetails(text, lexicon);
  if (head.length > LONGEST_NAME) reading.name = clip(head, LONGEST_NAME);
  else readHead(reading, head, context?.bold ?? [], lexicon, inner);
  reading.name ||= clip(text, LONGEST_NAME);

  for (const detail of context?.details ?? []) groups.push({ text: detail, bracketed: true });
  if (groups.length > 0) applyDetails(reading, groups, lexicon, inner);
  if (context?.tags) mergeTags(reading.tags, context.tags);
  settleQuantity(settle(reading, lexicon, inner));
  return reading;
}

export function blankReading(): Reading {
  return { name: '', item: undefined, quantity: 1, counted: false, plain: false, tags: {}, doubts: [], extras: [] };
}

function separateDetails(text: string, { catalogue }: Lexicon): [head: string, details: DetailGroup[]] {
  if (!/[[(:=–—-]/.test(text) || (text.length < LONGEST_NAME && catalogue.isOwn(keyOf(text)))) return [text, []];
  const mark = DETAIL_MARK.exec(maskBrackets(text));
  // `3 - Torch` has its count first.
  const cut = mark && /\p{L}{2}/u.test(text.slice(0, mark.index)) ? mark.index : text.length;
  const groups: DetailGroup[] = [];
  let [head, after, at] = ['', '', 0];
  for (const [start, end] of [...bracketGroups(text), [text.length, text.length] as const]) {
    head += `${text.slice(at, Math.min(start, cut))} `;
    after += `${text.slice(Math.max(at, cut + (mark?.[0].length ?? 0)), start)} `;
    if (end - start > 2) groups.push({ text: text.slice(start + 1, end - 1), bracketed: true });
    at = end;
  }
  if (after.trim()) groups.push({ text: after, bracketed: false });
  // `[Mace]` is all brackets.
  if (!head.trim() && groups[0]) return [groups[0].text, groups.slice(1)];
  return [head, groups];
}

function readHead(
  reading: Reading,
  head: string,
  bold: readonly string[],
  lexicon: Lexicon,
  inner: (text: string) => Reading,
): void {
  const { tags } = reading;
  const { catalogue } = lexicon;
  let name = tidy(head)
    .replace(/^[^\p{L}\p{N}+."'<&~]+|[ .,;!?]+$/gu, '')
    .replace(/^(["'])([^"]*)\1$/, '$2')
    .replace(/^(?:I|[Hh]e|[Ss]he|[Tt]hey|[Ww]e) (?:also )?(?:ha(?:s|ve)|carr(?:y|ies)|wears?|wields?) /, '');

  // `Nine Lives Stealer` and `Two-handed sword` start with no count.
  if (/\+/.test(name) || !exactly(wordsOf(name), catalogue)) {
    name = takeClause(reading, name, lexicon, inner);
    if (/\d/.test(name)) {
      name = takeMultiplier(
        takeMeasures(
          name.replace(/^(\d{1,3})((?: \d{3})+)(?= ?[gscep]p\b)/i, (all) => all.replaceAll(' ', '')),
          tags,
          lexicon,
        ),
        tags,
      );
      const priced: Tags = {};
      const unpriced = takeMoney(name, priced);
      if (/\p{L}/u.test(unpriced)) [name, tags.money] = [unpriced, priced.money];
    }
    name = takeLeadingCount(name, tags).replace(/^(?:of|in|worth of) | (?:weighing|weighs|each)$/gi, '');
    if (/\d/.test(name) && !exactly(wordsOf(name), catalogue)) name = takeTrailingCount(name, tags);
  }
  reading.name = name;
  if (!unpack(reading, lexicon, inner)) identify(reading, bold, lexicon);
}

/** Takes `with 20 arrows` or `in my backpack` off a name, and returns what is left. */
function takeClause(reading: Reading, name: string, lexicon: Lexicon, inner: (text: string) => Reading): string {
  const where = / ((?:(?:left|kept|stored|stashed) )?(?:in|inside|on|at) .*)$/i.exec(name);
  const whereabouts = where?.[1] ? readDetail(where[1], lexicon) : undefined;
  if (where && (whereabouts?.within || whereabouts?.place)) {
    mergeTags(reading.tags, whereabouts);
    return name.slice(0, where.index);
  }

  const clause = CONTAINING.exec(name);
  if (!clause) return name;
  const owner = name.slice(0, clause.index);
  const holder = inner(owner).item;
  const extra = inner(name.slice(clause.index + clause[0].length).replace(/ (?:in it|inside)$/i, ''));
  const isAdded = holdsThings(holder)
    ? extra.counted || extra.plain || !/^ (?:with|w\/) $/i.test(clause[0])
    : /ammunition|quiver/.test(extra.item?.kind ?? '') || (extra.counted && extra.plain && extra.item?.kind !== 'gem');
  if (!isAdded) return name;
  reading.extras.push({ ...extra, runsOn: true });
  return owner;
}

/** Reads `flasks of oil` as oil, and `quiver of 20 arrows` as a quiver with arrows in it. */
function unpack(reading: Reading, lexicon: Lexicon, inner: (text: string) => Reading): boolean {
  const [, outside, inside] = /^(.+?) of (.+)$/i.exec(reading.name) ?? [];
  if (!outside || !inside || exactly(wordsOf(reading.name), lexicon.catalogue)) return false;
  const outsideWords = wordsOf(outside);
  const unit = outsideWords.at(-1) ?? '';
  const container = lookUp(outsideWords, lexicon.catalogue)?.item;
  if (!holdsThings(container) && !PACKAGING.has(unit)) return false;
  const match = lookUp(wordsOf(reading.name), lexicon.catalogue);
  if (match?.item.magic && match.item.kind !== 'potion') return false;

  const content = inner(inside);
  const { item } = content;
  if (!item || (isEverydaySense(item, inside) && unit !== 'suit' && unit !== 'set')) return false;
  if (holdsThings(container) && !PACKAGING.has(unit) && !item.bagged) {
    reading.item =
      (item.base === 'Crossbow bolt' && unit === 'case' ? lexicon.catalogue.get('boltcase') : undefined) ?? container;
    reading.extras.push({ ...content, inEach: true });
    if (!content.counted && !item.bundle && item.pounds > 0 && item.kind !== 'coin') {
      reading.doubts.push({
        ruleId: 'guessed-quantity',
        reason: `${quote(reading.name)} is taken to hold just one. Say how many, or give its weight.`,
      });
    }
    reading.name = outside;
    return true;
  }

  const outer = reading.tags.counts?.at(-1);
  const size = content.counted || item.bundle ? content.quantity : 1;
  Object.assign(reading, { item, plain: content.plain, name: content.counted ? content.name : reading.name });
  mergeTags(reading.tags, { ...content.tags, counts: undefined });
  reading.tags.counts = [];
  const bundles = outer?.value ?? 1;
  const isBundle = content.counted || BUNDLES.has(unit) || !item.bundle;
  if (outer || content.counted || item.bundle || !BUNDLES.has(unit)) {
    addCount(reading.tags, { ...outer, value: isBundle ? bundles * size : bundles, unit: 'piece', bare: false });
  }
  return true;
}

/** A piece of leather is no armour, though a suit of it is. */
function isEverydaySense(item: Item, name: string): boolean {
  return item.kind === 'armour' && EVERYDAY_NOUNS.has(keyOf(name));
}
