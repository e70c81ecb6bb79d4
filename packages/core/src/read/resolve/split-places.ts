// Finds one item whose parts are in different places: `Gold: 35 (on person) + 200 (in the bank)`.
import { isAway } from '../english/facts.js';
import { readDetail } from '../grammar/index.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { spanOf, type Tokens, textOf } from '../tokens/token.js';
import { doubt, type Phrase } from './phrase.js';

/** Keeps the item carried, with a warning, since the place of one part must not take both parts out of the load. */
export function doubtSplitPlaces(phrase: Phrase, tokens: Tokens, lexicon: Lexicon): void {
  if (!phrase.facts.place && !phrase.facts.within) return;
  const parts = tokens.filter(({ kind }) => kind !== 'mark');
  const at = parts.findIndex(
    ({ kind }, index) =>
      index > 1 && kind === 'number' && parts[index - 1]?.kind === 'group' && parts[index + 1]?.kind === 'group',
  );
  if (at < 0 || !parts.slice(0, at).some(({ kind }) => kind === 'number')) return;
  if (![parts[at - 1], parts[at + 1]].some((group) => isAway(readDetail(group?.inner ?? [], lexicon) ?? {}))) return;
  const second = parts.slice(at, at + 2);
  phrase.facts = { ...phrase.facts, place: undefined, within: undefined };
  doubt(phrase, 'split-places', { at: spanOf(second), text: textOf(second) });
}
