import { builtInCatalogue, catalogueItems } from '../catalogue/catalogue.js';
import type { Edition, Item } from '../catalogue/item.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import { wordsIn } from '../read/names/look-up.js';
import { contentOf } from '../read/resolve/fragments.js';
import { readList } from '../read/resolve/list.js';
import { withExtras } from '../read/resolve/phrase.js';
import { likelyTypo } from '../read/resolve/slips.js';
import { lexiconOf } from '../read/tokens/lexicon.js';
import { nest } from '../read/tokens/nest.js';

/**
 * Searches the catalogue. Returns the item that the calculator would read first, then the items whose names contain the
 * query's words, then possible typo corrections.
 */
export function findItems(query: string, { edition = '2014' }: { edition?: Edition | 2014 | 2024 } = {}): Item[] {
  const items = catalogueItems(edition);
  const catalogue = builtInCatalogue(String(edition) as Edition);
  const lexicon = lexiconOf(catalogue, { costUnits: new Map(), tags: new Set(), settings: new Set() });
  const text = query.slice(0, 200);
  const phrases = readList(nest(contentOf(text), catalogue), lexicon).phrases.flatMap(withExtras);
  const [key, words] = [keyOf(text), wordsOf(text)];
  const rankOf = (name: string): number => {
    const own = keyOf(name);
    const hasWords = words.every((word) => wordsOf(name).some((each) => each.startsWith(word)));
    return own.startsWith(key) ? 1 : hasWords ? 2 : own.includes(key) ? 3 : Number.POSITIVE_INFINITY;
  };
  const ranked = items
    .map((item) => ({
      item,
      rank: Math.min(rankOf(item.name), ...item.aliases.map((alias) => rankOf(alias) + 0.5), rankOf(item.base) + 3),
    }))
    .filter(({ rank }) => Number.isFinite(rank))
    .sort((a, b) => a.rank - b.rank);
  // The catalogue does not list each form of a magic item, so return both the magic item and the plain item that it is
  // based on.
  const read = phrases.flatMap(({ item }) =>
    !item
      ? []
      : items.includes(item)
        ? item
        : items.filter(({ id }) => item.id.startsWith(`${id}-`) || id === item.baseId),
  );
  const meant = phrases.flatMap(({ item, words: typed }) =>
    item ? [] : (likelyTypo(wordsIn(typed), catalogue)?.item ?? []),
  );
  return [...new Set([...read, ...ranked.map(({ item }) => item), ...meant])];
}
