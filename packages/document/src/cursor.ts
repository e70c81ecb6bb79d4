const SPACE = 32;
const TAB = 9;

/**
 * Moves along a line by columns, as Markdown does. Tab stops are four columns apart, and a tab can be partly consumed.
 */
export class ColumnCursor {
  readonly text: string;
  at = 0;
  column = 0;
  /** The index of the next character that is not a space or a tab. */
  next = 0;
  #nextColumn = 0;
  #isInTab = false;

  constructor(text: string) {
    this.text = text;
    this.#lookAhead();
  }

  /** The columns of space ahead. */
  get indent(): number {
    return this.#nextColumn - this.column;
  }

  get isBlank(): boolean {
    return this.next === this.text.length;
  }

  /** The rest of the line. What remains of a partly consumed tab becomes spaces. */
  get rest(): string {
    return this.#isInTab ? ' '.repeat(4 - (this.column % 4)) + this.text.slice(this.at + 1) : this.text.slice(this.at);
  }

  /** Consumes up to this many columns of whitespace. */
  skipSpace(columns: number): void {
    const goal = Math.min(this.column + columns, this.#nextColumn);
    while (this.column < goal) {
      this.column++;
      this.#isInTab = this.text.charCodeAt(this.at) === TAB && this.column % 4 !== 0;
      if (!this.#isInTab) this.at++;
    }
  }

  /** Consumes the whitespace ahead, and then a marker of this length. */
  skipMark(length: number): void {
    this.at = this.next + length;
    this.column = this.#nextColumn + length;
    this.#isInTab = false;
    this.#lookAhead();
  }

  #lookAhead(): void {
    let { at, column } = this;
    for (; at < this.text.length; at++) {
      const code = this.text.charCodeAt(at);
      if (code !== SPACE && code !== TAB) break;
      column += code === TAB ? 4 - (column % 4) : 1;
    }
    this.next = at;
    this.#nextColumn = column;
  }
}
