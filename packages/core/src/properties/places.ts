// The reader places a problem on the line that it read. A property's line is our own writing, so that is moved back.
import { limits } from '../model/limits.js';
import type { Fix, Message, Range, Where } from '../model/messages.js';
import { rangeOf } from '../model/messages.js';
import type { Note } from '../model/note.js';
import type { Line } from '../read/lines/line.js';
import type { GearLine } from './gear.js';

/** Past the columns of any line of a block, so that nothing there is taken for a property. */
const FIRST_COLUMN = 2 * limits.lineLength;
/** A change that YAML reads as text, in quotes or not. */
const PLAIN_WORDS = /^[a-z\d][a-z\d -]*$/i;

interface Stretch {
  /** The columns that the reader knows its text by. */
  start: number;
  end: number;
  /** Where it is in the document. */
  at: Range;
  /** How much of the text's start stands there letter for letter. */
  verbatim: number;
}

export class GearPlaces {
  readonly #stretches: Stretch[] = [];
  #number = 1;

  constructor(
    private readonly note: Note,
    private readonly fallback: Where,
  ) {}

  /** Gives a line its property's number, and columns of its own: a list in brackets has several items on a line. */
  place(line: Line, gear: GearLine): Line {
    const margin = this.#stretches.at(-1)?.end ?? FIRST_COLUMN;
    const found = this.#find(gear);
    this.#stretches.push({ start: margin + gear.lead.length + 1, end: margin + line.raw.length + 2, ...found });
    // An item's name is written before its fields, wherever it stands among them.
    this.#number = Math.max(this.#number, found.at.line);
    return { ...line, number: this.#number, margin };
  }

  /** A message as it stands in the document. It keeps the fixes that cannot spoil the YAML. */
  inNote = (message: Message): Message => {
    const stretch = this.#at(message.column);
    const fixes = (message.fixes ?? []).flatMap((fix): Fix[] => {
      const own = this.#at(fix.column);
      if (!own) return [fix];
      const range = fix.endColumn > fix.column && PLAIN_WORDS.test(fix.text) && exactly(fix, own);
      return range ? [{ ...fix, ...range }] : [];
    });
    return { ...message, ...(stretch && (exactly(rangeOf(message), stretch) ?? stretch.at)), fixes };
  };

  #at(column: number): Stretch | undefined {
    return column > FIRST_COLUMN ? this.#stretches.find(({ end }) => column <= end) : undefined;
  }

  #find({ path, text, row }: GearLine): Pick<Stretch, 'at' | 'verbatim'> {
    const place = this.note.placeOf?.(path);
    if (!place) return { at: rangeOf(this.fallback), verbatim: 0 };
    const { key, value } = place;
    const name = String(path.at(-1));
    if (row === undefined && key && text.startsWith(name) && path.length > 1) {
      const at = value.line === key.line && widthOf(value) > 0 ? { ...key, endColumn: value.endColumn } : key;
      return { at, verbatim: widthOf(key) === name.length ? name.length : 0 };
    }
    if (row === undefined) return { at: value, verbatim: widthOf(value) === text.length ? text.length : 0 };
    const line = Math.min(value.line + row, value.endLine);
    return { at: { line, column: value.column, endLine: line, endColumn: value.column + text.length }, verbatim: 0 };
  }
}

function widthOf({ line, column, endLine, endColumn }: Range): number {
  return line === endLine ? endColumn - column : -1;
}

function exactly({ column, endColumn }: Range, { start, at, verbatim }: Stretch): Range | undefined {
  if (verbatim === 0 || column < start || endColumn > start + verbatim) return undefined;
  const shift = at.column - start;
  return { line: at.line, column: column + shift, endLine: at.line, endColumn: endColumn + shift };
}
