import type { EditorState } from '@codemirror/state';
import { type Block, escapeHtml, type LayoutName, type Part, present, toHtml } from '@encumbrance/core';
import { problemCount, problemsIn } from '../problems.ts';
import { systemChanges } from './system-switch.ts';
import { type Workings, workOut } from './workings.ts';

/** These layouts show a character's load, and print as a sheet. Any other layout prints as it is drawn. */
const OF_A_CHARACTER: readonly LayoutName[] = ['summary', 'itemised', 'line', 'sheet'];
/** Past this many rows, a sheet needs smaller type to keep to one page. */
const ROOMY_ROWS = 85;

/** A page for each block, and for a character who is compared, one for each system. */
export function printedPages(state: EditorState, workings: Workings): string {
  // Calculate the block again under each system separately, so that a sheet shows only its own system's warnings.
  const alone = new Map<string, Block[]>();
  const under = (system: string): Block[] => {
    const changes = systemChanges(state.doc, workings, system);
    const blocks = alone.get(system) ?? workOut(state.changes(changes).apply(state.doc).toString()).blocks;
    alone.set(system, blocks);
    return blocks;
  };
  return workings.blocks
    .flatMap((block, index) => {
      const { results = [], display } = block;
      if (!results[0] || results[0].party || !OF_A_CHARACTER.includes(display.layout)) return asDrawn(block);
      return results.map(({ system }) => asSheet((results[1] && under(system)[index]) || block));
    })
    .join('');
}

function asDrawn(block: Block): string {
  const parts = present(block).filter(({ type }) => type !== 'source');
  const kind = block.display.layout === 'rules' ? 'printed-handout' : 'answer';
  return parts.length > 0 ? `<section class="printed-sheet ${kind}">${toHtml(parts)}</section>` : '';
}

function asSheet(block: Block): string {
  const parts = present({ ...block, list: [], messages: [], display: { ...block.display, layout: 'sheet' } });
  const rows = parts.flatMap((part: Part) => (part.type === 'table' ? part.rows : [])).length;
  // Use one paragraph, which the stylesheet truncates. Separate paragraphs could push the sheet onto a second page.
  const problems = block.display.footnotes === 'none' ? [] : problemsIn(block.messages);
  const reasons = escapeHtml(problems.map(({ reason }) => reason).join(' '));
  const note = reasons && `<p class="printed-problems"><strong>${problemCount(problems)}.</strong> ${reasons}</p>`;
  return `<section class="printed-sheet printed-form${rows > ROOMY_ROWS ? ' printed-small' : ''}">${toHtml(parts)}${note}</section>`;
}
