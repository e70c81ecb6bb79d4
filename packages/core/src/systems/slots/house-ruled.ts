// Finds the place of each item that a system based on this one has counted by a rule of its own.
import {
  byPlace,
  type Context,
  type Entry,
  type ItemKind,
  isPulled,
  isWearable,
  type Share,
  sum,
  wornArmour,
} from '../kit/index.js';
import { AT_HAND, isCoinLike } from './places.js';

const WORN: ReadonlySet<ItemKind> = new Set(['clothing', 'jewellery']);

/**
 * Gives each item that a house rule counts its place on the sheet. `room` is what the other items leave free in easy
 * access. Coins and pulled loads get no place.
 */
export function placeHouseRuled(
  { countedElsewhere = [], entries }: Context,
  room: number,
): Record<'worn' | 'easy' | 'stored', Share[]> {
  const [worn, easy, stored]: [Share[], Share[], Share[]] = [[], [], []];
  if (countedElsewhere.length === 0) return { worn, easy, stored };
  const armour = wornArmour([...entries, ...countedElsewhere.map(({ entry }) => entry)].sort(byPlace));
  let left = room - sum(countedElsewhere, ({ entry, amount }) => (entry.place === 'easy-access' ? amount : 0));
  for (const share of countedElsewhere.filter(({ entry }) => !isCoinLike(entry) && !isPulled(entry))) {
    const { entry, amount } = share;
    const isAtHand = AT_HAND.has(entry.item.kind);
    if (entry.place === 'easy-access' || (entry.place === 'worn' && isAtHand)) easy.push(share);
    else if (isWorn(entry, armour)) worn.push(share);
    else if (!isAtHand || entry.place || left <= 0) stored.push(share);
    else {
      const [near, rest] = splitAt(share, left);
      easy.push(near);
      if (rest) stored.push(rest);
      left -= amount;
    }
  }
  return { worn, easy, stored };
}

function isWorn(entry: Entry, armour: Entry | undefined): boolean {
  const { item, place } = entry;
  return place === 'worn' || (item.kind === 'armour' ? entry === armour : WORN.has(item.kind) && isWearable(entry));
}

/**
 * Splits a share into the part that fits in `slots` and the rest. A single piece that does not fit is named in both.
 */
function splitAt(share: Share, slots: number): [Share, Share?] {
  const { entry, amount = 0, quantity = entry.quantity } = share;
  if (amount <= slots) return [share];
  const pieces = Math.max(1, Math.floor((quantity * slots) / amount));
  return [
    { entry, quantity: pieces, amount: slots },
    { entry, quantity: quantity - pieces || quantity, amount: amount - slots },
  ];
}
