import type { Context, Entry } from '../kit/index.js';
import { genericOf, Packing } from './containers.js';
import { isAmmunition } from './weights.js';

/** The pack of standard gear that an entry came in. A pack that the author filled with other things does not count as one. */
function standardPackOf({ pack }: Entry): Entry | undefined {
  const first = pack?.item.contents?.[0]?.item;
  return first?.kind === 'container' && !pack?.costs?.adnd ? pack : undefined;
}

/** Sorts what counts into containers. `loose` is whatever the author did not put in one. */
export function pack({ entries, rules }: Context): { counted: Set<Entry>; packing: Packing; loose: Entry[] } {
  const isItemised = rules.has('itemised');
  const counted = new Set<Entry>();
  for (const entry of entries) {
    if (entry.container?.implied) counted.add(entry.container);
    const standard = isItemised ? undefined : standardPackOf(entry);
    if (standard) counted.add(standard);
    // A pack's generic weight covers its usual contents, so count only the things that were added to it.
    if (!standard?.item.contents?.some(({ item }) => item.baseId === entry.item.baseId)) counted.add(entry);
  }

  const ifCounted = (holder: Entry | undefined): Entry | undefined =>
    holder && counted.has(holder) ? holder : undefined;
  const packing = new Packing();
  const loose: Entry[] = [];
  for (const entry of counted) {
    const holder = ifCounted(entry.pack) ?? ifCounted(entry.container);
    // Arrows in a quiver still count as ammunition, and a sack on a cart still has its generic weight.
    const isInQuiver = holder?.item.kind === 'quiver' && !holder.container && isAmmunition(entry);
    const isOnCart = holder?.item.kind === 'vehicle' && genericOf(entry) !== undefined;
    if (holder && !isInQuiver && !isOnCart) packing.put(entry, holder);
    else loose.push(entry);
  }
  return { counted, packing, loose };
}
