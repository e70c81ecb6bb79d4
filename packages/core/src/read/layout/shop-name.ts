// Recognises the name of a shop above its goods, such as `Bram's Forge` or `The Golden Axe`.
import { terms } from '../english/terms.js';
import type { Line } from '../lines/line.js';
import { named, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isKey } from '../tokens/token.js';

const SHOP_NOUNS = terms(`shop shoppe store emporium market bazaar stall forge smithy blacksmith armoury armory armourer
  weaponsmith bowyer fletcher outfitter provisioner trader trading merchant apothecary alchemist herbalist inn tavern
  wares goods sundries curios oddities company sons menu price_list`);

const ONLY_WORDS = /^[\p{L}\s'’&!.*_]+$/u;

export function isShopName(line: Line, next: Line | undefined, { catalogue }: Lexicon): boolean {
  if (!next || line.bulleted || line.heading || !ONLY_WORDS.test(line.raw)) return false;
  const words = wordsIn(line.lead);
  const opensAsName = isKey(words[0], 'the', 'ye', 'welcome');
  // `Sun Blade` and `Smith's Tools` are goods.
  if (words.length < 2 || named(words, catalogue, Number(opensAsName))) return false;
  if (SHOP_NOUNS.isIn(words) || words[0]?.key === 'welcome') return true;
  const isTitle = words.every((word) => isCapitalised(word) || isKey(word, 'and', 'of', 'the'));
  // Other words are a name only if they are set apart: by a blank line, or by having no price when the next line has one.
  const isSetApart = next.afterBlank || next.bulleted || /\d/.test(next.raw);
  return isTitle && (opensAsName || (isSetApart && /'s\b| and /.test(line.raw.replace('’', "'").replace('&', 'and'))));
}
