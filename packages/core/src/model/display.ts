/** What a system counts in: `{ one: 'slot', many: 'slots' }`. */
export interface Unit {
  one: string;
  many: string;
}

/** Whether a system counts in pounds, and so is drawn in kilograms where a block asks for metric. */
export function countsPounds({ many }: Unit): boolean {
  return /^(?:lb|pound)s?\.?$/i.test(many);
}

export const layoutNames = [
  'summary',
  'itemised',
  'line',
  'shop',
  'treasure',
  'sheet',
  'rules',
  'playtest',
  'none',
] as const;
export type LayoutName = (typeof layoutNames)[number];

/** One of a document's own coins. `worth` is in the first of them. */
export interface Denomination extends Unit {
  worth: number;
}

/** How a block asks to be shown. */
export interface Display {
  layout: LayoutName;
  title: string | undefined;
  heading: 1 | 2 | 3 | 4 | 5 | 6 | 'none';
  list: boolean;
  /** What stands under the table: only what its readers need (`brief`), the author's working too, or nothing. */
  footnotes?: 'brief' | 'all' | 'none';
  spelling?: 'british' | 'american';
  measures?: 'imperial' | 'metric' | 'gp';
  /** The document's own coins, if it has any. Every worth and price is then in the first, and not in gold pieces. */
  money?: readonly Denomination[];
}

/** A block's own measures and spelling, for every sentence of ours. */
export interface Wording {
  readonly isMetric: boolean;
  /** What pounds are drawn as. First edition's `gp wt` is a gold piece's weight, 10 to the pound. */
  readonly weightUnit: 'lb' | 'kg' | 'gp wt';
  /** `55 lb`, `27.5 kg` or `550 gp wt`. */
  weight(pounds: number): string;
  /** `30 ft`, or `9 m`. */
  length(feet: number): string;
  /** An amount in a system's unit, without the unit: `55`, or `27.5` where pounds are drawn as kilograms. */
  figure(amount: number, unit: Unit): string;
  /** `3 slots`, `55 lb` or `27.5 kg`. */
  amount(amount: number, unit: Unit): string;
  /** `1,450 gp`, or `239 pence` in a document's own money. */
  worth(value: number): string;
  /** The coins that pay a price: `8 gp 5 sp`, `2 shillings 6 pence`. */
  price(value: number): string;
  /** Our own British words in the block's spelling. Never give it an author's text. */
  spell(ours: string): string;
}
