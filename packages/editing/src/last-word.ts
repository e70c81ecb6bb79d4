// The author can overrule the reader on any line. Which edit does that depends on how the line was typed, so each
// likely edit is tried on the reader, and the first that has the wanted effect is offered.
import { type Entry, type Fix, type Position, type Range, readInventory, sum } from '@encumbrance/core';
import { placesIn } from '@encumbrance/document';
import type { Analysis, Source } from './analysis.js';

/** A fix that the author finishes, by typing over a part of its text. */
export interface Blank extends Fix {
  /** The offsets of that part in `text`. */
  select?: { start: number; end: number };
}

export interface LastWord {
  title: 'Not gear' | 'It weighs…' | 'It counts as…';
  /** The item that it is about, where its line has several. */
  about: string | undefined;
  /** Works out the edit, which takes a few readings of the block. */
  edit: () => Blank;
}

/** An edit within one line, by offsets in it. With a `hole`, the author's answer goes between `text` and `tail`. */
interface Candidate {
  start: number;
  end: number;
  text: string;
  hole?: string;
  tail?: string;
}

/** Some words on a line of a block's own text. */
interface Subject {
  lines: readonly string[];
  row: number;
  start: number;
  end: number;
  name: string | undefined;
  /** Nothing else on its line counts. */
  isAlone: boolean;
}

const ASK = '?';
const MOST_CANDIDATES = 12;

/** The ways to overrule the reader at a place: on the item there, or else on the nearest on its line, or on the line. */
export function lastWordsAt(analysis: Analysis, at: Position): LastWord[] {
  const index = analysis.indexAt(at.line);
  const [source, block] = [analysis.sources[index], analysis.blocks[index]];
  const subject = source && subjectAt(analysis, index, source, at);
  if (!source || !block || !subject) return [];
  const unit = block.display.measures === 'metric' ? 'kg' : 'lb';
  const word = (title: LastWord['title'], choose: () => Candidate): LastWord => ({
    title,
    about: subject.isAlone ? undefined : subject.name,
    edit: () => toBlank(title, choose(), at.line, subject.row, source),
  });
  return [
    word('Not gear', () => notGear(subject)),
    word('It weighs…', () => weighs(subject, unit)),
    word('It counts as…', () => countsAs(subject)),
  ];
}

function subjectAt(analysis: Analysis, index: number, source: Source, { line, column }: Position): Subject | undefined {
  const { annotations, items } = analysis.annotated(index);
  const lines = source.text.split('\n');
  const row = line - source.line - 1;
  const here = annotations.filter(
    (each) => each.line === line && ['item', 'label', 'sheet', 'remark'].includes(each.role),
  );
  const [first, last] = [here[0], here.at(-1)];
  if (!first || !last) return undefined;
  const { moved } = placesIn(source);
  const own = items.filter((item) => item.line <= line && line <= item.endLine);
  const item = own.findLast((each) => each.line < line || moved(each).column <= column) ?? own[0];
  const range: Range = item ?? { ...first, endColumn: last.endColumn };
  const offsetOf = (place: number): number => place - 1 - (source.margins?.[row] ?? 0);
  return {
    lines,
    row,
    start: offsetOf(range.line < line ? first.column : range.column),
    end: offsetOf(range.endLine > line ? last.endColumn : range.endColumn),
    name: item?.name,
    isAlone: own.length <= 1,
  };
}

function notGear(subject: Subject): Candidate {
  const { lines, row, start, end, isAlone } = subject;
  const line = lines[row] ?? '';
  const indent = line.search(/\S/);
  const whole = { start: indent, end: indent, text: '// ' };
  const words = { start, end, text: `%%${line.slice(start, end)}%%` };
  // A label on the line must go on placing the lines below it.
  const elsewhere = (candidate?: Candidate): string =>
    JSON.stringify(
      tried(subject, candidate).entries.flatMap((each) => (each.line === row + 1 ? [] : [each.name, each.place])),
    );
  if (!isAlone) return words;
  return elsewhere(whole) !== elsewhere() && elsewhere(words) === elsewhere() ? words : whole;
}

function weighs(subject: Subject, unit: string): Candidate {
  const { lines, row, start, end, isAlone } = subject;
  const line = lines[row] ?? '';
  const before = tried(subject);
  const isSeveral = before.own.some(({ quantity, pack, item }) => quantity !== 1 && !pack && item.kind !== 'coin');
  const added = additions(subject, '', ` ${unit}${isSeveral ? ' each' : ''}`);
  // Any figure may be a weight that is stated already. In a table, it is in a cell of its own.
  const [from, to] = isAlone ? [0, line.length] : [start, end];
  // A comma may be within a figure, or between two cells.
  const figures = [/\d+(?:[.,/]\d+)*|[½¼¾]/g, /\d+(?:\.\d+)?/g].flatMap((figure) =>
    matchesIn(line, from, to, figure).reverse(),
  );
  const works = (candidate: Candidate): boolean => {
    const [light, heavy] = [tried(subject, candidate, '70'), tried(subject, candidate, '90')];
    const total = (of: typeof light, key: 'pounds' | 'quantity'): number => sum(of.entries, (entry) => entry[key]);
    return (
      total(light, 'pounds') < total(heavy, 'pounds') &&
      total(light, 'quantity') === total(heavy, 'quantity') &&
      heavy.own.some(({ weightStated, pack }) => weightStated || pack?.weightStated) &&
      heavy.problems <= before.problems
    );
  };
  const isStated = before.own.some(({ weightStated }) => weightStated);
  const candidates = isStated ? [...figures, ...added] : added;
  return candidates.find(works) ?? candidates[0] ?? added[0];
}

function countsAs(subject: Subject): Candidate {
  const { lines, row, start, end } = subject;
  const before = tried(subject);
  const added = additions(subject, 'counts as ', '');
  // What it counts as may be said already, in brackets.
  const said = matchesIn(lines[row] ?? '', start, end, /(?<=[([,;] ?)[a-z][a-z' -]*(?=[)\],;])/gi).map((each) => ({
    ...each,
    text: 'counts as ',
    hole: each.hole?.replace(/^counts as /i, ''),
  }));
  const works = (candidate: Candidate): boolean => {
    const { own, problems } = tried(subject, candidate, 'shovel');
    return own.some(({ item }) => item.id === 'shovel') && problems <= before.problems;
  };
  const earlier = said.filter(({ start: at }) => /^counts as /i.test(lines[row]?.slice(at) ?? ''));
  return [...earlier, added[0], ...said, ...added.slice(1)].find(works) ?? added[0];
}

/** A new detail in brackets: after the item, after its name, or after the words in quotes, which makes them a name. */
function additions(
  { lines, row, start, end, name = '' }: Subject,
  lead: string,
  tail: string,
): [Candidate, ...Candidate[]] {
  const line = lines[row] ?? '';
  const after = (at: number): Candidate => ({ start: at, end: at, text: ` (${lead}`, hole: ASK, tail: `${tail})` });
  const nameAt = name ? line.indexOf(name, start) : -1;
  return [
    after(end),
    ...(nameAt >= 0 ? [after(nameAt + name.length)] : []),
    ...(line.charAt(end) === ':' ? [after(end + 1)] : []),
    { ...after(end), start, text: `"${line.slice(start, end).replaceAll('"', "'")}" (${lead}` },
  ];
}

/** Each match as a part to type over, which is left as it is until then. */
function matchesIn(line: string, from: number, to: number, pattern: RegExp): Candidate[] {
  return [...line.slice(from, to).matchAll(pattern)]
    .slice(-MOST_CANDIDATES)
    .map(({ 0: hole, index }) => ({ start: from + index, end: from + index + hole.length, text: '', hole }));
}

/** What the reader makes of the block with an edit made, or as it is. `own` are the entries of the subject's words. */
function tried(
  { lines, row, start, end, isAlone }: Subject,
  candidate?: Candidate,
  answer = '',
): { entries: readonly Entry[]; own: Entry[]; problems: number } {
  const line = lines[row] ?? '';
  const edited = candidate
    ? line.slice(0, candidate.start) + candidate.text + answer + (candidate.tail ?? '') + line.slice(candidate.end)
    : line;
  const { inventory, messages } = readInventory(lines.with(row, edited).join('\n'));
  const isWithin = (column: number): boolean => start < column && column <= end + edited.length - line.length;
  return {
    entries: inventory.entries,
    own: inventory.entries.filter((entry) => entry.line === row + 1 && (isAlone || isWithin(entry.column))),
    problems: messages.filter((message) => message.line === row + 1 && message.severity !== 'info').length,
  };
}

function toBlank(title: string, candidate: Candidate, line: number, row: number, source: Source): Blank {
  const { start, end, text, hole, tail = '' } = candidate;
  const margin = source.margins?.[row] ?? 0;
  const range = { line, column: margin + start + 1, endLine: line, endColumn: margin + end + 1 };
  const fit = (words: string): Fix => placesIn(source).fitted({ title, ...range, text: words });
  if (hole === undefined) return fit(text);
  const select = { start: fit(text).text.length, end: fit(text + hole).text.length };
  return { ...fit(text + hole + tail), select };
}
