/** A stretch of a text between separators that stand outside brackets. */
export interface Piece {
  text: string;
  offset: number;
  /** The separator before it, trimmed. */
  separator: string;
}

/**
 * The text with whatever is in brackets or quotes replaced by `_`, so that a pattern finds only what stands outside them.
 * A bracket that never closes is ordinary text.
 */
export function maskBrackets(text: string): string {
  const groups = bracketGroups(text);
  let masked = '';
  let at = 0;
  for (const [start, end] of groups) {
    masked += text.slice(at, start) + '_'.repeat(end - start);
    at = end;
  }
  masked += text.slice(at);
  // A title in quotes is one thing, whatever commas it holds.
  return masked.includes('"') ? masked.replace(/(?<!\w)"[^"]{1,100}"/g, (title) => '_'.repeat(title.length)) : masked;
}

/** The outermost bracketed ranges, brackets included. */
export function bracketGroups(text: string): Array<[start: number, end: number]> {
  const groups: Array<[number, number]> = [];
  if (!text.includes(')') && !text.includes(']')) return groups;
  const opened: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '(' || character === '[') opened.push(index);
    else if (character === ')' || character === ']') {
      const start = opened.pop();
      if (start === undefined) continue;
      while ((groups.at(-1)?.[0] ?? -1) > start) groups.pop();
      groups.push([start, index + 1]);
    }
  }
  return groups;
}

/** Splits a text at a global pattern, outside brackets. Empty pieces are left out. */
export function splitOutsideBrackets(text: string, separators: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  let separator = '';
  const add = (end: number): void => {
    const stretch = text.slice(start, end);
    const trimmed = stretch.trim();
    if (trimmed) pieces.push({ text: trimmed, offset: start + stretch.indexOf(trimmed[0] ?? ''), separator });
  };
  for (const match of maskBrackets(text).matchAll(separators)) {
    add(match.index);
    start = match.index + match[0].length;
    separator = match[0].trim().toLowerCase();
  }
  add(text.length);
  return pieces;
}

/** A comma, unless it is part of a number: `1,200`, `1,5 kg`. */
export const COMMA = String.raw`(?<!\d),|,(?!\d{3}(?!\d)|\d\d? ?(?:kg|lb|kilo|pound|lit|[lm]\b))`;

/** What sets details off from a name: a colon, or a dash between spaces. */
export const DETAIL_MARK = /:(?!\/\/)|\s[-=]{1,2}\s|\s-(?=\d)|(?<=[a-z_])-\s|—|\s–|–\s/i;
