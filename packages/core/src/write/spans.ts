// Cuts pieces out of a line without losing their links and emphasis.
import { wordSet } from '../basics/text.js';
import type { Line } from '../read/lines/line.js';
import { type Offsets, spanOf, type Token, type Tokens } from '../read/tokens/token.js';

const OPENING_MARKUP = /(?:\[\[[^\]]*[|/#]|[[*_`=]|<\w[^<>]*>|\[\w\])+$/;
const CLOSING_MARKUP = /^(?:\s*\]\((?:[^()]|\([^()]*\))*\)|\]\](?:e?s\b)?|[*_`=]|<\/\w+>|\[\/\w+\]|\[\^[^\]]+\])+/;
const SEPARATOR = /^[,;:.…\-–—|=&()[\]]+$/;

/** Words that only join items or introduce them, and that the plain form does not need. */
export const JOINING_WORDS = wordSet('a an the and of with plus containing holding carrying x');

export function liesIn({ start, end }: Offsets, outer: Offsets): boolean {
  return start >= outer.start && end <= outer.end;
}

/** The reader does not cache the tokens of a long line. This returns a copy of the line that does. */
export function withTokensKept(line: Line): Line {
  if (!line.isLong) return line;
  const marked = line.marked();
  return { ...line, marked: () => marked };
}

export function tokensIn(line: Line, span: Offsets): Tokens {
  return line.marked().content.filter((token) => liesIn(token, span));
}

/** A span, grown to include the markup that touches it. */
export function withMarkup(line: Line, { start, end }: Offsets): Offsets {
  const { content } = line.marked();
  const from = content.findLast((token) => token.end <= start && token.start < start)?.end ?? 0;
  const to = content.find((token) => token.start >= end && token.end > end)?.start;
  const opening = OPENING_MARKUP.exec(line.raw.slice(Math.max(from, start - 200), start))?.[0] ?? '';
  const closing = CLOSING_MARKUP.exec(line.raw.slice(end, to))?.[0] ?? '';
  return { start: start - opening.length, end: end + closing.length };
}

/**
 * Returns the text of a span with its markup, on one line. Emphasis that continues outside the span is closed or
 * dropped.
 */
export function typedText(line: Line, span: Offsets, loose: 'close' | 'drop' = 'drop'): string {
  const { start, end } = withMarkup(line, span);
  let text = line.raw.slice(start, end).replace(/\s+/g, ' ');
  for (const mark of ['**', '__', '*', '_', '`']) {
    const pieces = text.split(mark);
    const isCut = pieces.length % 2 === 0 && (pieces[0] === '' || pieces.at(-1) === '');
    // Leave the mark alone if it has no partner on the line, like a footnote's star.
    if (!isCut || line.raw.slice(line.raw.search(/[^\s*]|\*\S/)).split(mark).length % 2 === 0) continue;
    const inside = pieces[0] === '' ? text.slice(mark.length) : text.slice(0, -mark.length);
    text = loose === 'close' ? mark + inside + mark : inside;
  }
  return text.trim();
}

/** A span, grown until it has the whole of any link that it starts or ends in. It stays within `outer`. */
export function withWholeLinks(line: Line, span: Offsets, outer: Offsets): Offsets {
  const openIn = (text: string): number => text.split('[').length - text.split(']').length;
  let grown = span;
  for (const { end } of tokensIn(line, { start: span.end, end: outer.end }))
    if (openIn(typedText(line, grown)) > 0) grown = { start: grown.start, end };
  for (const { start } of tokensIn(line, { start: outer.start, end: span.start }).toReversed())
    if (openIn(typedText(line, grown)) < 0) grown = { start, end: grown.end };
  return grown;
}

/** Whether a text has half of a link, or of a pair of brackets. */
export function cutsBrackets(text: string): boolean {
  return text.split('[').length !== text.split(']').length || text.split('(').length !== text.split(')').length;
}

/** The text of some tokens without the separators at each end, or '' if they only join other things. */
export function pieceOf(line: Line, tokens: Tokens): string {
  const isSeparator = (token: Token): boolean => token.kind === 'mark' && SEPARATOR.test(token.text);
  // At the end of a note, as in `(a gift, sort of)`, a joining word joins nothing and must stay.
  const joinsMore = ({ end }: Token): boolean => !/^\s*(?:[)\],;.|]|$)/.test(line.raw.slice(end));
  const isJoining = (token: Token): boolean =>
    isSeparator(token) || (JOINING_WORDS.has(token.text) && joinsMore(token));
  if (tokens.every((token) => isSeparator(token) || JOINING_WORDS.has(token.key))) return '';
  // A minus sign and a bracket within the piece are part of it.
  const first = tokens.findIndex(
    (token, index) =>
      !isSeparator(token) ||
      /[([]/.test(token.text) ||
      (token.text.length === 1 && tokens[index + 1]?.kind === 'number' && !tokens[index + 1]?.gap),
  );
  const last = tokens.findLastIndex((token) => !isJoining(token) || /[)\]]/.test(token.text));
  return typedText(line, spanOf(tokens.slice(first, last + 1)));
}
