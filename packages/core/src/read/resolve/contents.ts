import { holdsThings, type Item, isArms } from '../../catalogue/item.js';
import { EVERYDAY_NOUNS } from '../english/descriptions.js';
import { CONTAINING, WITHOUT } from '../english/sentences.js';
import { isAdjective } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { behind, type Token, type Tokens, textOf } from '../tokens/token.js';
import type { Phrase, ReadPart } from './phrase.js';

/** Takes `with 20 arrows` or `containing a tent` off a head, and returns what is left. */
export function withoutContents(phrase: Phrase, tokens: Tokens, { catalogue }: Lexicon, read: ReadPart): Tokens {
  for (let at = 1; at < tokens.length - 1; at++) {
    const isLoose = tokens[at]?.key === 'with';
    const isLack = tokens[at]?.key !== 'no' && WITHOUT.has(tokens[at]);
    const link = isLoose || isLack ? { end: at + 1 } : CONTAINING.at(tokens, at);
    if (!link || behind(tokens, at)?.key === 'of' || tokens[link.end]?.key === 'with' || link.end === tokens.length)
      continue;
    if (isLoose && isAdjective(behind(tokens, at) as Token) && !catalogue.get(behind(tokens, at)?.key ?? ''))
      return tokens;
    const closing = /^(?:in it|inside)$/.test(textOf(tokens.slice(-2))) ? 2 : tokens.at(-1)?.key === 'inside' ? 1 : 0;
    const extra = read(tokens.slice(link.end, tokens.length - closing));
    if ((isLoose || isLack) && !extra.item && (isLack || !extra.counted)) return tokens;
    const owner = tokens.slice(0, at);
    const holder = read(owner).item;
    if (isLack ? holder?.kind !== 'pack' : !isCarriedWith(holder, extra, isLoose)) return tokens;
    phrase.extras.push(isLack ? { ...extra, takesAway: 'used' } : { ...extra, runsOn: isLoose ? 'perhaps' : 'surely' });
    phrase.claimed.push(...tokens.slice(at, link.end), ...tokens.slice(tokens.length - closing));
    return owner;
  }
  return tokens;
}

/** Tells `Lantern with a flask of oil` from `Cloak with a silver clasp`. */
export function isCarriedWith(holder: Item | undefined, { item, plain, counted }: Phrase, isLoose: boolean): boolean {
  if (holder?.kind === 'pack')
    return isLoose && item !== undefined && !holder.contents?.some((part) => part.item.baseId === item.baseId);
  if (holdsThings(holder))
    return (
      counted ||
      (plain && !(isLoose && item?.id === 'lock')) ||
      !isLoose ||
      item?.kind === 'coin' ||
      item?.kind === 'ammunition'
    );
  if (!item || listsNames(holder)) return false;
  if (item.kind === 'ammunition' || item.kind === 'quiver')
    return holder === undefined || holder.kind === 'weapon' || (plain && counted);
  if (!holder || !plain || item.kind === 'gem') return false;
  return (
    counted ||
    (isArms(holder) && isArms(item)) ||
    (isLoose && !item.estimated && item.pounds >= 1 && !EVERYDAY_NOUNS.has(item.id))
  );
}

/** Whether names in this item's notes are no further items: a spellbook's are spells, and a kit's are its own parts. */
export function listsNames(item: Item | undefined): boolean {
  return (
    item !== undefined &&
    (/scroll|focus|pack/.test(item.kind) ||
      /^(?:spellbook|book|ring|journal)$|-(?:kit|tools|supplies|utensils)$/.test(item.baseId))
  );
}
