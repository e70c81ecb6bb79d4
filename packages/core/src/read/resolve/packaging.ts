import { holdsThings, isArms } from '../../catalogue/item.js';
import { EVERYDAY_NOUNS } from '../english/descriptions.js';
import { merged } from '../english/facts.js';
import { BUNDLES, EACH, PACKAGING } from '../english/figures.js';
import { ARTICLES } from '../english/sentences.js';
import { NAME_TAGS } from '../english/tags.js';
import { lookUp, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, type Tokens, textOf } from '../tokens/token.js';
import { identify } from './name.js';
import { doubt, type Phrase, type ReadPart } from './phrase.js';

/** Reads `flasks of oil` as oil, and `quiver of 20 arrows` as a quiver with arrows in it. */
export function unpack(phrase: Phrase, head: Tokens, lexicon: Lexicon, read: ReadPart): boolean {
  const { words, facts } = phrase;
  const { catalogue } = lexicon;
  const of = words.findIndex(({ key }) => key === 'of');
  // After a count the `of` may be left out: `2 flasks oil`.
  const isShort =
    of < 0 &&
    facts.counts !== undefined &&
    words.length > 1 &&
    (PACKAGING.has(words[0]) || words[0]?.key === 'bag') &&
    /s$/i.test(words[0]?.text ?? '');
  const outside = wordsIn(words.slice(0, isShort ? 1 : Math.max(of, 0)));
  const unit = outside.at(-1);
  if (!unit) return false;
  const whole = lookUp(wordsIn(words), catalogue);
  const isPackaging = PACKAGING.has(unit);
  const container = lookUp(outside, catalogue)?.item;
  const isOwnName =
    whole &&
    whole.name.length > outside.length &&
    whole.name.includes(unit) &&
    !(whole.item.kind === 'quiver' && !whole.item.magic);
  if (isOwnName || (!isPackaging && !holdsThings(container))) return false;

  // A count after `of` is the content's own, which no rule of the head has claimed.
  const each = words.slice(-1).filter((word) => EACH.has(word));
  const inside = words.slice(isShort ? 1 : of + 1, words.length - each.length);
  const sum = inside.length === 0 && facts.sums && head.at(-1) !== words.at(-1);
  const content = read(sum ? [] : inside);
  const { item } = content;
  const taken = words.filter((word) => word === unit || word === words[of]);
  if (sum && holdsThings(container)) {
    Object.assign(phrase, {
      words: outside,
      name: textOf(outside),
      facts: { ...facts, sums: facts.sums?.map((each) => ({ ...each, isPrice: false })) },
    });
    phrase.claimed.push(...words.slice(of, of + 1));
    return false;
  }
  if (
    (!item && !(isPackaging && content.counted)) ||
    (item?.kind === 'armour' &&
      EVERYDAY_NOUNS.has(inside[0]) &&
      inside.length === 1 &&
      !/^(?:suit|set)$/.test(unit.key))
  )
    return false;
  // `Bag of Tricks` and `Chest of Many Blades` are names.
  if (
    !content.plain &&
    !content.counted &&
    inside.every((word) => isCapitalised(word) || ARTICLES.has(word)) &&
    !isPackaging &&
    item &&
    isArms(item)
  )
    return false;

  if (item && holdsThings(container) && !isPackaging && !item.bagged) {
    Object.assign(phrase, { words: outside, name: textOf(outside) });
    identify(phrase, lexicon);
    if (item.baseId === 'crossbow-bolt' && unit.key === 'case') phrase.item = catalogue.get('boltcase');
    phrase.extras.push({ ...content, inEach: true });
    phrase.claimed.push(...each, ...words.slice(of, of + 1));
    const isLarge = container !== undefined && (container.pounds >= 10 || container.baseId.endsWith('ack'));
    if (!content.counted && !item.bundle && (item.pounds > 0 || isLarge) && item.kind !== 'coin')
      doubt(phrase, 'one-inside', { name: textOf(words) });
    return true;
  }

  const { counts: _, ...described } = content.facts;
  const isSized = content.counted || (item?.bundle !== undefined && BUNDLES.has(unit));
  const before = outside.slice(0, -1);
  const match = content.match && { ...content.match, modifiers: [...before, ...content.match.modifiers] };
  Object.assign(phrase, {
    item,
    match,
    plain: content.plain && before.length === 0,
    extras: [...phrase.extras, ...content.extras],
  });
  if (content.counted || item?.bundle || content.plain) phrase.name = content.name;
  const adjectives = before.reduce((all, word) => merged(all, NAME_TAGS.get(word) ?? {}), facts);
  phrase.facts = merged(adjectives, { ...described, packSize: isSized ? content.quantity : undefined });
  phrase.claimed.push(...taken, ...each, ...content.claimed);
  phrase.doubts.push(...content.doubts.filter(({ code }) => code === 'slip'));
  return true;
}
