// The reader reports a problem on the line that we gave it. This file moves it to the property that the line came from.
import { limits } from '../model/limits.js';
import type { Fix, Message, Range, Where } from '../model/messages.js';
import { rangeOf } from '../model/messages.js';
import type { Note, PropertyPath } from '../model/note.js';
import type { Line } from '../read/lines/line.js';
import type { GearLine } from './gear.js';

/** Gear from properties gets columns beyond those of any real line, so that its messages can be told apart. */
const FIRST_COLUMN = 2 * limits.lineLength;
/** Replacement text that is safe in YAML, with or without quotes. */
const PLAIN_WORDS = /^[a-z\d][a-z\d -]*$/i;

interface Stretch {
  /** The columns that the reader was given for this text. */
  start: number;
  end: number;
  /** Where it is in the document. */
  at: Range;
  /** How many characters at the start of the text match the document exactly. */
  verbatim: number;
}

export class GearPlaces {
  readonly #stretches: Stretch[] = [];
  #number = 1;

  constructor(
    private readonly note: Note,
    private readonly fallback: Where,
  ) {}

  /** Where a property is in the document, from its key to the end of its value. */
  whole(path: PropertyPath): Range {
    const place = this.note.placeOf?.(path);
    if (!place) return rangeOf(this.fallback);
    const { key, value } = place;
    return key ? { ...value, line: key.line, column: key.column } : value;
  }

  /** Gives a line its property's line number, and unique columns, since a YAML list may have several items on a line. */
  place(line: Line, gear: GearLine, isFirst: boolean): Line {
    const margin = this.#stretches.at(-1)?.end ?? FIRST_COLUMN;
    const found = this.#find(gear);
    this.#stretches.push({ start: margin + gear.lead.length + 1, end: margin + line.raw.length + 2, ...found });
    // A record's name comes before its contents even if the YAML has it after them, so never go back a line.
    this.#number = Math.max(isFirst ? 1 : this.#number, found.at.line);
    return { ...line, number: this.#number, margin };
  }

  /** Moves a message to its place in the document, and keeps only the fixes that cannot break the YAML. */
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
