/*
 * The stored format of a block that was rewritten in place. Brews hold it for years, so every version
 * that was ever written must stay readable.
 *
 *     <!-- encumbrance v1 frame=wide: edit the list below, then run encumbrance again
 *     (the original fence, escaped by `hide`)
 *     -->
 *
 *     (the table)
 *
 *     <!-- /encumbrance v1 sum=1x2y3z pad=before,after -->
 *
 * `to=markdown` on the opening marker says that the table is portable Markdown, and not a brew's.
 * `pad=fence` on the closing one says that a space was put before the fence's last line.
 */
export const FORMAT_VERSION = 1;

/**
 * On the Homebrewery a following `{wide}` attaches to the nearest tag before it. This empty div stops it from breaking
 * our comment.
 */
const BUFFER = '<div></div>';

export interface Marker {
  version: number;
  attributes: ReadonlyMap<string, string>;
}

const HINT = ': edit the list below, then run encumbrance again';
/** A marker must match exactly, since it is rewritten each time and any other text on its line would be lost. */
const VERSION_AND_ATTRIBUTES = String.raw`v(\d+)((?: \w{1,40}=[\w,]{1,200}){0,20})`;
const OPENING = new RegExp(String.raw`^<!-- encumbrance ${VERSION_AND_ATTRIBUTES}(?:${HINT})?\s*$`);
const CLOSING = new RegExp(String.raw`^(?:${BUFFER})?<!-- /encumbrance ${VERSION_AND_ATTRIBUTES} -->\s*$`);

function read(pattern: RegExp, text: string): Marker | undefined {
  const [, version, attributes = ''] = pattern.exec(text) ?? [];
  if (version === undefined) return undefined;
  const values = new Map<string, string>();
  for (const [, typed = '', value = ''] of attributes.matchAll(/ (\w+)=(\S+)/g)) {
    const key = typed.toLowerCase();
    values.set(key, values.has(key) ? `${values.get(key)},${value}` : value);
  }
  return { version: Number(version), attributes: values };
}

function write(attributes: Record<string, string | undefined>): string {
  let text = `v${FORMAT_VERSION}`;
  for (const key of Object.keys(attributes)) if (attributes[key]) text += ` ${key}=${attributes[key]}`;
  return text;
}

export function readOpening(text: string): Marker | undefined {
  return read(OPENING, text);
}

export function readClosing(text: string): Marker | undefined {
  return read(CLOSING, text);
}

/** The version in an opening marker, even a damaged one. A comment that closes on the same line is not a marker. */
export function openingVersion(text: string): number | undefined {
  const version = /^<!-- encumbrance v(\d+)\b/.exec(text)?.[1];
  return version === undefined || text.includes('-->') ? undefined : Number(version);
}

/** Whether a line was meant as a closing marker, however damaged. */
export function looksLikeClosing(text: string): boolean {
  return /^(?:<div><\/div>)?<!-- ?\/encumbrance/.test(text);
}

export function opening(attributes: Record<string, string | undefined>): string {
  return `<!-- encumbrance ${write(attributes)}${HINT}`;
}

export function closing(attributes: Record<string, string | undefined>, buffered: boolean): string {
  return `${buffered ? BUFFER : ''}<!-- /encumbrance ${write(attributes)} -->`;
}

/**
 * Matches text that would end the comment or an element around it, break the page, or open or close a `{{ }}` block.
 */
const BREAKS_OUT = />(?<=--!?>)|!(?<=<!)(?=--)|<(?=\/)|\\(?=page|column)|\{(?=\{)|\}(?=\})/;
/** The V3 renderer looks for variables even in a fence, if the fence is nested or follows a stray backtick. */
const VARIABLE = /\](?=[:(])|\[(?<=[$!]\[)/;
/** The Homebrewery's editor counts these tags even in a comment, and shows no pages while they are unbalanced. */
const COUNTED_TAG = /<(?=(?:div|span|a)\b)/;
/** A line of `======` could be taken for a heading's underline, or for the mark of a merge conflict. */
const UNDERLINE = /=(?<=^[ \t>]*=)(?==*[ \t]*$)/;
const ESCAPE = /&(?=#\d+;)/;
const HIDDEN = new RegExp(
  [BREAKS_OUT, VARIABLE, COUNTED_TAG, UNDERLINE, ESCAPE].map(({ source }) => source).join('|'),
  'gm',
);

/** Outside a brew, escape only what would end the comment or start a template. MkDocs also ends a comment at `-- >`. */
const HIDDEN_IF_PORTABLE = />(?<=--!?[ \t]*>)|!(?<=<!)(?=--)|<(?=\/)|\{(?=[{%#])|&(?=#\d+;)/g;

/** Makes a fence safe inside a comment. `reveal` undoes it. */
export function hide(fence: string, isPortable = false): string {
  return fence.replace(isPortable ? HIDDEN_IF_PORTABLE : HIDDEN, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * MkDocs looks for fences even in a comment, but ignores an opening line that has settings. It would then take the
 * closing line for an opening one, and show the table as code. Indenting that line prevents this.
 */
export function padClosing(fence: string): string {
  return fence.replace(/(?<=[\r\n])(?=[`~]+\s*$)/, ' ');
}

export function unpadClosing(fence: string): string {
  return fence.replace(/(?<=[\r\n]) (?=[`~]+\s*$)/, '');
}

export const ENTITY = /&#(33|38|60|61|62|91|92|93|123|125);/g;

export function reveal(fence: string): string {
  return fence.replace(ENTITY, (_, code: string) => String.fromCharCode(Number(code)));
}

/**
 * Hashes a table's words, to detect text that an author has typed between the markers. Numbers, spacing and punctuation
 * are ignored, so a formatter or a corrected number does not change the hash. A line with no words, such as a sum or a
 * horizontal rule, adds a fixed value.
 */
export function fingerprint(text: string): string {
  let hash = 0;
  let hasLetter = false;
  let hasSign = false;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 10;
    if (isLetter(code)) {
      hash = (Math.imul(hash, 31) + code) | 0;
      hasLetter = true;
    } else if (code === 10 || code === 13) {
      if (hasSign && !hasLetter) hash = (Math.imul(hash, 31) + 1) | 0;
      hasLetter = false;
      hasSign = false;
    } else if (code > 32 && code !== 62) hasSign = true;
  }
  return (hash >>> 0).toString(36);
}

/** A quick approximation: A to Z in either case, and everything above Latin-1's symbols except punctuation and signs. */
function isLetter(code: number): boolean {
  return code < 0xc0 ? (code | 32) >= 97 && (code | 32) <= 122 : code !== 0xd7 && (code < 0x2000 || code > 0x22ff);
}
