import { LETTERS } from '../../basics/text.js';
import { keyOfWord } from '../../catalogue/words.js';
import { ABBREVIATED } from './abbreviated.js';
import { withoutEntities } from './entities.js';
import { type Token, type TokenKind, tokenOf } from './token.js';

/**
 * Typographic characters from word processors and phones, with their plain forms. Each is replaced by one character, so
 * that offsets do not change.
 */
const PLAIN: ReadonlyArray<readonly [RegExp, string]> = [
  [/[\u00ad\u200b\u2060\u202a-\u202e\ufeff]|[^\t -~\u00a0-\uffff]/g, '\u200b'],
  [/[^\S\t\u200b]/g, ' '],
  [/[‘’′´]/g, "'"],
  [/[“”„″]/g, '"'],
  [/[‐‑−]/g, '-'],
  [/、/g, ','],
];
const HTML_TAGS =
  'a|[biusp]|strong|em|del|strike|br|li|[uo]l|span|div|font|small|big|mark|abbr|code|cite|ins|su[bp]|img|center|h[1-6r]|d[ltd]';
/** An HTML tag, with any attributes, or a BBCode tag. */
const TAG = String.raw`<\/?(?:${HTML_TAGS})(?: [\w-]+=[^<>]{0,400})? ?\/?>|\[\/?(?:[bius]|list|\*)\]`;
/** A comma is part of a number before three digits, or where it must be a decimal one: `1,200`, `1,5 kg`. */
const DIGITS = String.raw`\d+(?:\.\d+|[,']\d{3}(?!\d)|,\d\d?(?= ?(?:kg|lb|kilo|pound|lit|[lm]\b)))*`;
const KINDS: ReadonlyArray<readonly [TokenKind, firstCharacter: RegExp, pattern: string]> = [
  ['space', /[ \u200b]/, '[ \u200b]+'],
  ['address', /[hw]/i, String.raw`(?:https?:\/\/|www\.)[^\s()\]]+`],
  ['dice', /[\dd]/i, String.raw`(?:\d+|(?<![a-z]))d(?:\d+|%)(?=x ?\d|[csegp]p\b|k\b|[^a-z\d]|$)`],
  // The x of `Torchx3` is a token of its own. Both cases are spelt out, since ignoring case in every script is slow to compile.
  [
    'word',
    /[^ -/]/,
    String.raw`\d+(?:st|nd|rd|th|ST|ND|RD|TH)\b|(?<=\d)[xX](?!bow)|[gscepGSCEP]\.[pP]\b\.?|[wW]\/(?!\d+(?![\d ]* [A-Za-z]{3}))|[nN]\/[aA]\b|[☐☑☒○●◯□■](?: ?[☐☑☒○●◯□■])+|[A-Za-z]{2,30}[^\W\d_aoyAOY](?=[xX]\d)|[${LETTERS}]+(?:['\u200b]\u200b*[${LETTERS}]+)*`,
  ],
  ['number', /[\d.¼-⅔]/, String.raw`${DIGITS}|(?<![\w.)])\.\d+|[½¼¾⅓⅔]`],
  ['mark', /[^\d ,()]/, String.raw`<!--|-->|${TAG}|\[\[|\]\]|::|[*]+|_+|~+|-+|=+|#+|\.+|\/+|%+|[\ud800-\udbff].`],
];
const PATTERNS = KINDS.map(([kind, opens, pattern]) => ({
  kind,
  opens,
  pattern: new RegExp(pattern, kind === 'word' ? 'y' : 'iy'),
}));

/** The patterns that are worth trying, by the code of a token's first character. */
const patternsByCode = new Map<number, typeof PATTERNS>();
/**
 * After this many characters with no separator, text becomes one `prose` token. It cannot be a list, and reading it
 * word by word would be slow.
 */
const LONGEST_STRETCH = 500;
const PAUSE = /[,;|\t]|\.(?= )/g;

export function plainOf(typed: string): string {
  const text = withoutEntities(typed);
  if (!/[^\t -~]/.test(text)) return text;
  const narrow = text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  return PLAIN.reduce((plain, [pattern, character]) => plain.replace(pattern, character), narrow);
}

/** Cuts a line into tokens. Their spans follow each other with nothing between, so no character is lost. */
export function tokenise(line: string): Token[] {
  const plain = plainOf(line);
  const isAscii = !/[^\t -~]/.test(plain);
  const tokens: Token[] = [];
  let start = 0;
  let pausedAt = 0;
  let gap = 0;
  while (start < plain.length) {
    let { kind, end } = start - pausedAt > LONGEST_STRETCH ? proseAt(plain, start) : tokenAt(plain, start);
    while (plain[end] === '\u200b') end++;
    const typed = plain.slice(start, end);
    const text = isAscii ? typed : typed.replaceAll('\u200b', '').normalize('NFC');
    const key = kind === 'space' || kind === 'number' || kind === 'prose' ? text : tokenKey(text, kind);
    tokens.push(tokenOf(kind, text, key, start, end, gap));
    gap = kind === 'space' ? text.length : 0;
    if (kind === 'prose' || (kind === 'mark' && ',;|\t.'.includes(text))) pausedAt = end;
    start = end;
  }
  return tokens;
}

/**
 * A cache of keys. Only short texts are kept, since a longer one is a slice that would keep its whole line in memory.
 */
const keys = new Map<string, string>();
const MOST_KEYS = 5000;
const LONGEST_KEPT = 12;

function tokenKey(text: string, kind: TokenKind): string {
  let key = keys.get(text);
  if (key !== undefined) return key;
  // The key of an HTML tag leaves out its attributes and digits, so `<a href=…>` is `<a>`.
  if (text.startsWith('<')) return ABBREVIATED.get(text.toLowerCase()) ?? text.replace(/^(<\/?[a-z]+).*>$/i, '$1>');
  key = ABBREVIATED.get(text.toLowerCase()) ?? ((kind === 'word' && keyOfWord(text)) || text);
  if (keys.size >= MOST_KEYS) keys.clear();
  if (text.length <= LONGEST_KEPT && (kind === 'word' || kind === 'mark')) keys.set(text, key);
  return key;
}

interface Cut {
  kind: TokenKind;
  end: number;
}

function tokenAt(plain: string, start: number): Cut {
  const code = plain.charCodeAt(start);
  let patterns = patternsByCode.get(code);
  if (!patterns) {
    patterns = PATTERNS.filter(({ opens }) => opens.test(plain.charAt(start)));
    patternsByCode.set(code, patterns);
  }
  for (const { kind, pattern } of patterns) {
    pattern.lastIndex = start;
    if (pattern.test(plain)) return { kind, end: pattern.lastIndex };
  }
  return { kind: 'mark', end: start + 1 };
}

function proseAt(plain: string, start: number): Cut {
  PAUSE.lastIndex = start;
  const end = PAUSE.exec(plain)?.index ?? plain.length;
  return end > start ? { kind: 'prose', end } : tokenAt(plain, start);
}
