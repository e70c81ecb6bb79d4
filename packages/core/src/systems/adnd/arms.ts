import { type Entry, groupBy, sum, type Wording } from '../kit/index.js';
import { adndRules as RULES } from './rules.js';
import { ownWeight, priced, type Weighed } from './weights.js';

/** Gives weapons that are not in a container their generic weights. */
export function weighWeapons(weapons: readonly Entry[], { weight }: Wording): Weighed[] {
  let daggers = 0;
  return weapons.map((entry) => {
    const { properties = [] } = entry.item;
    const baseId = entry.item.baseId;
    if (entry.weightStated) return ownWeight(entry);
    if (baseId === 'dagger') {
      const pairs = Math.ceil((daggers + entry.quantity) / 2) - Math.ceil(daggers / 2);
      daggers += entry.quantity;
      return { entry, amount: pairs * RULES.weapon, why: `${weight(RULES.weapon)} a pair` };
    }
    const isTwoHanded = properties.includes('two-handed') && !baseId.endsWith('bow');
    return isTwoHanded
      ? priced(entry, RULES.twoHandedWeapon, 'two-handed')
      : priced(entry, RULES.weapon, entry.item.kind === 'weapon' ? '' : 'as a weapon');
  });
}

/** Each kind of ammunition has a generic weight, or its real one if that is more. That weight includes the quiver. */
export function weighAmmunition(
  ammunition: readonly Entry[],
  quivers: readonly Entry[],
  { weight }: Wording,
): Weighed[] {
  const shares: Weighed[] = [];
  if (ammunition.length + quivers.length === 0) return shares;
  for (const [kind, entries] of groupBy(ammunition, ({ item, weightStated }) => !weightStated && item.baseId)) {
    const isReal = !kind || sum(entries, ({ pounds }) => pounds) > RULES.ammunition;
    const why = `${weight(RULES.ammunition)} a kind`;
    for (const entry of entries)
      shares.push(isReal ? ownWeight(entry) : { entry, amount: entry === entries[0] ? RULES.ammunition : 0, why });
  }
  let covered = sum(shares, ({ amount }) => amount);
  for (const entry of quivers) {
    const included = entry.weightStated ? 0 : Math.min(covered, entry.pounds);
    covered -= included;
    shares.push(
      included > 0 ? { entry, amount: entry.pounds - included, why: 'with the ammunition' } : ownWeight(entry),
    );
  }
  return shares;
}
