import { holdsThings, type Item, isArms } from '../../catalogue/item.js';
import { EVERYDAY_NOUNS } from '../english/descriptions.js';
import { CONTAINING, WITHOUT } from '../english/sentences.js';
import { isAdjective } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { type Token, type Tokens, textOf } from '../tokens/token.js';
import type { Phrase, ReadPart } from './phrase.js';

/** Removes `with 20 arrows`, `containing a tent` or `without the rope` from the end of a name, and returns the rest. */
export function withoutContents(phrase: Phrase, tokens: Tokens, { catalogue }: Lexicon, read: ReadPart): Tokens {
  const at = tokens.findIndex((_, index) => index > 0 && linkEnd(tokens, index));
  if (at < 0) return tokens;
  const [before, end] = [tokens[at - 1] as Token, linkEnd(tokens, at) as number];
  const [isLoose, isLack] = [tokens[at]?.key === 'with', WITHOUT.has(tokens[at])];
  // `engraved with` starts a description.
  if (isLoose && isAdjective(before) && !catalogue.get(before.key)) return tokens;
  const last = tokens.length - (textOf(tokens.slice(-2)) === 'in it' ? 2 : Number(tokens.at(-1)?.key === 'inside'));
  const extra = read(tokens.slice(end, last));
  if (!extra.item && (isLack || (isLoose && !extra.counted))) return tokens;
  const holder = read(tokens.slice(0, at)).item;
  if (isLack ? holder?.kind !== 'pack' : !isCarriedWith(holder, extra, isLoose)) return tokens;
  const runsOn = isLoose ? 'perhaps' : 'surely';
  phrase.extras.push(isLack ? { ...extra, takesAway: 'used' } : { ...extra, runsOn });
  phrase.claimed.push(...tokens.slice(at, end), ...tokens.slice(last));
  return tokens.slice(0, at);
}

/** If words such as `with` or `containing` start here, returns the index after them. */
function linkEnd(tokens: Tokens, at: number): number | undefined {
  const isOneWord = tokens[at]?.key === 'with' || (tokens[at]?.key !== 'no' && WITHOUT.has(tokens[at]));
  const end = isOneWord ? at + 1 : CONTAINING.at(tokens, at)?.end;
  return end && end < tokens.length && tokens[at - 1]?.key !== 'of' && tokens[end]?.key !== 'with' ? end : undefined;
}

/**
 * Whether the second item is separate, as in `Lantern with a flask of oil`, and not a part, as in
 * `Cloak with a silver clasp`. `isLoose` means that the link is only `with`.
 */
export function isCarriedWith(holder: Item | undefined, { item, plain, counted }: Phrase, isLoose: boolean): boolean {
  if (holder?.kind === 'pack')
    return isLoose && item !== undefined && !holder.contents?.some((part) => part.item.baseId === item.baseId);
  const isShot = item?.kind === 'ammunition';
  if (holdsThings(holder))
    return counted || !isLoose || isShot || item?.kind === 'coin' || (plain && item?.id !== 'lock');
  if (!item || listsNames(holder)) return false;
  if (isShot || item.kind === 'quiver') return !holder || holder.kind === 'weapon' || (plain && counted);
  if (!holder || !plain || item.kind === 'gem') return false;
  const isGear = !item.estimated && item.pounds >= 1 && !EVERYDAY_NOUNS.has(item.id);
  return counted || (isArms(holder) && isArms(item)) || (isLoose && isGear);
}

/** Whether names in this item's notes are not separate items: a spellbook's are spells, and a kit's are its parts. */
export function listsNames(item: Item | undefined): boolean {
  return (
    item !== undefined &&
    (/scroll|focus|pack/.test(item.kind) ||
      /^(?:spellbook|book|ring|journal)$|-(?:kit|tools|supplies|utensils)$/.test(item.baseId))
  );
}
