import { firstFew, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';

/** Normalises a block's name for comparing, ignoring letter case and list, link or emphasis marks. */
export function nameKey(name: string): string {
  return plain(name).toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ') || name;
}

function plain(name: string): string {
  return name
    .replace(/[[\]"“”*]/g, '')
    .replace(/^\s*'(.*)'\s*$/, '$1')
    .trim()
    .replace(/\.$/, '');
}

/** The text between the brackets, if the whole name is one link. */
export function linkIn(name: string): string | undefined {
  return /^[\s["']{0,9}\[\[([^[\]]+)\]\][\s\]"'.]*$/.exec(name)?.[1];
}

/** The names in `Ada, Bram and Dot`. It does not split at a comma or an `and` inside a known name or a link. */
export function splitNames(text: string, isKnown: (name: string) => boolean): string[] {
  const split = (whole: string, separator: RegExp): string[] => (isKnown(whole) ? [whole] : whole.split(separator));
  return split(text, /[,;](?![^[\]]{0,200}\]\])|(?<=\]\]) *(?=\[\[)/)
    .flatMap((part) => split(part, /(?:^| )(?:and|&|\+) (?![^[\]]{0,200}\]\])/i))
    .map((name) => (linkIn(name) ? `[[${linkIn(name)}]]` : plain(name)))
    .filter(Boolean);
}

export function isEveryone(text: string): boolean {
  return nameKey(text) === 'all';
}

/** The known name that `name` is probably a typo for. */
export function meantName(name: string, known: readonly string[]): string | undefined {
  const key = nearest(nameKey(name), known.map(nameKey));
  return known.find((each) => nameKey(each) === key);
}

/** What to do about a name that no block has. `block` says which block should have it, such as `the rider's block`. */
export function adviceOnName(name: string, known: readonly string[], block: string, hasOtherFiles: boolean): string {
  const meant = meantName(name, known);
  if (meant) return `Did you mean ${quote(meant)}?`;
  const others = known.length > 0 ? `, or use one of ${firstFew(known.slice(0, 100).map(quote), 5)}` : '';
  const elsewhere = hasOtherFiles ? ' If it is in another file, run the command on the whole folder.' : '';
  return `Give ${block} that “name”${others}.${elsewhere}`;
}
