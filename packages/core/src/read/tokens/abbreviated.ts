/** Marks and short forms that stand for a word. */
export const ABBREVIATED: ReadonlyMap<string, string> = new Map([
  ['&', 'and'],
  ['&amp;', 'and'],
  ['w/', 'with'],
  ['×', 'x'],
  ['::', ':'],
  ['–', '—'],
  ['--', '—'],
  ['---', '—'],
  ['<br>', ';'],
  ['<br/>', ';'],
  ['<br />', ';'],
  ['•', ';'],
  ['·', ';'],
  ['…', '...'],
]);
