// A line of `costs`. Its cost is one rate and any of the options, in any order:
//
//   rate   = formula | "free" | share "weight" | formula measure? "per" the system's unit
//   option = "per" formula? measure? | "first" formula? measure? "free" | "of a kind" | "in all"
//          | "rounded up" | "rounded down" | "called" text
import type { System } from '../../model/system.js';
import { FEET_IN } from '../../read/english/figures.js';
import { capitalise, type Item, keyOf } from '../../systems/kit/index.js';
import { TokenCursor } from '../cursor.js';
import { attempt, Fault } from '../fault.js';
import { poundsPerUnit } from './fields.js';
import { type Formula, formulaOf, formulaText, operation, type Term } from './formula.js';
import { formulaAt, formulaCursor, type Scope, strayWord, unitAt } from './formula-grammar.js';
import { termsOfSum } from './formula-prose.js';
import type { Name } from './match.js';
import { readNames, type Vocabulary } from './names.js';
import { changed, shouldRead, split, type TextLine, wrongLine, wrongWord } from './outline.js';
import { shareAt, wordedShareAt } from './shares.js';

export type Measure = 'pieces' | 'pounds' | 'feet' | 'worth';

/** A cost of `amount` for every `per` pieces, pounds, feet or coins of worth, after the first `free` of them. */
export interface Cost<Figure = Formula> {
  amount: Figure;
  measure: Measure;
  per: Figure;
  free: Figure;
  /** How the total is rounded after it is divided by `per`. */
  rounding?: 'up' | 'down';
  /** The author gave no `per`, so it is the final cost that is rounded. */
  isFlat: boolean;
  ofAKind?: boolean;
  isSurcharge: boolean;
  /** It is paid once, however many things match. */
  inAll?: boolean;
  /** It is a share of the weight, such as half or double. */
  isShare?: boolean;
  /** The cost is ambiguous: `2 per item` is read as 2 each, but could mean that two count as one item. */
  mayBeTurned?: boolean;
  /** The label of its row. */
  called?: string;
  /** For a cost by worth: the coin that it was written in, and the worth of one. */
  coin?: { name: string; worth: number };
}

export interface CostLine {
  line: TextLine;
  label: string;
  names: readonly Name[];
  cost: Cost;
}

/** An amount such as `10 lb`, `5` or `100 gp`. `size` is one of its units in pounds, pieces or the first coin. */
interface Quantity {
  count: Term;
  measure?: Measure;
  size: number;
  coin?: Cost['coin'];
}

/** The parts of a cost, as they are found. */
interface Parts extends Pick<Cost, 'rounding' | 'ofAKind' | 'inAll' | 'called' | 'mayBeTurned'> {
  amount?: Term;
  sign?: string;
  /** The rate is this share of the weight. */
  share?: number;
  per?: Quantity;
  first?: Quantity;
}

const WORDS = 'weight per of a kind rounded down up first free each piece pieces item items half double called'.split(
  ' ',
);
const ADVICE =
  'Write a cost such as “2”, “1 per 5”, “1 per 10 lb”, “1 per 100 gp”, “half weight”, “80 in all” or “+1”.';
const WEIGHT = 'its|their|the? normal|real? weight';
const TO_ONE = 'per|=_1|=_a|=_one|to_a|to_an|to_the|to_one|fit_in_a|fit_in_an|fit_in_one|in_a|in_an|in_one|a|an|/';
const FLAGS: Readonly<Record<string, Parts>> = {
  'of a|one|each|the_same kind': { ofAKind: true },
  'in_all|in_total|total|altogether|for_all_of_it|for_all_of_them|for_all|for_the_lot|flat': { inAll: true },
  'rounded|round|rounding up': { rounding: 'up' },
  'rounded|round|rounding down': { rounding: 'down' },
  ',|;|.|(|)|each': {},
};

export function readCostLine(line: TextLine, unit: System['unit'], scope: Scope, vocabulary: Vocabulary): CostLine {
  const [label, value] = split(line);
  if (!value) throw noCost(line, unit, vocabulary);
  const names = attempt(() => readNames(label, line, vocabulary));
  if (names instanceof Fault) throw turnedRound(label, value, line, unit, vocabulary) ?? names;
  if (names.length === 0) throw wrongLine(line, 'needs something before its colon, such as “weapons”.');
  const context = { line, unit, names, vocabulary };
  const reader = new CostReader(value, context, { ...scope, unit: undefined, variables: [] });
  if (!reader.isWhole) throw reader.fault();
  return { line, label, names, cost: costOf(reader.parts, line, names, unit) };
}

/** Whether a cost only ever takes something off. */
export function isDiscount({ amount, isSurcharge }: Cost): boolean {
  const { added, constant } = termsOfSum(amount.term);
  return isSurcharge && added.length === 0 && constant <= 0;
}

function noCost(line: TextLine, unit: System['unit'], vocabulary: Vocabulary): Fault {
  const [, name = '', cost = ''] =
    /^(\d*[^:\d]+?)(?: ?=| -| costs?| takes?| counts? as| (?:is|are))? ([+-]?\d[^:]*|free)$/i.exec(line.text) ?? [];
  const [, many, things, rate] = /^(\d[\d,]*) (.+) ((?:per|to a) .+)$/i.exec(line.text) ?? [];
  const better = rate ? `${things}: ${many} ${rate}` : `${name}: ${cost}`;
  if (!name && !rate) return wrongLine(line, `needs a cost after a colon. ${ADVICE}`);
  return turnedRound(name, cost, line, unit, vocabulary) ?? shouldRead(line, 'needs a colon before its cost.', better);
}

/**
 * Returns the error for a cost written backwards, such as `100 coins: 1 slot` or `1 slot: 100 coins`. Both mean
 * `coins: 1 per 100`.
 */
function turnedRound(
  left: string,
  right: string,
  line: TextLine,
  unit: System['unit'],
  vocabulary: Vocabulary,
): Fault | undefined {
  const first = new TokenCursor(left);
  const isCostFirst = first.whole(() => first.number() !== undefined && unitAt(first, unit));
  const [label, value] = (isCostFirst ? [right, left] : [left, right]).map((text) => new TokenCursor(text)) as [
    TokenCursor,
    TokenCursor,
  ];
  label.take('every|each|per|up_to?');
  const start = label.at;
  if ((label.number() === undefined && !isCostFirst) || value.number() === undefined) return undefined;
  if (poundsPerUnit(label.next?.key ?? '')) label.at++;
  const [many, amount] = [label.slice(start, label.at), value.slice(0, value.at)];
  label.take('of?');
  const things = label.slice(label.at) || 'anything else';
  unitAt(value, unit);
  if (attempt(() => readNames(things, line, vocabulary)) instanceof Fault) return undefined;
  const rest = value.slice(value.at).replace(/^(?=\w)/, ' ');
  return shouldRead(line, 'has its number before the colon.', `${things}: ${amount}${many && ` per ${many}`}${rest}`);
}

class CostReader {
  readonly cursor: TokenCursor;
  readonly parts: Parts = {};
  /** The text of the rate, if that is a formula. */
  typed = '';

  constructor(
    text: string,
    private readonly context: Pick<CostLine, 'line' | 'names'> & { unit: System['unit']; vocabulary: Vocabulary },
    private readonly scope: Scope,
  ) {
    this.cursor = formulaCursor(text);
    for (let found = this.#part(); found; found = this.#part()) Object.assign(this.parts, found);
  }

  get isWhole(): boolean {
    return this.cursor.isDone && this.parts.amount !== undefined;
  }

  fault(): Fault {
    const { cursor, context, scope } = this;
    const worded = new CostReader(cursor.text, context, { ...scope, inWords: true });
    if (worded.isWhole && worded.typed) {
      const better = changed(context.line, worded.typed, formulaText(worded.parts.amount ?? 0));
      return shouldRead(context.line, 'needs its formula written as arithmetic.', better);
    }
    const [cost, label] = [cursor.slice(0, cursor.at).replace(/[ ,(]+$/, ''), split(context.line)[0]];
    if (this.parts.amount !== undefined && cursor.take('if|when|while it_is|they_are|is?'))
      return shouldRead(
        context.line,
        'needs its condition before the colon.',
        `${cursor.slice(cursor.at).replace(/\)$/, '')} ${label}: ${cost}`,
      );
    const word = strayWord(cursor, scope);
    return word && !WORDS.includes(word) && !cursor.sees('or|and')
      ? wrongWord(
          context.line,
          word,
          'is not part of a cost.',
          [...WORDS, ...scope.values.keys(), 'floor', 'ceil'],
          ADVICE,
        )
      : wrongLine(context.line, `has no cost that can be read. ${ADVICE}`);
  }

  #part(): Parts | undefined {
    const { cursor, parts } = this;
    if (!cursor.next) return undefined;
    if (cursor.take('called|named|labelled|labeled')) return { called: this.#label() };
    const per = parts.per ? undefined : cursor.around('per|for_each|for_every #', () => this.#quantity(true));
    if (per) return { per };
    const first = parts.first
      ? undefined
      : cursor.around('the? first one? # is|are? free', () => this.#quantity(false));
    if (first) return { first };
    const rate = parts.amount === undefined ? cursor.attempt(() => this.#rate()) : undefined;
    return rate ?? cursor.choose(FLAGS) ?? (unitAt(cursor, this.context.unit) ? {} : undefined);
  }

  /** A row's label runs to the end, or to a comma with an option after it. */
  #label(): string {
    const { cursor } = this;
    const start = cursor.at;
    while (cursor.next && !cursor.sees(',|; rounded|round|first|the_first|of_a_kind|in_all')) cursor.at++;
    const label = cursor.slice(start, cursor.at).replace(/^["“'](.*)["”']$/, '$1');
    if (!label) throw wrongLine(this.context.line, 'needs a name after “called”, as in “called Small things”.');
    return capitalise(label);
  }

  #formula(...variables: Scope['variables']): Term | undefined {
    return formulaAt(this.cursor, this.context.line, { ...this.scope, variables })?.term;
  }

  /** A measure's word: a weight, a coin, or any name that the line has for its things. */
  #measure(): Omit<Quantity, 'count'> | undefined {
    const { cursor, context } = this;
    const key = cursor.next?.kind === 'word' ? cursor.next.key : '';
    const pounds = poundsPerUnit(key);
    const coin = key === 'coin' ? undefined : context.vocabulary.catalogue.get(key);
    const isOwn = split(context.line)[0]
      .split(/[\s,]+/)
      .some((word) => keyOf(word) === key);
    let found: Omit<Quantity, 'count'> | undefined;
    // If the document defines a coin called `pound`, the word means that coin and not the weight.
    if (pounds && !context.vocabulary.catalogue.money?.has(key)) found = { measure: 'pounds', size: pounds };
    else if (FEET_IN.has(key)) found = { measure: 'feet', size: FEET_IN.get(key) as number };
    else if (coin?.kind === 'coin' && (!isOwn || /^(?:[csegp]p|gold)$/.test(key))) found = this.#worthOf(coin);
    else if (key && (isOwn || /^(?:piece|item|thing|coin)$/.test(key))) found = { measure: 'pieces', size: 1 };
    if (found) cursor.at++;
    return found;
  }

  #worthOf({ price }: Item): Omit<Quantity, 'count'> {
    const name = this.cursor.next?.text ?? '';
    if (price) return { measure: 'worth', size: price, coin: { name, worth: price } };
    throw wrongWord(
      this.context.line,
      name,
      'has no worth in this money.',
      [],
      `Give it one under “define money”, or use another coin.`,
    );
  }

  #quantity(isNeeded: boolean): Quantity | undefined {
    const [count, measure] = [this.#formula(), this.#measure()];
    return isNeeded && count === undefined && !measure ? undefined : { count: count ?? 1, size: 1, ...measure };
  }

  #rate(): Parts | undefined {
    const { cursor } = this;
    const start = cursor.at;
    const sign = cursor.choose({ '+': '+', '-': '-' });
    const signed = (term: Term): Term => (sign === '-' ? operation('-', 0, term) : term);
    if (cursor.take('free|nothing|none|negligible|weightless')) return { sign, amount: 0 };
    // In `weight / 10 + 1` the share is only the start of a formula.
    const share = cursor.attempt(() => {
      const found = this.#share();
      return cursor.sees('+|-|*|/|x|÷') ? undefined : found;
    });
    if (share !== undefined) return { sign, amount: signed(share), share };
    const turned = cursor.attempt(() => this.#soManyToOne());
    if (turned) return { sign, ...turned, amount: signed(turned.amount ?? 1) };
    cursor.at = start;
    const amount = this.#formula('weight');
    this.typed = cursor.slice(start, cursor.at);
    return amount === undefined ? undefined : { sign, amount };
  }

  /**
   * Reads a cost as a share of weight: `weight`, `half weight`, `weight / 2`. If the system counts in a unit of weight,
   * a bare `half` or `x2` works too.
   */
  #share(): number | undefined {
    const { cursor } = this;
    const share = (): number | undefined => shareAt(cursor);
    const parts = cursor.around(`${WEIGHT} /|÷ #`, () => cursor.number());
    const found =
      (parts ? 1 / parts : undefined) ??
      cursor.around(`weighs|counts_as|counts? # x|*|times|of? ${WEIGHT}`, share) ??
      cursor.around(`${WEIGHT} x|*|is? #`, share) ??
      (cursor.take(WEIGHT) ? 1 : undefined);
    if (found !== undefined || !poundsPerUnit(this.context.unit.many)) return found;
    return cursor.around('x|* #', share) ?? wordedShareAt(cursor);
  }

  /**
   * Reads a rate given as how much fits in one unit: `3 per slot` is `1 per 3`, and `10 lb to a slot` `1 per 10 lb`.
   */
  #soManyToOne(): Parts | undefined {
    const { cursor } = this;
    const { unit, names } = this.context;
    const count = this.#formula();
    // If the unit follows the number, as in `2 items per item`, this is an ordinary cost.
    if (count === undefined || unitAt(cursor, unit)) return undefined;
    const measure = this.#measure();
    const ofAKind = cursor.take('of a kind') || undefined;
    const isPer = cursor.sees('per|/');
    const into = cursor.take(TO_ONE) ? cursor.at : undefined;
    if (into === undefined || !(unitAt(cursor, unit) || this.#isSameWeight())) return undefined;
    // If the system counts in items or pounds, `2 per item` and `2 per lb` are ambiguous: each costs 2, or two make
    // one. For big things it means a cost of 2.
    const isWeighed = poundsPerUnit(unit.many) !== undefined;
    const isMeasure = isWeighed || /^(?:item|piece|thing)$/.test(unit.one);
    const figure = typeof count === 'number' && isMeasure && isPer && !measure ? count : Infinity;
    if (!(figure <= 1 || (isWeighed ? figure < 5 : figure < Infinity && names.some(isBig))))
      return { amount: 1, ofAKind, per: { count, size: 1, ...measure } };
    cursor.at = into;
    return { amount: count, ofAKind, per: this.#quantity(true), mayBeTurned: figure > 1 };
  }

  /** Takes another name for the system's unit of weight, such as `kilo` for `kg`. */
  #isSameWeight(): boolean {
    const isSame = (poundsPerUnit(this.cursor.next?.key ?? '') ?? 0) === poundsPerUnit(this.context.unit.many);
    if (isSame) this.cursor.at++;
    return isSame;
  }
}

function isBig({ kinds, item, words, weights }: Name): boolean {
  const kind = item?.kind ?? kinds?.[0];
  return (
    kind === 'armour' ||
    kind === 'shield' ||
    weights.some(({ side }) => side === 'from') ||
    (item?.pounds ?? 0) >= 5 ||
    words.some((word) => /^(?:heavy|two-handed|bulky)$/.test(word))
  );
}

/** Whether a cost has parts that cannot go together, as in `weight per 5` or `1 per 5 in all`. */
function hasClash({ per, first, share, inAll }: Parts, isByPiece: boolean): boolean {
  const isByWeight = isByPiece || share !== undefined;
  return Boolean((per && isByWeight) || (first && isByPiece) || (inAll && (per || first || isByWeight)));
}

function costOf(parts: Parts, line: TextLine, names: readonly Name[], unit: System['unit']): Cost {
  const { sign, share, per, first, amount: term = 0, ...options } = parts;
  const amount = formulaOf(term, line);
  if (hasClash(parts, amount.uses.has('weight'))) throw wrongLine(line, `has no cost that can be read. ${ADVICE}`);
  const {
    measure = 'pieces',
    size = 1,
    coin,
  }: Partial<Quantity> = share === undefined ? (per ?? {}) : { measure: 'pounds', size: poundsPerUnit(unit.many) };
  if (measure === 'feet' && !names.every(({ item }) => item?.feet))
    throw wrongLine(
      line,
      'is a cost by length, so it can name only things that have a length, such as rope and chain.',
    );
  if (first?.measure && first.measure !== measure)
    throw wrongLine(
      line,
      'gives its cost in one measure and its free amount in another. Use the same measure for both.',
    );
  if (typeof per?.count === 'number' && per.count <= 0) throw wrongLine(line, 'divides by zero.');
  const sized = (count: Term, by: number): Formula => formulaOf(by === 1 ? count : operation('*', count, by), line);
  return {
    ...options,
    amount,
    measure,
    coin,
    per: sized(per?.count ?? 1, size),
    free: sized(first?.count ?? 0, first?.measure ? first.size : size),
    rounding: parts.rounding ?? (per && 'up'),
    isFlat: !per,
    isSurcharge: sign !== undefined,
    isShare: share !== undefined && share !== 1,
  };
}
