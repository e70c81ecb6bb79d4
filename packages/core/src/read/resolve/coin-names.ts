// Handles a document's own coins whose names are also ordinary things, such as `crown` and `mark`.
import { builtInCatalogue } from '../../catalogue/catalogue.js';
import { merged, NO_FACTS } from '../english/facts.js';
import { readDetail } from '../grammar/index.js';
import { lookUp, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Tokens } from '../tokens/token.js';
import type { Phrase } from './phrase.js';
import { piecesOf } from './separators.js';

/** Rereads `Gold crown (£40)` and `Mark of office` as items, not coins. `3 old crowns` and `Crowns (£2)` stay coins. */
export function settleCoinName(phrase: Phrase, details: readonly Tokens[], lexicon: Lexicon): void {
  const { item, match, plain } = phrase;
  if (!item?.singular || item.singular === item.name || !match) return;
  const facts = details
    .flatMap((detail) => piecesOf(detail))
    .reduce((all, { tokens }) => merged(all, readDetail(tokens, lexicon) ?? NO_FACTS), phrase.facts);
  const isSingular = match.name.at(-1)?.text.toLowerCase() === item.singular.split(' ').at(-1);
  const hasFigures = (facts.sums ?? facts.weight ?? facts.costs) !== undefined;
  const isThing = facts.counts ? !plain && facts.sums !== undefined : isSingular && (!plain || hasFigures);
  if (!isThing) return;
  const usual = lookUp(wordsIn(phrase.words), builtInCatalogue());
  const thing = usual?.item.kind === 'coin' ? undefined : usual;
  const isPlain = thing?.name.length === phrase.words.length;
  Object.assign(phrase, { item: thing && { ...thing.item, price: undefined }, match: thing, plain: isPlain });
}
