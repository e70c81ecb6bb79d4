// A list price is for the plain item, so it does not apply to a `Jewelled dagger` or the `Bell of St Cuthbert`.
import { terms } from '../english/terms.js';
import { isCapitalised, type Token, type Tokens } from '../tokens/token.js';
import type { Phrase } from './phrase.js';

const PRECIOUS = terms(`gold golden gilded gilt silver silvered platinum electrum ivory jade amber coral crystal ebony
  jeweled jewelled bejeweled bejewelled jewel gem gemmed gemstone encrusted pearl diamond ruby emerald sapphire opal topaz
  amethyst garnet onyx turquoise`);

export function namesPreciousMaterial(words: Tokens): boolean {
  return words.some((word) => PRECIOUS.has(word));
}

/** Whether the words around a catalogue name give the item a precious material, a jewel or an owner. */
export function isOrnate({ match, facts }: Phrase): boolean {
  if (facts.ornate) return true;
  if (!match || match.item.magic || match.modifiers.length + match.tail.length === 0) return false;
  const { modifiers, tail } = match;
  const isOwner = ({ text }: Token): boolean => /'s$/.test(text) && !/^(?:day|week)/i.test(text);
  const isOfSomebody = tail[0]?.key === 'of' && (tail[1]?.key === 'the' || isCapitalised(tail[1]));
  return isOfSomebody || modifiers.some(isOwner) || namesPreciousMaterial([...modifiers, ...tail]);
}
