import { holdsThings } from '../../catalogue/item.js';
import { isAway } from '../english/facts.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import type { Claim } from '../tokens/claims.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, type Tokens } from '../tokens/token.js';
import { stretchesOf } from './choice.js';
import { groupPieces } from './grouping.js';
import { withoutListTotal } from './list-total.js';
import { coinsOf, heldAmong } from './money.js';
import { after, doubt, type Phrase } from './phrase.js';
import { type OuterDetails, readPhrase } from './read-phrase.js';
import { piecesOf } from './separators.js';

export interface PhraseList {
  phrases: Phrase[];
  /** Words that are understood but are not items: `None`, `She carries`. */
  claims: Claim[];
}

/** Reads a line that may offer choices. Options after the first are not carried. */
export function readOptions(
  tokens: Tokens,
  isChoice: boolean,
  lexicon: Lexicon,
  given: OuterDetails,
  all?: Phrase,
): PhraseList {
  const stretches = stretchesOf(tokens, isChoice, lexicon);
  if (!stretches) return readList(tokens, lexicon, given, all);
  const list: PhraseList = { phrases: [], claims: [] };
  for (const { tokens: own, role } of stretches) {
    const { phrases, claims }: PhraseList =
      role === 'cue' ? { phrases: [], claims: [{ owner: 'label', tokens: own }] } : readList(own, lexicon, given);
    const chosen = list.phrases.at(-1);
    if (role === 'other' && chosen && !chosen.isOtherOption) doubt(chosen, 'choice');
    for (const phrase of role === 'other' ? phrases : [])
      Object.assign(phrase, { isOtherOption: true, facts: { ...phrase.facts, place: 'dropped' } });
    list.phrases.push(...phrases);
    list.claims.push(...claims);
  }
  return list;
}

/** Splits a line into its items, and keeps together the commas and `and`s that belong to one. `all` is the line read as one phrase, if it has been. */
export function readList(tokens: Tokens, lexicon: Lexicon, given: OuterDetails = {}, all?: Phrase): PhraseList {
  const sums = purseIn(tokens, lexicon);
  if (sums && !given.facts && !given.details) {
    const held = heldAmong(sums, tokens);
    return { phrases: coinsOf(held), claims: [{ owner: held.length > 0 ? 'item' : 'sheet', tokens }] };
  }

  // A weight in brackets before a list is that of the whole list.
  const [lead] = tokens;
  if (lead?.inner && lead.kind === 'group' && readDetail(lead.inner, lexicon)?.weight && piecesOf(tokens).length > 1) {
    const rest = readList(tokens.slice(1), lexicon, given);
    return { ...rest, claims: [...rest.claims, { owner: 'sheet', tokens: [lead] }] };
  }
  const claims: Claim[] = [];
  const opened = groupPieces(tokens, lexicon, { noun: given.noun, all }, claims);
  const phrases = opened.map(({ piece, phrase, details }, index) => {
    const [first] = details;
    // The details from a table's other cells apply only to the row's first item.
    const own: OuterDetails = index === 0 ? given : { noun: given.noun };
    if (!first && !own.details && !own.facts) return phrase;
    const joined = first ? [tokens.slice(first.from, details.at(-1)?.to)] : [];
    const { details: outer = [], ...others } = own;
    const whole = readPhrase(piece.tokens, lexicon, { details: [...joined, ...outer], ...others });
    return { ...whole, doubts: [...whole.doubts, ...phrase.doubts.filter(({ code }) => code === 'sum-is-money')] };
  });
  sharePlace(phrases);
  for (const [index, phrase] of phrases.entries()) {
    const deed = opened[index]?.deed;
    phrase.deed = deed;
    if (deed && deed !== 'gained' && deed !== 'remaining') phrase.takesAway = deed === 'used' ? deed : 'parted';
    if (opened[index + 1]?.piece.separator === 'and') doubtSharedPlace(phrase, phrases[index + 1]);
  }
  return { phrases: withoutListTotal(phrases), claims };
}

/**
 * Applies the place in `Shield, tent (all on the mule)` to the whole list. With `both`, applies it to the last two
 * items.
 */
function sharePlace(phrases: readonly Phrase[]): void {
  const last = phrases.at(-1);
  const word = last?.claimed.find((token) => isKey(token, 'all', 'both'));
  const { place, within, lies, bearer } = last?.facts ?? {};
  if (!last || !word || !(place ?? within)) return;
  for (const phrase of phrases.slice(word.key === 'both' ? -2 : 0, -1)) {
    const isPlaced = phrase.facts.place ?? phrase.facts.within ?? phrase.facts.carried;
    if (isPlaced || (phrase.item === within?.item && phrase.item)) continue;
    // In `Mace, 10 torches (all on the mule)`, `all` may mean just the torches, so warn about the mace.
    if (last.quantity > 1 && last.item?.kind !== 'coin') doubtSharedPlace(phrase, last);
    else phrase.facts = { ...phrase.facts, place, within, lies, bearer };
  }
}

/** Warns about `Tent and bedroll (on the mule)`, where the tent may be on the mule too. */
function doubtSharedPlace(phrase: Phrase, next: Phrase | undefined): void {
  const { place, within, carried } = phrase.facts;
  if (
    !next ||
    phrase.doubts.some(({ code }) => code === 'shared-place') ||
    !isAway(next.facts) ||
    place ||
    within ||
    carried ||
    (holdsThings(phrase.item) && phrase.extras.length > 0)
  )
    return;
  doubt(phrase, 'shared-place', {
    text: next.name,
    edits: [after(phrase, ' (carried)'), after(phrase, ' (not carried)')],
  });
}
