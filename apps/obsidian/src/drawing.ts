// Tables and figures where Obsidian draws Markdown. It draws neither again when another block or note changes.
import { present, presentWorking, toHtml } from '@encumbrance/core';
import { type MarkdownPostProcessorContext, MarkdownRenderChild, sanitizeHTMLToDom } from 'obsidian';
import type { Notes } from './notes.js';

const UNCLEAR = 'This note has several blocks with these lines. Give each a “name”, so that they can be told apart.';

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
      const figure = notes.workspace.analyse(context.sourcePath).figureOf(typed);
      span.title = figure?.problem?.reason ?? '';
      span.replaceChildren(figure?.text ?? code);
    });
  }
}

function keepDrawn(notes: Notes, element: HTMLElement, context: MarkdownPostProcessorContext, draw: () => void): void {
  const child = new MarkdownRenderChild(element);
  child.register(notes.watch(draw));
  context.addChild(child);
}
