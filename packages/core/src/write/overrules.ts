// The edits that let an author correct how one item was read. Each is offered only if it passes `checkEdit`.
import { exact, sum } from '../basics/numbers.js';
import { holdsThings } from '../catalogue/item.js';
import { type Entry, wholeEntries } from '../model/entry.js';
import { leavesOf, type Offsets, spanOf } from '../read/tokens/token.js';
import { wordingOf } from '../words/wording.js';
import { entriesOf } from './check.js';
import { type Change, plainRewrite, replacement, waysToAdd } from './edits.js';
import { writeEntry } from './entry.js';
import { nameSpanOf, takeApart } from './item.js';
import { ANSWER, type Candidate, firstSafeEdit, type Overrule, type Question } from './question.js';
import { statedPlace } from './row.js';
import { liesIn, tokensIn, typedText, withMarkup } from './spans.js';
import { putTogether, typedWords } from './styles.js';
import type { EditTarget } from './target.js';
import { type Editable, type ListedItem, withInner } from './typed.js';

export function overrulesFor(block: Editable, target: EditTarget): Overrule[] {
  const questions = [notGear, thereAre, itWeighs, itCountsAs].map((ask) => ask(block, target));
  return questions.flatMap((question) => (question && firstSafeEdit(block, target, question)) ?? []);
}

export function notGearFor(block: Editable, target: EditTarget): Overrule | undefined {
  return firstSafeEdit(block, target, notGear(block, target));
}

function notGear(block: Editable, target: EditTarget): Question {
  const { typed, item } = target;
  const { line } = typed;
  const margin = line.raw.search(/\S/);
  const isAlone = withInner(typed.items).length <= 1;
  const hide = (span: Offsets): Change =>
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
    () => item && plainRewrite(block, target, `// ${typedWords(item)}`),
  ];
  return { title: 'Not gear', candidates, trial: '', isAnswered: (changed) => changed.length === 0 };
}

function thereAre(block: Editable, target: EditTarget): Question | undefined {
  const { typed, item } = target;
  const entry = item?.entry;
  if (!item || !entry || item.takes) return undefined;
  const { phrase } = item;
  // Test the edit with a count that differs from the present one. Any that another line uses up are still subtracted
  // from it.
  const trial = Math.ceil(phrase.quantity) + 7;
  const wanted = exact(trial - phrase.quantity + entry.quantity);
  const numbers = (phrase.facts.counts ?? []).flatMap(({ at }) => tokensIn(typed.line, at));
  const number = numbers.find(
    ({ kind, text }) => kind === 'number' && Number(text.replaceAll(',', '')) === phrase.quantity,
  );
  const pieces = takeApart(item, block.current.settings);
  const nameEnd = withMarkup(typed.line, spanOf(phrase.words)).end;
  const candidates: Candidate[] = [
    () => number && replacement(typed.line, number, ANSWER),
    () => number && withWeightEach(block, target, number),
    () => (phrase.counted ? undefined : replacement(typed.line, { start: nameEnd, end: nameEnd }, ` x${ANSWER}`)),
    () => pieces && plainRewrite(block, target, putTogether({ ...pieces, count: ANSWER })),
    () => {
      const text = writeEntry(
        { ...entry, quantity: trial, pounds: entry.poundsEach * trial },
        block.destination,
        statedPlace(item.phrase),
      );
      return text
        ? plainRewrite(
            block,
            target,
            `${text.replace(new RegExp(`(?<=x|^)${trial}\\b`), ANSWER)} // ${typedWords(item)}`,
          )
        : undefined;
    },
  ];
  const isAnswered = (changed: readonly Entry[]): boolean => {
    const now = soleEntry(changed);
    return (
      now?.quantity === wanted && isSameThing(now, entry) && (entry.weightStated || now.poundsEach === entry.poundsEach)
    );
  };
  return { title: 'There are…', candidates, trial: `${trial}`, shown: `${phrase.quantity}`, isAnswered };
}

/** In a table, a weight beside a new count could be for one piece or for all, so this adds which it is to the edit. */
function withWeightEach({ current }: Editable, target: EditTarget, count: Offsets): Change | undefined {
  const {
    typed: { line },
    item,
  } = target;
  const [figure] = statedFigures(target);
  const cell = figure && item?.cells?.find(({ tokens }) => liesIn(figure, spanOf(tokens)));
  if (!cell || !item?.entry) return undefined;
  const weight = spanOf(cell.tokens);
  const each = `${wordingOf(current.settings.display).weight(item.entry.poundsEach)} each`;
  const [first, second] = count.start < weight.start ? [count, weight] : [weight, count];
  const between = line.raw.slice(first.end, second.start);
  return replacement(
    line,
    { start: first.start, end: second.end },
    first === count ? ANSWER + between + each : each + between + ANSWER,
  );
}

function itWeighs(block: Editable, target: EditTarget): Question {
  const { typed, item } = target;
  const { weight, weightUnit } = wordingOf(block.current.settings.display);
  const entry = item?.entry;
  const quantity = entry?.quantity ?? 1;
  const isSeveral = quantity !== 1 && entry?.item.kind !== 'coin' && !entry?.item.bagged;
  const detail = `${ANSWER} ${weightUnit}${isSeveral ? ' each' : ''}`;
  const pounds = 17;
  const stated = statedFigures(target).flatMap((figure): Candidate[] => {
    const unit = typed.line.marked().content.find(({ start }) => start >= figure.end);
    const shown = typed.line.raw.slice(figure.start, figure.end);
    return [
      () => ({ ...replacement(typed.line, figure, ANSWER), shown }),
      // The stated weight may be in another unit, such as ounces, so also try replacing the unit.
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
  const candidates = [...stated, ...waysToAdd(block, target, detail)];
  return { title: 'It weighs…', candidates, trial: weight(pounds).replace(/ .*/, ''), isAnswered };
}

/** The numbers that may be the weight that an item already states, the likeliest first. */
function statedFigures({ typed: { line }, item }: EditTarget): Offsets[] {
  const weight = item?.phrase.facts.weight;
  if (!item || !weight) return [];
  const others = [
    nameSpanOf(line, item.phrase),
    ...(item.phrase.facts.counts ?? []).map(({ at }) => at),
    ...item.inner.map(({ phrase }) => phrase),
  ];
  const tokens = item.cells ? leavesOf(item.cells.flatMap((cell) => cell.tokens)) : tokensIn(line, item.phrase);
  const numbers = tokens.filter((token) => token.kind === 'number' && !others.some((span) => liesIn(token, span)));
  const distance = (text: string): number => Number(Number(text) !== weight.value);
  return numbers
    .reverse()
    .sort((a, b) => distance(a.text) - distance(b.text))
    .slice(0, 2);
}

function itCountsAs(block: Editable, target: EditTarget): Question | undefined {
  const { typed, item } = target;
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
  const candidates = [change, ...waysToAdd(block, target, `counts as ${ANSWER}`)];
  return { title: 'It counts as…', candidates, trial, isAnswered };
}

/** Finds a detail that already says what an item counts as, such as `longsword` in `Heirloom (longsword)`. */
function saidLikeness({ line, phrase }: ListedItem): Offsets | undefined {
  const rest = { start: spanOf(phrase.words).end, end: phrase.end };
  const name = phrase.item?.name.toLowerCase();
  const details = line.raw.slice(rest.start, rest.end).matchAll(/(?<=[([,;] ?)[a-z][a-z' -]*(?=[)\],;])/gi);
  const found = [...details].find(([text]) => text.toLowerCase() === name || /^counts as /i.test(text));
  return found && { start: rest.start + found.index, end: rest.start + found.index + found[0].length };
}

/**
 * Returns the single entry in a list, counting a pack's contents as the pack. Undefined if there is not exactly one.
 */
function soleEntry(entries: readonly Entry[]): Entry | undefined {
  const whole = new Set(entries.length > 1 ? wholeEntries(entries) : entries);
  return whole.size === 1 ? [...whole][0] : undefined;
}

function isSameThing(now: Entry, was: Entry): boolean {
  return now.item.baseId === was.item.baseId && now.magic === was.magic && isSamePlace(now, was);
}

function isSamePlace(now: Entry, was: Entry): boolean {
  return now.place === was.place && now.container?.name === was.container?.name;
}
