// Recognises the name of a shop above its goods, such as `Bram's Forge` or `The Golden Axe`.
import { isPlural } from '../../catalogue/words.js';
import { terms } from '../english/terms.js';
import type { Line } from '../lines/line.js';
import { named, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey, type Token } from '../tokens/token.js';

const SHOP_NOUNS =
  terms(`list shop shoppe store emporium market bazaar stall forge smithy blacksmith armoury armory armourer
  weaponsmith bowyer fletcher outfitter provisioner trader post merchant apothecary alchemist herbalist inn tavern
  wares goods sundries curios oddities company sons menu`);

const ONLY_WORDS = /^[\p{L}\s'’&!.*_]+$/u;

export function isShopName(line: Line, next: Line | undefined, { catalogue }: Lexicon): boolean {
  if (!next || line.bulleted || line.heading || !ONLY_WORDS.test(line.raw)) return false;
  const words = wordsIn(line.lead);
  const opensAsName = isKey(words[0], 'the', 'ye', 'welcome');
  // `Sun Blade` and `Smith's Tools` are goods.
  if (words.length < 2 || named(words, catalogue, Number(opensAsName))) return false;
  const of = words.findIndex(({ key }) => key === 'of');
  const noun = words.at(of > 0 ? of - 1 : -1) as Token;
  if (SHOP_NOUNS.has(noun) || words[0]?.key === 'welcome') return true;
  if (!words.every((word) => isCapitalised(word) || isKey(word, 'and', 'of', 'the'))) return false;
  if (opensAsName) return true;
  // Above priced goods, `Hammer & Tongs` and `Bram's Blades` are names, but `Bram's Lucky Dagger` is for sale.
  const isOfOwner = words.some(({ text }) => text.endsWith("'s")) && (isPlural(noun.text) || !named([noun], catalogue));
  return (next.afterBlank || /\d/.test(next.raw)) && (isOfOwner || line.raw.includes('&'));
}
