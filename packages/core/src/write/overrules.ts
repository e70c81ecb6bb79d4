// The edits by which an author overrules the reader on one item. Each is offered only if it passes the check.
import { exact, sum } from '../basics/numbers.js';
import { clip } from '../basics/text.js';
import { holdsThings } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import { byPlace, type Fix, type Position } from '../model/messages.js';
import { rangeIn } from '../read/lines/line.js';
import { leavesOf, type Span, spanOf, textOf } from '../read/tokens/token.js';
import { wordingOf } from '../words/wording.js';
import { checkEdit, entriesOf } from './check.js';
import { addition, applied, type Change, plainRewrite, replacement } from './edits.js';
import { nameAndCount, writeEntry } from './entry.js';
import { headOf, nameSpanOf, piecesOf } from './item.js';
import { plainForm } from './plain-form.js';
import { isWithin, tokensIn, typedText, withMarkup } from './spans.js';
import { asTyped, joined, placeOf } from './styles.js';
import { type Editable, type ListedItem, lastNumberOf, type TypedLine, typedLines, withInner } from './typed.js';

/** A fix that the author finishes, by typing over a part of its text. */
export interface Blank extends Fix {
  /** The offsets of that part in `text`. */
  select?: { start: number; end: number };
}

export interface Overrule extends Blank {
  title: 'Not gear' | 'There are…' | 'It weighs…' | 'It counts as…';
}

/** An item, or a line that has none. */
export interface Subject {
  typed: TypedLine;
  item: ListedItem | undefined;
}

/** Marks where the author's answer goes in an edit's text. */
const ANSWER = '\0';

const LONGEST_NAME = 40;

/** An edit to try. `shown` is what stands in the answer's place until the author types over it. */
type Candidate = () => (Change & { shown?: string }) | undefined;

interface Question {
  title: Overrule['title'];
  candidates: Candidate[];
  /** The answer that the edit is checked with. */
  trial: string;
  isAnswered(changed: readonly Entry[]): boolean;
}

/** The item at a position, or else the nearest before it on its line, or else the line. */
export function subjectAt({ current }: Editable, at: Position): Subject | undefined {
  const [typed] = typedLines(current, (line) => line.number <= at.line && at.line <= lastNumberOf(line));
  if (!typed || typed.line.marked().content.length === 0) return undefined;
  const items = withInner(typed.items);
  const before = items.filter((item) => byPlace(startOf({ typed, item }), at) <= 0);
  return { typed, item: before.sort((a, b) => a.phrase.start - b.phrase.start).at(-1) ?? items[0] };
}

export function startOf({ typed: { line }, item }: Subject): Position {
  return rangeIn(line, item?.phrase ?? { start: 0, end: 0 });
}

export function nameOf({ typed: { line }, item }: Subject): string {
  if (!item) return clip(textOf(line.marked().content).replace(/:$/, ''), LONGEST_NAME);
  return clip(item.entry?.item.kind === 'coin' ? nameAndCount(item.entry) : item.phrase.name, LONGEST_NAME);
}

export function overrulesFor(block: Editable, subject: Subject): Overrule[] {
  const questions = [notGear, thereAre, itWeighs, itCountsAs].map((ask) => ask(block, subject));
  return questions.flatMap((question) => (question && answer(block, subject, question)) ?? []);
}

export function notGearFor(block: Editable, subject: Subject): Overrule | undefined {
  return answer(block, subject, notGear(block, subject));
}

/** The entries that stand for an item. */
export function entriesFor({ item }: Subject): Entry[] {
  return item?.entry ? [item.entry, ...item.parts] : [];
}

function answer(block: Editable, subject: Subject, question: Question): Overrule | undefined {
  const { title, candidates, trial, isAnswered } = question;
  const changes = new Set([
    ...entriesFor(subject),
    ...block.current.inventory.notCarried.filter(({ usedUp }) => usedUp),
  ]);
  for (const candidate of candidates) {
    const edit = candidate();
    if (!edit) continue;
    const after = block.reread(applied(block.current.source, { ...edit, text: edit.text.replace(ANSWER, trial) }));
    const changed = checkEdit(block.current, after, { changes })?.filter(({ usedUp }) => !usedUp);
    if (!changed || !isAnswered(changed)) continue;
    const { shown = '?', text, ...range } = edit;
    const start = text.indexOf(ANSWER);
    const select = start < 0 ? undefined : { start, end: start + shown.length };
    return { title, ...range, text: text.replace(ANSWER, () => shown), ...(select && { select }) };
  }
  return undefined;
}

function notGear(block: Editable, subject: Subject): Question {
  const { typed, item } = subject;
  const { line } = typed;
  const margin = line.raw.search(/\S/);
  const isAlone = withInner(typed.items).length <= 1;
  const hide = (span: Span): Change =>
    replacement(line, span, line.raw.slice(span.start, span.end).replace(/\S.*/g, '%%$&%%'));
  const wholeLine: Candidate = () =>
    line.parts
      ? replacement(line, { start: 0, end: line.raw.length }, line.raw.replace(/^\s*/gm, '$&// '))
      : replacement(line, { start: margin, end: margin }, '// ');
  const words = item && withMarkup(line, item.phrase);
  const comma = words && tokensIn(line, { start: 0, end: words.start }).at(-1);
  const isLast = item === withInner(typed.items).at(-1);
  const withComma = words && isLast && comma?.key === ',' ? { ...words, start: comma.start } : undefined;
  const candidates: Candidate[] = [
    () => (isAlone ? wholeLine() : undefined),
    // After a label, a comma left at the end of the line would bring the next line under that label.
    () => (words && !(withComma && typed.groups.at(-1)?.label) ? hide(words) : undefined),
    () => withComma && hide(withComma),
    () => item && plainRewrite(block, subject, `// ${asTyped(item)}`),
  ];
  return { title: 'Not gear', candidates, trial: '', isAnswered: (changed) => changed.length === 0 };
}

function thereAre(block: Editable, subject: Subject): Question | undefined {
  const { typed, item } = subject;
  const entry = item?.entry;
  if (!item || !entry || item.takes) return undefined;
  const { phrase } = item;
  const shown = `${phrase.quantity}`;
  // Another line may have used some up, and those are still taken away afterwards.
  const trial = Math.ceil(phrase.quantity) + 7;
  const wanted = exact(trial - phrase.quantity + entry.quantity);
  const numbers = (phrase.facts.counts ?? []).flatMap(({ at }) => tokensIn(typed.line, at));
  const number = numbers.find(
    ({ kind, text }) => kind === 'number' && Number(text.replaceAll(',', '')) === phrase.quantity,
  );
  const pieces = piecesOf(item, block.current.settings);
  const nameEnd = withMarkup(typed.line, spanOf(phrase.words)).end;
  const edits: Array<() => Change | undefined> = [
    () => number && replacement(typed.line, number, ANSWER),
    () => (phrase.counted ? undefined : replacement(typed.line, { start: nameEnd, end: nameEnd }, ` x${ANSWER}`)),
    () => pieces && plainRewrite(block, subject, joined({ ...pieces, count: ANSWER })),
    () => {
      const text = writeEntry(
        { ...entry, quantity: trial, pounds: entry.poundsEach * trial },
        block.destination,
        placeOf(item),
      );
      return text
        ? plainRewrite(block, subject, `${text.replace(new RegExp(`(?<=x|^)${trial}\\b`), ANSWER)} // ${asTyped(item)}`)
        : undefined;
    },
  ];
  const candidates = edits.map(
    (edit): Candidate =>
      () => {
        const change = edit();
        return change && { ...change, shown };
      },
  );
  const isAnswered = (changed: readonly Entry[]): boolean => {
    const now = soleEntry(changed);
    return (
      now?.quantity === wanted && isSameThing(now, entry) && (entry.weightStated || now.poundsEach === entry.poundsEach)
    );
  };
  return { title: 'There are…', candidates, trial: `${trial}`, isAnswered };
}

function itWeighs(block: Editable, subject: Subject): Question {
  const { typed, item } = subject;
  const { weight, weightUnit } = wordingOf(block.current.settings.display);
  const entry = item?.entry;
  const quantity = entry?.quantity ?? 1;
  const isSeveral = quantity !== 1 && entry?.item.kind !== 'coin' && !entry?.item.bagged;
  const detail = `${ANSWER} ${weightUnit}${isSeveral ? ' each' : ''}`;
  const pounds = 17;
  const stated = statedFigures(subject).flatMap((figure): Candidate[] => {
    const unit = typed.line.marked().content.find(({ start }) => start >= figure.end);
    const shown = typed.line.raw.slice(figure.start, figure.end);
    return [
      () => ({ ...replacement(typed.line, figure, ANSWER), shown }),
      // It may be in another unit, such as ounces.
      () =>
        unit?.kind === 'word'
          ? replacement(typed.line, { ...figure, end: unit.end }, `${ANSWER} ${weightUnit}`)
          : undefined,
    ];
  });
  const isAnswered = (changed: readonly Entry[]): boolean => {
    const now = soleEntry(changed);
    const total = sum(changed, (each) => each.pounds);
    const isSame = !entry || (now?.quantity === quantity && isSameThing(now, entry));
    return now?.weightStated === true && isSame && (total === pounds || total === exact(pounds * quantity));
  };
  const candidates = [...stated, ...withDetail(block, subject, detail)];
  return { title: 'It weighs…', candidates, trial: weight(pounds).replace(/ .*/, ''), isAnswered };
}

/** The numbers that may be the weight that an item already states, the likeliest first. */
function statedFigures({ typed: { line }, item }: Subject): Span[] {
  const weight = item?.phrase.facts.weight;
  if (!item || !weight) return [];
  const others = [
    nameSpanOf(line, item.phrase),
    ...(item.phrase.facts.counts ?? []).map(({ at }) => at),
    ...item.inner.map(({ phrase }) => phrase),
  ];
  const tokens = item.cells ? leavesOf(item.cells.flatMap((cell) => cell.tokens)) : tokensIn(line, item.phrase);
  const numbers = tokens.filter((token) => token.kind === 'number' && !others.some((span) => isWithin(token, span)));
  const distance = (text: string): number => Number(Number(text) !== weight.value);
  return numbers
    .reverse()
    .sort((a, b) => distance(a.text) - distance(b.text))
    .slice(0, 2);
}

function itCountsAs(block: Editable, subject: Subject): Question | undefined {
  const { typed, item } = subject;
  const entry = item?.entry;
  if (entry?.item.kind === 'coin') return undefined;
  const holds = holdsThings(entry?.item) && entriesOf(block.current.inventory).some((each) => each.container === entry);
  const trials = holds ? ['chest', 'barrel'] : ['shovel', 'crowbar'];
  const trial = trials.find((id) => id !== entry?.item.id) ?? '';
  const said = item && saidLikeness(item);
  const change: Candidate = () =>
    said && {
      ...replacement(typed.line, said, `counts as ${ANSWER}`),
      shown: typedText(typed.line, said).replace(/^counts as /i, ''),
    };
  const isAnswered = (changed: readonly Entry[]): boolean => {
    const now = soleEntry(changed);
    return now?.item.id === trial && (!entry || (now.quantity === entry.quantity && isSamePlace(now, entry)));
  };
  const candidates = [change, ...withDetail(block, subject, `counts as ${ANSWER}`)];
  return { title: 'It counts as…', candidates, trial, isAnswered };
}

/** The words in brackets that already say what an item is: `Heirloom (longsword)`. */
function saidLikeness({ line, phrase }: ListedItem): Span | undefined {
  const rest = { start: spanOf(phrase.words).end, end: phrase.end };
  const name = phrase.item?.name.toLowerCase();
  const details = line.raw.slice(rest.start, rest.end).matchAll(/(?<=[([,;] ?)[a-z][a-z' -]*(?=[)\],;])/gi);
  const found = [...details].find(([text]) => text.toLowerCase() === name || /^counts as /i.test(text));
  return found && { start: rest.start + found.index, end: rest.start + found.index + found[0].length };
}

/** The ways to give an item one more detail: after it, in its plain form, and after its name in quotes. */
function withDetail(block: Editable, subject: Subject, detail: string): Candidate[] {
  const { typed, item } = subject;
  const quoted = (name: string): string => `"${name.replaceAll('"', "'")}"`;
  if (!item) {
    const span = spanOf(typed.line.marked().content);
    return [() => replacement(typed.line, span, `${quoted(typed.line.raw.slice(span.start, span.end))} (${detail})`)];
  }
  const pieces = piecesOf(item, block.current.settings);
  const { quantity } = item.phrase;
  const bare = {
    name: quoted(item.phrase.name),
    count: quantity === 1 ? undefined : `${quantity}`,
    isMoney: false,
    details: [],
    notes: [],
  };
  const where = placeOf(item);
  return [
    () => addition(item, detail),
    () => pieces && plainRewrite(block, subject, joined(pieces, [detail])),
    () => pieces && plainRewrite(block, subject, joined({ ...pieces, name: bare.name }, [detail])),
    () =>
      plainRewrite(
        block,
        subject,
        plainForm({ head: headOf(bare), comment: asTyped(item) }, where ? [detail, where] : [detail]),
      ),
  ];
}

/** The one entry that these are, counting a pack's contents as the pack. */
function soleEntry(entries: readonly Entry[]): Entry | undefined {
  const whole = new Set(entries.length > 1 ? entries.map((entry) => entry.pack ?? entry) : entries);
  return whole.size === 1 ? [...whole][0] : undefined;
}

function isSameThing(now: Entry, was: Entry): boolean {
  return now.item.baseId === was.item.baseId && now.magic === was.magic && isSamePlace(now, was);
}

function isSamePlace(now: Entry, was: Entry): boolean {
  return now.place === was.place && now.container?.name === was.container?.name;
}
