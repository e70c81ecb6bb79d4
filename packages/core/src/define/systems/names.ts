import { capitalise, clip, quote } from '../../basics/text.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { materials } from '../../catalogue/data/vocabulary.js';
import { exactly } from '../../catalogue/lookup.js';
import { nearest, nearestName } from '../../catalogue/suggest.js';
import { wordsOf } from '../../catalogue/words.js';
import { type Token, type Tokens, textOf } from '../../read/tokens/token.js';
import { exact, type Item, type ItemKind, idOf, keyOf } from '../../systems/kit/index.js';
import { TokenCursor } from '../cursor.js';
import type { Fault } from '../fault.js';
import { poundsPerUnit } from './fields.js';
import { operandAt, type Scope } from './formula-grammar.js';
import { ENTRY_WORDS, ITEM_WORDS, type Name } from './match.js';
import { type TextLine, wrongWord } from './outline.js';
import { type End, rangeAt } from './range.js';

const KINDS: Readonly<Record<string, readonly ItemKind[]>> = {
  armour: ['armour'],
  shields: ['shield'],
  weapons: ['weapon'],
  ammunition: ['ammunition'],
  ammo: ['ammunition'],
  quivers: ['quiver'],
  coins: ['coin'],
  money: ['coin'],
  gems: ['gem'],
  ingots: ['ingot'],
  clothing: ['clothing'],
  jewellery: ['jewellery'],
  potions: ['potion'],
  scrolls: ['scroll'],
  containers: ['container'],
  gear: ['gear', 'focus'],
};
const WORDS: readonly string[] = [...ITEM_WORDS, ...ENTRY_WORDS];
const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  attuned: 'attunement',
  magical: 'magic',
  equipped: 'worn',
  readied: 'easy access',
  held: 'easy access',
  'in hand': 'easy access',
  stowed: 'stored',
  packed: 'stored',
  throwing: 'thrown',
  "giant's bone": 'giantsbone',
  'one-handed': 'one-handed weapon',
  melee: 'melee weapon',
  ranged: 'ranged weapon',
  missile: 'ranged weapon',
};
/** Matches the keys of phrases that cover every item, such as `anything else` and `other items`. */
const ANYTHING = /^(?:(?:any|every)thing(?:else)?|(?:all|any)?(?:other)?(?:item|thing)?|(?:the)?rest)$/;
/** Words of one group share the noun after the last of them, as in `light and medium armour`. */
const SHARING_WORDS: ReadonlyArray<readonly string[]> = [ITEM_WORDS, materials];
/** The most pieces, with `and` or `or` between them, that one name may have. */
const MOST_PIECES = 4;

/** What a system's lines may name: the items, its own tags and its base's kinds, and its values as weights. */
export interface Vocabulary {
  catalogue: Catalogue;
  own: readonly string[];
  scope: Scope;
}

/** Some tokens of a list, with the separator before them. */
interface Piece {
  joiner?: Token;
  tokens: Tokens;
}

/** What a line matches: `torches, heavy armour, weapons except thrown`. */
export function readNames(text: string, line: TextLine, vocabulary: Vocabulary): Name[] {
  const pieces = shareNouns(piecesOfList(text, vocabulary), vocabulary.own);
  const names: Name[] = [];
  let isException = false;
  for (let at = 0; at < pieces.length; ) {
    const key = pieces[at]?.joiner?.key;
    // Exceptions run on to the next comma.
    isException = key === 'except' || (isException && key !== ',' && key !== ';');
    const [name, length] = longestName(pieces.slice(at, at + MOST_PIECES), line, vocabulary);
    const last = isException ? names.pop() : undefined;
    if (isException && !last)
      throw wrongWord(line, 'except', 'needs a name before it.', [], 'Write “anything else except …”.');
    names.push(last ? { ...last, except: [...last.except, name] } : name);
    at += length;
  }
  return names;
}

function piecesOfList(text: string, { catalogue }: Vocabulary): Piece[] {
  const cursor = new TokenCursor(text);
  if (text.includes(',') && catalogue.isOwn(keyOf(text))) return [{ tokens: cursor.tokens }];
  const pieces: Array<Piece & { tokens: Token[] }> = [{ tokens: [] }];
  while (cursor.next) {
    const token = cursor.next;
    // The `or` of `2 lb or less` and the slash of `1/2 lb` separate nothing.
    const isKept =
      (cursor.sees('or less|more|lighter|heavier|under|over|fewer') &&
        !cursor.sees('or less|more than') &&
        cursor.tokens[cursor.at + 2]?.kind !== 'number') ||
      (token.key === '/' && cursor.tokens[cursor.at + 1]?.kind === 'number');
    if (cursor.take(',? (? except for?')) pieces.push({ joiner: { ...token, key: 'except' }, tokens: [] });
    else if (!isKept && cursor.take(',_and|,_or')) pieces.push({ joiner: { ...token, text: 'and' }, tokens: [] });
    else if (!isKept && cursor.take(',|;|and|or|/')) pieces.push({ joiner: token, tokens: [] });
    else pieces.at(-1)?.tokens.push(cursor.tokens[cursor.at++] as Token);
  }
  return pieces.filter(({ tokens }) => tokens.length > 0);
}

/**
 * Adds the shared noun to `light` in `light and medium armour`. Across a comma, this is done only for classes of armour
 * or if the list continues with `and`, since `heavy, two-handed weapons` may mean anything heavy.
 */
function shareNouns(pieces: readonly Piece[], own: readonly string[]): Piece[] {
  const shared = [...pieces];
  for (let at = shared.length - 2; at >= 0; at--) {
    const [piece, next] = [shared[at] as Piece, shared[at + 1] as Piece];
    const word = wordOf(keyOf(textOf(piece.tokens)), own);
    const group = word && !own.includes(word) ? SHARING_WORDS.find((words) => words.includes(word)) : undefined;
    const length = [3, 2, 1].find(
      (count) =>
        count < next.tokens.length && group?.includes(wordOf(keyOf(textOf(next.tokens.slice(0, count))), []) ?? ''),
    );
    if (!length || /^(?:except|;)$/.test(next.joiner?.key ?? '')) continue;
    const noun = next.tokens.slice(length);
    const isArmour = noun[0]?.key === 'armour' && /^(?:light|medium|heavy)$/.test(word ?? '');
    const isJoined = next.joiner?.text !== ',' || next !== pieces[at + 1];
    if (isArmour || (isJoined && (noun[0]?.key !== 'armour' || group === materials)))
      shared[at] = { ...piece, tokens: [...piece.tokens, ...noun] };
  }
  return shared;
}

/** `block and tackle` is one name, and `torches and rations` two. Returns the name, and how many pieces it took. */
function longestName(pieces: readonly Piece[], line: TextLine, vocabulary: Vocabulary): [Name, number] {
  const end = pieces.findIndex(({ joiner }, at) => at > 0 && !/^(?:and|or|\/)$/.test(joiner?.key ?? ''));
  for (let length = end < 0 ? pieces.length : end; length > 1; length--) {
    const tokens = pieces
      .slice(0, length)
      .flatMap(({ joiner, tokens: own }, at) => (at > 0 && joiner ? [joiner, ...own] : own));
    const name = readName(tokens, line, vocabulary);
    if (typeof name !== 'string') return [name, length];
  }
  const name = readName(pieces[0]?.tokens ?? [], line, vocabulary);
  if (typeof name === 'string') throw unknown(name, line, vocabulary);
  return [name, 1];
}

/** Takes the limits on weight out of a name: `over 20 lb`, `2 lb or less`, `1-5 lb`. Returns them and the other words. */
function takeWeights(tokens: Tokens, line: TextLine, { scope }: Vocabulary): [weights: End<number>[], rest: string] {
  const cursor = new TokenCursor('', tokens);
  const poundsAt = (): number | undefined => {
    const figure = cursor.number() ?? operandAt(cursor, { ...scope, unit: undefined });
    // In `1 to 5 lb` and `10+ lb` the unit comes later.
    const ahead = cursor.sees('to|-|and') ? 2 : Number(cursor.sees('+'));
    const unit = cursor.tokens[ahead > 0 ? cursor.at + ahead : cursor.at++];
    const pounds = poundsPerUnit(unit?.key ?? '');
    return typeof figure === 'number' && pounds && cursor.take('.?') ? exact(figure * pounds) : undefined;
  };
  const [weights, rest]: [End<number>[], Token[]] = [[], []];
  while (cursor.next) {
    const isJoined =
      weights.length > 0 || (cursor.next.text !== '&' && cursor.sees('and over|above|under|below|more|less'));
    const ends = cursor.around(`${isJoined ? 'and?' : ''} weighing|of? #`, () => {
      const found = rangeAt(cursor, () => cursor.attempt(poundsAt));
      if (cursor.tokens[cursor.at - 1]?.key === '+') cursor.at++;
      return found?.[0]?.isBare ? undefined : found;
    });
    if (ends) weights.push(...ends);
    else if (cursor.attempt(() => rangeAt(cursor, () => cursor.number())?.some(({ isBare }) => !isBare)))
      throw wrongWord(
        line,
        textOf(tokens),
        'is not a weight.',
        [],
        'Give its unit, as in “over 20 lb” or “2 lb or less”.',
      );
    else rest.push(cursor.tokens[cursor.at++] as Token);
  }
  return [weights, textOf(rest)];
}

/** Returns a name, or else the words that are not known. */
function readName(tokens: Tokens, line: TextLine, vocabulary: Vocabulary): Name | string {
  const { catalogue, own } = vocabulary;
  const text = textOf(tokens);
  const [weights, rest] = catalogue.isOwn(keyOf(text)) ? [[], text] : takeWeights(tokens, line, vocabulary);
  const name: Name = { text, words: [], weights, except: [] };

  // Each reading takes one more describing word off the front: `heavy crossbow`, then `heavy` and `crossbow`.
  const readings = [{ words: [] as string[], subject: wordsOf(rest.replace(/^(?:all|any|other) (?=\S)/i, '')) }];
  for (const { words, subject } of readings) {
    const length = [3, 2, 1].find((count) => subject.length >= count && wordOf(subject.slice(0, count).join(''), own));
    const word = length && wordOf(subject.slice(0, length).join(''), own);
    if (word) readings.push({ words: [...words, word], subject: subject.slice(length) });
  }
  // `heavy armour` is a kind, though the catalogue has that name too, and `heavy crossbow` is an item.
  const { words, subject } = readings.at(-1) as (typeof readings)[number];
  const kinds = Object.entries(KINDS).find(([kind]) => keyOf(kind) === subject.join(''))?.[1];
  const isOwn = readings.length > 1 && catalogue.isOwn(keyOf(rest));
  if (!isOwn && (kinds || (ANYTHING.test(subject.join('')) && keyOf(text)))) return { ...name, words, kinds };
  for (const reading of readings) {
    const item = exactly(reading.subject, catalogue);
    if (item) return { ...name, words: reading.words, item, family: familyOf(item, reading.subject) };
  }
  return rest;
}

let wordsByKey: ReadonlyMap<string, string> | undefined;

function wordOf(key: string, own: readonly string[]): string | undefined {
  wordsByKey ??= new Map([
    ...WORDS.filter((word) => !word.endsWith(' weapon')).map((word) => [keyOf(word), word] as const),
    ...Object.entries(OTHER_SPELLINGS).map(([spelling, word]) => [keyOf(spelling), word] as const),
  ]);
  return own.find((word) => keyOf(word) === key) ?? wordsByKey.get(key);
}

/**
 * Returns a regex for the related items that a one-word name covers: `lantern` covers a hooded lantern, and `sword` a
 * longsword.
 */
function familyOf({ vague }: Item, [word, other]: readonly string[]): RegExp | undefined {
  if (!word || other) return undefined;
  return new RegExp(`${vague ? '(?<!cross)' : '-'}${idOf(word)}$`);
}

function unknown(text: string, line: TextLine, { catalogue, own }: Vocabulary): Fault {
  const problem = 'is not a known item or kind of item.';
  const examples = ['weapons', 'heavy armour', 'coins', ...own.slice(0, 3)].map(quote).join(', ');
  const usual = `Use a kind (${examples}), an item, “over 20 lb” or “anything else”.`;
  const advice = /\d/.test(text)
    ? usual
    : `${usual} For a word of your own, add “tags: ${clip(text, 30).toLowerCase()}” to the system and put it in items' brackets, or add “define: ${capitalise(clip(text, 30))}” to make it an item.`;
  const words = [
    ...Object.keys(KINDS),
    ...WORDS.map((word) => word.replace(' weapon', '')),
    ...own,
    'weapon',
    'armor',
    'anything',
    'everything',
    'else',
    'except',
    'over',
    'under',
  ];
  const slips = text.split(/\s+/).filter((word) => !words.includes(word.toLowerCase()) && !catalogue.get(keyOf(word)));
  // A short word is one letter from too many others for a guess to help.
  const meant = keyOf(text).length > 4 ? nearestName(keyOf(text), text, catalogue)?.name.toLowerCase() : undefined;
  const faults = slips.map((word) => ({ word, meant: nearest(word.toLowerCase(), words) }));
  const slip = faults.find((fault) => fault.meant);
  return slip ? wrongWord(line, slip.word, problem, slip.meant, advice) : wrongWord(line, text, problem, meant, advice);
}
