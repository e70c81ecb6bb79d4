import { toArray } from './lists.js';

/** Removes binary floating-point noise, keeping six decimal places or as many as a double holds. */
export function exact(value: number): number {
  if (Number.isInteger(value)) return value || 0;
  return Math.abs(value) < 1e9 ? Math.round(value * 1e6) / 1e6 : Number(value.toPrecision(15));
}

/** Adds up `figure(value)` over the values, without floating-point noise. */
export function sum<T>(values: Iterable<T>, figure: (value: T) => number): number {
  let total = 0;
  let lost = 0;
  const list = toArray(values);
  for (let index = 0; index < list.length; index++) {
    // Kahan summation: the noise of thousands of additions must not reach the sixth decimal place.
    const next = figure(list[index] as T) - lost;
    const running = total + next;
    lost = running - total - next;
    total = running;
  }
  return exact(total);
}

/** Formats a number with thousands separators: `1234.5` becomes `1,234.5`. */
export function formatNumber(value: number): string {
  const text = `${exact(value)}`;
  // Insert the commas by hand, because toLocaleString takes longer than reading a whole line.
  return Math.abs(value) < 1000 ? text : text.replace(/(?<=^-?\d+)(?=(?:\d{3})+(?!\d))/g, ',');
}

/** Formats a number with its singular or plural noun: `1 slot`, `2 slots`. */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${value === 1 ? one : many}`;
}
