import type { Note } from '@encumbrance/core';
import type { YAMLException } from 'js-yaml';
import { reveal } from './markers.js';
import { parseYaml } from './yaml.js';
import { propertyPlacesIn } from './yaml-places.js';

export const RULE = '---';
/**
 * In a brew, these marks replace the front matter's two `---` lines. The YAML between them is escaped like a hidden
 * block.
 */
export const HIDDEN_OPENING = '<!-- encumbrance front matter';
export const HIDDEN_CLOSING = '-->';

/** The Homebrewery puts these fences above the text of a download. */
const BREW_HEADER = /^\ufeff?(?:```(?:metadata|css)[ \t]*\r?\n(?:[^\n]*\n)*?```[ \t]*\r?\n(?:[ \t]*\r?\n)*){0,2}/;
const VISIBLE = /---([ \t]*\r?\n)(.*?)^---(?=[ \t]*\r?$)/msy;
const HIDDEN = new RegExp(String.raw`${HIDDEN_OPENING}([ \t]*\r?\n)(.*?)^${HIDDEN_CLOSING}(?=[ \t]*\r?$)`, 'msy');

export interface FrontMatter {
  /** Offsets of the start of its opening mark, and the end of its closing one. */
  start: number;
  end: number;
  /** The line of its opening mark, and the rest of that line with its line end. */
  line: number;
  afterOpening: string;
  yaml: string;
  isHidden: boolean;
}

/** Finds front matter at the top of a document, or under the fences that open a downloaded brew. */
export function findFrontMatter(source: string): FrontMatter | undefined {
  const header = BREW_HEADER.exec(source)?.[0] ?? '';
  const start = header.length;
  const isHidden = source.startsWith(HIDDEN_OPENING, start);
  const pattern = isHidden ? HIDDEN : VISIBLE;
  pattern.lastIndex = start;
  const [whole, afterOpening = '', typed = ''] = pattern.exec(source) ?? [];
  // Check that it looks like YAML, since a document may just start with a horizontal rule and have another further
  // down.
  if (!whole || !/^[\w"'-]+ ?:/m.test(typed) || /^(?:```|~~~)/m.test(typed)) return undefined;
  const [line, yaml] = [header.split('\n').length, isHidden ? reveal(typed) : typed];
  return { start, end: start + whole.length, line, afterOpening, yaml, isHidden };
}

/** The offset of the end of the last line of a document's front matter, or 0 if it has none. */
export function frontMatterEnd(source: string): number {
  const end = findFrontMatter(source)?.end;
  return end === undefined ? 0 : end + source.slice(end).search(/\n|$/);
}

/** The value of the `encumbrance` key in a document's front matter, or the `Error` that reading it gave. */
export function readFrontMatter(source: string): unknown {
  return settingsInYaml(findFrontMatter(source)?.yaml ?? '');
}

/** A document's whole front matter and its file's name, as `calculateBlocks` takes them for `from: properties`. */
export function readNote(source: string, file?: string): Note {
  const { yaml = '', line = 1 } = findFrontMatter(source) ?? {};
  return noteInYaml(yaml, file, line + 1);
}

/** As `readNote`, for a host that has the YAML text already. */
export function noteInYaml(yaml: string, file?: string, firstLine = 2): Note {
  if (yaml === '') return { file };
  try {
    let places: Note['placeOf'];
    const placeOf: Note['placeOf'] = (path) => {
      places ??= propertyPlacesIn(yaml, firstLine);
      return places(path);
    };
    return { file, properties: parseYaml(yaml), placeOf };
  } catch (fault) {
    const { reason, message, mark } = fault as YAMLException;
    const [line, column] = [firstLine + (mark?.line ?? 0), 1 + (mark?.column ?? 0)];
    const value = { line, column, endLine: line, endColumn: column };
    return { file, properties: new Error(reason ?? message), placeOf: () => ({ value }) };
  }
}

/** As `readFrontMatter`, for a host that has the YAML text already. */
export function settingsInYaml(yaml: string): unknown {
  // Front matter without our key is ignored, even if it is invalid.
  if (!/^["']?encumbrance["']?[ \t]*:/im.test(yaml)) return undefined;
  try {
    return settingsIn(parseYaml(yaml));
  } catch (fault) {
    return new Error((fault as Error).message.split('\n')[0]);
  }
}

/** As `readFrontMatter`, for a host that has parsed it already. */
export function settingsIn(frontMatter: unknown): unknown {
  return Object.entries(frontMatter ?? {}).find(([key]) => key.toLowerCase() === 'encumbrance')?.[1];
}
