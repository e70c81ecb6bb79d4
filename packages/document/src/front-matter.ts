import type { Note } from '@encumbrance/core';
import type { YAMLException } from 'js-yaml';
import { parseYaml } from './yaml.js';
import { placesIn } from './yaml-places.js';

const FRONT_MATTER = /^\ufeff?---[ \t]*\r?\n(.*?)^---[ \t]*\r?$/msy;
/** The line under the opening `---`. */
const FIRST_LINE = 2;

function frontMatterOf(source: string): RegExpExecArray | null {
  FRONT_MATTER.lastIndex = 0;
  const match = FRONT_MATTER.exec(source);
  // A document may also open with a rule, and have another further down.
  return match && /^[\w"'-]+ ?:/m.test(match[1] ?? '') && !/^(?:```|~~~)/m.test(match[1] ?? '') ? match : null;
}

/** The offset at which a document's front matter ends, or 0 if it has none. */
export function frontMatterEnd(source: string): number {
  return frontMatterOf(source)?.[0].length ?? 0;
}

/** The value of the `encumbrance` key in a document's front matter, or the `Error` that reading it gave. */
export function readFrontMatter(source: string): unknown {
  return settingsInYaml(frontMatterOf(source)?.[1] ?? '');
}

/** A document's whole front matter and its file's name, as `calculateBlocks` takes them for `from: properties`. */
export function readNote(source: string, file?: string): Note {
  return noteInYaml(frontMatterOf(source)?.[1] ?? '', file);
}

/** As `readNote`, for a host that has the YAML text already. */
export function noteInYaml(yaml: string, file?: string): Note {
  if (yaml === '') return { file };
  try {
    let places: Note['placeOf'];
    const placeOf: Note['placeOf'] = (path) => {
      places ??= placesIn(yaml, FIRST_LINE);
      return places(path);
    };
    return { file, properties: parseYaml(yaml), placeOf };
  } catch (fault) {
    const { reason, message, mark } = fault as YAMLException;
    const [line, column] = [FIRST_LINE + (mark?.line ?? 0), 1 + (mark?.column ?? 0)];
    const value = { line, column, endLine: line, endColumn: column };
    return { file, properties: new Error(reason ?? message), placeOf: () => ({ value }) };
  }
}

/** As `readFrontMatter`, for a host that has the YAML text already. */
export function settingsInYaml(yaml: string): unknown {
  // Front matter that says nothing to us is none of our business, valid or not.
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
