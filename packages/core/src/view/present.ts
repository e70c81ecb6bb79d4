import { clip } from '../basics/text.js';
import type { Display } from '../model/display.js';
import { isDrawn } from '../model/messages.js';
import type { Block, ListItem, Result } from '../model/result.js';
import { titled } from '../words/names.js';
import { wordingOf } from '../words/wording.js';
import { paragraph } from './cells.js';
import { layouts } from './layouts/index.js';
import type { Drawing } from './layouts/layout.js';
import {
  assumptionNotes,
  caveatNotes,
  footnote,
  houseRuleNote,
  ownedElsewhere,
  type PresentOptions,
  presentProblems,
  sentences,
  toCheckLine,
} from './notes.js';
import type { Part } from './parts.js';

type Footnotes = NonNullable<Display['footnotes']>;

/** Lays a block out: its title, table, status and notes, or its source where it has an error. */
export function present(block: Block, options: PresentOptions = {}): Part[] {
  const { results, messages, list } = block;
  if (!results) {
    const errors = presentProblems(
      messages.filter(({ severity }) => severity === 'error'),
      options,
    );
    return block.source ? [...errors, { type: 'source', classes: ['encumbrance-source'], text: block.source }] : errors;
  }
  const drawing = drawingOf(block);
  const problems = problemsOnPage(block, options);
  if (!drawing) return problems;
  return [
    ...title(block, drawing.title),
    ...(list.length > 0 ? [{ type: 'list' as const, classes: ['encumbrance-list'], items: list.map(bullet) }] : []),
    ...drawing.parts,
    ...footnote(notesOnPage(block, results, drawing)),
    ...problems,
  ];
}

/**
 * Returns the notes for the author that `present` leaves off the page: what was assumed or used up, and each warning in
 * full. It is empty if there are none, or if the page shows them already.
 */
export function presentWorking(block: Block, options: PresentOptions = {}): Part[] {
  const { results, messages, display } = block;
  if (!results || footnotesOf(display) === 'all') return [];
  const last = results.at(-1);
  const usedUp = last?.pageOmissions ? last.omissions.filter((text) => !last.pageOmissions?.includes(text)) : [];
  const text = sentences([...usedUp, ...assumptionNotes(results)]);
  return [
    ...(text ? [paragraph(['encumbrance-working'], 'Working (not on the page):', text)] : []),
    ...presentProblems(messages.filter(isDrawn), options),
  ];
}

/** Which footnotes to show. The itemised layout is for checking a list, so it shows all unless they are turned off. */
function footnotesOf({ footnotes = 'brief', layout }: Display): Footnotes {
  return footnotes === 'brief' && layout === 'itemised' ? 'all' : footnotes;
}

function drawingOf(block: Block): Drawing | undefined {
  const { results: [first, ...others] = [], display } = block;
  if (!first || display.layout === 'none') return undefined;
  return layouts[display.layout]({ wording: wordingOf(display), ...block, results: [first, ...others] });
}

function notesOnPage(block: Block, results: readonly Result[], { notes = [], working = [], tells }: Drawing): string[] {
  const footnotes = footnotesOf(block.display);
  const last = results.at(-1);
  if (footnotes === 'none' || tells === 'everything' || !last) return notes;
  const isBrief = footnotes === 'brief';
  const omissions = tells === 'omissions' ? [] : isBrief ? ownedElsewhere(last) : last.omissions;
  return isBrief
    ? [...notes, ...caveatNotes(block), ...omissions, houseRuleNote(results)]
    : [...notes, ...working, ...omissions, houseRuleNote(results), ...assumptionNotes(results)];
}

function problemsOnPage({ messages, display, toCheck = [] }: Block, options: PresentOptions): Part[] {
  const footnotes = footnotesOf(display);
  const drawn = messages.filter(isDrawn);
  if (footnotes === 'all') return presentProblems(drawn, options);
  const errors = drawn.filter(({ severity }) => severity === 'error');
  const warnings = drawn.filter(({ severity }) => severity === 'warning');
  return [...presentProblems(errors, options), ...toCheckLine(footnotes === 'none' ? [] : warnings, toCheck, options)];
}

/** Capitalises a list item, since one that was cut from the middle of a line may start in lower case. */
function bullet({ spans, items }: ListItem): ListItem {
  return {
    spans: spans.map((span, index) => (index === 0 ? { ...span, text: titled(span.text) } : span)),
    items: items.map(bullet),
  };
}

const wordsOnly = (text: string): string => text.toLowerCase().replace(/[\s*_#'’.:]+/g, '');

function title({ name, display, headingAbove = '' }: Block, usual: string | undefined): Part[] {
  const own =
    display.title &&
    clip(display.title, 200).replace(name === null ? /\{name\}(?:'s)?/gi : /\{name\}/gi, () => name ?? '');
  const text = own === undefined ? usual : own.trim() || usual;
  if (!text || display.title?.toLowerCase() === 'none' || wordsOnly(text) === wordsOnly(headingAbove)) return [];
  const classes = ['encumbrance-title'];
  return [
    display.heading === 'none'
      ? paragraph(classes, text, '')
      : { type: 'heading', classes, depth: display.heading, spans: [{ text }] },
  ];
}
