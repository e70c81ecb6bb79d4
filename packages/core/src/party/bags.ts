import { isQuiverOfHolding } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import { limits } from '../model/limits.js';
import type { System } from '../model/system.js';
import type { ScoreInput } from '../score/score.js';
import type { GoodsLine } from './goods.js';
import { poundsInBag } from './lots.js';

/** One extradimensional container, such as a bag of holding. Each is separate, since an item cannot span two. */
export interface Bag {
  entry: Entry;
  /** The pounds that it still has room for. */
  free: number;
  /** The member who owns the bag or, if it is part of the haul, which piece of which lot it is. */
  from: { member: number } | { lot: number; piece: number };
}

/**
 * Whether a container's weight limit is unknown, as with `(weightless contents)` or `(holds 10 slots)`. Only a portable
 * hole really has no limit.
 */
function isUnmeasured({ item }: Entry): boolean {
  if (item.holds && item.limit?.costs) return true;
  return item.holds === Number.MAX_SAFE_INTEGER && item.baseId !== 'portable-hole';
}

/** A sentence for each container that the plan adds nothing to, because its capacity is unknown. */
export function unmeasuredIn(members: readonly Inventory[], haul: readonly GoodsLine[]): string[] {
  const entries = [...members.flatMap(({ hidden }) => [...hidden.keys()]), ...haul.map(({ entry }) => entry)];
  return (haul.length > 0 ? entries.filter(isUnmeasured) : []).map(
    ({ name, item }) =>
      `nothing more goes in ${name}${isQuiverOfHolding(item) ? '' : ', since no definition says what weight it holds'}`,
  );
}

/** The members' bags, then the haul's. */
export function bagsOf(members: readonly ScoreInput[], haul: readonly GoodsLine[], system: System): Bag[] {
  const each = (entry: Entry, inside: number, from: (piece: number) => Bag['from']): Bag[] => {
    const capacity = isUnmeasured(entry) ? 0 : (entry.item.holds ?? 0);
    // Stop at one bag over the limit: that is enough for the caller to report it.
    return Array.from({ length: capacity && Math.min(entry.quantity, limits.partyBags + 1) }, (_, piece) => ({
      entry,
      free: Math.max(0, Math.min(capacity, capacity * (piece + 1) - inside)),
      from: from(piece),
    }));
  };
  return [
    ...members.flatMap(({ inventory, settings }, member) =>
      [...inventory.hidden].flatMap(([entry, contents]) =>
        each(entry, poundsInBag(contents, system, settings.rules), () => ({ member })),
      ),
    ),
    ...haul.flatMap(({ entry, bearer }, lot) => {
      if (bearer === undefined) return each(entry, 0, (piece) => ({ lot, piece }));
      const contents = haul
        .filter(({ bag }) => bag?.line === entry.line)
        .flatMap((goods) => goods.entriesOf(goods.pieces));
      return each(entry, poundsInBag(contents, system, members[bearer]?.settings.rules ?? new Set()), () => ({
        member: bearer,
      }));
    }),
  ];
}

/** Which member has a bag once the haul is shared, or -1 if it is left behind. */
export function ownerOf({ from }: Bag, shares: ReadonlyArray<ArrayLike<number>>): number {
  if ('member' in from) return from.member;
  let taken = 0;
  return shares.findIndex((share) => {
    taken += share[from.lot] ?? 0;
    return taken > from.piece;
  });
}
