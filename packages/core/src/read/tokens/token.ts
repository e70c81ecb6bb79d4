import type { Item } from '../../catalogue/item.js';

/** A range within a line, by offset. Its end is exclusive. */
export interface Offsets {
  readonly start: number;
  readonly end: number;
}

/**
 * `prose` is a run of text too long to be a name. A `group` (brackets), a `quote` and a `name` (a catalogue name that
 * contains a separator or a number) each wrap several tokens, which are in `inner`.
 */
export type TokenKind =
  'space' | 'word' | 'number' | 'dice' | 'mark' | 'address' | 'prose' | 'group' | 'quote' | 'name';

export interface Token extends Offsets {
  readonly kind: TokenKind;
  /** As typed, but with plain characters for typographic ones. */
  readonly text: string;
  /** What rules compare: a word in lower case, singular and of one spelling, or else the text. */
  readonly key: string;
  /** How many spaces come before it. */
  readonly gap: number;
  readonly bold: boolean;
  /** Set if it starts italics directly after bold text, as a description does after a name. */
  readonly italic: boolean;
  readonly inner?: Tokens;
  readonly item?: Item;
}

export type Tokens = readonly Token[];

/** Every token has every field, in this order, since reading objects of many shapes is slow. */
export function tokenOf(kind: TokenKind, text: string, key: string, start: number, end: number, gap: number): Token {
  return { kind, text, key, start, end, gap, bold: false, italic: false, inner: undefined, item: undefined };
}

export function spanOf(tokens: readonly Offsets[]): Offsets {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

export function textOf(tokens: Tokens): string {
  let text = '';
  for (const token of tokens) text += text && token.gap > 0 ? ` ${token.text}` : token.text;
  return text;
}

export function isWord(token: Token | undefined): token is Token & { kind: 'word' | 'name' } {
  return token?.kind === 'word' || token?.kind === 'name';
}

export function isCapitalised(token: Token | undefined): boolean {
  return isWord(token) && token.text.charAt(0) !== token.text.charAt(0).toLowerCase();
}

/** The tokens as they were before any were grouped, without the brackets. */
export function leavesOf(tokens: Tokens): Tokens {
  if (!tokens.some(({ inner }) => inner)) return tokens;
  const leaves: Token[] = [];
  for (const token of tokens) {
    if (token.inner) leaves.push(...leavesOf(token.inner));
    else leaves.push(token);
  }
  return leaves;
}

/** What is inside each of the brackets among these tokens. */
export function bracketsIn(tokens: Tokens): Tokens[] {
  return tokens.filter(({ kind }) => kind === 'group').map(({ inner = [] }) => inner);
}

/** Whether a dash touches the number after it, as in `-3`. */
export function isMinus(tokens: Tokens, at: number): boolean {
  return tokens[at]?.key === '-' && tokens[at + 1]?.kind === 'number' && tokens[at + 1]?.gap === 0;
}

/** Returns the tokens without the punctuation at either end. */
export function trimmed(tokens: Tokens): Tokens {
  let start = 0;
  let end = tokens.length;
  while (start < end && tokens[start]?.kind === 'mark') start++;
  while (start < end && tokens[end - 1]?.kind === 'mark') end--;
  return end - start === tokens.length ? tokens : tokens.slice(start, end);
}

export function shifted(tokens: Tokens, by: number): Token[] {
  return tokens.map((token) => ({
    ...token,
    start: token.start + by,
    end: token.end + by,
    inner: token.inner && shifted(token.inner, by),
  }));
}

/** Makes one token that wraps several. */
export function compound(kind: 'group' | 'quote' | 'name', whole: Tokens, inner: Tokens, item?: Item): Token {
  const { start, end } = spanOf(whole);
  const key =
    kind === 'name'
      ? inner.map((token) => (token.kind === 'mark' && token.key !== 'and' ? '' : token.key)).join('')
      : '';
  return {
    kind,
    text: textOf(whole),
    key,
    start,
    end,
    gap: whole[0]?.gap ?? 0,
    bold: false,
    italic: false,
    inner,
    item,
  };
}

export function isKey(token: Token | undefined, ...keys: string[]): boolean {
  return token !== undefined && keys.includes(token.key);
}

/** Returns the token `by` places before `at`. It checks the index because a negative array index is very slow in V8. */
export function behind(tokens: Tokens, at: number, by = 1): Token | undefined {
  return at < by ? undefined : tokens[at - by];
}
