import type { Block } from '@encumbrance/core';
import { tableHtml } from '../answer.ts';
import { element } from '../dom.ts';
import { drawnResults } from '../drawn.ts';
import type { Problems } from '../editor/problems.ts';
import { equipmentSheet } from '../pictures/equipment-sheet.ts';
import { comparisonBars, loadBar } from '../pictures/load-bars.ts';
import { NOT_A_LOAD } from './tally.ts';
import type { Workings } from './workings.ts';

function htmlBox(className: string, innerHTML: string): HTMLElement {
  return Object.assign(element('div', className), { innerHTML });
}

/** Each block's table, problems and pictures. */
export function answers({ blocks, faults }: Workings, problems: Problems): HTMLElement[] {
  const carriers = blocks.filter(({ results }) => results?.length).length;
  // A party's table is shown first, since it is the main result.
  const isParty = (block: Block): number => Number(block.results?.[0]?.party !== undefined);
  const sections = blocks
    .toSorted((a, b) => isParty(b) - isParty(a))
    .map((block) => {
      const answer = htmlBox('answer scrolls', tableHtml(block));
      answer.append(...problems.list(block.messages));
      return element('div', 'block', answer, htmlBox('pictures', picturesOf(block, carriers === 1)));
    });
  return [element('div', 'block', element('div', 'answer', ...problems.list(faults))), ...sections].filter(
    ({ textContent }) => textContent !== '',
  );
}

function picturesOf(block: Block, isAlone: boolean): string {
  if (block.display.layout in NOT_A_LOAD) return '';
  const results = drawnResults(block);
  const [only, second] = results;
  if (!only || second) return comparisonBars(results);
  return loadBar(only) + (isAlone && block.display.layout !== 'sheet' ? equipmentSheet(block) : '');
}
