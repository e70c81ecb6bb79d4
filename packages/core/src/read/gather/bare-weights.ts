import { isPlural } from '../../catalogue/words.js';
import { after, doubt } from '../resolve/phrase.js';
import { type Listing, revise } from './listing.js';

/**
 * Reads the numbers in `Longsword 3`, `Shield 6`, `Bedroll 7` as weights, since they match. A match on 2 is not
 * evidence, because 2 is a common quantity.
 */
export function bareWeights(listings: readonly Listing[]): void {
  const numbered = listings.filter(
    ({ phrase: { facts, item } }) =>
      facts.counts?.length === 1 && facts.counts[0]?.bare && !facts.weight && item?.kind !== 'coin' && !item?.bundle,
  );
  if (numbered.length < 2) return;
  const numberOn = ({ phrase }: Listing): number => phrase.facts.counts?.[0]?.value ?? 0;
  const isOwnWeight = (listing: Listing): boolean =>
    numberOn(listing) === listing.phrase.item?.pounds && !isPlural(listing.phrase.name);
  const telling = numbered.filter((listing) => listing.phrase.item && numberOn(listing) > 2);
  const proofs = telling.filter(isOwnWeight).length;
  if (proofs < 2 || proofs * 2 <= telling.length) return;

  for (const listing of numbered) {
    const { facts, doubts, quantity } = listing.phrase;
    const [amount, at] = [numberOn(listing), facts.counts?.[0]?.at];
    if (!at || amount === 1 || quantity !== amount) continue;
    const others = doubts.filter(({ code }) => code !== 'bare-count');
    if (isOwnWeight(listing)) doubt(revise(listing, { quantity: 1, doubts: others }), 'own-weight', { at, amount });
    else {
      const edits = [{ at, text: `x${amount}` }, after(at, ' lb')];
      doubt(revise(listing, { doubts: others }), 'bare-count', { at, amount, edits });
    }
  }
}
