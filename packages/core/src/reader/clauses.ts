import { EVERYDAY_NOUNS } from '../catalogue/data/vocabulary.js';
import { holdsThings, type Item, isArms } from '../catalogue/item.js';
import { exactly, lookUp } from '../catalogue/lookup.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { quote } from '../text.js';
import { mergeTags, readDetail } from './details.js';
import type { Lexicon, Reading, ReadPart } from './reading.js';
import { BUNDLES, PACKAGING } from './vocabulary.js';

/** The words between a container and its contents. */
export const CONTAINING =
  /,? (?:(?:filled |loaded |laden )?with|containing|including|(?<!of )holding|carrying|full of|(?:that|which) (?:contains|holds|carries)|of(?= \d[\d,]* ?[gscep]p$)) /i;

/** Takes `with 20 arrows` or `in my backpack` off a name, and returns what is left. */
export function takeClause(reading: Reading, name: string, lexicon: Lexicon, inner: ReadPart): string {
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
  const isLoose = /^,? with $/i.test(clause[0]);
  const isArmed =
    holder !== undefined && extra.item !== undefined && extra.plain && isArms(holder) && isArms(extra.item);
  const isAdded = holdsThings(holder)
    ? extra.counted || extra.plain || !isLoose
    : isArmed ||
      /ammunition|quiver/.test(extra.item?.kind ?? '') ||
      (extra.counted && extra.plain && extra.item?.kind !== 'gem');
  if (!isAdded) {
    if (extra.plain && (extra.item?.pounds ?? 0) >= 2) {
      const reason = `In ${quote(name)}, ${quote(extra.name)} is taken as a description, and not counted. If it is an item, put a comma before it.`;
      reading.doubts.push({ ruleId: 'unread-detail', reason });
    }
    return name;
  }
  reading.extras.push({ ...extra, runsOn: isLoose ? 'perhaps' : 'surely' });
  return owner;
}

/** Reads `flasks of oil` as oil, and `quiver of 20 arrows` as a quiver with arrows in it. */
export function unpack(reading: Reading, lexicon: Lexicon, inner: ReadPart): boolean {
  // After a count the `of` may be left out: `2 flasks oil`.
  const [, outside, inside] =
    /^(.+?) of (.+)$/i.exec(reading.name) ??
    (reading.tags.counts && /^(flasks|vials|bottles|bags|sheets|sets|bundles) (.+)$/i.exec(reading.name)) ??
    [];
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
    const isLarge = container !== undefined && (container.pounds >= 10 || container.base.endsWith('ack'));
    if (!content.counted && !item.bundle && (item.pounds > 0 || isLarge) && item.kind !== 'coin') {
      reading.doubts.push({
        ruleId: 'guessed-quantity',
        ofWeight: true,
        reason: `${quote(reading.name)} is taken to hold just one. Say how many, or give its weight.`,
      });
    }
    reading.name = outside;
    return true;
  }

  Object.assign(reading, {
    item,
    plain: content.plain,
    name: content.counted || item.bundle ? content.name : reading.name,
  });
  mergeTags(reading.tags, { ...content.tags, counts: reading.tags.counts && [] });
  if (content.counted || (item.bundle && BUNDLES.has(unit))) reading.tags.packSize = content.quantity;
  return true;
}

/** A piece of leather is no armour, though a suit of it is. */
function isEverydaySense(item: Item, name: string): boolean {
  return item.kind === 'armour' && EVERYDAY_NOUNS.has(keyOf(name));
}
