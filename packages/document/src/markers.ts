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
 */
export const FORMAT_VERSION = 1;

/** On the Homebrewery a following `{wide}` attaches to the first tag before it, and would wreck a comment. */
const BUFFER = '<div></div>';

export interface Marker {
  version: number;
  attributes: ReadonlyMap<string, string>;
}

function read(pattern: RegExp, text: string): Marker | undefined {
  const [, version, attributes = ''] = pattern.exec(text.slice(0, 300)) ?? [];
  if (version === undefined) return undefined;
  const pairs = [...attributes.matchAll(/(\w+)=(\S+)/g)].map(([, key = '', value = '']) => [key, value] as const);
  return { version: Number(version), attributes: new Map(pairs) };
}

function write(attributes: Record<string, string | undefined>): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => (value ? [` ${key}=${value}`] : []));
  return `v${FORMAT_VERSION}${pairs.join('')}`;
}

export function readOpening(text: string): Marker | undefined {
  return read(/^<!-- encumbrance v(\d+)\b([^:]*)/, text);
}

export function readClosing(text: string): Marker | undefined {
  return read(/^(?:<div><\/div>)?<!-- \/encumbrance v(\d+)\b(.*)-->\s*$/, text);
}

/** Whether a line was meant as a closing marker, however damaged. */
export function looksLikeClosing(text: string): boolean {
  return /^(?:<div><\/div>)?<!-- ?\/encumbrance/.test(text);
}

export function opening(attributes: Record<string, string | undefined>): string {
  return `<!-- encumbrance ${write(attributes)}: edit the list below, then run encumbrance again`;
}

export function closing(attributes: Record<string, string | undefined>, buffered: boolean): string {
  return `${buffered ? BUFFER : ''}<!-- /encumbrance ${write(attributes)} -->`;
}

/** What would end the comment, break the page, or open or close a mustache, and the escapes themselves. */
const BREAKS_OUT = />(?<=--!?>)|\\(?=page|column)|\{(?=\{)|\}(?=\})|!(?<=<!)(?=--)|&(?=#\d+;)/g;
/** V3 looks for variables in a fence that is quoted or deeply indented. */
const VARIABLE = /\](?=[:(])|(?<=[$!])\[/g;

/** Makes a fence safe inside a comment. `reveal` undoes it. */
export function hide(fence: string, isNested: boolean): string {
  const entity = (character: string): string => `&#${character.charCodeAt(0)};`;
  const hidden = fence.replace(BREAKS_OUT, entity);
  return isNested ? hidden.replace(VARIABLE, entity) : hidden;
}

export function reveal(fence: string): string {
  return fence.replace(/&#(33|38|62|91|92|93|123|125);/g, (_, code: string) => String.fromCharCode(Number(code)));
}

/**
 * A fingerprint of a table's words, by which text that an author typed between the markers is noticed. It
 * leaves out figures, spacing and punctuation, so a formatter or a corrected number does not disturb it.
 */
export function fingerprint(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    // Letters, roughly: A to Z in either case, and all above Latin-1's symbols but for general punctuation and signs.
    const isLetter =
      code < 0xc0 ? (code | 32) >= 97 && (code | 32) <= 122 : code !== 0xd7 && (code < 0x2000 || code > 0x22ff);
    if (isLetter) hash = (Math.imul(hash, 31) + code) | 0;
  }
  return (hash >>> 0).toString(36);
}
