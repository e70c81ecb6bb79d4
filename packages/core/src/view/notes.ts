import { flatMap } from '../basics/lists.js';
import { counted } from '../basics/numbers.js';
import { capitalise, groupBy } from '../basics/text.js';
import { type Message, ruleIds } from '../model/messages.js';
import type { Result } from '../model/result.js';
import { allOf } from '../words/names.js';
import { paragraph } from './cells.js';
import type { Part } from './parts.js';

/** A page has room for only so many. `messages` and `assumptions` hold them all. */
const MOST_SHOWN = 8;

export interface PresentOptions {
  /** The address of a page with an anchor for each `ruleId`. Given one, each problem links to its entry. */
  helpUrl?: string;
}

function sentences(texts: readonly string[]): string {
  return texts
    .filter(Boolean)
    .map((text) => capitalise(text.endsWith('.') ? text : `${text}.`))
    .join(' ');
}

function fewOf(texts: readonly string[]): readonly string[] {
  return texts.length > MOST_SHOWN ? [...texts.slice(0, MOST_SHOWN), `and ${texts.length - MOST_SHOWN} more`] : texts;
}

/** `Assumed: this; that`, or nothing. */
export function listed(lead: string, texts: readonly string[], separator = '; '): string {
  return texts.length > 0 ? `${lead}: ${fewOf(texts).join(separator)}` : '';
}

/** The status and what it does. Reminders and the sheet line come only with the footnotes. */
export function statusParts(result: Result, hasFootnotes: boolean): Part[] {
  const { statusLabel, effects, notes, reminders = [], sheetLine } = result;
  const said = notes.filter((note) => note !== sheetLine && (hasFootnotes || !reminders.includes(note)));
  const text = sentences([effects.join('; '), ...said]);
  const lead = statusLabel === null ? '' : `${statusLabel}.`;
  return [
    ...(lead || text ? [paragraph(['encumbrance-status'], lead, text)] : []),
    ...(sheetLine && hasFootnotes ? [paragraph(['encumbrance-sheet-line'], '', sheetLine)] : []),
  ];
}

/** The working under the tables: `first`, then the house rules and what was assumed. */
export function footnote(results: readonly Result[], first: readonly string[]): Part[] {
  const rules = [...new Set(flatMap(results, (result) => result.rules))];
  const assumed = results.map((result) => ({ name: result.systemName, texts: new Set(result.assumptions) }));
  const byLead = groupBy(new Set(flatMap(results, (result) => result.assumptions)), (text) => {
    const names = assumed.filter(({ texts }) => texts.has(text)).map(({ name }) => name);
    return names.length === results.length ? 'Assumed' : `Assumed under ${allOf(names)}`;
  });
  const text = sentences([
    ...fewOf(first.filter(Boolean)),
    listed(rules.length > 1 ? 'House rules' : 'House rule', rules, ', '),
    ...[...byLead].map(([lead, texts]) => listed(lead, texts)),
  ]);
  return text ? [paragraph(['encumbrance-note'], '', text)] : [];
}

/** A paragraph for each problem. No line numbers are shown: they mean nothing on a rendered page, and would change with every rewrite. */
export function presentProblems(messages: readonly Message[], { helpUrl }: PresentOptions = {}): Part[] {
  const problems = messages.filter(({ severity }) => severity !== 'info');
  if (problems.length === 0) return [];
  const distinct = [...new Map(problems.map((message) => [message.reason, message])).values()];
  const shown = distinct.slice(0, MOST_SHOWN);
  const last = shown.at(-1);
  if (last && distinct.length > shown.length) {
    shown.push({
      ...last,
      reason: `${counted(distinct.length - shown.length, 'more problem is', 'more problems are')} not shown.`,
    });
  }
  return shown.map(({ severity, reason, ruleId }) => {
    const part = paragraph(['encumbrance-problem', `encumbrance-${severity}`], `${capitalise(severity)}:`, reason);
    // A system's own ruleId has no entry on our page.
    if (helpUrl && ruleIds.includes(ruleId))
      part.spans.push({ text: ' ' }, { text: ruleId, href: `${helpUrl}#${ruleId}` });
    return part;
  });
}
