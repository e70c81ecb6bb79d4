// Tidies the lists of a document, and changes no other byte.
import { createCampaign, type Fix, type Message, type OptionsInput, type Tidied } from '@encumbrance/core';
import { findBlocks } from './find.js';
import type { FoundBlock } from './found.js';
import { inOrder, warning } from './messages.js';
import { placesIn } from './places.js';
import { type Among, check, type Rewritten, toDocumentSource } from './rewrite.js';
import { firstLine, lineAfter } from './source-lines.js';
import { splice } from './splice.js';

const NOT_FOUND_AGAIN = 'This block is left as it is, because its tidied list would not fit between its fences.';

/**
 * Rewrites each list in the plain form. A table that is kept beside a tidied list, and was up to date, is written again.
 * The report is about the new text, and has a `not-tidied` warning for each block that is left alone.
 */
export function tidy(source: string, options: OptionsInput = {}, among?: Among): Rewritten {
  const document = toDocumentSource(among?.file ?? '', source);
  const blocks = document.blocks as readonly FoundBlock[];
  // With a damaged marker or an unclosed fence, we cannot be sure which text is a list.
  if (blocks.length === 0 || findBlocks(source).problems.length > 0)
    return { text: source, ...check(source, options, among) };
  const editor = (among?.campaign ?? createCampaign(() => [], options)).editor(document);
  const results = confirmed(
    source,
    blocks,
    blocks.map((_, index) => editor(index).tidy()),
  );
  let text = withEdits(source, blocks, results);
  let report = check(text, options, among);
  const refreshed = outdatedTables(
    text,
    report.problems,
    results,
    () => check(source, options, among).problems,
    blocks,
  );
  if (refreshed.length > 0) {
    text = withFixes(text, refreshed);
    report = check(text, options, among);
  }
  const refusals = report.blocks.flatMap(({ line }, index) => {
    const reason = results[index]?.refusal;
    return reason ? warning('not-tidied', { line, column: 1, endLine: line, endColumn: 1 }, reason) : [];
  });
  const warnings = [...(report.warnings ?? []), ...refusals];
  return { text, ...report, warnings, messages: inOrder([...report.messages, ...refusals]) };
}

/**
 * Rejects any tidied text that would not be found again as the block's text, such as a line that looks like a fence.
 */
function confirmed(source: string, blocks: readonly FoundBlock[], results: readonly Tidied[]): readonly Tidied[] {
  const survives = (tried: readonly Tidied[]): boolean => {
    const found = findBlocks(withEdits(source, blocks, tried));
    const isSame = (block: FoundBlock, index: number): boolean => block.text === tried[index]?.text;
    return found.problems.length === 0 && found.blocks.length === blocks.length && found.blocks.every(isSame);
  };
  if (!results.some(({ edit }) => edit) || survives(results)) return results;
  const untouched = blocks.map(({ text }): Tidied => ({ text }));
  return results.map((result, index) =>
    !result.edit || survives(untouched.with(index, result))
      ? result
      : { text: blocks[index]?.text ?? '', refusal: NOT_FOUND_AGAIN },
  );
}

/** The fixes for the tables that tidying has put out of date. One that was out of date before is left for the author. */
function outdatedTables(
  text: string,
  problems: readonly Message[],
  results: readonly Tidied[],
  problemsBefore: () => readonly Message[],
  blocksBefore: readonly FoundBlock[],
): Fix[] {
  const staleIn = (all: readonly Message[]): Map<number, Message> =>
    new Map(all.filter(({ ruleId }) => ruleId === 'stale-table').map((problem) => [problem.line, problem]));
  const stale = staleIn(problems);
  if (stale.size === 0 || !results.some(({ edit }) => edit)) return [];
  const before = staleIn(problemsBefore());
  return findBlocks(text).blocks.flatMap(({ line }, index) =>
    before.has(blocksBefore[index]?.line ?? 0) ? [] : (stale.get(line)?.fixes?.[0] ?? []),
  );
}

function withEdits(source: string, blocks: readonly FoundBlock[], results: readonly Tidied[]): string {
  const fixes = blocks.flatMap((block, index) => {
    const edit = results[index]?.edit;
    return edit ? placesIn(block).fitted(edit) : [];
  });
  return withFixes(source, fixes);
}

export function withFixes(source: string, fixes: readonly Fix[]): string {
  const starts: number[] = [];
  for (let line: ReturnType<typeof lineAfter> = firstLine(source); line; line = lineAfter(source, line))
    starts.push(line.start);
  const offsetOf = (line: number, column: number): number => (starts[line - 1] ?? source.length) + column - 1;
  const edits = fixes.map((fix) => ({
    start: offsetOf(fix.line, fix.column),
    end: offsetOf(fix.endLine, fix.endColumn),
    text: fix.text,
  }));
  return splice(source, edits);
}
