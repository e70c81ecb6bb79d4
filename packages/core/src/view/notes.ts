import { flatMap } from '../basics/lists.js';
import { counted } from '../basics/numbers.js';
import { capitalise, firstFew, groupBy, quote } from '../basics/text.js';
import { type Message, type RuleId, ruleIds } from '../model/messages.js';
import type { Block, Caveat, Result, Span } from '../model/result.js';
import { allOf } from '../words/names.js';
import { paragraph } from './cells.js';
import type { Part } from './parts.js';

/** How many problems or assumptions are drawn. The block's `messages` and `assumptions` have them all. */
const MOST_SHOWN = 8;

const CAVEATS: Readonly<Record<Caveat, string>> = {
  dice: 'Dice count as their average, rounded down',
  choice: 'A choice counts as its first option',
};

export interface PresentOptions {
  /** The address of a page with an anchor for each `ruleId`. Given one, each problem links to its entry. */
  helpUrl?: string;
}

/** Joins texts into a paragraph, giving each a capital and a full stop. */
export function sentences(texts: readonly string[]): string {
  return texts
    .filter(Boolean)
    .map((text) => capitalise(text.endsWith('.') ? text : `${text}.`))
    .join(' ');
}

function fewOf(texts: readonly string[]): readonly string[] {
  return texts.length > MOST_SHOWN ? [...texts.slice(0, MOST_SHOWN), `and ${texts.length - MOST_SHOWN} more`] : texts;
}

/** Joins texts after a lead, as in `Assumed: this; that`. Returns '' if there are none. */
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

/** The paragraph of small print under a table, if there is anything to say. */
export function footnote(texts: readonly string[]): Part[] {
  const text = sentences(texts);
  return text ? [paragraph(['encumbrance-note'], '', text)] : [];
}

/** What is owned but not carried, and what is in a magic bag. */
export function ownedElsewhere({ omissions, pageOmissions = omissions }: Result): string[] {
  return pageOmissions;
}

export function caveatNotes({ caveats = [] }: Pick<Block, 'caveats'>): string[] {
  return caveats.map((caveat) => CAVEATS[caveat]);
}

export function houseRuleNote(results: readonly Result[]): string {
  const rules = [...new Set(flatMap(results, (result) => result.rules))];
  const named = rules.map((rule) => {
    const under = results.filter((result) => result.rules.includes(rule)).map(({ systemName }) => systemName);
    return under.length === results.length ? rule : `${rule} (under ${allOf(under)})`;
  });
  return listed(rules.length > 1 ? 'House rules' : 'House rule', named, ', ');
}

/** Returns sentences that list the assumptions. If only some of the compared systems made one, those are named. */
export function assumptionNotes(results: readonly Result[]): string[] {
  const assumed = results.map((result) => ({ name: result.systemName, texts: new Set(result.assumptions) }));
  const byLead = groupBy(new Set(flatMap(results, (result) => result.assumptions)), (text) => {
    const names = assumed.filter(({ texts }) => texts.has(text)).map(({ name }) => name);
    return names.length === results.length ? 'Assumed' : `Assumed under ${allOf(names)}`;
  });
  return [...byLead].map(([lead, texts]) => listed(lead, texts));
}

/** One short line for all of a block's warnings: `To check: “mummified crab”, “Rope”.` */
export function toCheckLine(warnings: readonly Message[], words: readonly string[], options: PresentOptions): Part[] {
  if (warnings.length === 0) return [];
  const subjects = words.length > 0 ? firstFew(words.map(quote), MOST_SHOWN) : counted(warnings.length, 'warning');
  const part = paragraph(
    ['encumbrance-problem', 'encumbrance-warning', 'encumbrance-to-check'],
    '',
    `To check: ${subjects}.`,
  );
  const links = flatMap(new Set(warnings.map(({ ruleId }) => ruleId)), (ruleId) => helpLink(ruleId, options));
  return [{ ...part, spans: [...part.spans, ...links] }];
}

/** A system's own `ruleId` has no entry on our page, and so no link. */
function helpLink(ruleId: RuleId, { helpUrl }: PresentOptions): Span[] {
  return helpUrl && ruleIds.includes(ruleId) ? [{ text: ' ' }, { text: ruleId, href: `${helpUrl}#${ruleId}` }] : [];
}

/**
 * A paragraph for each problem. No line numbers are shown, because they mean nothing on a rendered page and would
 * change with every rewrite.
 */
export function presentProblems(messages: readonly Message[], options: PresentOptions = {}): Part[] {
  const problems = messages.filter(({ severity }) => severity !== 'info');
  if (problems.length === 0) return [];
  const distinct = [...new Map(problems.map((message) => [message.reason, message])).values()];
  const shown: Array<Pick<Message, 'severity' | 'ruleId' | 'reason'>> = distinct.slice(0, MOST_SHOWN);
  const last = shown.at(-1);
  if (last && distinct.length > shown.length) {
    // Spreading `last` would read its `fixes`, and checking those reads the whole block again several times.
    shown.push({
      severity: last.severity,
      ruleId: last.ruleId,
      reason: `${counted(distinct.length - shown.length, 'more problem is', 'more problems are')} not shown.`,
    });
  }
  return shown.map(({ severity, reason, ruleId }) => {
    const part = paragraph(['encumbrance-problem', `encumbrance-${severity}`], `${capitalise(severity)}:`, reason);
    return { ...part, spans: [...part.spans, ...helpLink(ruleId, options)] };
  });
}
