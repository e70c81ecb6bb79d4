import { IRREGULAR_PLURALS, SPELLINGS } from './data/vocabulary.js';

/** Splits a name into the words used for comparing: lower case, singular, with one spelling and no accents. */
export function wordsOf(name: string): readonly string[] {
  // Cache the last name, because several stages ask about the same name in a row.
  if (name !== last.name) last = { name, words: split(name) };
  return last.words;
}

let last: { name: string; words: readonly string[] } = { name: '', words: [] };

function split(name: string): string[] {
  let plain = name.toLowerCase();
  const isAscii = !/[^ -~]/.test(plain);
  if (!isAscii) plain = plain.normalize('NFKD').replace(/[\u0300-\u036f’]/g, '');
  if (/['&]/.test(plain)) plain = plain.replaceAll("'", '').replaceAll('&', ' and ');
  return (plain.match(isAscii ? /[a-z\d]+/g : /[\p{L}\p{M}\p{N}]+/gu) ?? []).map(canonical);
}

/** The key of one word, as a token has it. */
export function keyOfWord(word: string): string {
  return /^[a-z]+$/i.test(word) ? canonical(word.toLowerCase()) : split(word).join('');
}

/** Returns a name's look-up key. It has no spaces, so `chainmail` matches `chain mail`. */
export function keyOf(name: string): string {
  return wordsOf(name).join('');
}

/** Whether the head noun of a name is plural. */
export function isPlural(name: string): boolean {
  return /^(?:(?! of ).)*(?<![su'])s(?: of .*|, .*| \+\d)?$/i.test(name);
}

/** Returns the singular and plural of a regular noun, given either. */
export function pluralOf(word: string): { one: string; many: string } {
  const one = word.replace(/ies$/, 'y').replace(/(?<=ch|sh|x|ss)es$|(?<![su])s$/, '');
  if (/[^aeiou]y$/.test(one)) return { one, many: `${one.slice(0, -1)}ies` };
  return { one, many: /(?:ch|sh|x|s)$/.test(one) ? `${one}es` : `${one}s` };
}

function canonical(word: string): string {
  const spelt = SPELLINGS.get(word);
  if (spelt) return spelt;
  const single = singular(word);
  return SPELLINGS.get(single) ?? single;
}

function singular(word: string): string {
  if (word.length < 3 || !word.endsWith('s') || /[su]s$/.test(word)) return word;
  for (const [plural, single] of IRREGULAR_PLURALS) {
    if (word.endsWith(plural)) return word.slice(0, -plural.length) + single;
  }
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ch|sh|x|ss|z)es$/.test(word) ? -2 : -1);
}
