import { holdsThings, isTransport } from '../../catalogue/item.js';
import { CONTAINING } from '../english/sentences.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import type { Claim } from '../tokens/claims.js';
import type { Lexicon } from '../tokens/lexicon.js';
import type { Tokens } from '../tokens/token.js';
import type { OpenPhrase } from './boundary.js';
import { stretchesOf } from './choice.js';
import { listsNames } from './contents.js';
import { deedIn, objectOf } from './deeds.js';
import { isTotalSentence, withoutListTotal } from './list-total.js';
import { coinsOf, heldAmong } from './money.js';
import { after, doubt, isStated, type Phrase } from './phrase.js';
import { type OuterDetails, readPhrase } from './read-phrase.js';
import { relate } from './relation.js';
import { nothingIn, possessionIn } from './remarks.js';
import { isSentence } from './sentence.js';
import { isDetailMark, type Piece, piecesOf } from './separators.js';

export interface List {
  phrases: Phrase[];
  /** What is understood and is no item: `None`, `She carries`. */
  claims: Claim[];
}

/** Reads a line that may offer choices. Options after the first are not carried. */
export function readOptions(
  tokens: Tokens,
  isChoice: boolean,
  lexicon: Lexicon,
  given: OuterDetails,
  all?: Phrase,
): List {
  const stretches = stretchesOf(tokens, isChoice, lexicon);
  if (!stretches) return readList(tokens, lexicon, given, all);
  const list: List = { phrases: [], claims: [] };
  for (const { tokens: own, role } of stretches) {
    const { phrases, claims }: List =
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
export function readList(tokens: Tokens, lexicon: Lexicon, given: OuterDetails = {}, all?: Phrase): List {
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
  const opened = openPhrasesOf(tokens, lexicon, given, claims, all);
  const phrases = opened.map(({ piece, phrase, details }, index) => {
    const [first] = details;
    // What a table's other cells say is about its first item.
    const own = index === 0 ? given : { noun: given.noun };
    if (!first && !own.details && !own.facts) return phrase;
    const joined = first ? [tokens.slice(first.from, details.at(-1)?.to)] : [];
    const whole = readPhrase(piece.tokens, lexicon, { ...own, details: [...joined, ...(own.details ?? [])] });
    return { ...whole, doubts: [...whole.doubts, ...phrase.doubts.filter(({ code }) => code === 'sum-is-money')] };
  });
  for (const [index, phrase] of phrases.entries()) {
    const deed = opened[index]?.deed;
    if (deed && deed !== 'gained') phrase.takesAway = deed;
    if (opened[index + 1]?.piece.separator === 'and') doubtSharedPlace(phrase, phrases[index + 1]);
  }
  return { phrases: withoutListTotal(phrases), claims };
}

function openPhrasesOf(
  tokens: Tokens,
  lexicon: Lexicon,
  { noun }: OuterDetails,
  claims: Claim[],
  read?: Phrase,
): OpenPhrase[] {
  const opened: OpenPhrase[] = [];
  const pieces = piecesOf(tokens);
  const openPhraseOf = (piece: Piece): OpenPhrase => {
    const isRead = read && !noun && piece.tokens.length === tokens.length;
    const phrase = isRead ? read : readPhrase(piece.tokens, lexicon, { noun });
    return {
      piece,
      phrase,
      details: [],
      prose: pieces.length > 1 && endsInProse(piece.tokens, phrase, lexicon) ? 'set off' : undefined,
    };
  };
  /** Whether the sentence at hand is a remark, or says what somebody has. */
  let sentence: 'remark' | 'possession' | undefined;

  for (const [index, whole] of pieces.entries()) {
    const last = opened.at(-1);
    const opens = whole.separator === 'start' || whole.separator === 'stop' || whole.separator === 'column';
    // After a remark, only a sentence that plainly lists something is read.
    const resumes =
      sentence === 'remark' &&
      opens &&
      (possessionIn(whole.tokens, lexicon) > 0 || readPhrase(whole.tokens, lexicon).plain);
    if (sentence === 'remark' && !resumes) continue;
    if (sentence === 'remark') sentence = undefined;
    const has = (opens && !last) || sentence ? possessionIn(whole.tokens, lexicon) : 0;
    const isLack = last?.phrase.item?.kind === 'pack' || last?.prose;
    const verb = last?.prose ? undefined : deedIn(whole.tokens, lexicon);
    const deed = verb?.meaning ?? (opens || whole.separator === 'semicolon' ? undefined : last?.deed);
    const skipped = verb?.end || has || (isLack ? 0 : nothingIn(whole.tokens, lexicon));
    const own = whole.tokens.slice(skipped);
    const piece = { ...whole, tokens: deed ? objectOf(own, lexicon) : own, from: whole.from + skipped };
    const current = piece.tokens.length > 0 ? openPhraseOf(piece) : undefined;
    const isRemark =
      current &&
      (has
        ? !current.phrase.item && !isStated(current.phrase)
        : !last && isSentence(current.phrase) && !isStated(current.phrase));
    if (isRemark || has) sentence = isRemark ? 'remark' : 'possession';
    if (skipped > 0 && !isRemark)
      claims.push({ owner: has || verb ? 'label' : 'sheet', tokens: whole.tokens.slice(0, skipped) });
    if (!current || isRemark) continue;
    if (last && opened.length > 1 && isTotalSentence(piece, current.phrase, last.phrase)) {
      claims.push({ owner: 'sheet', tokens: piece.tokens });
      continue;
    }

    const relation =
      last && skipped === 0
        ? relate({ last, piece, next: current.phrase, following: pieces[index + 1], items: opened.length, lexicon })
        : 'item';
    if (relation === 'money')
      doubt(current.phrase, 'sum-is-money', { text: last?.phrase.name, amount: current.phrase.quantity });
    if (!last || relation === 'item' || relation === 'money') opened.push({ ...current, deed });
    else if (relation === 'name')
      Object.assign(
        last,
        openPhraseOf({ ...last.piece, tokens: tokens.slice(last.piece.from, piece.to), to: piece.to }),
      );
    else last.details.push(piece);
    // `This thick, heavy spear is…` shows itself a sentence only once it is whole.
    if (relation === 'name' && opened.length === 1 && last && isSentence(last.phrase) && !isStated(last.phrase)) {
      opened.pop();
      sentence = 'remark';
    }
    if (last && relation === 'prose')
      last.prose ??= piece.separator === 'stop' || CONTAINING.at(piece.tokens, 0) ? 'set off' : 'loose';
  }
  return opened;
}

function endsInProse(tokens: Tokens, { item, extras }: Phrase, lexicon: Lexicon): boolean {
  if (
    listsNames(item) &&
    extras.length === 0 &&
    tokens.some((token, at) => at > 0 && (token.key === 'with' || CONTAINING.at(tokens, at)))
  )
    return true;
  const mark = tokens.findLastIndex((_, at) => at > 0 && isDetailMark(tokens, at));
  const rest = tokens.slice(mark + 1).filter(({ kind }) => kind !== 'group');
  if (mark <= 0 || rest.length === 0 || item?.kind === 'coin' || tokens[mark - 1]?.kind === 'number') return false;
  // After `Torch: 3` a list goes on, but after `Mace: 1d6` or `Mace: old` a description does.
  const facts = readDetail(rest, lexicon);
  return facts
    ? !facts.counts && !facts.sums && !facts.place && !facts.feet
    : !extras.some(({ start }) => start >= (rest[0]?.start ?? 0));
}

/** Whether these facts put an item where it adds no weight: left behind, in a magic bag, or on a mount or vehicle. */
export function isAway({ place, within }: Phrase['facts']): boolean {
  return place === 'dropped' || within?.item.holds !== undefined || isTransport(within?.item);
}

/** In `Tent and bedroll (on the mule)`, the tent may be on the mule too. */
function doubtSharedPlace(phrase: Phrase, next: Phrase | undefined): void {
  const { place, within, carried } = phrase.facts;
  if (
    !next ||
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
