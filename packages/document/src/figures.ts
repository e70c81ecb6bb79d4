// Figures in a document's sentences: working them out, writing them, and putting them back.
import { escapeMarkdown, type Figure, type FigureReader, type Message } from '@encumbrance/core';
import { keepFigure } from './figure-marks.js';
import type { FoundFigure } from './find-figures.js';
import { shownText } from './formatted.js';
import { changeTo, error, warning } from './messages.js';
import type { OffsetEdit } from './splice.js';

/** A figure's span and the text that it should show. If `text` is undefined, the span stays as it was typed. */
export interface WorkedFigure extends FoundFigure {
  text?: string;
  /** The text is a status of the author's own, which they may rename. */
  isOwnStatus?: boolean;
}

const NUMBER = /[-−+]?\d+(?:[.,/]\d+)*/g;
/** Matches every built-in system's statuses, since a figure may have been written before its block changed system. */
const BUILT_IN_STATUS =
  /^(?:(?:un|lightly |moderately |heavily |severely )?encumbered|over capacity|overloaded in the water|at max press|immobile)$/;

/** Calculates the figures. A written figure whose span contains other text is skipped, with a warning. */
export function workOutFigures(
  found: readonly FoundFigure[],
  figureOf: FigureReader,
): { figures: WorkedFigure[]; warnings: Message[] } {
  const figures: WorkedFigure[] = [];
  const warnings: Message[] = [];
  for (const span of found) {
    if (span.corrected && figureOf(span.corrected)) warnings.push(misspelt(span, span.corrected));
    const figure = figureOf(span.code, span.at);
    const isOwnStatus = figure?.alternatives !== undefined && !BUILT_IN_STATUS.test(figure.text ?? '');
    if (holdsOnlyFigure(span, figure)) figures.push({ text: figure?.text, isOwnStatus, ...span });
    else warnings.push(edited(span));
    if (!figure?.problem) continue;
    // If we wrote this span earlier, it was valid then, so the thing that it names must have gone missing.
    const isMissing = figure.mayBeElsewhere && span.shown !== undefined;
    warnings.push(isMissing ? { ...figure.problem, unresolved: true } : figure.problem);
  }
  return { figures, warnings };
}

function misspelt({ at }: FoundFigure, corrected: string): Message {
  const reason = 'This looks like a figure, but is left as code. Start it with “encumbrance:”.';
  return warning('invalid-figure', at, reason, [changeTo(`\`${corrected}\``, at)]);
}

/** Whether a span shows only text that we could have written, so that replacing it loses none of the author's words. */
function holdsOnlyFigure({ shown, status = '' }: FoundFigure, figure: Figure | undefined): boolean {
  if (typeof shown !== 'string') return shown === undefined;
  const withoutNumbers = (text: string): string => text.replace(NUMBER, '0').trim();
  const words = withoutNumbers(shownText(shown));
  const known = ['', '0', status, figure?.text ?? '', ...(figure?.alternatives ?? [])];
  return BUILT_IN_STATUS.test(words) || known.some((text) => withoutNumbers(text) === words);
}

function edited({ at, shown }: FoundFigure): Message {
  const reason =
    shown === null
      ? 'This figure is not kept up to date, since its “</span>” is missing or has other tags before it. Leave only the figure inside the span.'
      : 'This figure is left as it is, since replacing it would delete the words in its span. Move your words after “</span>”, or empty the span.';
  return warning('invalid-figure', at, reason);
}

/** A warning for each figure that cannot be written in place. */
export function unwritableFigures(figures: readonly WorkedFigure[]): Message[] {
  const reason =
    'A figure cannot be kept up to date in an image’s description, a link’s title or a [[link]]. Move it into a sentence.';
  return figures.flatMap(({ at, text, isInAttribute }) =>
    isInAttribute && text !== undefined ? warning('invalid-figure', at, reason) : [],
  );
}

/** What a span should become in place, or undefined if it is right as it is. */
function inPlace({ typed, shown, text, isInAttribute, isOwnStatus }: WorkedFigure): string | undefined {
  if (text === undefined || isInAttribute) return shown === undefined ? undefined : typed;
  if (shown && shownText(shown) === text) return undefined;
  return keepFigure(typed, escapeMarkdown(text), isOwnStatus ? text : undefined);
}

/** Replaces each span with its figure. With `keeps`, the original span is stored in a tag around the figure. */
export function writeFigures(source: string, figures: readonly WorkedFigure[], keeps: boolean): OffsetEdit[] {
  return figures.flatMap((figure) => {
    // An earlier release did not record the status that it wrote, so such a span is written again.
    const lacksStatus = figure.isOwnStatus && figure.status !== figure.text && !figure.isInAttribute;
    const text = keeps ? inPlace(lacksStatus ? { ...figure, shown: undefined } : figure) : asPlainText(source, figure);
    return text === undefined ? [] : { start: figure.start, end: figure.end, text };
  });
}

function asPlainText(source: string, { start, end, typed, text }: WorkedFigure): string {
  if (text === undefined) return typed;
  const startsLine = /(?:^\ufeff?|[\r\n])[ \t>*+\d.)-]*$/.test(source.slice(Math.max(0, start - 80), start));
  return escapeMarkdown(text, startsLine, source.charAt(end));
}

/** Restores the code span of each figure that was rewritten in place. */
export function restoreFigures(figures: readonly WorkedFigure[]): OffsetEdit[] {
  return figures.flatMap(({ start, end, typed, shown }) => (shown === undefined ? [] : { start, end, text: typed }));
}

/** An error for each figure that was rewritten in place, and no longer matches its block. */
export function staleFigures(figures: readonly WorkedFigure[]): Message[] {
  return figures.flatMap((figure) => {
    const { at, shown } = figure;
    const fresh = shown === undefined ? undefined : inPlace(figure);
    if (fresh === undefined) return [];
    const reason = 'This figure is out of date. Run “encumbrance render --write” on the file.';
    return error('stale-table', at, reason, [{ title: 'Update the figure', ...at, text: fresh }]);
  });
}

/** An error for each figure that is still a code span. */
export function unwrittenFigures(figures: readonly WorkedFigure[]): Message[] {
  return figures.flatMap((figure) => {
    const { at, shown } = figure;
    const text = inPlace(figure);
    if (shown !== undefined || text === undefined) return [];
    const fix = { title: 'Write the figure', ...at, text };
    return error('missing-table', at, 'This figure is not written yet. Run “encumbrance render --write” on the file.', [
      fix,
    ]);
  });
}
