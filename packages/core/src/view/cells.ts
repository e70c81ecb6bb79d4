import { capitalise } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import { countsPounds } from '../model/display.js';
import type { Result, Span } from '../model/result.js';
import { asFraction, roundLoad } from '../words/loads.js';
import type { ParagraphPart, TableRow } from './parts.js';

type Unit = Result['unit'];

export const NO_FIGURE = '–';

/** The text of a blank cell for players to write in. A truly empty cell would have no height. */
export const BLANK = '\u00a0';

export function row(texts: readonly string[], className?: string, strong = false): TableRow {
  return {
    classes: className ? [className] : [],
    cells: texts.map((text) => (strong && text ? { text, strong } : { text })),
  };
}

/** A paragraph with a bold lead. Either may be empty. */
export function paragraph(classes: string[], lead: string, text: string): ParagraphPart {
  const spans: Span[] = lead ? [{ text: lead, strong: true }] : [];
  if (text) spans.push({ text: lead ? ` ${text}` : text });
  return { type: 'paragraph', classes, spans };
}

/** Formats a load without its unit: `12`, `−2`, or `+5` for a surcharge. */
export function figureOf(amount: number, unit: Unit, wording: Wording, signed = false): string {
  return (amount < 0 ? '−' : signed ? '+' : '') + wording.figure(roundLoad(Math.abs(amount), unit, wording), unit);
}

/** One thing's load. Part of a slot or unit is written as a fraction, and a weight never is. */
export function thingFigure(amount: number, unit: Unit, wording: Wording): string {
  return (countsPounds(unit) ? undefined : asFraction(amount)) ?? figureOf(amount, unit, wording);
}

/** The figure that a total is shown against, as in `13 / 27`. */
export function limitShown({
  capacity,
  totalLimit = capacity,
}: Pick<Result, 'capacity' | 'totalLimit'>): number | null {
  return totalLimit;
}

/** A result's total, rounded so that it stays on the same side of every limit. */
export function roundedTotal({ total, unit, capacity, thresholds }: Result, wording: Wording): number {
  return roundLoad(total, unit, wording, [capacity ?? 0, ...thresholds.map(({ limit = 0 }) => limit)]);
}

export function unitHeading(unit: Unit, { weightUnit }: Wording): string {
  return countsPounds(unit) ? (weightUnit === 'lb' ? 'Pounds' : weightUnit) : capitalise(unit.many);
}

/** Formats a load against a capacity, as in `13 / 27`, or alone if there is no capacity. */
export function loadOf(total: number, capacity: number | null, unit: Unit, wording: Wording): string {
  if (capacity === null) return figureOf(total, unit, wording);
  return `${figureOf(roundLoad(total, unit, wording, [capacity]), unit, wording)} / ${figureOf(capacity, unit, wording)}`;
}

/** Formats a result's total against its limit, for the last row of a table. */
export function totalCell(result: Result, wording: Wording): string {
  return loadOf(roundedTotal(result, wording), limitShown(result), result.unit, wording);
}

/** Formats a load with its unit, to two decimals: `3 slots`, `27.5 kg`. */
export function amountText(amount: number, unit: Unit, wording: Wording): string {
  return wording.amount(roundLoad(amount, unit, wording), unit);
}

export function tableClasses({ system, status }: Result, layout: string): string[] {
  const classes = ['encumbrance-table', `encumbrance-${layout}`, `encumbrance-system-${system}`];
  return status ? [...classes, `encumbrance-status-${status.replace(/[^\w-]+/g, '-')}`] : classes;
}
