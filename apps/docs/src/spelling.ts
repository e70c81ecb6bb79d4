/** One form for a word's British and American spellings, and for its plural. It is for comparing, and never shown. */
export function stem(word: string): string {
  return word
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/(?<=...)our/, 'or')
    .replace(/(?<=...)is(?=e|ing|ation)/, 'iz')
    .replace(/(?<=..)tre(?=s?$)/, 'ter')
    .replace(/(?<=...)ell(?=ed|er|ing)/, 'el')
    .replace('jewelery', 'jewelry')
    .replace('logue', 'log')
    .replace(/(?<=el|al|ol|war|car|hie|loa)ves$/, 'f')
    .replace(/knives$/, 'knife')
    .replace(/(?<=...)ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=ch|sh|ss|x)e$/, '');
}
