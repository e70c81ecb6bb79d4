// Finds typos ("slips") in a name, and the edits that correct them.
import type { Catalogue } from '../../catalogue/catalogue.js';
import { materials } from '../../catalogue/data/vocabulary.js';
import type { Item } from '../../catalogue/item.js';
import { nearest, nearestName, withPluralMended } from '../../catalogue/suggest.js';
import type { Edit } from '../../model/doubt.js';
import { ADJECTIVES, STUFFS } from '../english/descriptions.js';
import { CHARACTER_WORDS } from '../english/labels.js';
import { NAME_TAGS } from '../english/tags.js';
import { cutsIn, joinedKey, type NameMatch, named } from '../names/look-up.js';
import { compound, leavesOf, type Offsets, spanOf, type Tokens } from '../tokens/token.js';
import { tokenise } from '../tokens/tokenise.js';
import { doubt, type Phrase } from './phrase.js';

export interface Slip {
  item: Item;
  words: Tokens;
  edit: Edit<Offsets>;
}

const LONGEST_NAME = 7;

function slipIn(words: Tokens, catalogue: Catalogue, most?: number): Slip | undefined {
  if (words.length === 0 || words.length > LONGEST_NAME || named(words, catalogue)) return undefined;
  // A class name is not a typo: `fighter` does not mean `lighter`.
  if (CHARACTER_WORDS.get(words.at(-1)) === 'class') return undefined;
  const found =
    nearestName(joinedKey(words), words.map(({ text }) => text).join(''), catalogue, most) ??
    withPluralMended(
      words.map(({ text }) => text),
      catalogue,
    );
  return found && { item: found.item, words, edit: correction(leavesOf(words), found.name) };
}

/** Returns an edit that changes only the misspelt words, so that the others keep the author's capitals and emphasis. */
function correction(words: Tokens, name: string): Edit<Offsets> {
  const meant = tokenise(name).filter(({ kind }) => kind !== 'space');
  const wrong =
    meant.length === words.length ? words.flatMap(({ key }, index) => (key === meant[index]?.key ? [] : index)) : [];
  const [index = 0] = wrong;
  const [typed, text] = wrong.length === 1 ? [words.slice(index, index + 1), meant[index]?.text ?? ''] : [words, name];
  const initial = typed[0]?.text.charAt(0) ?? '';
  const first = initial === initial.toLowerCase() ? text.charAt(0).toLowerCase() : text.charAt(0).toUpperCase();
  return { at: spanOf(typed), text: first + text.slice(1) };
}

/** The item that an unknown name is probably a typo for: the whole name, or else its head noun. */
export function likelyTypo(words: Tokens, catalogue: Catalogue): Slip | undefined {
  const head = words.slice(0, cutsIn(words, catalogue)[0]);
  // If the head noun is already an item's name, it has no typo by itself, so try only endings of two or more words.
  const shortest = named(head.slice(-1), catalogue) ? 2 : 1;
  let slip = slipIn(words, catalogue);
  for (let length = Math.min(head.length, 4); !slip && length >= shortest; length--)
    slip = slipIn(head.slice(-length), catalogue);
  // Be stricter about everyday items: there are so many that most words are close to one.
  return slip &&
    (!slip.item.estimated || slip.words.length === words.length || (slip.words.at(-1)?.text.length ?? 0) > 6)
    ? slip
    : undefined;
}

/** Finds a longer name that is one typo away from the words. `Chian shirt` matches a shirt, but means a chain shirt. */
export function rivalOf(words: Tokens, { item, name }: NameMatch, catalogue: Catalogue): Slip | undefined {
  const [first, last] = [words.indexOf(name[0] as never), words.indexOf(name.at(-1) as never) + 1];
  for (let start = Math.max(0, first - 3); start <= first; start++) {
    for (let end = Math.min(words.length, last + 4); end >= last; end--) {
      // One word after a name is seldom part of a longer one, unless it is the last.
      if (end === last + 1 && end < words.length) continue;
      const window = words.slice(start, end);
      const slip = slipAround(name, window, catalogue);
      if (slip && differs(slip.item, item) && joinedKey(window).length > 4) return slip;
    }
  }
  return undefined;
}

/** Looks for a typo in a run of words that includes a known name, unless the other words only describe it. */
function slipAround(name: Tokens, window: Tokens, catalogue: Catalogue): Slip | undefined {
  const others = window.filter((word) => !name.includes(word));
  if (others.every((word) => ADJECTIVES.has(word) || STUFFS.has(word))) return undefined;
  // Allow two edits only if there is a long word.
  return slipIn(window, catalogue, others.some(({ key }) => key.length > 8) ? 2 : 1);
}

function differs(one: Item, other: Item): boolean {
  return (
    one.baseId !== other.baseId ||
    one.pounds !== other.pounds ||
    one.magic !== other.magic ||
    one.attunement !== other.attunement
  );
}

/** Corrects a misspelt material, as in `Mithrl plate`, and records a doubt about it. */
export function withMaterials(phrase: Phrase, words: Tokens, catalogue: Catalogue): Tokens {
  return words.map((word, at) => {
    const mayBe =
      at < words.length - 1 &&
      word.key.length > 5 &&
      !materials.some((material) => material === word.key) &&
      !catalogue.get(word.key);
    const meant = mayBe
      ? (nearest(word.key, materials) ?? nearest(word.key, ['mithril'])?.replace('il', 'al'))
      : undefined;
    if (!meant || NAME_TAGS.at(words, at)) return word;
    doubt(phrase, 'slip', { at: spanOf([word]), text: word.text, meant, edits: [correction([word], meant)] });
    return { ...compound('name', [word], [word]), key: meant };
  });
}
