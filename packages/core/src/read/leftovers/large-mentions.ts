// Decides whether something that is only mentioned is too large to leave out without a warning.
import type { Item } from '../../catalogue/item.js';
import { LARGE_GUESS } from '../../model/doubt.js';
import { DEEDS, PRICES_AND_DEBTS } from '../english/labels.js';
import { AT } from '../english/places.js';
import type { Token, Tokens } from '../tokens/token.js';

/**
 * Whether a mention needs a warning. `amount` is the number of coins or pieces of `item`, or pounds if there is no
 * item. A clause about a price, a debt or something that is gone needs none, since it explains why it is not counted.
 */
export function isLargeGuess(item: Item | undefined, amount: number, words: Tokens, whole: Tokens): boolean {
  const isMoney = item?.kind === 'coin';
  const pounds = amount * (item?.pounds ?? 1);
  const gold = isMoney ? amount * (item.price ?? 1) : 0;
  if (pounds < LARGE_GUESS.pounds && gold < LARGE_GUESS.gold) return false;
  const line = clauseAround(words, whole);
  // In `80 gp in a chest at the farm`, the chest only says where something else is.
  if (item?.kind === 'container' && AT.isIn(line)) return false;
  const isGone = line.some(({ key }, at) => key === 'no' || (DEEDS.at(line, at)?.meaning ?? 'gained') !== 'gained');
  return !isGone && !(isMoney && PRICES_AND_DEBTS.isIn(line));
}

/** The line's label, and its text from the last comma before some words to the next comma after them. */
function clauseAround([first]: Tokens, line: Tokens): Tokens {
  const isBreak = ({ key }: Token): boolean => key === ',' || key === ';';
  const at = line.findIndex(({ start }) => start >= (first?.start ?? 0));
  const end = line.findIndex((token, index) => index > at && isBreak(token));
  const label = line.slice(0, line.slice(0, at).findIndex(({ key }) => key === ':') + 1);
  return [...label, ...line.slice(line.slice(0, at).findLastIndex(isBreak) + 1, end < 0 ? undefined : end)];
}
