import type { Tokens } from './token.js';

/** What a stretch of text was taken for. A `note` is about an item, and a `remark` about nothing. */
export type Owner =
  'markup' | 'comment' | 'front-matter' | 'setting' | 'definition' | 'label' | 'sheet' | 'item' | 'note' | 'remark';

/** Tokens that some rule has understood. Only `account.ts` may own those that none has. */
export interface Claim {
  readonly owner: Owner;
  readonly tokens: Tokens;
}
