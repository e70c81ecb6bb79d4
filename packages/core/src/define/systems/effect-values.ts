// A system's values inside the text of an effect: `-drag to Stealth`, `lose {drag} hp`.
import { LETTERS } from '../../basics/text.js';
import { formatNumber } from '../../systems/kit/index.js';
import type { Fault } from '../fault.js';
import { type Formula, formulaOf, operation } from './formula.js';
import { readFormula, type Scope } from './formula-grammar.js';
import { changed, shouldRead, type TextLine } from './outline.js';

/** The author's words, or a figure among them. `isSigned` if it is printed with its sign. */
export type EffectPart = string | { figure: Formula; isSigned: boolean };

/**
 * Splits an effect into text and figures. A value's name is a figure only after a sign or in braces. Anywhere else it
 * may be an ordinary word, so a warning is added to `doubts`.
 */
export function partsOfEffect(text: string, line: TextLine, scope: Scope, doubts: Fault[]): EffectPart[] {
  const names = [...scope.values.keys()].sort((a, b) => b.length - a.length).join('|');
  if (!names) return [text];
  const pattern = new RegExp(`(\\{[^{}]+\\}|(?<![\\d${LETTERS}+−–-])[+−–-]?(?:${names})(?![${LETTERS}-]))`, 'i');
  return text.split(pattern).map((part, index): EffectPart => {
    if (index % 2 === 0) return part;
    if (part.startsWith('{')) return { figure: readFormula(part.slice(1, -1), line, scope), isSigned: false };
    if (/^[+−–-]/.test(part)) {
      const { term } = readFormula(part.slice(1), line, scope);
      return { figure: formulaOf(part.startsWith('+') ? term : operation('-', 0, term), line), isSigned: true };
    }
    const asNumber = changed(line, text, changed({ text }, part, `{${part}}`));
    doubts.push(
      shouldRead(
        line,
        `prints “${part}” as a word.`,
        [asNumber, 'for its number'],
        [changed(line, text, `"${text}"`), 'if that is meant'],
      ),
    );
    return part;
  });
}

/** An effect's text. `say` gives a figure as a number, or in words where it differs between characters. */
export function effectText(parts: readonly EffectPart[], say: (figure: Formula) => number | string): string {
  const texts = parts.map((part) => {
    if (typeof part === 'string') return part;
    const figure = say(part.figure);
    if (typeof figure === 'string') return figure;
    return `${figure < 0 ? '−' : part.isSigned ? '+' : ''}${formatNumber(Math.abs(figure))}`;
  });
  return texts.join('');
}
