// These repeat helpers in core, because every page's search uses them, and a rule page must start without loading core.
import type { Result } from '@encumbrance/core';

/** Created once, since creating a formatter is much slower than using it. */
const FIGURES = new Intl.NumberFormat('en', { maximumFractionDigits: 6 });

export function figure(amount: number): string {
  return FIGURES.format(amount).replace('-', '−');
}

export function counted(amount: number, { one, many }: Result['unit']): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
