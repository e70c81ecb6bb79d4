// Reads the loads at which a status applies, from the status's line.
import { oneOf } from '../../basics/text.js';
import { nearest } from '../../catalogue/suggest.js';
import type { TokenCursor } from '../cursor.js';
import type { Fault } from '../fault.js';
import type { CountLine } from './counts.js';
import { isSpeedEffect } from './effects.js';
import { type Formula, formulaOf, formulaText } from './formula.js';
import { formulaAt, formulaCursor, formulaFault, type Scope, unitAt } from './formula-grammar.js';
import { changed, shouldRead, type TextLine, wrongLine, wrongWord } from './outline.js';
import { type End, LEADING_WORDS, rangeAt, TRAILING_WORDS } from './range.js';
import { wordedShareAt } from './shares.js';

export interface StatusScope extends Scope {
  counts: ReadonlyArray<Pick<CountLine, 'id' | 'label'>>;
}

/** The load at which a status starts or ends. */
export interface Bound extends End<Formula> {
  /** The id of the count that it limits. Undefined if it limits the total. */
  count?: string;
}

/** One part of a status's line, read as limits. */
export interface Limits {
  bounds: Bound[];
  /** An effect that follows them with no semicolon, and the text before it. */
  loose?: { limits: string; effect: string };
}

const LEAD_IN = "if|when|while|with? you_are|you're|you? carrying|carry?";
const NO_LIMIT = 'otherwise|above_that|beyond_that|more_than_that|over_that|more|else|heavier';
const JOINER = ',_and|,_or|,_but|and|or|but|,';
const TOTAL = ['total', 'in all', 'load'];
const ADVICE =
  'Write a limit such as “up to capacity / 2”, “over 10” or “6-10”. If the words are an effect, put them in quotes.';

/** Reads the limits at the start of a text. */
class LimitReader {
  readonly cursor: TokenCursor;
  readonly bounds: Bound[] = [];
  /** Each formula as it was typed. */
  readonly typed = new Map<Formula, string>();
  readonly isWhole: boolean;
  #count: string | undefined;
  hasOr = false;

  constructor(
    text: string,
    private readonly line: TextLine,
    private readonly scope: StatusScope,
  ) {
    const cursor = formulaCursor(text);
    this.cursor = cursor;
    cursor.take(LEAD_IN);
    const isOpen = cursor.whole(() => cursor.take(`anything|any? ${NO_LIMIT}`));
    let clause = isOpen ? undefined : cursor.attempt(() => this.#clause(true));
    while (clause) {
      this.bounds.push(...clause);
      const isOr = cursor.sees(',? or');
      clause = cursor.around(`${JOINER} #`, () => this.#clause(false));
      this.hasOr ||= isOr && clause !== undefined;
    }
    this.isWhole = isOpen ?? (this.bounds.length > 0 && cursor.isDone);
  }

  /**
   * Reads a range, with the name of a count before or after it. With no name, it limits the same count as the previous
   * clause.
   */
  #clause(isFirst: boolean): Bound[] | undefined {
    const { cursor, scope } = this;
    const countAt = (): string | undefined => cursor.name([...scope.counts.map(({ label }) => label), ...TOTAL]);
    const before = cursor.around('# items? is?', countAt);
    // A figure with a sign, such as `-2`, is an effect and not a load.
    const ends = cursor.sees('+|-') ? undefined : (this.#dashedRange() ?? rangeAt(cursor, () => this.#formula()));
    if (ends && scope.unit && !unitAt(cursor, scope.unit)) cursor.take('items|things?');
    const label = before ?? countAt();
    if (!ends || (!isFirst && !label && ends[0]?.isBare)) return undefined;
    if (label) this.#count = scope.counts.find((count) => count.label === label)?.id;
    return ends.map((end) => ({ ...end, count: this.#count, isBare: end.isBare && !label }));
  }

  #formula(): Formula | undefined {
    const start = this.cursor.at;
    const formula = formulaAt(this.cursor, this.line, this.scope);
    if (formula) this.typed.set(formula, this.cursor.slice(start, this.cursor.at));
    return formula;
  }

  /**
   * Reads a range with a dash, such as `0-5` or `6-capacity`. It does not take `20 - wounds`, which is a subtraction.
   */
  #dashedRange(): End<Formula>[] | undefined {
    const { cursor } = this;
    return cursor.attempt(() => {
      const low = cursor.around('from? #', () => cursor.number());
      const isTight = cursor.next?.gap === 0;
      if (low === undefined || !cursor.take('-')) return undefined;
      const isCapacity = cursor.sees('capacity');
      const high = this.#formula();
      const isRange = typeof high?.term === 'number' ? isTight || low <= high.term : low <= 1 || isCapacity;
      if (!high || !isRange) return undefined;
      return [
        { side: 'from', figure: formulaOf(low, this.line), exclusive: false },
        { side: 'to', figure: high, exclusive: false },
      ];
    });
  }
}

/**
 * Returns the load limits that one part of a status's line gives. Returns undefined if the part is an effect instead,
 * and throws if it looks like a limit but cannot be read. `hasLimit` is whether an earlier part gave a limit, which
 * makes this part more likely to be an effect.
 */
export function readLimits(text: string, line: TextLine, scope: StatusScope, hasLimit: boolean): Limits | undefined {
  if (/^["“]/.test(text) || isSpeedEffect(text, scope)) return undefined;
  const plain = new LimitReader(text, line, scope);
  if (plain.isWhole) return { bounds: checked(plain, line) };

  const worded = new LimitReader(text, line, { ...scope, inWords: true });
  if (worded.isWhole) {
    const better = worded.bounds.reduce(
      (soFar, { figure }) => changed({ text: soFar }, worded.typed.get(figure) ?? '', formulaText(figure.term)),
      text,
    );
    throw shouldRead(line, 'needs its limit written as arithmetic.', changed(line, text, better));
  }
  const miscounted = unknownCount(text, line, scope);
  if (miscounted) throw miscounted;
  if (hasLimit && !isShareOfLoad(text)) return undefined;
  const loose = looseEffect(plain, scope);
  if (loose) return { bounds: checked(plain, line), loose };
  if (looksLikeLimit(worded)) throw formulaFault(worded.cursor, line, scope, ADVICE);
  return undefined;
}

function checked({ bounds, hasOr }: LimitReader, line: TextLine): Bound[] {
  const starts = bounds.filter(({ side }) => side === 'from').length;
  const ends = bounds.length - starts;
  if (hasOr ? ends > 1 && starts === 0 : starts > 1 && ends === 0)
    throw wrongLine(
      line,
      'combines its limits in a way that cannot be used. A status applies while all its counts are within their limits: write “up to … and …”, or “over … or …”.',
    );
  return bounds;
}

/** Finds an effect that follows a limit with no semicolon, as in `up to 10, speed -10`. */
function looseEffect({ cursor, bounds }: LimitReader, scope: Scope): Limits['loose'] {
  const limits = cursor.slice(0, cursor.at);
  // One word after a dash may be a misspelt part of the formula.
  const isDash = cursor.sees('-') && cursor.tokens.length - cursor.at > 2;
  const isBracket = cursor.sees('(');
  const hasMark = cursor.take(isDash ? '-' : ',_and|,|:|.|=|(|and');
  const rest = cursor.slice(cursor.at);
  const effect = isBracket ? rest.replace(/\)$/, '') : rest;
  const isEffect = isSpeedEffect(effect, scope) || ((hasMark || cursor.sees("can|cannot|can't")) && !hasSide(cursor));
  return bounds[0] && effect && isEffect ? { limits, effect } : undefined;
}

/** Whether a range word such as `over` starts within the next three tokens, or one such as `or more` ends the text. */
function hasSide(cursor: TokenCursor): boolean {
  const start = cursor.at;
  return cursor.tokens.slice(start).some((_, offset) => {
    cursor.at = start + offset;
    const found = (offset < 3 && cursor.choose(LEADING_WORDS)) || (cursor.choose(TRAILING_WORDS) && cursor.isDone);
    // Skip `over encumbered` and `immune from fear`, which are effects and not limits.
    return found && !/ed$/.test(cursor.next?.key ?? '') && (offset === 0 || /\d/.test(cursor.text));
  });
}

function looksLikeLimit({ cursor: { text, tokens }, bounds }: LimitReader): boolean {
  const cursor = formulaCursor(text);
  cursor.take(LEAD_IN);
  const [first, second] = tokens.slice(cursor.at);
  const isTypo =
    second?.kind === 'number' && nearest(`${first?.key} `, ['over ', 'under ', 'above ', 'below ', 'upto ']);
  const isSum = bounds.length > 0 && tokens.some(({ key }) => /^(?:[+*/]|or)$/.test(key)) && first?.kind === 'number';
  const isCondition = cursor.at > 0 && /\b(?:full|load|carry\w*|weigh\w*)\b/i.test(cursor.slice(cursor.at));
  return (
    Boolean(isTypo) || isSum || isCondition || cursor.sees('up|ut|between') || /capacity/i.test(text) || hasSide(cursor)
  );
}

/** Whether text is a limit in words, such as `over two thirds of what you can lift`, and so cannot be an effect. */
function isShareOfLoad(text: string): boolean {
  const cursor = formulaCursor(text);
  return cursor.take(LEAD_IN) && cursor.choose(LEADING_WORDS) !== undefined && wordedShareAt(cursor) !== undefined;
}

/** Returns the error for `readied up to 4` when no count is called `readied`. */
function unknownCount(text: string, line: TextLine, scope: StatusScope): Fault | undefined {
  const { cursor } = new LimitReader(text, line, scope);
  cursor.take(JOINER);
  const start = cursor.at;
  const length = [1, 2].find((count) => {
    if (cursor.tokens.slice(start, start + count).some(({ kind }) => kind !== 'word')) return false;
    const rest = new LimitReader(cursor.slice(start + count), line, { ...scope, inWords: true });
    return rest.bounds[0] && !rest.bounds[0].isBare && (rest.isWhole || rest.cursor.sees(JOINER));
  });
  if (!length || cursor.sees("speed|move|movement|can|cannot|can't|no|not|at|up")) return undefined;
  const word = cursor.slice(start, start + length);
  const labels = scope.counts.map(({ label }) => label.toLowerCase());
  const advice = labels[0]
    ? `Use ${oneOf(labels)}.`
    : `Remove it, or add “counts:” with a line such as “${word}: worn, easy access” under it.`;
  return wrongWord(line, word, 'is not a count.', labels, advice);
}
