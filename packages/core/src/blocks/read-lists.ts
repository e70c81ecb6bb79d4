// Reads the gear of one block: its own lines, and the lists that it takes from its note's properties.

import type { Doubt } from '../model/doubt.js';
import type { Gear } from '../properties/take.js';
import { readAcross } from '../read/gather/across.js';
import { assignListings } from '../read/gather/assignments.js';
import { withoutScenery } from '../read/gather/loot.js';
import { type AskingPrice, unreadPriceCells, withoutAskingPrices } from '../read/layout/asking-prices.js';
import { addLooseTables } from '../read/layout/loose-tables.js';
import { tablesIn } from '../read/layout/tables.js';
import { unwrap } from '../read/layout/wrap.js';
import type { Ledger } from '../read/lines/ledger.js';
import type { Line } from '../read/lines/line.js';
import { type MemberNames, withMembersMarked } from '../read/lines/members.js';
import { type BlockLayout, joinOutlines, type Outline, readOutline } from '../read/outline.js';
import { hasReading } from '../read/recall.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import type { Resolved } from '../settings/resolve.js';
import { asGoods } from './layout-data/shop-listings.js';

interface ListContext {
  settings: Resolved;
  lexicon: Lexicon;
  isHaul: boolean;
  members: MemberNames | undefined;
  ledger: Ledger | undefined;
  doubts: Doubt[];
}

interface ReadList {
  layout: BlockLayout;
  outline: Outline;
}

interface ReadLists {
  /** The block's own list is the last. */
  lists: ReadList[];
  /** The outlines of all the lists, joined. */
  outline: Outline;
  /** Set only for a shop. */
  goods: ReturnType<typeof asGoods> | undefined;
}

export function readLists(own: readonly Line[], gear: Gear | undefined, context: ListContext): ReadLists {
  const { settings, lexicon, isHaul, members, ledger, doubts } = context;
  const isShop = settings.display.layout === 'shop';
  const stock = isShop ? 'shop' : isHaul ? 'loot' : undefined;
  const asked: AskingPrice[] = [];
  // Read each list separately, so that a label at the end of one does not apply to the next.
  const readList = (typed: readonly Line[]): ReadList => {
    const lines = isShop && typed === own ? typed.map((line) => withoutAskingPrices(line, lexicon, asked)) : typed;
    const layout = layOut(members ? lines.map((line) => withMembersMarked(line, members)) : lines, lexicon, doubts);
    if (isShop) asked.push(...unreadPriceCells(layout.tables, lexicon));
    const outline = readOutline(layout, { name: settings.name, stock }, lexicon, typed === own ? ledger : undefined);
    return { layout, outline };
  };
  const lists = [...(gear?.lists ?? []), own].map(readList);
  lists.unshift(...(gear?.purse(lists) ?? []).map(readList));
  const outline = lists.map((list) => list.outline).reduce(joinOutlines);
  if (members) assignListings(outline.listings, lists.at(-1)?.layout.lines ?? []);
  if (isHaul) withoutScenery(outline.listings);
  const goods = isShop ? asGoods(outline, asked, lexicon.catalogue.mainCoin) : undefined;
  if (goods) Object.assign(outline, { listings: goods.listings, signed: goods.signed });
  else outline.doubts.push(...readAcross(outline.listings, lexicon.catalogue));
  return { lists, outline, goods };
}

function layOut(lines: readonly Line[], lexicon: Lexicon, doubts: Doubt[]): BlockLayout {
  const tables = tablesIn(lines, lexicon);
  const layout = { tables, lines: unwrap(lines, (line) => tables.has(line) || hasReading(line), lexicon, doubts) };
  addLooseTables(layout.lines, tables, lexicon);
  return layout;
}
