import { toArray } from './lists.js';

/** Shortens an author's text for a label or a message. */
export function clip(text: string, length = 80): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export function quote(text: string): string {
  return `“${clip(text)}”`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins choices as `a, b or c`. */
export function oneOf(choices: readonly string[]): string {
  return choices.length > 1 ? `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}` : (choices[0] ?? '');
}

/** Lists the first few distinct names and counts the rest: `a, b, c and 4 more`. */
export function firstFew(names: readonly string[], most: number): string {
  const distinct = [...new Set(names)];
  const shown = distinct.length > most + 1 ? distinct.slice(0, most) : distinct;
  return shown.join(', ') + (shown.length < distinct.length ? ` and ${distinct.length - most} more` : '');
}

/** Makes a set from words separated by whitespace, which keeps word lists short and easy to extend. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export function groupBy<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  const list = toArray(values);
  for (let index = 0; index < list.length; index++) {
    const value = list[index] as T;
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/**
 * Approximately the letters of every script, for a regex character class. Each use of `\p{L}` takes milliseconds to
 * compile, which would double the time of a short run.
 */
export const LETTERS = String.raw`A-Za-z\xc0-\xd6\xd8-\u1fff\u3040-\ud7ff`;
