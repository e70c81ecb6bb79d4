// Finds a weight or a cost at the end of a one-line list that is the total for the list, not for its last item.

import { exact, sum } from '../../basics/numbers.js';
import { holdsThings } from '../../catalogue/item.js';
import { IN_ALL } from '../english/figures.js';
import { doubt, isStated, type Phrase, usualPounds } from './phrase.js';
import type { Piece } from './separators.js';

/** Whether a piece states the list's total, as in `Mace, dagger. 5 lb in all` or `Mace, dagger. Total weight 5 lb`. */
export function isTotalSentence({ separator, tokens }: Piece, { facts, words, item }: Phrase, last: Phrase): boolean {
  if (separator !== 'stop' || !facts.weight || item) return false;
  // After a container, or an item with a quantity, the weight may be that item's own total and not the list's.
  if (holdsThings(last.item) ? last.item?.baseId !== 'pouch' : !last.item || last.quantity > 1) return false;
  return (facts.weight.each === false && words.length === 0) || IN_ALL.has(tokens[0]);
}

export function withoutListTotal(phrases: Phrase[]): Phrase[] {
  return phrases.length > 1 ? withCostDoubted(withoutTotalWeight(phrases)) : phrases;
}

/** Warns about a last cost that may be the whole list's: `Mace, dagger (2 slots in all)`. */
function withCostDoubted(phrases: Phrase[]): Phrase[] {
  const last = phrases.at(-1);
  if (!last?.facts.costs || holdsThings(last.item) || phrases.slice(0, -1).some(isStated)) return phrases;
  const isPurse = phrases.every(({ item }) => item?.kind === 'coin');
  const mayBeTotal = Object.values(last.facts.costs).some(({ each }) =>
    isPurse ? !each : each === false && last.quantity === 1,
  );
  if (!mayBeTotal) return phrases;
  const own = { ...last, doubts: [...last.doubts] };
  doubt(own, 'whose-cost');
  return [...phrases.slice(0, -1), own];
}

/** Finds a last weight that is the whole list's, and takes it off the last item: `40 gp, 10 sp (1 lb)`. */
function withoutTotalWeight(phrases: Phrase[]): Phrase[] {
  const last = phrases.at(-1);
  const weight = last?.facts.weight;
  if (!last || !weight || weight.each || last.extras.length > 0) return phrases;
  const others = phrases.slice(0, -1);
  if (holdsThings(last.item) || last.item?.kind === 'pack' || others.some(({ facts }) => facts.weight)) return phrases;

  const isPurse = phrases.every(({ item }) => item?.kind === 'coin');
  if ((!isPurse && weight.each !== false) || weight.value === exact(usualPounds(last))) return phrases;
  const own = { ...last, doubts: [...last.doubts] };
  if (isPurse || (last.item && exact(sum(phrases, usualPounds)) === weight.value)) {
    own.facts = { ...last.facts, weight: undefined };
    doubt(own, 'list-total', { amount: weight.value });
  } else if (last.quantity === 1) doubt(own, 'whose-total', { amount: weight.value });
  return [...others, own];
}
