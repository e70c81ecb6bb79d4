import { materials } from '../catalogue/data/vocabulary.js';
import { holdsThings, weaponProperties } from '../catalogue/item.js';
import { lookUp } from '../catalogue/lookup.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { LETTERS } from '../text.js';
import { addCount, takeLeadingCount, takeMultiplier } from './counts.js';
import { COIN, NUMBER, takeMeasures, takeMoney } from './measures.js';
import { blankReading, type Lexicon, type Tags } from './reading.js';
import { BUNDLES, EACH, ELSEWHERE, FILLER, LEFT_AT, PACKAGING, TAGS } from './vocabulary.js';

/** Anything longer is prose. */
export const LONGEST_DETAIL = 60;
const WORD = new RegExp(`[${LETTERS}0-9]+`, 'g');
const SUM_OF_MONEY = new RegExp(`^${NUMBER}k? ?${COIN}$`, 'i');

/** Reads a detail that means the same on any item. Returns nothing if any of it is not understood. */
export function readDetail(detail: string, lexicon: Lexicon): Tags | undefined {
  if (detail.length > LONGEST_DETAIL || /^\d*d\d/.test(detail)) return undefined;
  const text = detail.replace(/^[\s~≈]+|[\s.!]+$/g, '');
  if (SUM_OF_MONEY.test(text)) return { money: [text] };
  return readWords(text, lexicon) ?? readFigures(text, lexicon);
}

function readWords(text: string, lexicon: Lexicon): Tags | undefined {
  const words = (text.toLowerCase().match(WORD) ?? []).filter(
    (word) => !/^(?:the|my|his|her|their|our|currently)$/.test(word),
  );
  const phrase = words.join(' ');
  const tags = TAGS.get(
    phrase.replace(/^(requires attunement) by .*|^(worn|wielded|held) (?:on|under|over|around|in|at) .*/, '$1$2'),
  );
  if (tags) return tags;

  const key = keyOf(phrase.replace(/^made (?:of|from) /, ''));
  const material = materials.find((candidate) => candidate === key);
  if (material) return { material };

  const properties = weaponProperties.filter((property) => ` ${phrase} `.includes(` ${property.replace('-', ' ')} `));
  if (/^(?:(?:light|heavy|thrown|two handed|and) )*weapon(?: (?:light|heavy|thrown|two handed))*$/.test(phrase)) {
    return { properties };
  }
  return readWhereabouts(words, lexicon);
}

/** `at home`, `left at the inn`, `in backpack`, `on the mule`. */
export function readWhereabouts(words: readonly string[], lexicon: Lexicon): Tags | undefined {
  const start = words.findIndex((word) => !LEFT_AT.has(word));
  if (start < 1 || words[start - 1] === 'all' || words[start - 1] === 'carried' || words[start - 1] === 'back')
    return undefined;
  const name = words.slice(start).join(' ');
  const canonical = wordsOf(name);
  const item = lookUp(canonical, lexicon.catalogue)?.item;
  if (holdsThings(item) && words[start - 1] !== 'with') {
    return { within: { ...blankReading(), name, item, plain: true } };
  }
  return (words[0] === 'left' && start > 1) || ELSEWHERE.has(canonical.at(-1) ?? '') ? { place: 'dropped' } : undefined;
}

function readFigures(text: string, lexicon: Lexicon): Tags | undefined {
  const tags: Tags = {};
  const unlabelled = text
    .replace(/^(?:qty|quantity|weight|wt|value|cost|price)\b[.:]* ?/i, '')
    .replace(/^(\d+) ?(?:\/|of) ?\d\d+(?= left$| remaining$|$)/, '$1');
  let rest = takeMoney(takeMeasures(unlabelled, tags, lexicon), tags);
  rest = takeLeadingCount(takeMultiplier(rest, tags), tags);
  let words = wordsOf(rest);

  // `3 flasks`, `2 bags`, `bag of 20`.
  const [unit = '', of, size] = words;
  if (BUNDLES.has(unit) || PACKAGING.has(unit)) {
    // `1 ounce bottle` is a size.
    if (tags.weight && /ounce|oz/i.test(text)) return {};
    const count = tags.counts?.at(-1);
    if (count) Object.assign(count, { bare: false, unit: BUNDLES.has(unit) ? 'bundle' : 'piece' });
    const sized = of === 'of' && /^\d/.test(size ?? '') && takeLeadingCount(rest.replace(/^\S+ of /i, ''), tags) === '';
    if (sized) tags.counts = tags.counts?.map((each) => ({ ...each, bare: false }));
    else if (!count && BUNDLES.has(unit)) addCount(tags, { value: 1, unit: 'bundle' });
    words = sized ? [] : words.slice(1);
  }

  if (words.includes('left') || words.includes('remaining')) {
    for (const count of tags.counts ?? []) Object.assign(count, { bare: false, remaining: true });
  }
  const each = words.some((word) => EACH.has(word)) || undefined;
  const stated = each ?? (words.includes('total') ? false : undefined);
  if (stated !== undefined) {
    for (const figure of [tags.weight, ...Object.values(tags.costs ?? {})]) if (figure) figure.each = stated;
  }
  const others = words.filter(
    (word, index) => !FILLER.has(word) && !EACH.has(word) && word !== 'weigh' && words[index - 1] !== 'per',
  );
  if (others.length > 0) {
    // `+1 mithral`, `2 lb worn`. In `1 hidden` or `2 worn` the number is only a part of the whole.
    const more = tags.counts || rest === text ? undefined : readWords(rest, lexicon);
    return more && { ...tags, ...more };
  }
  return Object.keys(tags).length > 0 || (rest !== text && /\d/.test(text)) ? tags : undefined;
}

export function mergeTags(into: Tags, more: Tags): void {
  const { counts, money, costs } = into;
  Object.assign(into, more);
  if (counts && more.counts) into.counts = [...counts, ...more.counts];
  if (money && more.money) into.money = [...money, ...more.money];
  if (costs && more.costs) into.costs = { ...costs, ...more.costs };
}
