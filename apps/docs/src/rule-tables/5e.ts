import { sizes } from '@encumbrance/core';
import { capitalised } from '../figures.ts';
import { type Grid, scored } from './grid.ts';

export const fifthEditionTables: Record<string, () => Grid> = {
  '5e-sizes': () => [
    ['Size', 'Capacity in pounds'],
    ...sizes.map((size) => [capitalised(size), `${scored('5e', { strength: 1, size }).capacity} × Strength`]),
  ],
};
