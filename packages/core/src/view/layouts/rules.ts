import { flatMap } from '../../basics/lists.js';
import type { Result } from '../../model/result.js';
import type { StatedSection } from '../../model/rule.js';
import { paragraph, row, tableClasses } from '../cells.js';
import type { Part, TablePart } from '../parts.js';
import { type Drawing, type Scored, underEach } from './layout.js';

const FIGURE = /^(?:[+−]?[\d.,]+(?: (?:[a-z]+|gp wt))?|–|)$/;

/** The rule itself, as a handout, or some parts of it to set among the author's own prose. */
export function rules({ results }: Scored): Drawing {
  const [{ rule, systemName }] = results;
  return {
    title: rule?.isWhole ? (results.length > 1 ? 'Encumbrance' : systemName) : undefined,
    parts: underEach(results, ruleParts),
    tells: 'everything',
  };
}

export function ruleParts(result: Result): Part[] {
  const { sections = [], credit, isWhole } = result.rule ?? {};
  return [
    ...flatMap(sections, (section) => sectionParts(section, result, isWhole || sections.length > 1)),
    ...(credit ? [paragraph(['encumbrance-note', 'encumbrance-credit'], '', credit)] : []),
  ];
}

function sectionParts({ title, changed, sentences, table }: StatedSection, result: Result, isTitled: boolean): Part[] {
  const lead = changed ? (title ? `${title} (house rule)` : 'House rule') : isTitled ? title : undefined;
  const classes = ['encumbrance-rule', ...(changed ? ['encumbrance-changed'] : [])];
  const text = sentences.map((sentence) => sentence.replace(/(?<![.!?])$/, '.')).join(' ');
  return [
    ...(lead || text ? [paragraph(classes, lead ? `${lead}.` : '', text)] : []),
    ...(table.length > 0
      ? [tableOf(table, [...tableClasses({ ...result, status: null }, 'rules'), ...classes.slice(1)])]
      : []),
  ];
}

function tableOf(rows: readonly string[][], classes: string[]): TablePart {
  const [header = [], ...body] = rows;
  // A repeated heading means that tables are set side by side. Their columns all stay left-aligned.
  const isFigures = (column: number): boolean =>
    header.indexOf(header[column] ?? '') === header.lastIndexOf(header[column] ?? '') &&
    column > 0 &&
    body.every((cells) => FIGURE.test(cells[column] ?? ''));
  // Right-align only the number columns at the end. Any other would seem to belong to the text after it.
  const lastText = header.findLastIndex((_, column) => !isFigures(column));
  return {
    type: 'table',
    classes,
    align: header.map((_, column) => (column > lastText ? 'right' : 'left')),
    rows: rows.map((cells) => row(header.map((_, column) => cells[column] ?? ''))),
  };
}
