import { FIRST_EDITION } from './data/edition-1e.js';
import { type Item, idOf, type MutableItem } from './item.js';

const LINE = /^(?:(\d+)x )?(\S+) (\S+) (\S+)( >)? ?(.*)$/;
const COIN = { pounds: 0.1 };
const PLATINUM = { price: 5, copper: 500 };

/** Gives the items first edition's weights, prices and names, and adds those that only it has. */
export function reviseForFirstEdition(items: readonly MutableItem[]): Item[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const usualPounds = new Map(items.map(({ id, pounds }) => [id, pounds]));
  const lines = FIRST_EDITION.trim().split('\n');
  const listed = new Set(lines.map((line) => itemOfLine(line, byId)));
  for (const item of items.filter((each) => !listed.has(each))) {
    const base = byId.get(item.baseId) as Item;
    if (item.kind === 'coin') Object.assign(item, COIN, item.id === 'pp' && PLATINUM);
    else if (listed.has(base) && item.pounds === usualPounds.get(base.id)) follow(item, base);
  }
  // Where two items have one name, the later wins, so the listed ones go last.
  return [...items.filter((item) => !listed.has(item)), ...listed];
}

/** Revises the item that a line of the list is about, or makes the new one that it adds. */
function itemOfLine(line: string, byId: ReadonlyMap<string, MutableItem>): Item {
  const [, pieces = 1, pounds, gold, id = '', isNew, printed] = LINE.exec(line) ?? [];
  const usual = byId.get(id);
  if (!usual) throw new Error(`An edition refers to ${id}, which is not in the catalogue`);
  const names = printed ? printed.split('|') : [];
  const item = isNew ? variantOf(usual, names) : Object.assign(usual, { aliases: [...usual.aliases, ...names] });
  return Object.assign(item, {
    pounds: Number(pounds) / Number(pieces),
    price: gold === '-' ? undefined : Number(gold) / Number(pieces),
    bundle: item.bundle && Number(pieces),
    estimated: undefined,
    vague: undefined,
  });
}

function variantOf(usual: Item, [name = '', ...aliases]: readonly string[]): MutableItem {
  return { ...usual, id: idOf(name), name, aliases };
}

/** Copies the base item's figures to an item that the first edition list lacks. A magic item does not get the price. */
function follow(item: MutableItem, base: Item): void {
  item.pounds = base.pounds;
  item.bundle = base.bundle;
  if (!item.magic) item.price = base.price;
}
