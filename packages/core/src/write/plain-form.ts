// The plain form of one item: `Name x3 (details) // comment`.
import { exact } from '../basics/numbers.js';
import { capitalise } from '../basics/text.js';
import type { Item } from '../catalogue/item.js';

/** One way to write an item. */
export interface Phrasing {
  /** Its name and quantity. */
  head: string;
  /** What it counts as. */
  as?: string;
  weight?: string;
  comment?: string;
  /** It gives no count. This is the last resort, for a quantity that the reader would not accept. */
  isLump?: boolean;
}

interface Writable {
  name: string;
  quantity: number;
  poundsEach: number;
}

/** How cautiously to write a name: as it is, in quotes, or replaced by a stand-in with the real name in a comment. */
export const CAUTIONS = ['natural', 'quoted', 'stand-in'] as const;
export type Caution = (typeof CAUTIONS)[number];

/** Marks that would hide or restyle part of a name, unless it is quoted. */
const MARKUP = /\/\/|<!--|-->|%%|~~|[*`|#<>]|\[\[|\]\(|^[^\p{L}\p{N}+]/u;
/**
 * Matches packaging in a name, as in `Rations (1 day)` or `Ball Bearings (bag of 1,000)`. A count would seem to
 * contradict it.
 */
const PACKAGING = / \((?:(?:bag of )?[\d,]+|(?:1|one) (?:day|piece|sheet))\)$/i;

const inPounds = (pounds: number): string => `${pounds} lb`;

export function plainForm({ head, as, weight, comment }: Phrasing, tags: readonly string[] = []): string {
  const details = [as, ...tags, weight].filter(Boolean).join(', ');
  return `${head}${details && ` (${details})`}${comment ? ` // ${comment}` : ''}`;
}

/** The ways to state a weight, best first. */
export function weightsOf({ quantity, poundsEach }: Omit<Writable, 'name'>, weigh = inPounds): string[] {
  const total = weigh(exact(quantity * poundsEach));
  if (quantity === 1 || poundsEach === 0) return [total];
  const isExact = exact(poundsEach) === Number(poundsEach.toPrecision(12));
  return [...(isExact ? [`${weigh(exact(poundsEach))} each`] : []), `${total} total`];
}

/** The ways to write an item, in groups from the most natural to the safest. `likeness` is what it must count as. */
export function phrasingsOf(
  thing: Writable,
  likeness: Item | undefined,
  caution: Caution,
  weigh = inPounds,
): Phrasing[][] {
  const as = likeness?.name.toLowerCase();
  const { name, quantity, poundsEach } = thing;
  const counts = quantity === 1 ? ['', ' x1'] : [` x${quantity}`];
  const weights = weightsOf(thing, weigh);
  const ways = (names: readonly string[], kind?: string, stated: ReadonlyArray<string | undefined> = weights) =>
    names.flatMap((each) =>
      counts.flatMap((count) => stated.map((weight) => ({ head: each + count, as: kind, weight }))),
    );
  const waysAs = (names: readonly string[], stated?: [undefined]): Phrasing[] => (as ? ways(names, as, stated) : []);

  const { own, quoted, words } = spellingsOf(name, caution);
  // Caltrops and ball bearings are counted by the bag in some files, and by the piece in others.
  const bags = own.slice(0, 1).map((each) => ({ head: `${each} (${quantity} bags)` }));
  const standIn = capitalise(as ?? (name ? 'odd thing' : 'unnamed thing'));
  const comment = name.replace(/<!--|-->|%%/g, ' ').trim();
  const named = (phrasings: Phrasing[]): Phrasing[] => phrasings.map((phrasing) => ({ ...phrasing, comment }));
  return [
    [...ways(own, undefined, [undefined]), ...(quantity > 1 && likeness?.bagged ? bags : [])],
    waysAs(own, [undefined]),
    ways(own),
    waysAs(own),
    // State a weight only if necessary, because it would replace a system's generic weight.
    as && caution === 'natural'
      ? [...waysAs(quoted, [undefined]), ...named(ways([standIn], undefined, [undefined]))]
      : [],
    ways(quoted),
    waysAs(quoted),
    ways(words, as),
    named(ways([standIn])),
    as ? [] : named([{ head: standIn, weight: weigh(exact(quantity * poundsEach)), isLump: true }]),
  ].filter((group) => group.length > 0);
}

/**
 * Returns a name's spellings: unchanged, quoted, and words only. A list is empty if `caution` forbids that spelling.
 */
function spellingsOf(name: string, caution: Caution): Record<'own' | 'quoted' | 'words', string[]> {
  const quoted = name && caution !== 'stand-in' ? [`"${name.replace(/["“”„‟«»]/g, "'")}"`] : [];
  if (!name || caution !== 'natural') return { own: [], quoted, words: [] };
  const words = name.match(/\p{L}[\p{L}\p{M}'’]*/gu)?.join(' ');
  const own = MARKUP.test(name) ? [] : [...new Set([name.replace(PACKAGING, ''), name])];
  return { own, quoted, words: words ? [words] : [] };
}
