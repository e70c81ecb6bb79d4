import type { BlockSource } from '@encumbrance/core';

/** A block's text, and the lines of the editor that it takes up, with any fences. */
export interface EditorBlock extends BlockSource {
  line: number;
  firstLine: number;
  lastLine: number;
}
