// The author's own words for each item, which the line, shop, treasure and sheet layouts print and a haul hands on.
import { clip } from '../../basics/text.js';
import type { LayoutName } from '../../model/display.js';
import type { ItemFacts } from '../../read/english/facts.js';
import { parse } from '../../read/grammar/index.js';
import type { Segment } from '../../read/layout/segments.js';
import { type Line, rangeIn } from '../../read/lines/line.js';
import type { BlockLayout, Outline } from '../../read/outline.js';
import type { LineReading } from '../../read/reading.js';
import { hasReading } from '../../read/recall.js';
import { type Phrase, withExtras } from '../../read/resolve/phrase.js';
import { isDetailMark } from '../../read/resolve/separators.js';
import type { Lexicon } from '../../read/tokens/lexicon.js';
import { nest } from '../../read/tokens/nest.js';
import { isKey, isWord, leavesOf, spanOf, type Token, type Tokens, textOf } from '../../read/tokens/token.js';
import { type AuthorWords, keyOfRange } from '../../sheets/carrier.js';
import { inTypedCoins } from '../../words/money.js';
import { liesIn, tokensIn, withTokensKept } from '../../write/spans.js';
import { type Description, descriptionsIn } from './descriptions.js';

type Fact = keyof ItemFacts;

/** The facts that each layout already shows in a column or a total, and so leaves out of an item's notes. */
const SHOWN_APART: Partial<Record<LayoutName | 'haul', readonly Fact[]>> = {
  line: ['counts', 'weight', 'costs'],
  sheet: ['counts', 'weight', 'costs', 'place'],
  shop: ['counts', 'weight', 'costs', 'sums'],
  treasure: ['counts', 'weight', 'costs', 'sums'],
  // When a share is added to a list, these facts are either rewritten or dropped.
  haul: 'counts packSize used feet weight costs sums place lies carried within keep worthless tiny bulk fill proficient tags'.split(
    ' ',
  ) as Fact[],
};
/** The layouts that print an item's indented description as one more note. A haul may be drawn in any of them. */
const DESCRIBING: ReadonlySet<string> = new Set(['line', 'shop', 'treasure', 'haul']);
const LONGEST_NOTE = 400;
/** Longer lines are skipped, since finding each item's words in them would be slow. */
const LONGEST_LINE = 4000;

/** One item on its line. */
interface Subject {
  phrase: Phrase;
  lexicon: Lexicon;
  shownApart: readonly Fact[];
  keepsPriceOfOne: boolean;
  /** The length at which a note is cut. A page shortens long notes, but a haul passes them on whole. */
  longestNote: number;
  /** The starts of the tokens that the reader understood as part of this item or its contents. */
  understood: ReadonlySet<number>;
  /** In a table's row, the starts of the tokens that are notes. The other cells hold figures, or are ignored. */
  noted: ReadonlySet<number> | undefined;
}

export function authorWordsIn(
  lists: ReadonlyArray<{ layout: BlockLayout; outline: Outline }>,
  layoutName: LayoutName | 'haul',
  lexicon: Lexicon,
): Map<string, AuthorWords> | undefined {
  const shownApart = SHOWN_APART[layoutName];
  if (!shownApart) return undefined;
  const words = new Map<string, AuthorWords>();
  const longestNote = layoutName === 'haul' ? LONGEST_LINE : LONGEST_NOTE;
  const context = { lexicon, shownApart, keepsPriceOfOne: layoutName === 'treasure', longestNote };
  for (const { layout, outline } of lists) {
    const labels = labelsByLine(layout, outline);
    const descriptions = DESCRIBING.has(layoutName) ? descriptionsIn(layout, outline) : undefined;
    for (const [index, reading] of outline.readings.entries()) {
      const line = layout.lines[index] as Line;
      for (const [phrase, own] of wordsInLine(line, reading, layout.tables.has(line), labels[index], context))
        words.set(keyOfRange(rangeIn(line, phrase)), withDescription(own, phrase, descriptions?.get(index)));
    }
  }
  return words;
}

function withDescription(words: AuthorWords, phrase: Phrase, description?: Description): AuthorWords {
  if (description?.phrase !== phrase) return words;
  return { ...words, description: clip(description.text.replace(/(?<!\.)\.$/, ''), LONGEST_NOTE) };
}

/** Returns the words of each item on a line. `labelAbove` is the heading for items with no label of their own. */
function wordsInLine(
  line: Line,
  { claims, segments }: LineReading,
  isRow: boolean,
  labelAbove: string | undefined,
  context: Pick<Subject, 'lexicon' | 'shownApart' | 'keepsPriceOfOne' | 'longestNote'>,
): Array<[Phrase, AuthorWords]> {
  // A line built from a note's properties comes already read, so it has no typed wording to keep.
  if (hasReading(line) || line.raw.length > LONGEST_LINE) return [];
  const own = withTokensKept(line);
  const noted = isRow ? startsOf(claims.flatMap(({ owner, tokens }) => (owner === 'note' ? tokens : []))) : undefined;
  return segments.flatMap((segment) => {
    const heading = isRow ? labelAbove : (labelText(segment) ?? labelAbove);
    return wordsInSegment(own, segment, { ...context, noted }).map(([phrase, words]): [Phrase, AuthorWords] => [
      phrase,
      { ...words, heading },
    ]);
  });
}

const labelText = (segment: Segment | undefined): string | undefined =>
  textOf(segment?.label?.tokens ?? []).replace(/\s*:$/, '') || undefined;

/**
 * Returns the label that each line is under. A label's list ends at the next label, or where the bullets or indent end.
 */
function labelsByLine({ lines, tables }: BlockLayout, { readings }: Outline): Array<string | undefined> {
  let open: { text: string; line: Line; takesPlainLines: boolean } | undefined;
  return readings.map(({ segments: [first] }, index) => {
    const line = lines[index] as Line;
    const text = tables.has(line) && first?.phrases ? undefined : labelText(first);
    if (text) open = { text, line, takesPlainLines: !first?.phrases };
    else if (open && !open.line.heading) {
      if (isNestedUnder(line, open.line)) open.takesPlainLines = false;
      else if (!open.takesPlainLines || line.afterBlank) open = undefined;
    }
    return open?.text;
  });
}

function isNestedUnder(line: Line, label: Line): boolean {
  return line.indent > label.indent || (line.bulleted && !label.bulleted);
}

function wordsInSegment(
  line: Line,
  { label, phrases = [] }: Segment,
  context: Omit<Subject, 'phrase' | 'understood'>,
): Array<[Phrase, AuthorWords]> {
  // If a container is named only by a label, add it as an item under that label.
  const holder: Array<[Phrase, AuthorWords]> = label?.holder ? [[label.holder, { quantity: 1, notes: [] }]] : [];
  return holder.concat(
    phrases.flatMap((outer, at) =>
      withExtras(outer).map((phrase): [Phrase, AuthorWords] => {
        const understood = startsOf(withExtras(phrase).flatMap(({ claimed, words }) => [...claimed, ...words]));
        const own = wordsOfItem(nest(tokensIn(line, phrase), context.lexicon.catalogue), {
          ...context,
          phrase,
          understood,
        });
        const isLastOfOption = phrase === outer && !phrase.isOtherOption && phrases[at + 1]?.isOtherOption;
        return [phrase, isLastOfOption ? { ...own, otherOptions: optionsFrom(at + 1, phrases, line) } : own];
      }),
    ),
  );
}

/** Returns the text of a choice's other options, which are not counted, starting from the phrase at `first`. */
function optionsFrom(first: number, phrases: readonly Phrase[], line: Line): string {
  const next = phrases.findIndex(({ isOtherOption }, at) => at > first && !isOtherOption);
  return clip(textOf(tokensIn(line, spanOf(phrases.slice(first, next < 0 ? undefined : next)))), LONGEST_NOTE);
}

const startsOf = (tokens: Tokens): Set<number> => new Set(leavesOf(tokens).map(({ start }) => start));
const isBreak = (tokens: Tokens, at: number): boolean =>
  isKey(tokens[at], ',', ';', '|', '\t') ||
  (isDetailMark(tokens, at) && !isKey(tokens[at], ':', '-')) ||
  (isKey(tokens[at], '-') && (tokens[at]?.gap ?? 0) > 0);

function wordsOfItem(tokens: Tokens, subject: Subject): AuthorWords {
  const { phrase } = subject;
  const name = spanOf(phrase.words);
  const cut = tokens.findIndex(
    (token, at) => token.start >= name.end && (isBreak(tokens, at) || isDetailMark(tokens, at) || token.italic),
  );
  const head = cut < 0 ? tokens : tokens.slice(0, cut);
  const brackets = head.filter(
    ({ kind, text, inner = [] }) =>
      kind === 'group' && !/^\(e?s\)$/.test(text) && !inner.some((token) => liesIn(token, name)),
  );
  const after = cut < 0 ? [] : tokens.slice(tokens[cut]?.italic ? cut : cut + 1);
  const details = [...brackets.map(({ inner = [] }) => inner), after];
  const notes = [...priceInName(head, subject), ...details.flatMap((detail) => notesIn(detail, subject))];
  return {
    quantity: phrase.quantity,
    measure: measureIn(head, subject),
    filling: fillingIn(head, phrase),
    feet: phrase.facts.feet,
    priceText: subject.lexicon.catalogue.money && inTypedCoins(phrase.price, phrase.facts.sums),
    notes: notes.filter((note) => !phrase.name.endsWith(note)),
  };
}

/** Returns the words before a name that give its measure, such as `2 flasks of` or `50 ft of`. */
function measureIn(head: Tokens, { phrase, lexicon }: Subject): string | undefined {
  const bare = head.filter(({ kind }) => kind !== 'group');
  const end = bare.findIndex((token, at) => token.key === 'of' && textOf(bare.slice(at + 1)) === phrase.name) + 1;
  const { sums, weight } = parse(bare.slice(0, end), false, lexicon).facts;
  return end > 0 && !sums && !weight ? textOf(bare.slice(0, end)) : undefined;
}

/**
 * Returns the words that say what a container is filled with, such as `of brandy`, unless that is listed as its own
 * item.
 */
function fillingIn(head: Tokens, { name, extras }: Phrase): string | undefined {
  const start = head.findIndex((token, at) => token.key === 'of' && textOf(head.slice(0, at)).endsWith(name));
  if (start < 0 || extras.some((extra) => extra.name !== '')) return undefined;
  const end = head.findIndex((token, at) => at > start && (!isWord(token) || isKey(token, 'x', 'worth')));
  return textOf(head.slice(start, end < 0 ? undefined : end));
}

const isRolledFor = ({ doubts }: Phrase): boolean => doubts.some(({ code }) => code === 'average');

/** The price of one in `1d4 paintings worth 250 gp each`, which the reader takes out of the name. */
function priceInName(head: Tokens, { phrase, keepsPriceOfOne }: Subject): string[] {
  const sum = keepsPriceOfOne && isRolledFor(phrase) ? phrase.facts.sums?.find(({ each }) => each) : undefined;
  const text = sum && textOf(head.filter((token) => liesIn(token, sum.at)));
  return text ? [`${text} each`] : [];
}

function notesIn(detail: Tokens, subject: Subject): string[] {
  const clauses: Token[][] = [[]];
  for (const [at, token] of detail.entries()) {
    if (isBreak(detail, at)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses.flatMap((clause) => clip(noteOf(clause, subject), subject.longestNote) || []);
}

/** Returns a clause as it was typed, without the figures and contents that the layout shows elsewhere. */
function noteOf(clause: Tokens, subject: Subject): string {
  const { phrase, understood, noted } = subject;
  const leaves = leavesOf(clause);
  const namesContents = phrase.extras.some((extra) => leaves.some((token) => liesIn(token, extra)));
  if (namesContents && leaves.every((token) => !isWord(token) || understood.has(token.start))) return '';
  if (noted && !leaves.some(({ start }) => noted.has(start) || understood.has(start))) return '';
  const figures = figuresIn(
    clause.filter(({ kind }) => kind !== 'group'),
    subject,
  );
  const kept = clause.flatMap((token) => {
    if (token.kind !== 'group') return figures.includes(token) ? [] : token;
    const inner = notesIn(token.inner ?? [], subject).join(', ');
    return inner ? { ...token, text: `(${inner})` } : [];
  });
  if (kept.every(({ kind }) => kind === 'mark')) return '';
  const text = kept.length === 1 && kept[0]?.kind === 'group' ? kept[0].text.slice(1, -1) : textOf(kept);
  return text.replace(/^[:.]\s*|(?<=[a-z]{3}|\d)\.$/g, '');
}

/**
 * Returns the tokens of a clause that only give a quantity, weight or price which the layout shows elsewhere. Dice are
 * not included.
 */
function figuresIn(clause: Tokens, { phrase, lexicon, shownApart, understood, keepsPriceOfOne }: Subject): Tokens {
  const { facts, claimed, rest } = parse(clause, true, lexicon);
  const said = (Object.keys(facts) as Fact[]).filter((fact) => facts[fact] !== undefined);
  const isQuantity = (fact: Fact): boolean =>
    fact === 'roll' && phrase.counted && facts.roll?.value === phrase.quantity;
  // Charges and uses are not the quantity that is shown.
  if (facts.counts?.some(({ unit, value }) => unit === 'use' && value !== phrase.quantity)) return [];
  const isShown = said.length > 0 && said.every((fact) => shownApart.includes(fact) || isQuantity(fact));
  // Keep the price of one piece if the quantity is a dice roll, since the game master needs it after rolling.
  const isRolled =
    facts.sums?.some(({ dice, each }) => dice || (each && keepsPriceOfOne && isRolledFor(phrase))) ?? false;
  if (isRolled || !claimed.every(({ start }) => understood.has(start))) return [];
  // In `gallon 2 sp`, remove only the price and keep the measure.
  const prices = shownApart.includes('sums') ? (facts.sums ?? []) : [];
  if (!isShown) return clause.filter((token) => prices.some(({ at }) => liesIn(token, at)));
  // If only punctuation is left, drop the whole clause, including words such as `worth`.
  return rest.every(({ kind }) => kind === 'mark') ? clause : claimed;
}
