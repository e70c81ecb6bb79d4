import type { Range } from './messages.js';

/** The keys and list indexes that lead to a value in the front matter. */
export type PropertyPath = ReadonlyArray<string | number>;

/** Where a property is in its document, excluding its quotes. An entry of a list has no key. */
export interface PropertyPlace {
  key?: Range;
  value: Range;
}

/** What `from: properties` and `[[Note]]` need to know of a document. */
export interface Note {
  /** Its path or name. */
  file?: string;
  /** Its whole front matter, or the `Error` that reading it gave. */
  properties?: unknown;
  /** Locates a property, or the `Error` if the path is empty. Without this, problems are reported at the block. */
  placeOf?(path: PropertyPath): PropertyPlace | undefined;
}

/** A path without its extension, with `/` between its parts. */
export function notePath(file: string): string {
  return file.replaceAll('\\', '/').replace(/\.(?:md|markdown|mdx|txt)$/i, '');
}

/** What a document is called in a link. Text that came from no file, such as `<stdin>`, has no name. */
export function noteName(file = ''): string {
  return /^<.*>$/.test(file) ? '' : (notePath(file).split('/').at(-1) ?? '');
}
