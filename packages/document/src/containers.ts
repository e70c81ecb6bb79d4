import { ColumnCursor } from './cursor.js';
import { CODE_INDENT, isLetter, isRule, isText, takeBullet, takeQuote } from './marks.js';

/** The text before a line's content: quote marks, indentation and list markers. */
export interface Margin {
  text: string;
  /** The columns of space between the innermost quote or list item and the content. */
  indent: number;
  inList: boolean;
  /** Whether the line is indented code, and not the continuation of a paragraph. */
  isCode: boolean;
  /** Whether the line starts a list item's content, either beside the bullet or on the next line. */
  opensItem: boolean;
}

type LineKind = 'paragraph' | 'code' | 'bare bullet' | 'gap under a bare bullet' | 'other';

/** How a line relates to the open quotes and list items. */
interface Step {
  /** It starts a quote or a list item. */
  opens: boolean;
  opensItem: boolean;
  /** The line lacks the margin of an open quote or list item. CommonMark calls this a lazy continuation. */
  isLazy: boolean;
}

function kindOfBlankLine(above: LineKind, { opens, opensItem, isLazy }: Step): LineKind {
  if (opensItem) return opens ? 'bare bullet' : 'gap under a bare bullet';
  return opens || isLazy || above === 'paragraph' ? 'other' : above;
}

function kindOfLine(cursor: ColumnCursor, above: LineKind, step: Step): LineKind {
  if (cursor.isBlank) return kindOfBlankLine(above, step);
  const { opens, isLazy } = step;
  const mayContinue = above === 'paragraph' && !opens;
  if (cursor.indent < CODE_INDENT) return isText(cursor, mayContinue && !isLazy) ? 'paragraph' : 'other';
  if (mayContinue) return 'paragraph';
  return isLazy && !opens ? 'other' : 'code';
}

const NO_MARGIN: Margin = { text: '', indent: 0, inList: false, isCode: false, opensItem: false };
const QUOTE = 0;
const MOST_NESTED = 40;

/** Tracks the open quotes and list items by CommonMark's rules, to decide where a fence can start. */
export class Containers {
  /** Outermost first: `QUOTE`, or the indent of an item's content. */
  readonly #open: number[] = [];
  #above: LineKind = 'other';

  /** Skips the margin of a line in a fence or a comment. Returns undefined if the line ends the quote or list item. */
  inside(text: string): ColumnCursor | undefined {
    const cursor = new ColumnCursor(text);
    return this.#follow(cursor) === this.#open.length ? cursor : undefined;
  }

  /** Moves on to a line that is in no fence or comment. */
  enter(text: string): Margin {
    const open = this.#open;
    if (open.length === 0 && isLetter(text.charCodeAt(0))) {
      this.#above = 'paragraph';
      return NO_MARGIN;
    }
    const cursor = new ColumnCursor(text);
    const followed = this.#follow(cursor);
    const isLazy = followed < open.length;
    const above = this.#above;
    if (above === 'gap under a bare bullet' && !isLazy && !cursor.isBlank) {
      open.pop();
      this.#above = 'other';
      return this.enter(text);
    }
    const depth = this.#start(cursor, followed, !isLazy && (above === 'paragraph' || above === 'code'));
    const opens = depth > followed;
    const opensItem = (opens || (above === 'bare bullet' && !isLazy)) && open[depth - 1] !== QUOTE;
    const mayContinue = above === 'paragraph' && !opens;
    this.#above = kindOfLine(cursor, above, { opens, opensItem, isLazy });
    // A paragraph may carry on without its margin.
    if (depth < open.length && (!mayContinue || this.#above !== 'paragraph')) open.length = depth;
    return {
      text: text.slice(0, cursor.next),
      indent: cursor.indent,
      inList: open.some((container) => container !== QUOTE),
      isCode: cursor.indent >= CODE_INDENT && !mayContinue,
      opensItem,
    };
  }

  /** Consumes the margins of the open containers, and returns how many of them the line continues. */
  #follow(cursor: ColumnCursor): number {
    const open = this.#open;
    for (let depth = 0; depth < open.length; depth++) {
      // A blank line ends a quote, but not a list item.
      if (cursor.at === cursor.text.length)
        return open.includes(QUOTE, depth) ? open.indexOf(QUOTE, depth) : open.length;
      const container = open[depth] ?? QUOTE;
      if (container === QUOTE ? !takeQuote(cursor) : cursor.indent < container && !cursor.isBlank) return depth;
      cursor.skipSpace(container);
    }
    return open.length;
  }

  /** Consumes the markers of the containers that a line opens, and returns the new depth. */
  #start(cursor: ColumnCursor, followed: number, interrupts: boolean): number {
    let depth = followed;
    for (let before = ''; !cursor.isBlank && cursor.indent < CODE_INDENT && depth < MOST_NESTED; ) {
      const mark = cursor.text.charAt(cursor.next);
      // Test for a horizontal rule only when the mark changes, since the result would be the same after a repeated
      // mark.
      if ((mark === '-' || mark === '*') && mark !== before && isRule(cursor)) break;
      const container = takeQuote(cursor) ? QUOTE : takeBullet(cursor, interrupts);
      if (container === undefined) break;
      this.#open[depth++] = container;
      before = mark;
    }
    return depth;
  }
}
