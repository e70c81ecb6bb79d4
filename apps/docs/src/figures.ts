import type { Result } from '@encumbrance/core';

export function figure(amount: number): string {
  return amount.toLocaleString('en', { maximumFractionDigits: 6 }).replace('-', '−');
}

export function signed(amount: number): string {
  return (amount > 0 ? '+' : '') + figure(amount);
}

export function counted(amount: number, { one, many }: Result['unit']): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
