import type { OptionsInput, PresentOptions } from '@encumbrance/core';

/** What every adapter takes: defaults for the blocks, and how to treat problems. */
export interface PluginOptions extends OptionsInput, PresentOptions {
  /**
   * Fail the document on any warning or error.
   * @default false
   */
  strict?: boolean;
}
