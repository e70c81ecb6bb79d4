// Warnings for text that looks like one of our blocks but is not read as one.
import { type Fix, limits, type Message } from '@encumbrance/core';
import leven from 'leven';
import type { Margin } from './containers.js';
import { closes, isOurLanguage, type Opening } from './fences.js';
import { CODE_INDENT } from './marks.js';
import { changeTo, rangeIn, warning } from './messages.js';
import { lineAfter, type SourceLine } from './source-lines.js';
import type { Verbatim } from './verbatim.js';

const LANGUAGE = 'encumbrance';

/** Whether a word is `encumbrance`, or a likely typo for it. */
export function isNearOurName(word: string): boolean {
  return leven(word.toLowerCase(), LANGUAGE) <= 2;
}

/** Returns the corrected language for a fence that misspells `encumbrance`. Any word joined to it is kept. */
function correctedLanguage(language: string): string | undefined {
  const [, word = '', rest = ''] = /^\W*([a-z]{9,13})(?![\w-])\W*(.*?)\W*$/i.exec(language.slice(0, 100)) ?? [];
  if (!word || isOurLanguage(language) || !isNearOurName(word)) return undefined;
  return rest ? `${LANGUAGE} ${rest}` : LANGUAGE;
}

export function misspelt(line: SourceLine, { marks, language }: Opening): Message | undefined {
  const corrected = correctedLanguage(language);
  if (!corrected) return undefined;
  const start = line.text.indexOf(language, line.text.indexOf(marks) + marks.length);
  const at = rangeIn(line, start, start + language.length);
  const reason = `This block is not read, since its language is “${language.slice(0, 100)}”. Write “${LANGUAGE}”.`;
  return warning('missed-block', at, reason, [changeTo(corrected, at)]);
}

export function swallowed(line: SourceLine, start: number, { open, fence }: Verbatim): Message {
  const what = fence ? 'code fence' : open.text.includes('<!--') ? 'comment' : 'HTML';
  const reason = `This block is not read, since the ${what} on line ${open.number} is still open. Close that, or delete it.`;
  return warning('missed-block', rangeIn(line, start), reason);
}

const ATTEMPT = /(?<![`~])(`{2,}|~{2,}|['´‘’]{3})[ \t]*encumbrance(?!\S)/i;

/** Whether a line looks like a failed attempt to open an `encumbrance` fence. */
export function isAttempt(content: string): boolean {
  return content.length > LANGUAGE.length && ATTEMPT.test(content);
}

export function misplaced(source: string, line: SourceLine, margin: Margin): Message | undefined {
  const match = ATTEMPT.exec(line.text);
  if (!match) return undefined;
  const { 1: marks = '', index } = match;
  const meta = line.text.slice(index + match[0].length);
  const before = line.text.slice(margin.text.length, index);
  const isProse = /[a-z]/i.test(before.replace(/^\{\{\S*|<[^<>]*>/g, ''));
  if (meta.includes('`') || (isProse && meta.trim())) return undefined;
  const missed = (cause: string, fixes?: Fix[]): Message =>
    warning('missed-block', rangeIn(line, index), `This block is not read, since ${cause}`, fixes);

  if (!/^(?:```|~~~)/.test(marks))
    return missed('its fence is not three backticks (```) or tildes. Correct its opening and closing lines.');
  if (before && margin.indent < CODE_INDENT)
    return missed('its fence follows other text. Start it on a line of its own, under a blank one.');
  return missed('it is indented as code. Move it to the left.', before ? [] : unindent(source, line, margin, marks));
}

function unindent(source: string, first: SourceLine, margin: Margin, marks: string): Fix[] {
  if (margin.inList || margin.text.trim()) return [];
  let text = first.text.slice(margin.text.length);
  let above = first;
  for (let line = lineAfter(source, first); line; line = lineAfter(source, line)) {
    if (line.number - first.number > limits.lines || (line.text.trim() && !line.text.startsWith(margin.text))) break;
    const moved = line.text.slice(margin.text.length);
    text += source.slice(above.end, above.next) + moved;
    if (closes(moved, marks)) {
      const range = { line: first.number, column: 1, endLine: line.number, endColumn: line.text.length + 1 };
      return [{ title: 'Move the block to the left', ...range, text }];
    }
    above = line;
  }
  return [];
}
