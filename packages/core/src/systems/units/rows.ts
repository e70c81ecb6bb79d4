import {
  type Context,
  capitalise,
  type Entry,
  exact,
  formatNumber,
  groupBy,
  piecesIn,
  quote,
  quoteNames,
  type RowInput,
  sum,
  wordingIn,
} from '../kit/index.js';
import { ARMOUR, FREE_ITEMS, unitsRules as RULES } from './rules.js';
import { divided, smallItemRow } from './small-items.js';

type Group = 'armour' | 'shield' | 'weapon' | 'quiver' | 'coin' | 'ingot' | 'small' | 'free';
type Price = (entry: Entry) => { each: number; why?: string };

export function unitsRows(context: Context): RowInput[] {
  const groups = groupBy(context.entries, groupOf);
  const of = (group: Group): Entry[] => groups.get(group) ?? [];
  const priced = (group: Group, one: string, many: string, price: Price): RowInput =>
    itemise(group, !context.quiet && piecesIn(of(group)) > 1 ? many : one, of(group), price, context);
  const armour = wordingIn(context).spell('Armour');
  return [
    priced('armour', armour, armour, ({ item }) => ({ each: ARMOUR.get(item.baseId) ?? Number.NaN })),
    priced('shield', 'Shield', 'Shields', () => ({ each: RULES.shield })),
    priced('weapon', 'Weapons', 'Weapons', ({ item }) =>
      item.properties?.includes('heavy')
        ? { each: RULES.heavyWeapon, why: 'heavy weapon' }
        : { each: RULES.weapon, why: 'weapon' },
    ),
    priced('quiver', 'Quiver', 'Quivers', () => ({ each: RULES.quiver })),
    coinRow(of('coin'), context),
    priced('ingot', 'Ingot', 'Ingots', () => ({ each: RULES.ingot })),
    smallItemRow(of('small'), context),
    magicRow(context),
    materialRow(context),
    { label: 'Free', free: 'unlisted', shares: of('free').map((entry) => ({ entry, why: 'free' })) },
  ];
}

export function isSmall(entry: Entry): boolean {
  return groupOf(entry) === 'small';
}

function groupOf({ item, magic }: Entry): Group {
  const { kind } = item;
  if (kind === 'weapon') return item.properties?.includes('thrown') ? 'small' : kind;
  if (kind === 'armour' || kind === 'shield' || kind === 'quiver' || kind === 'coin' || kind === 'ingot') return kind;
  const isBasic = (kind === 'clothing' && item.baseId !== 'helmet') || FREE_ITEMS.has(item.baseId);
  return kind === 'ammunition' || (isBasic && !magic) ? 'free' : 'small';
}

function itemise(id: string, label: string, entries: readonly Entry[], price: Price, { quiet }: Context): RowInput {
  const shares = entries.map((entry) => {
    const { each, why } = price(entry);
    return { entry, amount: each * entry.quantity, each, why };
  });
  const detail = quiet ? '' : shares.map(termOf).join(' + ');
  return { id, label, shares, detail, surcharge: id === 'magic' || id === 'material' };
}

function termOf({ entry: { quantity }, each }: { entry: Entry; each: number }): string {
  return quantity === 1 ? `${each}` : `${formatNumber(quantity)} × ${each}`;
}

function coinRow(coins: readonly Entry[], { warn, quiet }: Context): RowInput {
  const gold = exact(sum(coins, ({ item, quantity }) => (item.copper ?? 0) * quantity) / 100);
  const amount = Math.floor(gold / RULES.goldPerUnit);
  const shares = coins.map((entry) => ({ entry, why: 'by value' }));
  if (quiet) return { id: 'coin', label: 'Coins', amount, detail: '', shares };

  for (const entry of coins.filter(({ item }) => item.baseId === 'coin')) {
    warn(
      entry,
      'guessed-item',
      `${quote(entry.name)} is taken as gold, and coins count by value. Name the coin, as in “30 sp”.`,
    );
  }
  const unknown = coins.find(({ item }) => item.copper === undefined);
  const advice = 'Under “define money”, add a line such as “gp: 20 shillings”.';
  if (unknown)
    warn(
      unknown,
      'unclear-definition',
      `Coins count by their worth in gold pieces, but your own money has no worth in gold pieces, so the coins add nothing. ${advice}`,
    );
  const label = `${formatNumber(gold)} gp`;
  return {
    id: 'coin',
    label: coins.every(({ item }) => item.copper === 100) ? label : `Coins worth ${label}`,
    amount,
    ...divided(label, RULES.goldPerUnit),
    shares,
  };
}

function magicRow(context: Context): RowInput {
  const { entries, rules, assume, quiet } = context;
  const isAll = rules.has('all-magic');
  const pays = ({ attunement, magic, item }: Entry): boolean =>
    isAll ? magic && !/potion|scroll|ammunition/.test(item.kind) : attunement === true;
  const unsure = quiet
    ? []
    : entries.filter((entry) => entry.soundsMagic && entry.attunement === undefined && !pays(entry));
  if (unsure.length > 0) assume(`no attunement for ${quoteNames(unsure)}, unless marked “(attuned)”`);
  return itemise('magic', 'Magic items', entries.filter(pays), () => ({ each: RULES.magic, why: 'magic' }), context);
}

function materialRow(context: Context): RowInput {
  const change = ({ material, item: { kind } }: Entry): number => {
    if (!material || (kind !== 'armour' && kind !== 'shield' && kind !== 'weapon')) return 0;
    return (RULES.lightMaterials.includes(material) ? RULES.lightChange : RULES.heavyChange)[kind];
  };
  const changed = context.entries.filter((entry) => change(entry) !== 0);
  const materials = [...new Set(changed.map(({ material }) => material))];
  const label = materials.length > 2 ? 'Materials' : `${capitalise(materials.join(' and '))} gear`;
  return itemise('material', label, changed, (entry) => ({ each: change(entry), why: entry.material }), context);
}
