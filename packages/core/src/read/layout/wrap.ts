// Joins a line to the one above it, where one item runs over both.

import { isPlural } from '../../catalogue/words.js';
import type { Doubt } from '../../model/doubt.js';
import { PLACE_FIELDS } from '../english/columns.js';
import { type ItemFacts, statesLoad } from '../english/facts.js';
import { COUNTED_IN, FIGURE_NAMES } from '../english/figures.js';
import { TAGS } from '../english/tags.js';
import { readDetail } from '../grammar/index.js';
import { purseIn } from '../grammar/money.js';
import { joined, type Line, rangeIn } from '../lines/line.js';
import { named, wordsIn } from '../names/look-up.js';
import { readPhrase } from '../resolve/read-phrase.js';
import { isDetailMark } from '../resolve/separators.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { nest } from '../tokens/nest.js';
import { isCapitalised, isKey, spanOf, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { readLabel } from './labels.js';

/** Joining stops at this many characters, which keeps reading fast. No real item is this long. */
const MOST_JOINED = 1500;
const LONGEST_ITEM = 12;
const DANGLING = /^(?:of|and|an?|the|with|containing|\+)$/;

/** Joins a list that was wrapped in the middle of an item, and an item's figures that have lines of their own. */
export function unwrap(
  lines: readonly Line[],
  isInTable: (line: Line) => boolean,
  lexicon: Lexicon,
  doubts: Doubt[],
): Line[] {
  const result: Line[] = [];
  const isColumn =
    lines.filter((line) => !line.bulleted && line.opensWithNumber && isFigure(line.lead, lexicon)).length > 1;
  // An item ends after its figures, so the lines `Dagger`, `1`, `Torches` do not contain `1 Torches`.
  let isClosed = false;
  for (const [index, line] of lines.entries()) {
    const [open, previous] = [result.at(-1), lines[Math.max(0, index - 1)] as Line];
    const isFree = open !== undefined && mayJoin(open, line) && !isInTable(previous) && !isInTable(line);
    const isDetail =
      isFree && (isField(open, line, lexicon) || (isColumn && isStacked(open, line, lines[index + 1], lexicon)));
    const join: Join = isFree && !isDetail && !isClosed ? joinOf(previous, line, open, lexicon) : undefined;
    if (join === 'guessed') doubts.push(joinDoubt(previous, line));
    if (open && (isDetail || join)) result[result.length - 1] = joined(open, line, isDetail);
    else result.push(line);
    isClosed = isDetail && line.opensWithNumber;
  }
  return result;
}

function mayJoin(open: Line, line: Line): boolean {
  const isText = (each: Line): boolean => !each.isLong && !each.heading && each.lead.length > 0;
  return (!line.bulleted || line.indent > open.indent) && isText(open) && isText(line) && open.raw.length < MOST_JOINED;
}

function joinDoubt(previous: Line, line: Line): Doubt {
  const [last, first] = [previous.lead.slice(-1), line.lead.slice(0, 1)];
  const { endLine, endColumn } = rangeIn(line, spanOf(first));
  const at = { ...rangeIn(previous, spanOf(last)), endLine, endColumn };
  return { code: 'joined', at, text: `${textOf(last)} ${textOf(first)}` };
}

function figuresIn(tokens: Tokens, lexicon: Lexicon): ItemFacts | undefined {
  return tokens.length > 0 && !purseIn(tokens, lexicon) ? readDetail(tokens, lexicon) : undefined;
}

function isFigure(tokens: Tokens, lexicon: Lexicon): boolean {
  const facts = tokens[0]?.kind === 'number' && tokens.length <= 3 ? figuresIn(tokens, lexicon) : undefined;
  return facts?.counts?.[0]?.bare !== undefined || statesLoad(facts);
}

/** Whether a line is a field of the item that it is indented under, such as `weight: 5` or `attuned`. */
function isField(open: Line, line: Line, lexicon: Lexicon): boolean {
  if (line.indent <= open.indent || line.lead[0]?.key === '"') return false;
  const facts = figuresIn(line.lead, lexicon);
  // `Worn:` opens a section.
  if (!facts || line.lead.at(-1)?.key === ':') return false;
  const [name, colon] = line.lead;
  const isNamed = colon?.key === ':' && (FIGURE_NAMES.has(name) || TAGS.has(name) || PLACE_FIELDS.has(name));
  // Only a plain count of pieces can be a field. This excludes `+1` and `3 days`, which could be about anything, and `3
  // flasks`, which could be an item of its own.
  const isCount = facts.counts?.every(({ unit, vessel }) => unit === 'piece' && !vessel);
  if (!(isNamed || statesLoad(facts) || facts.attunement || isCount)) return false;
  const { known, holder, phrase } = readLabel(trimmed(nest(open.lead, lexicon.catalogue)), lexicon);
  // Under a container, `500 gp (10 lb)` is its contents and not one of its fields.
  if (holder) return !(facts.sums?.[0]?.at.start === name?.start && !facts.sums?.[0]?.isPrice);
  return !known || phrase.item !== undefined;
}

/**
 * Whether a line is another cell of the row above. A copied table may have a cell on each line: `Torch`, `10`, `10 lb.`
 */
function isStacked(open: Line, line: Line, next: Line | undefined, lexicon: Lexicon): boolean {
  if (line.bulleted || open.lead.at(-1)?.key === ':') return false;
  if (isFigure(line.lead, lexicon)) return true;
  return (
    purseIn(line.lead, lexicon)?.length === 1 &&
    line.lead[0]?.kind === 'number' &&
    (open.parts !== undefined || isFigure(next?.lead ?? [], lexicon))
  );
}

/** A join is `plain` if one of the lines is clearly unfinished. A `guessed` one is reported in the working. */
type Join = 'plain' | 'guessed' | undefined;

function joinOf(previous: Line, line: Line, open: Line, lexicon: Lexicon): Join {
  const [above, below] = [previous.lead, line.lead];
  if (line.bulleted || line.afterBlank || previous.raw.trimEnd().endsWith('\\')) return undefined;
  const [comma, colon] = [',', ':'].map((mark) => below.findIndex(({ key }) => key === mark)) as [number, number];
  if (colon >= 0 && (comma < 0 || colon < comma)) return undefined;
  if (isBroken(above, below, open)) return 'plain';
  const isRunOn = above.some(({ key }) => key === ',') || open.parts !== undefined;
  if (isRunOn && endsInFigure(above, below, lexicon)) return 'guessed';
  if (below[0]?.kind !== 'word' || isCapitalised(below[0]) || above.at(-1)?.kind !== 'word') return undefined;
  const continues = isRunOn
    ? splitsAName(above, below, lexicon)
    : isProse(open) && (line.indent > open.indent || previous.raw.length > 60);
  return continues ? 'guessed' : undefined;
}

function isBroken(above: Tokens, below: Tokens, open: Line): boolean {
  const [last, first] = [above.at(-1), below[0]];
  const has = (tokens: Tokens, mark: string): number => tokens.findLastIndex(({ key }) => key === mark);
  if (above.length > 1 && DANGLING.test(last?.key ?? '') && !isCapitalised(last) && (last?.gap ?? 0) > 0) return true;
  if (/^(?:of|and|with|including|containing)$/.test(first?.text ?? '')) return true;
  if (has(above, '(') > has(above, ')')) return below.find(({ key }) => key === '(' || key === ')')?.key === ')';
  if (first?.key === '(')
    return has(above, ',') >= 0 || (has(below, '(') === 0 && below.at(-1)?.key === ')' && last?.key !== ':');
  // A trailing comma continues a label's items or a sentence.
  return last?.key === ',' && (has(open.lead, ':') >= 0 || isProse(open));
}

/** Whether a long line has reached its description, after a dash or a colon. */
function isProse({ lead }: Line): boolean {
  return lead.length > 10 && lead.some((_, at) => at > 0 && isDetailMark(lead, at));
}

/** Returns the last item on one line and the first item on the next. */
function edgesOf(above: Tokens, below: Tokens): [end: Tokens, start: Tokens] {
  const end = above.slice(above.findLastIndex(({ key }) => /^(?:[,;]|and|with|containing|holding)$/.test(key)) + 1);
  const stop = below.findIndex(({ key }) => /^(?:[,;(]|and)$/.test(key));
  const isItem = end.length <= LONGEST_ITEM && !end.some((_, at) => isDetailMark(end, at));
  return [isItem ? end : [], below.slice(0, stop < 0 ? LONGEST_ITEM : stop)];
}

/** Whether a line's last figure belongs to the next line's item: `a mace, 10` / `torches`, but not `Rope, 50 ft`. */
function endsInFigure(above: Tokens, below: Tokens, lexicon: Lexicon): boolean {
  const [end, start] = edgesOf(above, below);
  // A line such as `Torch, 3` is complete if the next line starts with a capital.
  const isWhole = above.filter(({ key }) => key === ',').length === 1 && isCapitalised(start[0]);
  if (end.length === 0 || end.length > 3 || start[0]?.kind !== 'word' || isWhole) return false;
  const left = readPhrase(end, lexicon);
  if (left.item || left.words.length > 0 || !(left.counted || left.facts.feet)) return false;
  if (left.counted && COUNTED_IN.has(start[0])) return true;
  const right = readPhrase(start, lexicon);
  if (right.counted) return false;
  return left.counted
    ? isPlural(right.name) || right.item?.kind === 'coin'
    : right.item?.feet !== undefined && !isCapitalised(start[0]);
}

/** Whether a line break falls inside a name: `studded leather` / `armour`, `a rusty` / `longsword`. */
function splitsAName(above: Tokens, below: Tokens, lexicon: Lexicon): boolean {
  const [end, start] = edgesOf(above, below);
  if (end.length === 0 || start.length === 0) return false;
  const [left, right] = [readPhrase(end, lexicon), readPhrase(start, lexicon)];
  if (right.counted) return false;
  const [words, more] = [wordsIn(left.words), wordsIn(right.words)];
  const names = [words, words.slice(words.findLastIndex(({ key }) => key === 'of') + 1)];
  if (
    names.some((name) =>
      [more.slice(0, 1), more].some(
        (rest) => name.length > 0 && rest.length > 0 && named([...name, ...rest], lexicon.catalogue),
      ),
    )
  )
    return true;
  const isCounted = end[0]?.kind === 'number' || isKey(end[0], 'a', 'an', 'the');
  return isCounted && !left.item && !statesLoad(left.facts) && right.item !== undefined && !isPlural(left.name);
}
