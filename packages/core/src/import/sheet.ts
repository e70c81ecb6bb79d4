import { exact, sum } from '../basics/numbers.js';
import type { Size, WeaponProperty } from '../index.js';

export const ABILITY_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;
export const COIN_NAMES = ['pp', 'gp', 'ep', 'sp', 'cp'] as const;
const COINS_PER_POUND = 50;

export type Purse = Readonly<Record<(typeof COIN_NAMES)[number], number>>;

/** One row of a character's inventory, whichever program it is from. */
export interface Belonging {
  name: string;
  quantity: number;
  poundsEach: number;
  equipped?: boolean;
  magic?: boolean;
  attunement?: 'attuned' | 'unattuned';
  /** The plain item that the file says it is, by any name that the catalogue may know. */
  base?: string;
  /** A typical item of its category, such as `chain mail` for heavy armour, if the file gives only the category. */
  sort?: string;
  /** Set for every weapon, even one with no properties. */
  properties?: readonly WeaponProperty[];
  isContainer?: boolean;
  /** What is in it weighs nothing. */
  weightless?: boolean;
  coins?: Purse;
  contents: Belonging[];
}

/** What a block needs from a character file. */
export interface ImportedCharacter {
  name: string | undefined;
  race: string | undefined;
  size: Size;
  level: number | undefined;
  /** In the order of `ABILITY_NAMES`. */
  scores: ReadonlyArray<number | undefined>;
  powerfulBuild: boolean;
  /** `race` is one of our beasts, so it pulls any vehicle in its list. */
  isBeast?: boolean;
  /** In feet, before any load or armour slows it. */
  speed?: number;
  /**
   * Either a vehicle's cargo in pounds, which replaces the capacity from Strength, or a factor and a bonus to apply to
   * it.
   */
  capacity: { cargo?: number; factor?: number; bonus?: number };
  coins: Purse | undefined;
  contents: Belonging[];
  /** What is listed, and left out of the program's own total. */
  notCarried: Belonging[];
  /** Lines of free text, which weigh nothing. */
  comments?: string[];
  /** What the reader of the block should know about how the file was read. */
  notes: string[];
}

/** A character file that cannot be made into a block. */
export class FileFault extends Error {}

export function ownPounds({ quantity, poundsEach }: Belonging): number {
  return exact(quantity * poundsEach);
}

/** The weight of what a character or a container holds. With `felt`, weightless contents are left out. */
export function poundsHeld({ coins, contents }: Pick<Belonging, 'coins' | 'contents'>, felt: boolean): number {
  const things = sum(contents, (thing) => ownPounds(thing) + (felt && thing.weightless ? 0 : poundsHeld(thing, felt)));
  return exact(things + sum(COIN_NAMES, (coin) => coins?.[coin] ?? 0) / COINS_PER_POUND);
}
