// marked's tokens have no positions, so lines are counted in their text.
import type { Fence } from '@encumbrance/adapter';
import type { Token, Tokens } from 'marked';

function lineEndsIn({ raw }: Token): number {
  let count = 0;
  for (let at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) count++;
  return count;
}

export function* fencesIn(tokens: readonly Token[], firstLine = 1): Generator<Fence<Token>> {
  let line = firstLine;
  for (const token of tokens) {
    if (token.type === 'code') yield { token, info: token.lang ?? '', text: token.text, line };
    else if (token.type !== 'paragraph') {
      const { items, tokens: children } = token as Tokens.Generic;
      yield* fencesIn(token.type === 'list' ? items : (children ?? []), line);
    }
    line += lineEndsIn(token);
  }
}

/** The index of the last token that starts on or above a line. */
export function indexAtLine(tokens: readonly Token[], line: number): number {
  let nextStart = 1;
  for (const [index, token] of tokens.entries()) {
    nextStart += lineEndsIn(token);
    if (nextStart > line) return index;
  }
  return tokens.length - 1;
}
