import type { Tokens } from './token.js';

/** What a piece of text was read as. A `note` belongs to an item, and a `remark` does not. */
export type Owner =
  'markup' | 'comment' | 'front-matter' | 'setting' | 'definition' | 'label' | 'sheet' | 'item' | 'note' | 'remark';

/** Tokens that a rule has understood. Only `account.ts` may claim tokens that no rule understood. */
export interface Claim {
  readonly owner: Owner;
  readonly tokens: Tokens;
}
