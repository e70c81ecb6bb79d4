import { type Character, carryingSize } from '../../model/character.js';
import type { Entry } from '../../model/entry.js';
import type { Context } from '../../model/system.js';

export const fifthEditionRules = {
  poundsPerStrength: 15,
  /** By size, from Tiny to one past Gargantuan. */
  sizeMultipliers: [0.5, 1, 1, 2, 4, 8, 16],
  /** A beast with a vehicle has this many times its capacity, under every system. */
  pulling: 5,
  /** A character can drag this many times their capacity, at `draggingSpeed`. */
  dragging: 2,
  draggingSpeed: 5,
} as const;

/** The SRD's carrying capacity. */
export function poundsCarried(strength: number, character: Character): number {
  const { poundsPerStrength, sizeMultipliers } = fifthEditionRules;
  return strength * poundsPerStrength * (sizeMultipliers[carryingSize(character)] ?? 1);
}

/** The carts, wagons and the like that a beast pulls. */
export function pulledIn({ entries, character }: Pick<Context, 'entries' | 'character'>): Entry[] {
  return character.traits.has('quadruped') ? entries.filter(({ item }) => item.kind === 'vehicle') : [];
}

/** Whether an entry is a vehicle, or part of its load. */
export function isPulled({ item, container }: Entry): boolean {
  return item.kind === 'vehicle' || (container !== undefined && isPulled(container));
}
