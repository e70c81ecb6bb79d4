import { type Entry, realWeight, type Share } from '../kit/index.js';
import { ARMOUR, adndRules as RULES, WEIGHTLESS } from './rules.js';

export type Weighed = Share & { amount: number };

export function isWeightless({ item, weightStated }: Entry): boolean {
  return !weightStated && (item.kind === 'clothing' || WEIGHTLESS.has(item.baseId));
}

export function isAmmunition({ item }: Entry): boolean {
  return item.kind === 'ammunition' || item.baseId === 'dart';
}

export function isWeapon(entry: Entry): boolean {
  return (entry.item.kind === 'weapon' && !isAmmunition(entry)) || entry.item.baseId === 'grappling-hook';
}

export function priced(entry: Entry, each: number, why = ''): Weighed {
  return { entry, amount: each * entry.quantity, each, why };
}

/** An entry's real weight, or this system's own figure for it if there is one. It is the same in or out of a container. */
export function ownWeight(entry: Entry): Weighed {
  const { item, magic } = entry;
  if (!entry.weightStated) {
    if (isWeightless(entry)) return { entry, amount: 0, why: 'weightless' };
    if (item.kind === 'coin') return { entry, amount: entry.quantity / RULES.coinsPerPound };
    if (item.kind === 'shield') return priced(entry, item.baseId === 'large-shield' ? RULES.largeShield : RULES.shield);
    if (item.kind === 'armour') {
      const pounds = (item.barding ? undefined : ARMOUR.get(item.baseId)?.pounds) ?? item.pounds;
      return magic ? priced(entry, pounds / 2, 'magic, so half weight') : priced(entry, pounds);
    }
  }
  return realWeight(entry);
}
