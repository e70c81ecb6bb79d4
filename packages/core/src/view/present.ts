import { flatMap } from '../basics/lists.js';
import { clip } from '../basics/text.js';
import { countsPounds } from '../model/display.js';
import type { Block, ListItem, Result } from '../model/result.js';
import { titled } from '../words/names.js';
import { wordingOf } from '../words/wording.js';
import { paragraph } from './cells.js';
import { comparisonTable } from './comparison.js';
import { itemisedTable } from './itemised.js';
import { footnote, listed, type PresentOptions, presentProblems, statusParts } from './notes.js';
import type { Part } from './parts.js';
import { partyParts } from './party.js';
import { adviceParts } from './party-advice.js';
import { summaryTable } from './summary.js';

/** Lays a block out: its title, table, status and notes, or its source where it has an error. */
export function present(block: Block, options: PresentOptions = {}): Part[] {
  const { results, messages, display, list } = block;
  if (!results) {
    const errors = presentProblems(
      messages.filter(({ severity }) => severity === 'error'),
      options,
    );
    return block.source ? [...errors, { type: 'source', classes: ['encumbrance-source'], text: block.source }] : errors;
  }
  const hasFootnotes = display.footnotes !== 'none';
  const problems = hasFootnotes ? presentProblems(messages, options) : [];
  const [first] = results;
  if (!first) return problems;

  const { parts, working } = layOut(results, first, block);
  return [
    ...title(block, first),
    ...(list.length > 0 ? [{ type: 'list' as const, classes: ['encumbrance-list'], items: list.map(bullet) }] : []),
    ...parts,
    ...(hasFootnotes ? footnote(results, working) : []),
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

/** The tables with their statuses, and the sentences that say what those leave out. */
function layOut(results: readonly Result[], first: Result, { display }: Block): { parts: Part[]; working: string[] } {
  const wording = wordingOf(display);
  const isCompared = results.length > 1;
  const omissions = results.at(-1)?.omissions ?? [];
  const status = (result: Result): Part[] => statusParts(result, display.footnotes !== 'none');
  const advice = (result: Result): Part[] => (result.advice ? adviceParts(result, wording, isCompared) : []);
  const each = (draw: (result: Result) => Part[]): Part[] =>
    flatMap(results, (result) => [
      ...(isCompared ? [paragraph(['encumbrance-subtitle'], result.systemName, '')] : []),
      ...draw(result),
    ]);

  if (first.party) return { parts: each((result) => partyParts(result, wording)), working: omissions };
  const comparison = isCompared ? [comparisonTable(results, wording)] : [];
  if (display.layout === 'itemised') {
    const tables = each((result) => [itemisedTable(result, wording), ...status(result), ...advice(result)]);
    return {
      parts: [...comparison, ...tables],
      working: [listed('Unpacked', [...new Set(flatMap(results, packsIn))], ', ')],
    };
  }
  if (isCompared) return { parts: [...comparison, ...flatMap(results, advice)], working: omissions };
  const { table, free } = summaryTable(first, wording);
  const lead = countsPounds(first.unit) ? 'Weighing nothing' : `Taking no ${first.unit.many}`;
  return { parts: [table, ...status(first), ...advice(first)], working: [listed(lead, free), ...omissions] };
}

/** The packs whose parts have rows in place of their own. */
function packsIn({ rows, free, uncounted }: Result): string[] {
  const items = [...flatMap(rows, (row) => row.items), ...free, ...uncounted];
  const names = new Set(items.map(({ name }) => name));
  return flatMap(items, ({ pack }) => (pack && !names.has(pack) ? [titled(pack)] : []));
}

function title({ name, display }: Block, { capacity, party }: Result): Part[] {
  const unnamed = party ? 'The party' : 'Carried weight';
  const usual = name === null ? unnamed : party || capacity === null ? name : `${name}'s carried weight`;
  const own =
    display.title &&
    clip(display.title, 200).replace(name === null ? /\{name\}(?:'s)?/gi : /\{name\}/gi, () => name ?? '');
  const text = own === undefined ? usual : own.trim() || usual;
  if (display.title?.toLowerCase() === 'none') return [];
  const classes = ['encumbrance-title'];
  return [
    display.heading === 'none'
      ? paragraph(classes, text, '')
      : { type: 'heading', classes, depth: display.heading, spans: [{ text }] },
  ];
}
