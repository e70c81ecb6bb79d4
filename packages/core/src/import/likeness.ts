import type { Item } from '../index.js';
import { isFilled } from './nest.js';
import { type Reader, readBack } from './read-back.js';
import type { Belonging } from './sheet.js';

const ARMS = ['weapon', 'armour', 'shield'];

/** The catalogue item that a thing must be read as, if any. */
export function likenessOf(thing: Belonging, reader: Reader): Item | undefined {
  const item = (name: string | undefined): Item | undefined => itemNamed(name, reader);
  const named = item(thing.name);
  // If a pack is a container, the file lists its contents separately, so the pack means only the empty bag.
  if (named?.contents && (thing.isContainer || isFilled(thing))) return named.contents[0]?.item;
  const base = item(thing.base);
  if (isFilled(thing)) return containerFor(thing, named, base) ?? item('sack');
  if (base && !base.contents && (!named || (ARMS.includes(base.kind) && !isNamedAfter(thing, named)))) return base;
  const sort = item(thing.sort);
  const isOtherArmour =
    sort && ARMS.includes(sort.kind) && (sort.kind !== named?.kind || sort.category !== named.category);
  return !named || isOtherArmour ? sort : named;
}

function containerFor({ weightless }: Belonging, named: Item | undefined, base: Item | undefined): Item | undefined {
  // A backpack that its player has named `Potions` is still a backpack.
  if (base?.kind === 'container' && !base.holds && named?.kind !== 'container') return base;
  // Treat it as a bag of holding only if the file says that its contents weigh nothing.
  return !named?.holds || weightless ? named : undefined;
}

function itemNamed(name: string | undefined, reader: Reader): Item | undefined {
  const [entry, ...others] = name ? readBack([`- ${name}`], reader).inventory.entries : [];
  // Ignore a match with a coin, since many stray words and letters are read as money.
  const isThing = entry?.known && entry.item.kind !== 'coin' && others.length === 0;
  return entry?.pack?.item ?? (isThing ? entry.item : undefined);
}

/** Whether a thing has exactly a catalogue item's name. If so, it is that item, whatever base item the file gives. */
function isNamedAfter({ name }: Belonging, item: Item): boolean {
  return !item.vague && [item.name, ...item.aliases].some((own) => own.toLowerCase() === name.toLowerCase());
}
