// The lines of `counts`, which split the total.
import { amountOf } from '../../score/measure.js';
import {
  capitalise,
  type Entry,
  exact,
  groupBy,
  idOf,
  type RowInput,
  type Share,
  sum,
} from '../../systems/kit/index.js';
import { MOST_WORDS } from './limits.js';
import type { Name } from './match.js';
import { readNames, type Vocabulary } from './names.js';
import { split, type TextLine, wrongLine } from './outline.js';

export interface CountLine {
  line: TextLine;
  id: string;
  label: string;
  names: readonly Name[];
}

export function readCounts(lines: readonly TextLine[], vocabulary: Vocabulary): CountLine[] {
  const counts: CountLine[] = [];
  for (const line of lines) {
    const [label, value] = split(line);
    const id = idOf(label);
    if (!/^\D/.test(id) || !value || /^[\d.]+$|^up to/i.test(value))
      throw wrongLine(
        line,
        'must have a name and what is in it, as in “readied: worn, easy access”. Its limit goes in a status, as in “Fine: readied up to 4”.',
      );
    if (id === 'total' || counts.some((count) => count.id === id))
      throw wrongLine(line, 'has a name that is already in use. Change it.');
    if (counts.length === MOST_WORDS) throw wrongLine(line, `is over the limit of ${MOST_WORDS} counts.`);
    counts.push({
      line,
      id,
      label: capitalise(label),
      names: readNames(value.replace(/^\[(.*)\]$/, '$1'), line, vocabulary),
    });
  }
  return counts;
}

/** Splits one of the base's rows among the counts. A pooled amount is divided by the number of pieces in each. */
export function splitRow(row: RowInput, countOf: (entry: Entry) => string | undefined): RowInput[] {
  const groups = [...groupBy(row.shares, ({ entry }) => countOf(entry))];
  if (groups.length < 2 || row.free) return [{ ...row, count: groups[0]?.[0] }];
  const amount = amountOf(row);
  const isPooled = sum(row.shares, (share) => share.amount ?? 0) !== amount;
  const piecesIn = (shares: readonly Share[]): number =>
    sum(shares, ({ entry, quantity = entry.quantity }) => quantity);
  const round = Number.isInteger(amount) ? Math.round : exact;
  let pieces = 0;
  const soFar = (): number => round((amount * pieces) / piecesIn(row.shares));
  return groups.map(([count, shares]) => {
    const before = soFar();
    pieces += piecesIn(shares);
    if (!isPooled)
      return {
        ...row,
        count,
        shares,
        amount: sum(shares, (share) => share.amount ?? 0),
        detail: '',
        division: undefined,
      };
    return { ...row, count, shares, amount: exact(soFar() - before), label: `Part of ${row.label}`, named: true };
  });
}
