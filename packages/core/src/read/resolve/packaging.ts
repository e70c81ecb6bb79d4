import type { Item } from '../../catalogue/item.js';
import { holdsThings, isArms } from '../../catalogue/item.js';
import { EVERYDAY_NOUNS } from '../english/descriptions.js';
import { merged } from '../english/facts.js';
import { BUNDLES, EACH, PACKAGING } from '../english/figures.js';
import { ARTICLES } from '../english/sentences.js';
import { NAME_TAGS } from '../english/tags.js';
import { lookUp, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Token } from '../tokens/token.js';
import { isCapitalised, isKey, type Tokens, textOf } from '../tokens/token.js';
import { identify } from './name.js';
import { doubt, type Phrase, type ReadPart } from './phrase.js';

/** A name that is split at its `of`: `two | flasks | of | oil`. */
interface Package {
  /** The words before the `of`. The last is `unit`. */
  outside: Tokens;
  unit: Token;
  /** The `of`, if there is one, and any `each` at the end. */
  links: Tokens;
  inside: Tokens;
  /** The container that `outside` names, if it names one. */
  container: Item | undefined;
}

/** Reads `flasks of oil` as oil, and `quiver of 20 arrows` as a quiver with arrows in it. Returns whether it did. */
export function unpack(phrase: Phrase, head: Tokens, lexicon: Lexicon, read: ReadPart): boolean {
  const found = packageIn(phrase, lexicon);
  if (!found) return false;
  const { outside, unit, links, inside, container } = found;
  const { facts, words } = phrase;
  // In `Sack of 50 gp`, the sum has been claimed already. It is the contents, not a price.
  if (container && inside.length === 0 && facts.sums && head.at(-1) !== words.at(-1)) {
    const sums = facts.sums.map((sum) => ({ ...sum, isPrice: false }));
    Object.assign(phrase, { words: outside, name: textOf(outside), facts: { ...facts, sums } });
    phrase.claimed.push(...links);
    return false;
  }
  const content = read(inside);
  if (!isContent(content, found)) return false;
  if (container && content.item && !content.item.bagged && !PACKAGING.has(unit)) fill(phrase, content, found, lexicon);
  else becomeContent(phrase, content, found);
  phrase.claimed.push(...links);
  return true;
}

function packageIn({ words, facts }: Phrase, { catalogue }: Lexicon): Package | undefined {
  const of = words.findIndex(({ key }) => key === 'of');
  // After a count, the `of` may be left out: `2 flasks oil`.
  const isShort =
    of < 0 &&
    facts.counts &&
    words[1] &&
    (PACKAGING.has(words[0]) || words[0]?.key === 'bag') &&
    /s$/i.test(words[0]?.text ?? '');
  const outside = wordsIn(words.slice(0, isShort ? 1 : Math.max(of, 0)));
  const unit = outside.at(-1);
  if (!unit) return undefined;
  const { item } = lookUp(outside, catalogue) ?? {};
  const container = holdsThings(item) ? item : undefined;
  if (!container && !PACKAGING.has(unit)) return undefined;
  // `Bag of holding` is one name, but a plain `Quiver of arrows` is not.
  const whole = lookUp(wordsIn(words), catalogue);
  const isOneName = whole && whole.name.length > outside.length && whole.name.includes(unit);
  if (isOneName && (whole.item.kind !== 'quiver' || whole.item.magic)) return undefined;
  const each = words.slice(-1).filter((word) => EACH.has(word));
  const inside = words.slice(isShort ? 1 : of + 1, words.length - each.length);
  return { outside, unit, inside, container, links: [...words.slice(of, of + 1), ...each] };
}

function isContent({ item, plain, counted }: Phrase, { unit, inside }: Package): boolean {
  if (!item) return PACKAGING.has(unit) && counted;
  // A `roll of leather` is not armour, but a `suit of leather` is.
  if (item.kind === 'armour' && inside.length === 1 && EVERYDAY_NOUNS.has(inside[0])) return isKey(unit, 'suit', 'set');
  // `Chest of Many Blades` is a name.
  const isTitle = !plain && !counted && inside.every((word) => isCapitalised(word) || ARTICLES.has(word));
  return !(isTitle && isArms(item) && !PACKAGING.has(unit));
}

/** Makes the phrase the container, with its contents as an extra. */
function fill(phrase: Phrase, content: Phrase, { outside, unit, container }: Package, lexicon: Lexicon): void {
  const [name, item] = [textOf(phrase.words), content.item as Item];
  Object.assign(phrase, { words: outside, name: textOf(outside) });
  identify(phrase, lexicon);
  if (item.baseId === 'crossbow-bolt' && unit.key === 'case') phrase.item = lexicon.catalogue.get('boltcase');
  phrase.extras.push({ ...content, inEach: true });
  const isLarge = container !== undefined && (container.pounds >= 10 || container.baseId.endsWith('ack'));
  if (!content.counted && !item.bundle && (item.pounds > 0 || isLarge) && item.kind !== 'coin')
    doubt(phrase, 'one-inside', { name });
}

/** Makes the phrase its contents, because the packaging weighs nothing by itself. */
function becomeContent(phrase: Phrase, content: Phrase, { outside, unit }: Package): void {
  const { item, counted, plain } = content;
  const { counts: _, ...described } = content.facts;
  const before = outside.slice(0, -1);
  const match = content.match && { ...content.match, modifiers: [...before, ...content.match.modifiers] };
  const extras = [...phrase.extras, ...content.extras];
  Object.assign(phrase, { item, match, extras, plain: plain && before.length === 0 });
  if (counted || item?.bundle || plain) phrase.name = content.name;
  const adjectives = before.reduce((all, word) => merged(all, NAME_TAGS.get(word) ?? {}), phrase.facts);
  const isSized = counted || (item?.bundle !== undefined && BUNDLES.has(unit));
  phrase.facts = merged(adjectives, { ...described, packSize: isSized ? content.quantity : undefined });
  phrase.claimed.push(unit, ...content.claimed);
  phrase.doubts.push(...content.doubts.filter(({ code }) => code === 'slip'));
}
