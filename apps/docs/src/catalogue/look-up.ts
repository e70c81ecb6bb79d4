// This is a separate module so that core can be loaded lazily.
export { findItems } from '@encumbrance/core';
export { asTyped } from './as-typed.ts';
