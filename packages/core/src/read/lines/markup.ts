// Finds the markup within one line: Markdown, wiki links, HTML tags and BBCode.
import { firstAnswer, flatMap } from '../../basics/lists.js';
import type { Claim, Owner } from '../tokens/claims.js';
import { closeOfQuote, findAhead } from '../tokens/nest.js';
import { behind, isWord, type Offsets, type Token, type Tokens } from '../tokens/token.js';

/** A line's tokens, with the markup separated from the content. */
export interface Marked {
  /** The tokens that are not markup or spaces, with `bold` set on those in bold type. */
  content: Tokens;
  struck: Tokens[];
  /** Returns the tokens that are markup or comments. It is a function because only the ledger needs them. */
  claims(): Claim[];
}

/** A range of token indexes, including the last. */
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

/** Hides comments: `// …`, `%% … %%`, and YAML's `# …` after some text. */
const comment: MarkupRule = (tokens, at) => {
  const key = keyAt(tokens, at);
  const isAfterText =
    behind(tokens, at)?.kind === 'space' && (isWord(behind(tokens, at, 2)) || /^[)\]]+$/.test(keyAt(tokens, at - 2)));
  const isYaml =
    key === '#' && isAfterText && tokens[at + 1]?.kind === 'space' && /^[a-z]/.test(tokens[at + 2]?.text ?? '');
  if (key.startsWith('//') || isYaml) return { hides: [[at, tokens.length - 1]], owner: 'comment' };
  const end = key === '%%' ? ahead(tokens, at + 1, /^%%$/) : undefined;
  return end === undefined ? undefined : { hides: [[at, end]], owner: 'comment' };
};

/** Obsidian's `#tag` and `^block` count as comments. */
const noteTag: MarkupRule = (tokens, at) => {
  const isTag = /^(?:#[a-z]|\^[a-zA-Z\d])/.test(keyAt(tokens, at) + (tokens[at + 1]?.text ?? ''));
  if (!isTag || behind(tokens, at)?.kind !== 'space') return undefined;
  const end = findAhead(tokens, at, ({ kind, key }) => kind === 'space' || key === ',' || key === ';') ?? tokens.length;
  return { hides: [[at, end - 1]], owner: 'comment' };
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

/** Hides italics, code marks, escapes and styling tags. */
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

/** Text in quotes is never a comment. */
const RULES_IN_QUOTES: readonly MarkupRule[] = [strike, bold, wikiLink, footnote, link, decoration];
const RULES: readonly MarkupRule[] = [comment, noteTag, ...RULES_IN_QUOTES];

/** `prefix` is the length of the line's indent and bullet. `comments` are the parts of it that are in HTML comments. */
export function readMarkup(tokens: Tokens, prefix: number, comments: readonly Offsets[]): Marked {
  const owners = fixedOwners(tokens, prefix, comments);
  const found = markupIn(tokens, owners);
  const owned = (owner: Owner): Claim => ({ owner, tokens: tokens.filter((_, at) => owners[at] === owner) });
  return {
    content: contentOf(
      tokens,
      owners,
      flatMap(found, (markup) => (markup.bold ? [markup.bold] : [])),
    ),
    struck: flatMap(found, ({ struck }) =>
      struck ? [readMarkup(tokens.slice(struck[0], struck[1] + 1), 0, []).content] : [],
    ),
    claims: () => [owned('markup'), owned('comment')],
  };
}

/** For each token, what kind of markup it is, or undefined if it is content. */
type Owners = Array<Owner | undefined>;

function fixedOwners(tokens: Tokens, prefix: number, comments: readonly Offsets[]): Owners {
  let next = 0;
  return tokens.map(({ start, end }) => {
    while ((comments[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    if (start >= (comments[next]?.start ?? Number.POSITIVE_INFINITY)) return 'comment';
    return end <= prefix ? 'markup' : undefined;
  });
}

/** Tries the rules at each mark, and records what they hide in `owners`. */
function markupIn(tokens: Tokens, owners: Owners): Markup[] {
  const found: Markup[] = [];
  let quoteUntil = -1;
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at]?.key === '"' && at > quoteUntil) quoteUntil = closeOfQuote(tokens, at) ?? -1;
    if (tokens[at]?.kind !== 'mark' || owners[at]) continue;
    const markup = firstAnswer(at < quoteUntil ? RULES_IN_QUOTES : RULES, tokens, at);
    if (!markup) continue;
    for (const [first, last] of markup.hides) owners.fill(markup.owner ?? 'markup', first, last + 1);
    found.push(markup);
  }
  return found;
}

/** The tokens that are not markup or spaces, each with the gap before it and whether it is bold. */
function contentOf(tokens: Tokens, owners: Owners, bold: readonly Run[]): Token[] {
  const content: Token[] = [];
  let [gap, run] = [0, 0];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.kind === 'space') gap = Math.max(gap, owners[at] ? 1 : (tokens[at + 1]?.gap ?? 0));
    if (token.kind === 'space' || owners[at]) continue;
    while ((bold[run]?.[1] ?? at) < at) run++;
    const isBold = (bold[run]?.[0] ?? at) < at;
    const followsBold = !isBold && gap > 0 && content.at(-1)?.bold === true;
    const italic = followsBold && owners[at - 1] === 'markup' && /^[*_]$/.test(keyAt(tokens, at - 1));
    content.push(...halves(isBold || token.gap !== gap ? { ...token, gap, bold: isBold, italic } : token));
    gap = 0;
  }
  return content;
}

/** Splits a `[[` or `]]` that is not part of a link into two bracket tokens. */
function halves(token: Token): Token[] {
  if (token.key !== '[[' && token.key !== ']]') return [token];
  const text = token.text.charAt(0);
  return [
    { ...token, text, key: text, end: token.start + 1 },
    { ...token, text, key: text, start: token.start + 1, gap: 0 },
  ];
}
