// A module of its own, so that core can be loaded late.
export { findItems } from '@encumbrance/core';
export { asTyped } from './as-typed.ts';
