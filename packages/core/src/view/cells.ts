import { exact } from '../basics/numbers.js';
import { capitalise } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import { countsPounds } from '../model/display.js';
import type { Result, Span } from '../model/result.js';
import type { ParagraphPart, Part, TableRow } from './parts.js';

type Unit = Result['unit'];

export const NO_FIGURE = '–';

/** A cell to write in. An empty one would have no height. */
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

/** `12`, `−2`, or `+5` for a surcharge. */
export function figureOf(amount: number, unit: Unit, { figure }: Wording, signed = false): string {
  return (amount < 0 ? '−' : signed ? '+' : '') + figure(Math.abs(amount), unit);
}

/** A load for a reader. It is rounded up, so that one which is over a limit never seems within it. */
export function roundedUp(load: number, places: number): number {
  return Math.ceil(exact(load * 10 ** places)) / 10 ** places;
}

export function unitHeading(unit: Unit, { weightUnit }: Wording): string {
  return countsPounds(unit) ? (weightUnit === 'lb' ? 'Pounds' : weightUnit) : capitalise(unit.many);
}

/** `13 / 27`, or the total alone. */
export function loadOf(total: number, capacity: number | null, unit: Unit, wording: Wording): string {
  return figureOf(total, unit, wording) + (capacity === null ? '' : ` / ${figureOf(capacity, unit, wording)}`);
}

export function tableClasses({ system, status }: Result, layout: string): string[] {
  const classes = ['encumbrance-table', `encumbrance-${layout}`, `encumbrance-system-${system}`];
  return status ? [...classes, `encumbrance-status-${status.replace(/[^\w-]+/g, '-')}`] : classes;
}

const NO_BREAK = '\u00a0';
const GAP = NO_BREAK + NO_BREAK;
/** Between a number and its unit, a word and its surcharge, or the words of a limit. */
const TIES = /(?<=\d) (?=(?:lb|kg|gp wt|ft|m)\b)| (?=[+−]\d|\(×)|(?<=^Up|^Up to|^Under) (?=to \d|\d)/g;

/**
 * The same parts for a page with no stylesheet of ours, such as a brew. No-break spaces keep figures whole, and
 * keep the columns of a wide table apart.
 */
export function unbroken(parts: readonly Part[]): Part[] {
  return parts.map((part) => {
    if (part.type !== 'table') return part;
    const { align } = part;
    const set = (text: string, column: number): string => {
      const gap = text && align[column + 1] === 'left' ? GAP : '';
      if (align[column] === 'right')
        return (text && align[column - 1] === 'right' ? GAP : '') + text.replaceAll(' ', NO_BREAK) + gap;
      return (column === 0 ? text : text.replace(TIES, NO_BREAK)) + gap;
    };
    const rows = part.rows.map(({ classes, cells }, index) => ({
      classes,
      cells: cells.map((cell, column) => {
        const isBesideFigure =
          align[column] === 'right' && (align[column - 1] === 'right' || align[column + 1] === 'left');
        // Markdown's bold does not close after a space.
        const stays = index === 0 ? !isBesideFigure : cell.strong && align[column] === 'left';
        return stays ? cell : { ...cell, text: set(cell.text, column) };
      }),
    }));
    return { ...part, rows };
  });
}
