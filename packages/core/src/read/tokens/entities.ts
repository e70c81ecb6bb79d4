// HTML entities that are often left in text copied from a web page's source.

const NAMES =
  'amp nbsp apos quot lsquo rsquo ldquo rdquo prime ndash mdash minus times frac12 frac14 frac34 bull hellip shy';
const CHARACTERS = `& '"''""'–—-×½¼¾•…\u200b`;
const NAMED = new Map(NAMES.split(' ').map((name, at) => [name, CHARACTERS.charAt(at)]));
const ACCENTS: Readonly<Record<string, string>> = {
  acute: '\u0301',
  grave: '\u0300',
  circ: '\u0302',
  uml: '\u0308',
  tilde: '\u0303',
};

function characterOf(name: string): string | undefined {
  const code = name.startsWith('#') ? Number(name.replace('#', '0')) : 0;
  // An escaped pipe must not separate cells, so replace it with the similar character `¦`.
  if (code >= 32 && code < 0xd800) return code === 124 ? '¦' : String.fromCharCode(code);
  const accent = Object.hasOwn(ACCENTS, name.slice(1)) ? ACCENTS[name.slice(1)] : undefined;
  return accent ? (name.charAt(0) + accent).normalize('NFC') : NAMED.get(name);
}

/** Replaces each entity with its character, padded with zero-width spaces so that offsets do not change. */
export function withoutEntities(text: string): string {
  return text.includes('&')
    ? text.replace(
        /&(#?\w{2,7});/g,
        (entity, name: string) => characterOf(name)?.padEnd(entity.length, '\u200b') ?? entity,
      )
    : text;
}
