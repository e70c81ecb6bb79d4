// The short texts that an editor shows at the ends of a block's lines.
import { type Block, groupBy, type Result, wordingOf, wordsOf } from '@encumbrance/core';
import type { Analysis } from './analysis.js';
import type { Reading } from './reading.js';
import { inFull } from './readings.js';

export interface Hint {
  line: number;
  text: string;
  /** How the line's items were counted. */
  why: string;
}

/** The most items to show in one hint, since a line could list thousands. */
const MOST_ON_A_LINE = 30;
/** These readings need no hint, because they are obvious from the line. */
const OBVIOUS = ['Definition', 'Comment', 'Front matter'];
/** These layouts do not show a character's load. */
const WITHOUT_LOAD = ['rules', 'shop', 'playtest'];

/** One hint for each line in a range that has something to add. A block's opening line has its total and status. */
export function hintsBetween(analysis: Analysis, first: number, last: number): Hint[] {
  const typed = new Map<number, string>();
  const totals: Hint[] = [];
  for (const [index, { line, lastLine, text }] of analysis.sources.entries()) {
    if (line > last || lastLine < first) continue;
    for (const [row, each] of text.split(/\r\n?|\n/).entries()) typed.set(line + 1 + row, each);
    const load = line >= first ? loadOf(analysis.blocks[index]) : '';
    if (load) totals.push({ line, text: load, why: '' });
  }
  const told = analysis.readings(first, last).filter((reading) => !repeats(reading, typed.get(reading.line) ?? ''));
  const others = [...groupBy(told, ({ line }) => line)].map(([line, all]): Hint => {
    const own = all.slice(0, MOST_ON_A_LINE);
    const whys = own.filter(({ why }) => why !== '').map(inFull);
    return { line, text: own.map((reading) => inFull({ ...reading, why: '' })).join(' · '), why: whys.join('\n') };
  });
  return [...totals, ...others].sort((a, b) => a.line - b.line);
}

function repeats({ kind, name }: Reading, typed: string): boolean {
  if (kind !== 'setting') return kind === 'other' && OBVIOUS.includes(name);
  // The key may be short, as `str` is, so only the values are compared.
  const values = name.replace(/^Setting: .*|(?:^|, )[\w ]+:/g, ' ');
  const words = wordsOf(typed);
  return wordsOf(values).every((word) => words.includes(word));
}

/** A block's total and status in a few words: `45 / 150 lb, Unencumbered`. Empty if it has no load. */
export function loadOf(block: Block | undefined): string {
  if (!block || WITHOUT_LOAD.includes(block.display.layout)) return '';
  if (!block.results) return 'No total until the error is fixed';
  return [...new Set(block.results.map((result) => loadUnder(result, block)))].join(' · ');
}

function loadUnder(result: Result, { display }: Block): string {
  const { total, totalLimit: capacity = result.capacity, unit, statusLabel, party } = result;
  const { amount, figure } = wordingOf(display);
  const load = capacity === null ? amount(total, unit) : `${figure(total, unit)} / ${amount(capacity, unit)}`;
  const left = party?.leaves.length ? 'some left behind' : '';
  const statuses = new Set(party?.members.flatMap((member) => member.statusLabel ?? []));
  const status = party ? [...statuses].join(' / ') : statusLabel;
  return [party && `Party of ${party.members.length}`, load, status, left].filter(Boolean).join(', ');
}
