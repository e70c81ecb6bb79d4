import type { TokenCursor } from '../cursor.js';

const TIMES = { 'a|one? -? half|halved': 0.5, 'double|doubled|twice': 2, 'triple|tripled|thrice': 3 };
const COUNTS = { 'a|one -?': 1, 'two -?': 2, 'three -?': 3, '': 1 };
const PARTS = { third: 3, quarter: 4, fifth: 5, tenth: 10 };

/** Reads a share in words or as a percentage: `half`, `two thirds`, `75%`. */
export function wordedShareAt(cursor: TokenCursor): number | undefined {
  const percent = cursor.around('# %|percent', () => cursor.number());
  if (percent !== undefined) return percent / 100;
  return (
    cursor.choose(TIMES) ??
    cursor.attempt(() => {
      const [count = 1, part] = [cursor.choose(COUNTS), cursor.choose(PARTS)];
      return part && count / part;
    })
  );
}

/** Reads a share in any form: `half`, `75%`, `1/3`, `2`. */
export function shareAt(cursor: TokenCursor): number | undefined {
  return wordedShareAt(cursor) ?? cursor.number();
}

const NAMED = {
  half: 1 / 2,
  'a third': 1 / 3,
  'two thirds': 2 / 3,
  'a quarter': 1 / 4,
  'three quarters': 3 / 4,
  twice: 2,
};

/** Puts a share in words, such as `half`, `two thirds`, `twice` or `60%`. */
export function shareInWords(share: number): string {
  const [name] = Object.entries(NAMED).find(([, named]) => Math.abs(named - share) < 1e-6) ?? [];
  return name ?? (share > 1 ? `${share} times` : `${Math.round(share * 1000) / 10}%`);
}

/** Describes a share of something, as in `half your speed` or `a third of its weight`. */
export function shareOf(share: number, what: string): string {
  return `${shareInWords(share)}${share < 1 && share !== 0.5 ? ' of' : ''} ${what}`;
}
