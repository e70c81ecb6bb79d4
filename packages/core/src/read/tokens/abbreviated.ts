/** Symbols and abbreviations, with the words that they mean. */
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
