import { firstFew, quote } from '../basics/text.js';
import { limits } from '../index.js';
import { type Belonging, COIN_NAMES, FileFault, type ImportedCharacter } from './sheet.js';

export interface Placed {
  id: string | undefined;
  /** The `id` of its container. Any other value means that it is carried loose. */
  within: string | undefined;
  thing: Belonging;
  /** Foundry or D&D Beyond counts neither this item nor its contents. */
  isAway?: boolean;
}

/** Puts each item in its container, and drops items with a quantity of 0. Returns the top-level items. */
export function nestRows(rows: readonly Placed[], notes: string[]): Pick<ImportedCharacter, 'contents' | 'notCarried'> {
  if (rows.length > limits.lines) throw new FileFault(`It has more items than the ${limits.lines} lines of a block.`);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const holderOf = ({ within }: Placed): Placed | undefined => (within === undefined ? undefined : byId.get(within));
  const [loose, away]: [Belonging[], Belonging[]] = [[], []];
  for (const row of rows) {
    let depth = 0;
    for (let holder = holderOf(row); holder; holder = holderOf(holder)) {
      const name = quote(row.thing.name);
      if (holder === row) throw new FileFault(`${name} is inside itself. Take it out, and save the file again.`);
      if (++depth > limits.nesting) throw new FileFault(`${name} is over ${limits.nesting} containers deep.`);
    }
    (row.isAway ? away : (holderOf(row)?.thing.contents ?? loose)).push(row.thing);
  }

  const spent: string[] = [];
  const owned = (things: readonly Belonging[]): Belonging[] =>
    things.flatMap((thing) => {
      const kept = { ...thing, contents: owned(thing.contents) };
      if (thing.quantity > 0) return [kept];
      // Keep a weightless line for the container, since its contents still count.
      if (isFilled(kept)) return [{ ...kept, quantity: 1, poundsEach: 0 }];
      spent.push(quote(thing.name));
      return [];
    });
  const things = { contents: owned(loose), notCarried: owned(away) };
  if (spent.length > 0) notes.push(`Left out, with a quantity of 0: ${firstFew(spent, 6)}.`);
  return things;
}

export function isFilled({ contents, coins }: Belonging): boolean {
  return contents.length > 0 || COIN_NAMES.some((coin) => coins?.[coin]);
}
