import type { Block, Result } from '@encumbrance/core';
import { button, element } from '../dom.ts';
import { drawnResults } from '../drawn.ts';
import { counted, figure } from '../figures.ts';
import { severityOf } from '../pictures/load-bars.ts';

/** The text to show for layouts that have no carrier, and so no total or Strength. */
export const NOT_A_LOAD: Partial<Record<Block['display']['layout'], string>> = {
  shop: 'A price list',
  rules: 'A handout of the rules',
  playtest: 'A playtest of every class',
};

/** Returns a one-line total and status for a block, which stays in view above the text. */
export function tally(block: Block | undefined, addStrength: () => void): Array<Node | string> {
  if (!block?.results) return [element('strong', '', 'No total'), ' until the error is fixed'];
  const results = drawnResults(block);
  const [first, second] = results;
  if (!first) return ['This block only defines things.'];
  const name = block.name ? [element('span', 'tally-name', block.name)] : [];
  const instead = NOT_A_LOAD[block.display.layout];
  if (instead) return [...name, instead];
  if (first.party) return [...name, ...results.map((result) => haul(result, second !== undefined))];
  const lacksStrength =
    block.results.some(({ capacity }) => capacity === null) &&
    !block.messages.some(({ ruleId }) => ruleId === 'missing-score');
  const hint = element('span', 'tally-hint', button('Add “strength: 10”', addStrength, 'link'), ' for a status');
  return [...name, ...results.map(second ? compared : load), ...(lacksStrength ? [hint] : [])];
}

function load(result: Result): HTMLElement {
  const { total, capacity, unit, statusLabel } = result;
  const figures = capacity === null ? counted(total, unit) : `${figure(total)} / ${counted(capacity, unit)}`;
  const line = element('span', '', element('strong', '', figures));
  if (statusLabel !== null) line.append(' ', chip(result, statusLabel));
  return line;
}

/** The short form of a total, for when systems are compared. */
function compared(result: Result): HTMLElement {
  const { system, total, capacity, statusLabel } = result;
  const figures = element('strong', '', figure(total) + (capacity === null ? '' : ` / ${figure(capacity)}`));
  return chip(result, `${system} `, figures, element('span', 'tally-verdict', ` ${statusLabel ?? ''}`));
}

function chip(result: Result, ...content: Array<Node | string>): HTMLElement {
  const made = element('span', result.status === null ? '' : 'tally-status', ...content);
  made.style.setProperty('--severity', severityOf(result));
  return made;
}

function haul({ party, system }: Result, isCompared: boolean): HTMLElement {
  const { taken = 0, left = 0, leaves = [], members = [] } = party ?? {};
  const hasHaul = leaves.length > 0 || members.some(({ takes }) => takes.length > 0);
  const lead = element('strong', '', hasHaul ? `${figure(taken)} gp taken` : `A party of ${members.length}`);
  const rest = leaves.length === 0 ? 'nothing left' : left > 0 ? `${figure(left)} gp left` : 'something left';
  // Use the short form, since a full line for each system would cover the list.
  if (isCompared) return element('span', 'tally-share', `${system} `, lead);
  return element('span', '', lead, hasHaul ? `, ${rest}` : '');
}
