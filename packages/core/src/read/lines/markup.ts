// Finds the markup within one line: Markdown, wiki links, HTML tags and BBCode.
import type { Claim, Owner } from '../tokens/claims.js';
import { closeOfQuote, findAhead } from '../tokens/nest.js';
import { behind, isWord, type Span, type Token, type Tokens } from '../tokens/token.js';

/** A line's tokens, with the markup separated from the content. */
export interface Marked {
  /** Without spaces, and with bold marked. */
  content: Tokens;
  struck: Tokens[];
  /** The tokens that are markup or comments. A function, since only the ledger needs them. */
  claims(): Claim[];
}

/** Tokens by index, the last included. */
type Run = readonly [first: number, last: number];

interface Markup {
  hides: readonly Run[];
  owner?: Owner;
  bold?: Run;
  struck?: Run;
}

type MarkupRule = (tokens: Tokens, at: number) => Markup | undefined;

const keyAt = (tokens: Tokens, at: number): string => tokens[at]?.key.toLowerCase() ?? '';
const ahead = (tokens: Tokens, from: number, key: RegExp, most?: number): number | undefined =>
  findAhead(tokens, from, (token) => key.test(token.key), most);

const comment: MarkupRule = (tokens, at) => {
  const key = keyAt(tokens, at);
  const isAfterText =
    behind(tokens, at)?.kind === 'space' && (isWord(behind(tokens, at, 2)) || /^[)\]]+$/.test(keyAt(tokens, at - 2)));
  const isYaml =
    key === '#' && isAfterText && tokens[at + 1]?.kind === 'space' && /^[a-z]/.test(tokens[at + 2]?.text ?? '');
  const end =
    key.startsWith('//') || isYaml ? tokens.length - 1 : key === '%%' ? ahead(tokens, at + 1, /^%%$/) : undefined;
  if (end !== undefined) return { hides: [[at, end]], owner: 'comment' };
  // Obsidian's `#tag` and `^block` are comments.
  if (
    (key !== '#' && key !== '^') ||
    behind(tokens, at)?.kind !== 'space' ||
    !(key === '^' ? /^[a-z\d]/i : /^[a-z]/).test(tokens[at + 1]?.text ?? '')
  )
    return undefined;
  return {
    hides: [
      [
        at,
        (findAhead(tokens, at, ({ kind, key: mark }) => kind === 'space' || mark === ',' || mark === ';') ??
          tokens.length) - 1,
      ],
    ],
    owner: 'comment',
  };
};

const strike: MarkupRule = (tokens, at) => {
  const end = /^(?:~~|<(?:s|del|strike)>|\[s\])$/.test(keyAt(tokens, at))
    ? ahead(tokens, at + 1, /^(?:~~|<\/(?:s|del|strike)>|\[\/s\])$/i, 600)
    : undefined;
  return end === undefined ? undefined : { hides: [[at, end]], struck: [at + 1, end - 1] };
};

const bold: MarkupRule = (tokens, at) => {
  if (!/^(?:\*{2,}|_{2,}|<(?:b|strong)>|\[b\])$/.test(keyAt(tokens, at))) return undefined;
  const end = ahead(tokens, at + 1, /^(?:\*{2,}|_{2,}|<\/(?:b|strong)>|\[\/b\])$/i);
  return {
    hides: [
      [at, at],
      [end ?? at, end ?? at],
    ],
    bold: end === undefined ? undefined : [at, end],
  };
};

/** Keeps only the shown text of `[[Page|shown]]` or `[[Folder/Page]]`. */
const wikiLink: MarkupRule = (tokens, at) => {
  const open = keyAt(tokens, at) === '!' ? at + 1 : at;
  const end = keyAt(tokens, open) === '[[' ? ahead(tokens, open + 1, /^(?:\]\]|\[\[)$/) : undefined;
  if (end === undefined || keyAt(tokens, end) !== ']]') return undefined;
  const inside = tokens.slice(open, end);
  if (inside.some(({ key }) => /^(?:png|jpe?g|webp|gif)$/.test(key))) return { hides: [[at, end]] };
  const shown = inside.findLastIndex(({ key }) => key === '|' || key === '/' || key === '#');
  return {
    hides: [
      [at, open + Math.max(shown, 0)],
      [end, /^e?s$/.test(tokens[end + 1]?.text ?? '') ? end + 1 : end],
    ],
  };
};

/** Keeps the text of `[shown](address)`, and hides all of `![picture](address)`. */
const link: MarkupRule = (tokens, at) => {
  const open = keyAt(tokens, at) === '!' ? at + 1 : at;
  const close = keyAt(tokens, open) === '[' ? ahead(tokens, open + 1, /^[[\]]$/) : undefined;
  if (close === undefined || keyAt(tokens, close) !== ']' || keyAt(tokens, close + 1) !== '(') return undefined;
  let depth = 0;
  const end = findAhead(tokens, close + 1, ({ key }) => (key === '(' ? ++depth : key === ')' ? --depth : depth) === 0);
  const target = tokens
    .slice(close + 2, end)
    .map(({ text }) => text)
    .join('');
  if (end === undefined || !/^[^\s]*[/#.][^\s\d]|^<|\.md$|^#?$/.test(target)) return undefined;
  return {
    hides:
      open > at
        ? [[at, end]]
        : [
            [at, at],
            [close, end],
          ],
  };
};

/** Italics, code marks, escapes and tags that only style. */
const decoration: MarkupRule = (tokens, at) => {
  const key = keyAt(tokens, at);
  const [before, next] = [behind(tokens, at), tokens[at + 1]];
  const around = [
    before?.kind === 'space' ? behind(tokens, at, 2) : before,
    next?.kind === 'space' ? tokens[at + 2] : next,
  ];
  // In `Torch*3` and `3 * Torch` the star multiplies, and is not italics.
  const isTimes =
    around.every((token) => token && token.kind !== 'mark') &&
    around.some((token) => token?.kind === 'number') &&
    (before?.kind === 'space') === (next?.kind === 'space');
  const isHidden =
    (key === '*' && !isTimes) ||
    (key === '\\' && (next?.kind ?? 'mark') === 'mark') ||
    /^(?:`|~~+|\ufe0f|<\/?[a-z]+>|\[\/?[a-z*]+\])$/.test(key);
  return isHidden || (key === '_' && !(isWord(before) && isWord(next))) ? { hides: [[at, at]] } : undefined;
};

/** Hides a footnote mark, `[^1]`, and the whole of a line that starts with `[^1]:`. */
const footnote: MarkupRule = (tokens, at) => {
  const close = keyAt(tokens, at) === '[' && keyAt(tokens, at + 1) === '^' ? ahead(tokens, at, /^\]$/, 8) : undefined;
  return close === undefined ? undefined : { hides: [[at, at === 0 ? tokens.length - 1 : close]], owner: 'comment' };
};

const RULES: readonly MarkupRule[] = [comment, strike, bold, wikiLink, footnote, link, decoration];

/** `prefix` is how far the line's indent and bullet reach, and `comments` are those that HTML marks. */
export function readMarkup(tokens: Tokens, prefix: number, comments: readonly Span[]): Marked {
  const owners = new Array<Owner | undefined>(tokens.length).fill(undefined);
  const content: Token[] = [];
  const struck: Tokens[] = [];
  let [boldUntil, quoteUntil, gap, nextComment] = [-1, -1, 0, 0];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    while ((comments[nextComment]?.end ?? Number.POSITIVE_INFINITY) <= token.start) nextComment++;
    if (token.start >= (comments[nextComment]?.start ?? Number.POSITIVE_INFINITY)) owners[at] = 'comment';
    else if (token.end <= prefix) owners[at] = 'markup';
    if (token.key === '"' && at > quoteUntil) quoteUntil = closeOfQuote(tokens, at) ?? -1;

    // What is in quotes is never a comment.
    const markup =
      token.kind === 'mark' && !owners[at] ? firstOf(at < quoteUntil ? RULES.slice(1) : RULES, tokens, at) : undefined;
    for (const [first, last] of markup?.hides ?? [])
      for (let index = first; index <= last; index++) owners[index] = markup?.owner ?? 'markup';
    if (markup?.bold) boldUntil = markup.bold[1];
    if (markup?.struck) struck.push(tokens.slice(markup.struck[0], markup.struck[1] + 1));

    if (token.kind === 'space') gap = Math.max(gap, owners[at] ? 1 : (tokens[at + 1]?.gap ?? 0));
    else if (!owners[at]) {
      const isBold = at < boldUntil;
      const italic =
        !isBold &&
        content.at(-1)?.bold === true &&
        gap > 0 &&
        owners[at - 1] === 'markup' &&
        /^[*_]$/.test(keyAt(tokens, at - 1));
      if (token.key === '[[' || token.key === ']]') content.push(...halves({ ...token, gap }));
      else content.push(isBold || token.gap !== gap ? { ...token, gap, bold: isBold, italic } : token);
      gap = 0;
    }
  }
  const owned = (owner: Owner): Claim => ({ owner, tokens: tokens.filter((_, at) => owners[at] === owner) });
  return {
    content,
    struck: struck.map((run) => readMarkup(run, 0, []).content),
    claims: () => [owned('markup'), owned('comment')],
  };
}

function firstOf(rules: readonly MarkupRule[], tokens: Tokens, at: number): Markup | undefined {
  for (const rule of rules) {
    const markup = rule(tokens, at);
    if (markup) return markup;
  }
  return undefined;
}

/** A doubled bracket that is no link is two brackets. */
function halves(token: Token): Token[] {
  const text = token.text.charAt(0);
  return [
    { ...token, text, key: text, end: token.start + 1 },
    { ...token, text, key: text, start: token.start + 1, gap: 0 },
  ];
}
