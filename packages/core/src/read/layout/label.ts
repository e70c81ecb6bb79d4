import type { Item } from '../../catalogue/item.js';
import type { ItemFacts } from '../english/facts.js';
import type { Phrase } from '../resolve/phrase.js';
import type { Token, Tokens } from '../tokens/token.js';

/** A heading or a `Label:`, and what it says about the items under it. */
export interface Label {
  tokens: Tokens;
  /** Its colon, if items follow it on the same line. */
  colon?: Token;
  /** Whether the word lists say what it does: it names a place, a container or a group. */
  known: boolean;
  /** Its text, read as if it were an item. */
  phrase: Phrase;
  facts: Pick<
    ItemFacts,
    'place' | 'within' | 'attunement' | 'carried' | 'bearer' | 'lies' | 'keep' | 'worthless' | 'tags'
  >;
  /** It opens with a preposition, as `On the corpse` does, so it is never an item. */
  isPlace?: boolean;
  /** The container or mount that it names. */
  holder?: Phrase;
  /**
   * What kind of list follows. Of `options`, only the first counts. `contents` are in the item above. `attacks` and
   * `body` may repeat items from elsewhere, and `notes` are not items.
   */
  lists?: 'options' | 'contents' | 'attacks' | 'body' | 'notes';
  /** Its items are taken away from the list. */
  spent?: 'used' | 'parted';
  /**
   * Set if only one of its words is in the word lists. Without a colon it may then be an item, such as `Model ship` or
   * `Wolf skin`.
   */
  mayBeThing?: boolean;
  /** The kind of item that it lists. Under `Scrolls:`, `Fireball` is a scroll. */
  noun?: Item;
}
