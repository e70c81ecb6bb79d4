import { Terms, terms } from './terms.js';

export type Column =
  'name' | 'quantity' | 'weight' | 'each' | 'total' | 'place' | 'flag' | 'notes' | 'price' | 'attack' | 'ignored';

/** What a table's column holds, by the words of its heading. */
export const COLUMNS = new Terms<Column>({
  'item name equipment gear object thing weapon armour treasure loot inventory coin currency denomination possession what':
    'name',
  'qty quantity count amount amt number no num x stock qt qnt quant owned': 'quantity',
  'weight wt wgt lb kg pound mass cn gpw': 'weight',
  'each ea unit per': 'each',
  total: 'total',
  'location loc place where container slot stored': 'place',
  'equipped worn attuned attunement magic magical mag carried': 'flag',
  'note description desc detail comment status info remark': 'notes',
  'cost price value gp worth': 'price',
  'damage dmg attack atk hit range': 'attack',
  [`type rarity property effect ac class bonus source charges uses category owner who holder date stealth strength speed
    special page link id proficiency mastery bulk blk`]: 'ignored',
});
/** `Enc. (gp)` is a column of weights in coins, but `Enc.` alone may be in any unit. */
export const LOAD_HEADINGS = terms('enc encumbrance load');
export const WEIGHING_COINS = terms('gp gold coin');
export const PLACE_FIELDS = terms('location place where');

/** These are always column headings, and never an item or a label. */
export const SURE_HEADINGS = terms('name qty quantity weight cost');
export const UNKNOWN_FIGURES = terms('varies variable unknown');
