import { type Context, type Entry, groupBy, quoteNames, type RowInput, sum, wordingIn } from '../kit/index.js';
import { weighAmmunition, weighWeapons } from './arms.js';
import { containerRow, genericOf, isBackpack } from './containers.js';
import { pack } from './places.js';
import { adndRules as RULES } from './rules.js';
import { isAmmunition, isWeapon, isWeightless, ownWeight, type Weighed } from './weights.js';

type Group =
  'vehicle' | 'armour' | 'shield' | 'weapon' | 'ammunition' | 'quiver' | 'container' | 'coin' | 'gear' | 'free';

function groupOf(entry: Entry): Group {
  const { kind } = entry.item;
  if (kind === 'armour' || kind === 'shield' || kind === 'quiver' || kind === 'coin' || kind === 'vehicle') return kind;
  if (isWeapon(entry)) return 'weapon';
  if (isAmmunition(entry)) return 'ammunition';
  if (genericOf(entry)) return 'container';
  return isWeightless(entry) ? 'free' : 'gear';
}

export function adndRows(context: Context): RowInput[] {
  const isItemised = context.rules.has('itemised');
  const wording = wordingIn(context);
  const { counted, packing, loose } = pack(context);
  const backpack = loose.find((entry) => isBackpack(entry) && entry.fill !== 'empty');
  const hasAmmunition = loose.some((entry) => isAmmunition(entry) && entry.place !== 'stored');
  /** Stored items go in the first backpack, and so does ordinary gear with no stated place. */
  const isPacked = (entry: Entry, group: Group): boolean => {
    if (!backpack || group === 'free' || group === 'vehicle') return false;
    // A second backpack or a full sack does not go into the first backpack, and nor does what is on a cart.
    if (group === 'container' && (entry.container || (entry.fill !== 'empty' && entry.item.baseId !== 'pouch')))
      return false;
    return entry.place ? entry.place === 'stored' : group === 'gear' || (group === 'quiver' && !hasAmmunition);
  };
  const packed: Entry[] = [];
  const groups = groupBy(loose, (entry) => {
    const group = groupOf(entry);
    if (isPacked(entry, group)) {
      packed.push(entry);
      if (!isItemised) return 'packed';
    }
    const isGeneric = group === 'weapon' || group === 'ammunition' || group === 'quiver';
    return (isGeneric && entry.place === 'stored') || (group === 'quiver' && !hasAmmunition) ? 'gear' : group;
  });
  const of = (group: Group): Entry[] => groups.get(group) ?? [];
  const contentsOf = (entries: readonly Entry[]): Entry[] =>
    entries.reduce((all: Entry[], entry) => packing.within(entry, all), []);
  const withContents = (entries: readonly Entry[]): Weighed[] => entries.concat(contentsOf(entries)).map(ownWeight);

  const containers = isItemised ? [] : of('container');
  const hasRow = new Set(containers);
  for (const entry of counted) {
    if (!genericOf(entry) || hasRow.has(entry)) continue;
    const added = entry === backpack ? sum(packed, (each) => packing.poundsOf(each)) : 0;
    packing.warnIfOverfull(entry, packing.poundsIn(entry) + added, context);
  }
  if (!context.quiet) {
    const sacks = containers.filter(
      (entry) => entry.item.baseId.endsWith('sack') && !entry.fill && !entry.weightStated && !packing.within(entry)[0],
    );
    if (sacks.length > 0) context.assume(`a full load in ${quoteNames(sacks)}, unless marked “(empty)”`);
  }

  const row = (id: string, label: string, shares: readonly Weighed[], detail: string): RowInput => ({
    id,
    label,
    shares,
    detail,
    named: true,
  });
  const weights = isItemised ? 'real weights' : 'generic weights';
  const ammunition = isItemised
    ? [...of('ammunition'), ...of('quiver')].map(ownWeight)
    : weighAmmunition(of('ammunition'), of('quiver'), wording);
  const gear = withContents(isItemised ? [...of('container'), ...of('gear')] : of('gear'));
  const rate = wording.isMetric
    ? `${RULES.coinsPerPound * 2} coins to the kilogram`
    : `${RULES.coinsPerPound} coins to the pound`;
  return [
    row('pulled', 'Pulled', withContents(of('vehicle')), 'real weights'),
    row('armour', wording.spell('Armour'), of('armour').map(ownWeight), 'first-edition weights'),
    row('shield', 'Shield', of('shield').map(ownWeight), 'generic weights'),
    row('weapon', 'Weapons', isItemised ? of('weapon').map(ownWeight) : weighWeapons(of('weapon'), wording), weights),
    row('ammunition', 'Ammunition', ammunition, weights),
    ...containers.map((holder) => containerRow(holder, packing, holder === backpack ? packed : [], context)),
    row('gear', 'Gear', gear.concat(contentsOf(of('quiver')).map(ownWeight)), 'real weights'),
    row(
      'coin',
      'Coins',
      of('coin').map((entry) => ({ why: rate, ...ownWeight(entry) })),
      rate,
    ),
    { label: 'Weightless', free: true, shares: of('free').map(ownWeight) },
  ];
}
