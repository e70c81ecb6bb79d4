// Draws tables and figures in Obsidian's rendered Markdown. Obsidian does not redraw them when another block or note
// changes, so this file does.
import { present, presentWorking, toHtml } from '@encumbrance/core';
import type { Analysis } from '@encumbrance/editing';
import { type MarkdownPostProcessorContext, MarkdownRenderChild, sanitizeHTMLToDom } from 'obsidian';
import type { Notes } from './notes.js';

const UNCLEAR = 'This note has several identical blocks. Give each a “name”, so that they can be told apart.';
const UPDATE = 'Run “Update the tables in this note”.';

export function drawBlock(
  notes: Notes,
  source: string,
  element: HTMLElement,
  context: MarkdownPostProcessorContext,
): void {
  let shown: string | undefined;
  keepDrawn(notes, element, context, () => {
    const block = notes.blockOf(context.sourcePath, source, context.getSectionInfo(element));
    const html = toHtml(
      block
        ? [...present(block), ...presentWorking(block)]
        : [{ type: 'paragraph', classes: ['encumbrance-problem'], spans: [{ text: UNCLEAR }] }],
    );
    if (html !== shown) element.replaceChildren(sanitizeHTMLToDom(html));
    shown = html;
  });
}

export function drawFigures(notes: Notes, element: HTMLElement, context: MarkdownPostProcessorContext): void {
  for (const code of Array.from(element.querySelectorAll('code'))) {
    const typed = code.textContent ?? '';
    if (code.closest('pre') || !/^\s*encumbrance\s*:/i.test(typed)) continue;
    const span = createSpan();
    code.replaceWith(span);
    span.append(code);
    keepDrawn(notes, span, context, () => {
      // An ignored note is not in the workspace, so get its text from Obsidian.
      const text = notes.workspace.textOf(context.sourcePath) || context.getSectionInfo(element)?.text;
      const figure = notes.workspace.analyse(context.sourcePath, text).figureOf(typed);
      span.title = figure?.problem?.reason ?? '';
      span.replaceChildren(figure?.text ?? code);
    });
  }
}

/** Reading view drops the comment that holds a written table's block, so the table is found by its lines. */
export function markStaleTables(notes: Notes, element: HTMLElement, context: MarkdownPostProcessorContext): void {
  if (!/<!-- encumbrance v|data-encumbrance/.test(context.getSectionInfo(element)?.text ?? '')) return;
  const mark = createEl('p', { cls: 'encumbrance-problem encumbrance-warning encumbrance-stale' });
  keepDrawn(notes, element, context, () => {
    const section = context.getSectionInfo(element);
    const analysis = notes.workspace.analyse(context.sourcePath);
    const stale = analysis.messages.find(({ ruleId, line }) => {
      if (!section || (ruleId !== 'stale-table' && ruleId !== 'unchecked-table')) return false;
      const shownAt = firstShownLine(analysis, line);
      return section.lineStart < shownAt && shownAt <= section.lineEnd + 1;
    });
    if (!stale) return mark.remove();
    mark.textContent = stale.ruleId === 'stale-table' ? `${stale.reason} ${UPDATE}` : stale.reason;
    element.prepend(mark);
  });
}

/** Returns the line where a block's written table starts. For any other line, such as a figure's, returns that line. */
function firstShownLine(analysis: Analysis, line: number): number {
  const source = analysis.sources[analysis.indexAt(line)];
  const table = source?.kept?.table.replace(/^[\s>]+/, '');
  return source && table ? source.lastLine - (table.split('\n').length - 1) : line;
}

function keepDrawn(notes: Notes, element: HTMLElement, context: MarkdownPostProcessorContext, draw: () => void): void {
  const child = new MarkdownRenderChild(element);
  child.register(notes.watch(context.sourcePath, draw));
  context.addChild(child);
}
