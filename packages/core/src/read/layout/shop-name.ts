// Recognises the name of a shop on its first line, such as `Bram's Emporium` or `The Golden Axe`.
import type { Doubt } from '../../model/doubt.js';
import { terms } from '../english/terms.js';
import { type Line, rangeIn } from '../lines/line.js';
import { named, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, spanOf, type Tokens, textOf } from '../tokens/token.js';

/** Words that can only name a shop. A forge, for example, may be for sale. */
const SHOP_NOUNS = terms(`shop shoppe emporium bazaar smithy blacksmith armoury armory armourer weaponsmith bowyer
  fletcher outfitter provisioner apothecary inn tavern`);

const ONLY_WORDS = /^[\p{L}\s'’&!.*_]+$/u;

/** The words of a line that has no figure or detail, and is not a catalogue name such as `Smith's Tools`. */
function nameIn(line: Line, { catalogue }: Lexicon): Tokens | undefined {
  if (line.bulleted || line.heading || !ONLY_WORDS.test(line.raw)) return undefined;
  const words = wordsIn(line.lead);
  return words.length < 2 || named(words, catalogue, Number(isKey(words[0], 'the'))) ? undefined : words;
}

function isTitle(words: Tokens): boolean {
  return words.every((word) => isCapitalised(word) || isKey(word, 'and', 'of', 'the'));
}

/** Whether the line can only be the shop's name. */
export function isShopName(line: Line, lexicon: Lexicon): boolean {
  const words = nameIn(line, lexicon);
  if (!words) return false;
  if (words[0]?.key === 'welcome' && words[1]?.key === 'to') return true;
  return isTitle(words) && SHOP_NOUNS.has(words.at(-1)) && !words.some(({ key }) => key === 'of');
}

/** Warns about a first line that was read as goods, but is worded like a name: `The Golden Axe`, `Bram's Forge`. */
export function doubtShopName(line: Line, lexicon: Lexicon): Doubt[] {
  const words = nameIn(line, lexicon);
  if (!words || !isTitle(words)) return [];
  if (!isKey(words[0], 'the', 'ye') && !/['’]s\b|&/.test(line.raw)) return [];
  const edits = [{ at: rangeIn(line, { start: 0, end: 0 }), text: 'name: ' }];
  return [{ code: 'shop-name', at: rangeIn(line, spanOf(line.lead)), text: textOf(line.lead), edits }];
}
