// Finds a line's indent, bullet and tokens, which do not depend on its position.
import type { Offsets } from '../tokens/token.js';
import { plainOf, tokenise } from '../tokens/tokenise.js';
import type { Shape } from './line.js';
import { type Marked, readMarkup } from './markup.js';

/**
 * Whether this block uses `1:`, or `-` with no space after it, as a bullet. Otherwise they are a quantity and a minus
 * sign.
 */
export interface BulletStyle {
  numbers: boolean;
  dashes: boolean;
}

const LONG = 400;
/** How many characters of a long line are read to decide what kind of line it is. */
const LEAD = 100;
const MARGIN = /^(?:[ \u200b]{0,3}> ?)*([\s\u200b]*)/;
const HEADING = /^(#{1,6})(?![#+\d]|\s*[|\t])\s*/;
const BULLET =
  /^(?:[-*+–—](?:\s+|$)|-- +|[•·‣◦▪●○■□➤►→]\s*|[-+](?=[A-Za-z[*])|\*(?=[A-Za-z][^*]*$)|\d{1,4}[.)](?:\s+|$|(?=[A-Z][a-z]))|[a-z]\)\s+|[Ss]lots? [\d–-]+[:.](?: |$))/;
const NUMBERING = /^\s*\(?(\d+)(?:[.)]| ?[:-])(?: |$)/;
const CHECKBOX = /^(?:\[[ xX✓]?\](?!\()|[☐☑☒✓✔])\s*/;
const RULE = /^[-=_*][-=_* ]{2,}$/;
/** A line that only lays out a page: `<div>`, `{{note`, `\column`, `[!info]`. */
const FURNITURE =
  /^(?:(?:<\/?(?:div|details|table|tbody|tr|br|hr|center)\b[^<>]*> ?)+|\{\{[\w,:-]*|\}\}|\\\w+|:+|#\+.*|--- [a-z-]*column\b.*|<?https?:\S+)$|^\[![\w-]+\][+-]?/;

export function bulletStyleIn(text: string, raws: readonly string[]): BulletStyle {
  return {
    numbers: /^\W*\d+(?:\)| ?[:-]) /m.test(text) && countsUp(raws.map((raw) => NUMBERING.exec(raw)?.[1])),
    dashes:
      /^\s{0,99}-\d/m.test(text) &&
      (/^\s{0,99}-[A-Za-z]/m.test(text) || raws.filter((raw) => /^\s*-\d/.test(raw)).length * 2 > raws.length),
  };
}

/** Whether the numbers in these cells go 1, 2, 3 and so on, which makes them line numbers. */
function countsUp(cells: ReadonlyArray<string | undefined>): boolean {
  const numbers = cells.filter((cell) => cell !== undefined);
  return numbers.length > 2 && numbers.every((number, index) => Number(number) === index + 1);
}

export function shapeOf(raw: string, comments: readonly Offsets[], bulletStyle: BulletStyle): Shape {
  const [margin = '', spaces = ''] = MARGIN.exec(plainOf(raw.slice(0, 2 * LONG))) ?? [];
  const text = plainOf(raw.slice(margin.length, margin.length + LONG)).trimEnd();
  const isRule = RULE.test(text);
  const heading = HEADING.exec(text);
  const ambiguous =
    (bulletStyle.numbers ? NUMBERING.exec(text) : null) ?? (bulletStyle.dashes ? /^-/.exec(text) : null);
  const bullet = heading || isRule ? '' : ((BULLET.exec(text) ?? ambiguous)?.[0] ?? '');
  const box = CHECKBOX.exec(text.slice(bullet.length))?.[0] ?? '';
  const dressing = isRule ? raw : (FURNITURE.exec(text)?.[0] ?? heading?.[0] ?? bullet + box);
  const prefix = margin.length + dressing.length;
  const read = (part: string): Marked => readMarkup(tokenise(part), prefix, comments);
  const isLong = raw.length > LONG;
  const { content, struck } = read(isLong ? raw.slice(0, margin.length + LEAD) : raw);
  // Shapes are cached, so to save memory the markup is worked out again on demand.
  const kept: Marked | undefined = isLong ? undefined : { content, struck, claims: () => read(raw).claims() };
  return {
    readings: [],
    // A nested block quote counts as indented, and so does a `--` bullet.
    indent:
      spaces.replaceAll('\u200b', '').replaceAll('\t', '    ').length +
      2 * (Math.max(0, margin.split('>').length - 2) + Number(bullet.startsWith('--'))),
    bulleted: bullet + box !== '',
    // A callout's title is a heading for its contents.
    heading: text.startsWith('[!') ? 6 : heading?.[1]?.length,
    rule: isRule ? '=-'.indexOf(text.charAt(0)) + 1 : undefined,
    lead: isLong ? content.slice(0, 40) : content,
    isLong,
    isEmpty: content.length === 0 && !isLong && struck.length === 0,
    opensWithNumber: content[0]?.kind === 'number',
    marked: () => kept ?? read(raw),
  };
}
