import { NUMBER, parseNumber } from '../../read/resolve/fragments.js';

const PARTS: Readonly<Record<string, number>> = { third: 3, quarter: 4, fifth: 5, tenth: 10 };
const TIMES: Readonly<Record<string, number>> = {
  half: 0.5,
  halved: 0.5,
  double: 2,
  doubled: 2,
  twice: 2,
  triple: 3,
  tripled: 3,
};
const COUNTS: Readonly<Record<string, number>> = { two: 2, three: 3 };

/** A pattern for `parseShare`: `half`, `two thirds`, `75%`, `1/3`. */
export const SHARE = `(?:(?:a |one[ -])?half|halved|doubled?|twice|tripled?|(?:(?:a|one|two|three)[ -])?(?:third|quarter|fifth|tenth)s?|${NUMBER} ?%|${NUMBER})`;

export function parseShare(text: string): number {
  const words = text.split(/[ -]/);
  const last = words.at(-1)?.replace(/s$/, '') ?? '';
  if (PARTS[last]) return (COUNTS[words[0] ?? ''] ?? 1) / PARTS[last];
  return TIMES[last] ?? (text.endsWith('%') ? parseNumber(text.slice(0, -1).trim()) / 100 : parseNumber(text));
}

/** `half`, `two thirds`, `twice`, `60%`. */
export function shareInWords(share: number): string {
  const named = ['half', 'a third', 'two thirds', 'a quarter', 'three quarters', 'twice'];
  const name = named.find((each) => Math.abs(parseShare(each) - share) < 1e-6);
  return name ?? (share > 1 ? `${share} times` : `${Math.round(share * 1000) / 10}%`);
}

/** `half your speed`, `a third of its weight`. */
export function shareOf(share: number, what: string): string {
  return `${shareInWords(share)}${share < 1 && share !== 0.5 ? ' of' : ''} ${what}`;
}

/** Plain signs for the typographic ones, in lower case. */
export function plainSigns(text: string): string {
  const fractions: Readonly<Record<string, string>> = { '½': '1/2', '⅓': '1/3', '⅔': '2/3', '¼': '1/4', '¾': '3/4' };
  return text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/×/g, 'x')
    .replace(/÷/g, '/')
    .replace(/(\d?)([½⅓⅔¼¾])/g, (_, whole: string, part: string) => `${whole && `${whole} `}${fractions[part]}`);
}
