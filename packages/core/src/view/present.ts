import { clip } from '../basics/text.js';
import type { Block, ListItem } from '../model/result.js';
import { titled } from '../words/names.js';
import { wordingOf } from '../words/wording.js';
import { paragraph } from './cells.js';
import { layouts } from './layouts/index.js';
import { footnote, type PresentOptions, presentProblems } from './notes.js';
import type { Part } from './parts.js';

/** Lays a block out: its title, table, status and notes, or its source where it has an error. */
export function present(block: Block, options: PresentOptions = {}): Part[] {
  const { results, display, list } = block;
  // A page must be the same whether or not the other files were read.
  const messages = block.messages.filter(({ ruleId }) => ruleId !== 'needs-use');
  if (!results) {
    const errors = presentProblems(
      messages.filter(({ severity }) => severity === 'error'),
      options,
    );
    return block.source ? [...errors, { type: 'source', classes: ['encumbrance-source'], text: block.source }] : errors;
  }
  const hasFootnotes = display.footnotes !== 'none';
  const problems = hasFootnotes ? presentProblems(messages, options) : [];
  const [first, ...others] = results;
  if (!first || display.layout === 'none') return problems;

  const drawing = layouts[display.layout]({ ...block, results: [first, ...others], wording: wordingOf(display) });
  return [
    ...title(block, drawing.title),
    ...(list.length > 0 ? [{ type: 'list' as const, classes: ['encumbrance-list'], items: list.map(bullet) }] : []),
    ...drawing.parts,
    ...(hasFootnotes && drawing.working ? footnote(results, drawing.working) : []),
    ...problems,
  ];
}

/** A bullet that was cut from the middle of a line starts with a capital like the rest. */
function bullet({ spans, items }: ListItem): ListItem {
  return {
    spans: spans.map((span, index) => (index === 0 ? { ...span, text: titled(span.text) } : span)),
    items: items.map(bullet),
  };
}

function title({ name, display }: Block, usual: string | undefined): Part[] {
  const own =
    display.title &&
    clip(display.title, 200).replace(name === null ? /\{name\}(?:'s)?/gi : /\{name\}/gi, () => name ?? '');
  const text = own === undefined ? usual : own.trim() || usual;
  if (!text || display.title?.toLowerCase() === 'none') return [];
  const classes = ['encumbrance-title'];
  return [
    display.heading === 'none'
      ? paragraph(classes, text, '')
      : { type: 'heading', classes, depth: display.heading, spans: [{ text }] },
  ];
}
