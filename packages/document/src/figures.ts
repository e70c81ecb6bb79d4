// Figures in a document's sentences: working them out, writing them, and putting them back.
import { escapeMarkdown, type FigureReader, type Message } from '@encumbrance/core';
import { keepFigure } from './figure-marks.js';
import type { FoundFigure } from './find-figures.js';
import { error, warning } from './messages.js';
import type { Edit } from './splice.js';

/** A span with what it should show. With no `text`, that is the span as it was typed. */
export interface WorkedFigure extends FoundFigure {
  text?: string;
}

export function workOutFigures(
  found: readonly FoundFigure[],
  figureOf: FigureReader,
): { figures: WorkedFigure[]; warnings: Message[] } {
  const figures: WorkedFigure[] = [];
  const warnings: Message[] = [];
  for (const span of found) {
    const figure = figureOf(span.code, span.at);
    if (span.shown === null) warnings.push(damaged(span));
    else figures.push({ ...span, text: figure?.text });
    if (figure?.problem) warnings.push(figure.problem);
  }
  return { figures, warnings };
}

function damaged({ at }: FoundFigure): Message {
  const reason =
    'This figure is not kept up to date, since its “</span>” is missing or has other tags before it. Leave only the figure inside the span.';
  return warning('invalid-figure', at, reason);
}

/** Puts each figure in its span's place. `keeps` has the span stored around it. */
export function writeFigures(source: string, figures: readonly WorkedFigure[], keeps: boolean): Edit[] {
  return figures.map(({ start, end, typed, text }) => {
    if (text === undefined) return { start, end, text: typed };
    if (keeps) return { start, end, text: keepFigure(typed, escapeMarkdown(text)) };
    const startsLine = /(?:^\ufeff?|[\r\n])[ \t>*+\d.)-]*$/.test(source.slice(Math.max(0, start - 80), start));
    return { start, end, text: escapeMarkdown(text, startsLine, source.charAt(end)) };
  });
}

/** Gives back the span of each figure that was rewritten in place. */
export function restoreFigures(found: readonly FoundFigure[]): Edit[] {
  return found.flatMap(({ start, end, typed, shown }) =>
    typeof shown === 'string' ? { start, end, text: typed } : [],
  );
}

/** An error for each figure that was rewritten in place, and no longer matches its block. */
export function staleFigures(figures: readonly WorkedFigure[]): Message[] {
  return figures.flatMap(({ at, typed, shown, text }) => {
    if (shown === undefined || (text !== undefined && shown === escapeMarkdown(text))) return [];
    const fresh = text === undefined ? typed : keepFigure(typed, escapeMarkdown(text));
    const reason = 'This figure is out of date. Run “encumbrance render --write” on the file.';
    return error('stale-table', at, reason, [{ title: 'Write the figure afresh', ...at, text: fresh }]);
  });
}

/** An error for each figure that is still a code span. */
export function unwrittenFigures(figures: readonly WorkedFigure[]): Message[] {
  return figures.flatMap(({ at, typed, shown, text }) => {
    if (shown !== undefined || text === undefined) return [];
    const fix = { title: 'Write the figure', ...at, text: keepFigure(typed, escapeMarkdown(text)) };
    return error('missing-table', at, 'This figure is not written yet. Run “encumbrance render --write” on the file.', [
      fix,
    ]);
  });
}
