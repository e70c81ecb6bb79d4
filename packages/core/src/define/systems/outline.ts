import { quote } from '../../basics/text.js';
import { nearest } from '../../catalogue/suggest.js';
import type { Range } from '../../model/messages.js';
import { changeWord } from '../../settings/fixes.js';
import { Fault } from '../fault.js';

/** A line of a definition. One that came from an object has no position. */
export interface TextLine {
  text: string;
  at?: Range;
  children: readonly TextLine[];
  /** Whether its value was a number in YAML or JSON, in which case it may have lost a plus sign. */
  isNumber?: boolean;
}

/** A system that has yet to be checked. */
export interface SystemDraft {
  /** What it is called, as typed. */
  title: string;
  /** Its heading, with its fields under it. */
  head: TextLine;
  /** Set for a system in code, which has no lines. */
  code?: object;
  /** Why an object could not be turned into lines. */
  fault?: Fault;
}

export function draftOfLines(head: TextLine): SystemDraft {
  return { title: split(head)[1], head };
}

/** Splits a line at its first colon, and removes any quotes from both parts. */
export function split({ text }: TextLine): [key: string, value: string] {
  const colon = text.includes(':') ? text.indexOf(':') : text.length;
  const bare = (part: string): string =>
    part
      .trim()
      .replace(/^(["'`]|\*\*)(.*)\1$/, '$2')
      .trim();
  return [bare(text.slice(0, colon)), bare(text.slice(colon + 1))];
}

/** Returns the text of a line and of all the lines under it. */
export function wholeText({ text, children }: TextLine): string {
  return [text, ...children.map(wholeText)].join('\n');
}

/** Returns an error that covers a whole line. */
export function wrongLine(line: TextLine, problem: string): Fault {
  return new Fault(`${quote(line.text)} ${problem}`, line.at);
}

/** An error for a line that suggests better ways to write it, and offers each as a fix. */
export function shouldRead(
  line: TextLine,
  problem: string,
  ...better: Array<string | [text: string, meaning: string]>
): Fault {
  const ways = better.map((way) => (typeof way === 'string' ? [way, ''] : way) as [string, string]);
  const advice = ways.map(([text, meaning]) => `“${text}”${meaning && ` ${meaning}`}`).join(', or ');
  const { at } = line;
  const fixes = at && isAsTyped(line) ? ways.map(([text]) => ({ title: `Change to “${text}”`, ...at, text })) : [];
  return new Fault(`${quote(line.text)} ${problem} Write ${advice}.`, at, fixes);
}

/** Whether a line's text is exactly what the document has at its range, so that a fix can replace it. */
export function isAsTyped({ text, at }: TextLine): boolean {
  return at !== undefined && at.line === at.endLine && at.endColumn - at.column === text.length;
}

/** Returns a line's text with the last occurrence of `part` replaced. */
export function changed({ text }: Pick<TextLine, 'text'>, part: string, better: string): string {
  const start = text.lastIndexOf(part);
  return start < 0 || !part ? text : text.slice(0, start) + better + text.slice(start + part.length);
}

/**
 * Returns an error for one word of a line. `meant` is the word that the fix puts there, or a list from which the
 * closest is chosen.
 */
export function wrongWord(
  line: TextLine,
  word: string,
  problem: string,
  choices: string | readonly string[] | undefined,
  advice: string,
): Fault {
  const meant = typeof choices === 'object' ? nearestOf(word.toLowerCase(), choices) : choices;
  return new Fault(
    `${quote(word)} in ${quote(line.text)} ${problem} ${meant ? `Did you mean “${meant}”?` : advice}`,
    line.at,
    meant && line.at ? changeWord(line.text, line.at, word, meant) : [],
  );
}

/**
 * `nearest` ignores very short words, so pad each with a space. With so few choices, a three-letter typo is still
 * clear.
 */
function nearestOf(word: string, choices: readonly string[]): string | undefined {
  return nearest(
    `${word} `,
    choices.map((choice) => `${choice} `),
  )?.trimEnd();
}
