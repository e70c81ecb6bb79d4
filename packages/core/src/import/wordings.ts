import { exact } from '../basics/numbers.js';
import { capitalise } from '../basics/text.js';
import type { Item } from '../index.js';
import { type Belonging, ownPounds } from './sheet.js';

/** One way to write a thing's line. */
export interface Wording {
  /** Its name and quantity. */
  head: string;
  /** What it counts as. */
  as?: string;
  weight?: string;
  comment?: string;
  /** It gives no count, which is the last resort for a quantity that no count can give. */
  isLump?: boolean;
}

/** How little of a name is left to the reader: all of it, only its quoted text, or none, with the name as a comment. */
export const CAUTIONS = ['natural', 'quoted', 'stand-in'] as const;
export type Caution = (typeof CAUTIONS)[number];

/** Marks that would hide or restyle part of a name, unless it is quoted. */
const MARKUP = /\/\/|<!--|-->|%%|~~|[*`|#<>]|\[\[|\]\(|^[^\p{L}\p{N}+]/u;
/** `Rations (1 day)`, `Ball Bearings (bag of 1,000)`: how it is sold, which a count beside it would seem to contradict. */
const PACKAGING = / \((?:(?:bag of )?[\d,]+|(?:1|one) (?:day|piece|sheet))\)$/i;

export function lineOf({ head, as, weight, comment }: Wording, tags: readonly string[]): string {
  const details = [as, ...tags, weight].filter(Boolean).join(', ');
  return `- ${head}${details && ` (${details})`}${comment ? ` // ${comment}` : ''}`;
}

/**
 * The ways to write a thing, in ranks from the most natural to the surest. `likeness` is what its name must be made to count
 * as, if the name alone does not say.
 */
export function wordingsOf(thing: Belonging, likeness: Item | undefined, caution: Caution): Wording[][] {
  const as = likeness?.name.toLowerCase();
  const { name, quantity, poundsEach } = thing;
  const counts = quantity === 1 ? ['', ' x1'] : [` x${quantity}`];
  const total = `${ownPounds(thing)} lb`;
  const weights =
    quantity === 1 || poundsEach === 0
      ? [total]
      : [
          ...(exact(poundsEach) === Number(poundsEach.toPrecision(12)) ? [`${exact(poundsEach)} lb each`] : []),
          `${total} total`,
        ];
  const ways = (names: readonly string[], kind?: string, stated: ReadonlyArray<string | undefined> = weights) =>
    names.flatMap((each) =>
      counts.flatMap((count) => stated.map((weight) => ({ head: each + count, as: kind, weight }))),
    );

  const literal = caution !== 'natural';
  const own = literal || !name || MARKUP.test(name) ? [] : [...new Set([name.replace(PACKAGING, ''), name])];
  // Caltrops and ball bearings are counted by the bag in some files, and by the piece in others.
  const bags = own.slice(0, 1).map((each) => ({ head: `${each} (${quantity} bags)` }));
  const quoted = name && caution !== 'stand-in' ? [`"${name.replace(/["“”„‟«»]/g, "'")}"`] : [];
  const words = literal ? [] : [name.match(/\p{L}[\p{L}\p{M}'’]*/gu)?.join(' ') ?? ''].filter(Boolean);
  const standIn = capitalise(as ?? (name ? 'odd thing' : 'unnamed thing'));
  const comment = name.replace(/<!--|-->|%%/g, ' ').trim();
  const named = (wordings: Wording[]): Wording[] => wordings.map((wording) => ({ ...wording, comment }));
  return [
    [...ways(own, undefined, [undefined]), ...(quantity > 1 && likeness?.bagged ? bags : [])],
    as ? ways(own, as, [undefined]) : [],
    ways(own),
    as ? ways(own, as) : [],
    // A weight that need not be stated is not, because it would replace a system's generic one.
    as && !literal ? [...ways(quoted, as, [undefined]), ...named(ways([standIn], undefined, [undefined]))] : [],
    ways(quoted),
    as ? ways(quoted, as) : [],
    ways(words, as),
    named(ways([standIn])),
    as ? [] : named([{ head: standIn, weight: total, isLump: true }]),
  ].filter((rank) => rank.length > 0);
}
