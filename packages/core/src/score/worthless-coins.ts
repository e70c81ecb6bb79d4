import { quote } from '../basics/text.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import type { Inventory } from '../model/inventory.js';
import type { Context } from '../model/system.js';

/** Warns about each standard coin that has no value in the document's own money. */
export function reportWorthlessCoins({ entries, hidden }: Inventory, { mainCoin }: Catalogue, { warn }: Context): void {
  for (const entry of [entries, ...hidden.values()].flat()) {
    const { kind, price, name } = entry.item;
    const advice = `Use one of the document's coins, or add a line such as “${name}: 10 ${mainCoin.name}” under “define money”.`;
    if (kind === 'coin' && price === undefined)
      warn(entry, 'unclear-definition', `${quote(name)} has no worth in this document's money. ${advice}`);
  }
}
