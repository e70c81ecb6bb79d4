import type { Item } from '../index.js';
import { isFilled } from './nest.js';
import { type Reader, readBack } from './read-back.js';
import type { Belonging } from './sheet.js';

const ARMS = ['weapon', 'armour', 'shield'];

/** The catalogue item that a thing must be read as, if any. */
export function likenessOf(thing: Belonging, reader: Reader): Item | undefined {
  const item = (name: string | undefined): Item | undefined => itemNamed(name, reader);
  const named = item(thing.name);
  // A pack that is a container has its contents listed, so it stands for the empty bag.
  if (named?.contents && (thing.isContainer || isFilled(thing))) return named.contents[0]?.item;
  if (isFilled(thing)) {
    // A bag of holding is one only if the file has it so.
    const isAsListed = !named?.holds || thing.weightless;
    // A backpack that its player has named `Potions` is a backpack still.
    const base = item(thing.base);
    if (base?.kind === 'container' && !base.holds && named?.kind !== 'container') return base;
    return named && isAsListed ? named : item('sack');
  }

  const base = item(thing.base);
  if (base && !base.contents && (!named || (ARMS.includes(base.kind) && !isNamedAfter(thing, named)))) return base;
  const sort = item(thing.sort);
  const isOtherArmour =
    sort && ARMS.includes(sort.kind) && (sort.kind !== named?.kind || sort.category !== named.category);
  return !named || isOtherArmour ? sort : named;
}

function itemNamed(name: string | undefined, reader: Reader): Item | undefined {
  const [entry, ...others] = name ? readBack([`- ${name}`], reader).entries : [];
  // Ignore a match with a coin, since many stray words and letters are read as money.
  const isThing = entry?.known && entry.item.kind !== 'coin' && others.length === 0;
  return entry?.pack?.item ?? (isThing ? entry.item : undefined);
}

/** A buckler is a buckler, whatever the file bases it on. */
function isNamedAfter({ name }: Belonging, item: Item): boolean {
  return !item.vague && [item.name, ...item.aliases].some((own) => own.toLowerCase() === name.toLowerCase());
}
