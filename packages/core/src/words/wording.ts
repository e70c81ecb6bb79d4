import { counted, formatNumber } from '../basics/numbers.js';
import { countsPounds, type Display, type Unit, type Wording } from '../model/display.js';
import { priceInWords, worthInWords } from './money.js';

/** The game's own conversions, which keep figures round. */
const PER_POUND = { lb: 1, kg: 0.5, 'gp wt': 10 };
const METRES_PER_FOOT = 0.3;

const AMERICAN: Readonly<Record<string, string>> = {
  armour: 'armor',
  jewellery: 'jewelry',
  itemis: 'itemiz',
  catalogue: 'catalog',
  metre: 'meter',
  sabre: 'saber',
  whisky: 'whiskey',
};

export function wordingOf({ measures, spelling, money }: Pick<Display, 'measures' | 'spelling' | 'money'>): Wording {
  const isMetric = measures === 'metric';
  const weightUnit = isMetric ? 'kg' : measures === 'gp' ? 'gp wt' : 'lb';
  const converts = (unit: Unit): boolean => weightUnit !== 'lb' && countsPounds(unit);
  const weight = (pounds: number): string => `${formatNumber(pounds * PER_POUND[weightUnit])} ${weightUnit}`;
  const distance = (value: number): string => formatNumber(Math.round(value * 100) / 100);
  return {
    isMetric,
    weightUnit,
    weight,
    length: (feet) => (isMetric ? `${distance(feet * METRES_PER_FOOT)} m` : `${distance(feet)} ft`),
    figure: (amount, unit) => formatNumber(converts(unit) ? amount * PER_POUND[weightUnit] : amount),
    amount: (amount, unit) => (converts(unit) ? weight(amount) : counted(amount, unit.one, unit.many)),
    worth: (value) => worthInWords(value, money),
    price: (value) => priceInWords(value, money),
    spell: spelling === 'american' ? americanise : (ours) => ours,
  };
}

function americanise(ours: string): string {
  // Keep the first letter, which both spellings share, so that its case is preserved.
  return ours.replace(
    new RegExp(Object.keys(AMERICAN).join('|'), 'gi'),
    (word) => word.charAt(0) + (AMERICAN[word.toLowerCase()] ?? word).slice(1),
  );
}
