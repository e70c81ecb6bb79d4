// Recognises the lines at the top of a sheet that say who the character is.
import { CHARACTER_WORDS, SHEET_WORDS } from '../english/labels.js';
import { OTHER_PEOPLE } from '../english/places.js';
import { readDetail } from '../grammar/index.js';
import { lookUp, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, isWord, leavesOf, type Token, type Tokens } from '../tokens/token.js';

function isTerm(word: Token, at: number, tokens: Tokens): boolean {
  return (
    (tokens[at + 1]?.key === 'class' && word.key === 'armour') ||
    CHARACTER_WORDS.has(word) ||
    SHEET_WORDS.get(word) === 'figure'
  );
}

/** Whether a line describes the character: `Hill Dwarf, Lawful Good`, `HP 43 AC 18`, `Aldric - Level 5 Cleric`. */
export function isSheetHead(tokens: Tokens, lexicon: Lexicon): boolean {
  const terms = tokens.filter(isTerm);
  const hasClass = terms.some((word) => CHARACTER_WORDS.get(word) === 'class');
  const hasLevel = hasClass && tokens.at(-1)?.kind === 'number';
  if (terms.length < (hasLevel ? 1 : 2) || tokens.at(-1)?.key === ':') return false;
  if (terms.every((word) => CHARACTER_WORDS.get(word) === 'weak')) return false;
  // A line with a count or a weight is an item: `2 half-orc rogues`, `Gnome wizard (40 lb)`.
  if (
    tokens[0]?.kind === 'number' ||
    tokens.some(({ inner }) => inner && (readDetail(inner, lexicon) ?? lookUp(wordsIn(inner), lexicon.catalogue)))
  )
    return false;
  const others = tokens.filter(
    (word) => isWord(word) && !terms.includes(word) && !/^\d|^(?:point|temp|passive|of|the)$/.test(word.key),
  );
  // Other words can only be the character's name, which comes before the class.
  const isNamed =
    hasClass &&
    others.every(
      (word) => isCapitalised(word) && word.start < (terms.at(-1) as Token).start && !lookUp([word], lexicon.catalogue),
    );
  if ((others.length > 0 && !isNamed) || lookUp(wordsIn(tokens), lexicon.catalogue)) return false;
  // `Bram, level 1 fighter (henchman)` is a label for what somebody else carries.
  return !OTHER_PEOPLE.isIn(leavesOf(tokens));
}
