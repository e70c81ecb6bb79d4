// Splits a line into clauses at its punctuation. The audit does not reuse the reader's splitting, so that it cannot
// repeat the reader's mistakes.

import { ABBREVIATIONS, LIMITS } from '../english/sentences.js';
import { rollAt } from '../grammar/dice.js';
import { wordsIn } from '../names/look-up.js';
import type { Token, Tokens } from '../tokens/token.js';
import { behind, isKey, isWord } from '../tokens/token.js';

export interface Clause {
  tokens: Tokens;
  words: Tokens;
  /** The first few tokens after it. */
  rest: Tokens;
  /** It follows a comma, a semicolon or `and`, outside any brackets. */
  isApart: boolean;
}

const ENDS_CLAUSE = /^(?:[,;:()[\]|\t—]|and|with|plus)$/;

export function* clausesOf(line: Tokens): Generator<Clause> {
  let [from, depth] = [0, 0];
  for (let to = 0; to <= line.length; to++) {
    // A roll before a word stays whole: `70 (2d6 x 10) gp`.
    const roll = line[to]?.kind === 'word' ? undefined : rollAt(line, to);
    if (roll && isWord(line[roll.end]) && !ENDS_CLAUSE.test(line[roll.end]?.key ?? '')) to = roll.end;
    if (to < line.length && !endsClause(line, to)) continue;
    const before = behind(line, from);
    const isApart =
      depth <= 0 && (isKey(before, ',', ';', 'and') || before?.kind === 'address') && line[from]?.gap !== 0;
    depth += Number(isKey(line[to], '(', '[')) - Number(isKey(line[to], ')', ']'));
    const tokens = line.slice(from, to);
    yield { tokens, words: wordsIn(tokens), rest: line.slice(to, to + 8), isApart };
    from = to + 1;
  }
}

function endsClause(line: Tokens, at: number): boolean {
  const { kind, key } = line[at] as Token;
  // The dot in `30 lb. capacity` only ends the abbreviation.
  if (key === '.' && LIMITS.has(line[at + 1]) && ABBREVIATIONS.has(behind(line, at))) return false;
  return key === '-' || key === '.' ? (line[at + 1]?.gap ?? 0) > 0 : kind === 'address' || ENDS_CLAUSE.test(key);
}
