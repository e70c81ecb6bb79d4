/** Something that a line was read as, and what it adds. */
export interface Reading {
  line: number;
  name: string;
  /** What it adds: `2`, `part of 5`, `free`. Empty for a line that is not an item. */
  adds: string;
  /** The unit of `adds`, if that ends in a figure. */
  unit: string;
  why: string;
  /** An `idle` item adds nothing. */
  kind: 'item' | 'idle' | 'setting' | 'other';
}
