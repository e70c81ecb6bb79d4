import type { Line } from '../read/lines/line.js';
import { type Tokens, textOf } from '../read/tokens/token.js';

/** Returns the tokens' text with each `[[Note|shown]]` link restored, since tokens keep only a link's shown text. */
export function withLinks(tokens: Tokens, { raw }: Line): string {
  const pieces: string[] = [];
  let rest = tokens;
  for (const { 0: link, index } of raw.matchAll(/\[\[[^[\]]+\]\]/g)) {
    const before = rest.filter(({ start }) => start < index);
    const after = rest.filter(({ start }) => start >= index + link.length);
    if (before.length + after.length === rest.length) continue;
    pieces.push(textOf(before), link);
    rest = after;
  }
  return [...pieces, textOf(rest)].filter(Boolean).join(' ').replaceAll(']] ,', ']],');
}
