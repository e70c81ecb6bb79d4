// Numbers as they are typed, for both amounts and dice.
import { FRACTIONS } from '../english/figures.js';

export interface Amount {
  value: number;
  end: number;
  spelt?: boolean;
  /** It is the greater end of a range: `40 - 60`. */
  ranged?: boolean;
  /** The roll that it is the average of. */
  dice?: string;
}

/** Parses digits with either style of separator: `1,200`, `1,5`, `.5`, `1.200,50`. */
export function parseNumber(text: string): number {
  if (!/\D/.test(text)) return text === '' ? Number.NaN : Number(text);
  if (text.includes("'")) return Number(text.replaceAll("'", ''));
  if (/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  if (/^[1-9]\d{0,2}(?:\.\d{3})+(?:\.\d{3}|,\d+)$/.test(text))
    return Number(text.replaceAll('.', '').replace(',', '.'));
  return FRACTIONS.get(text) ?? Number(text.replace(',', '.'));
}
