/** What a system counts in: `{ one: 'slot', many: 'slots' }`. */
export interface Unit {
  one: string;
  many: string;
}

/** Whether a system counts in pounds, and so is drawn in kilograms where a block asks for metric. */
export function countsPounds({ many }: Unit): boolean {
  return /^(?:lb|pound)s?\.?$/i.test(many);
}

export const layoutNames = ['summary', 'itemised', 'none'] as const;
export type LayoutName = (typeof layoutNames)[number];

/** How a block asks to be shown. */
export interface Display {
  layout: LayoutName;
  title: string | undefined;
  heading: 1 | 2 | 3 | 4 | 5 | 6 | 'none';
  list: boolean;
  footnotes?: 'all' | 'none';
  spelling?: 'british' | 'american';
  measures?: 'imperial' | 'metric';
}

/** A block's own measures and spelling, for every sentence of ours. */
export interface Wording {
  readonly isMetric: boolean;
  /** `55 lb`, or `27.5 kg`. */
  weight(pounds: number): string;
  /** `30 ft`, or `9 m`. */
  length(feet: number): string;
  /** An amount in a system's unit, without the unit: `55`, or `27.5` where pounds are drawn as kilograms. */
  figure(amount: number, unit: Unit): string;
  /** `3 slots`, `55 lb` or `27.5 kg`. */
  amount(amount: number, unit: Unit): string;
  /** Our own British words in the block's spelling. Never give it an author's text. */
  spell(ours: string): string;
}
