// Walks along a line's pieces, and groups them into items, each with the pieces that describe it.

import type { Item } from '../../catalogue/item.js';
import { statesLoad } from '../english/facts.js';
import type { Deed } from '../english/labels.js';
import { ACTIONS, CONTAINING } from '../english/sentences.js';
import { readDetail } from '../grammar/index.js';
import { isAction, wordsIn } from '../names/look-up.js';
import type { Claim } from '../tokens/claims.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, type Tokens } from '../tokens/token.js';
import type { OpenPhrase } from './boundary.js';
import { listsNames } from './contents.js';
import { closingDeedIn, deedIn, objectOf } from './deeds.js';
import { isTotalSentence } from './list-total.js';
import type { Phrase } from './phrase.js';
import { doubt, isStated } from './phrase.js';
import { readPhrase } from './read-phrase.js';
import { relate } from './relation.js';
import { nothingIn, possessionIn } from './remarks.js';
import { isSentence, tellsOfDeed } from './sentence.js';
import type { Piece } from './separators.js';
import { isDetailMark, piecesOf } from './separators.js';

/** The state of a walk along one line. */
interface Walk {
  tokens: Tokens;
  pieces: readonly Piece[];
  lexicon: Lexicon;
  known: Known;
  opened: OpenPhrase[];
  claims: Claim[];
  /** Whether the current sentence is a remark, or lists what somebody has. */
  sentence?: 'remark' | 'possession';
}

interface Known {
  /** The kind of thing that the line's label names, such as a scroll. */
  noun?: Item;
  /** The whole line read as one phrase, if that has already been done. */
  all?: Phrase;
}

/** The words at the start of a piece that are not part of an item. */
interface Opening {
  length: number;
  kind: 'deed' | 'possession' | 'nothing';
  deed?: Deed;
}

/**
 * Groups a line's pieces into items. Words that are understood but are not items, such as `She carries`, are added to
 * `claims`.
 */
export function groupPieces(tokens: Tokens, lexicon: Lexicon, known: Known, claims: Claim[]): OpenPhrase[] {
  const walk: Walk = { tokens, pieces: piecesOf(tokens), lexicon, known, opened: [], claims, sentence: undefined };
  for (const [index, piece] of walk.pieces.entries()) {
    if (walk.sentence === 'remark' && !endsRemark(piece, lexicon)) continue;
    if (walk.sentence === 'remark') walk.sentence = undefined;
    addPiece(walk, piece, walk.pieces[index + 1]);
  }
  return walk.opened;
}

function opensSentence({ separator }: Piece): boolean {
  return separator === 'start' || separator === 'stop' || separator === 'column';
}

/** After a remark, only a new sentence that plainly lists something is read. */
function endsRemark(piece: Piece, lexicon: Lexicon): boolean {
  return opensSentence(piece) && (possessionIn(piece.tokens, lexicon) > 0 || readPhrase(piece.tokens, lexicon).plain);
}

function openingOf(piece: Piece, { opened, sentence, lexicon }: Walk): Opening {
  const last = opened.at(-1);
  const verb = last?.prose ? undefined : deedIn(piece.tokens, lexicon);
  // `Found no plate armour` lists nothing.
  if (verb)
    return { kind: 'deed', length: verb.end + nothingIn(piece.tokens.slice(verb.end), lexicon), deed: verb.meaning };
  // A verb covers the rest of its list: `Sold the bow, 20 arrows and a quiver`. Another verb ends that list.
  const hasOwnVerb = last?.deed && isAction(piece.tokens[0]) && piece.tokens[1]?.kind === 'number';
  const deed = opensSentence(piece) || piece.separator === 'semicolon' || hasOwnVerb ? undefined : last?.deed;
  const length =
    sentence || (opensSentence(piece) && !last) ? possessionIn(piece.tokens, lexicon, Boolean(sentence)) : 0;
  if (length > 0) return { kind: 'possession', length, deed };
  // After a pack, `no rope` says what is missing from it.
  const mayBeLack = last?.phrase.item?.kind === 'pack' || last?.prose;
  return { kind: 'nothing', length: mayBeLack ? 0 : nothingIn(piece.tokens, lexicon), deed };
}

function addPiece(walk: Walk, whole: Piece, following: Piece | undefined): void {
  const { lexicon, opened, claims } = walk;
  const closing = walk.pieces.length > 1 ? undefined : closingDeedIn(whole.tokens, lexicon);
  const { kind, length, deed }: Opening = closing
    ? { kind: 'deed', length: 0, deed: closing.meaning }
    : openingOf(whole, walk);
  if (closing) claims.push({ owner: 'label', tokens: closing.verb });
  const own = closing ? whole.tokens.filter((token) => !closing.verb.includes(token)) : whole.tokens.slice(length);
  const piece = { ...whole, tokens: deed ? objectOf(own, deed, lexicon) : own, from: whole.from + length };
  const current = piece.tokens.length > 0 ? open(piece, walk) : undefined;
  if (current && startsRemark(current, kind, walk)) {
    walk.sentence = 'remark';
    return;
  }
  if (kind === 'possession') walk.sentence = kind;
  if (length > 0) claims.push({ owner: kind === 'nothing' ? 'sheet' : 'label', tokens: whole.tokens.slice(0, length) });
  if (!current) return;
  const last = opened.at(-1);
  if (last && opened.length > 1 && isTotalSentence(piece, current.phrase, last.phrase))
    claims.push({ owner: 'sheet', tokens: piece.tokens });
  else if (!last || length > 0) opened.push({ ...current, deed });
  else attach(walk, last, { ...current, deed }, following);
}

function startsRemark({ phrase, piece }: OpenPhrase, opening: Opening['kind'], { opened }: Walk): boolean {
  // `She carries herself well` lists nothing.
  if (opening === 'possession') return !phrase.item && !isStated(phrase);
  // In `Bought Bram a greatsword`, the thing is somebody else's.
  if (opening === 'deed' && phrase.item) return isKey(phrase.match?.modifiers[1], 'a', 'an', 'some');
  // A sentence after an item usually describes it. But the one in `Shield. Lent the shield to Oswin` reports an action,
  // and needs a warning.
  const isNew = piece.separator === 'stop' || piece.separator === 'semicolon';
  return (
    (opened.length === 0 || (isNew && phrase.item !== undefined && ACTIONS.isIn(phrase.words))) && isRemark(phrase)
  );
}

/**
 * Whether a phrase is a remark. If it has a stated weight it is an item, unless it says what was done with a known
 * item.
 */
function isRemark(phrase: Phrase): boolean {
  return (
    isSentence(phrase) &&
    (!isStated(phrase) || (phrase.item !== undefined && tellsOfDeed(phrase, wordsIn(phrase.words))))
  );
}

/** Adds a piece that follows an item, either as a new item or as more text for that item. */
function attach(walk: Walk, last: OpenPhrase, current: OpenPhrase, following: Piece | undefined): void {
  const { tokens, lexicon, opened } = walk;
  const { piece, phrase: next } = current;
  const relation = relate({ last, piece, next, following, items: opened.length, lexicon });
  if (relation === 'money') doubt(next, 'sum-is-money', { text: last.phrase.name, amount: next.quantity });
  if (relation === 'item' || relation === 'money') opened.push(current);
  else if (relation === 'name') {
    const joined = open({ ...last.piece, tokens: tokens.slice(last.piece.from, piece.to), to: piece.to }, walk);
    Object.assign(last, joined, { deed: last.deed });
    // Check again, since `This thick, heavy spear is…` looks like a sentence only once its pieces are joined.
    if (opened.length > 1 || !isRemark(last.phrase)) return;
    opened.pop();
    walk.sentence = 'remark';
  } else last.details.push(piece);
  if (relation === 'prose')
    last.prose ??= piece.separator === 'stop' || CONTAINING.at(piece.tokens, 0) ? 'set off' : 'loose';
}

function open(piece: Piece, { tokens, pieces, lexicon, known: { noun, all } }: Walk): OpenPhrase {
  const isRead = all && !noun && piece.tokens.length === tokens.length;
  const phrase = isRead ? all : readPhrase(piece.tokens, lexicon, { noun });
  const prose = pieces.length > 1 && endsInProse(piece.tokens, phrase, lexicon) ? 'set off' : undefined;
  return { piece, phrase, details: [], prose, deed: undefined };
}

/** Whether a piece ends in a description, so that the next piece probably continues it. */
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
  // After `Torch: 3` the next piece is another item, but after `Mace: 1d6` or `Mace: old` it continues the description.
  const facts = readDetail(rest, lexicon);
  return facts
    ? !facts.counts && !facts.sums && !facts.place && !facts.feet && !statesLoad(facts)
    : !extras.some(({ start }) => start >= (rest[0]?.start ?? 0));
}
