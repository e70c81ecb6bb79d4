/** What a system counts in: `{ one: 'slot', many: 'slots' }`. */
export interface Unit {
  one: string;
  many: string;
}

/** Whether a unit is pounds, which are shown as kilograms when a block asks for metric. */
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

/** A coin that the document defines. `worth` is measured in the document's first coin. */
export interface Denomination extends Unit {
  worth: number;
}

/** How a block asks to be shown. */
export interface Display {
  layout: LayoutName;
  title: string | undefined;
  heading: 1 | 2 | 3 | 4 | 5 | 6 | 'none';
  list: boolean;
  /** What is shown under the table: only what readers need (`brief`), the author's working too, or nothing. */
  footnotes?: 'brief' | 'all' | 'none';
  spelling?: 'british' | 'american';
  measures?: 'imperial' | 'metric' | 'gp';
  /** The coins that the document defines, if any. All values and prices are then in the first coin, not gold pieces. */
  money?: readonly Denomination[];
}

/** Formats the text that we generate in a block's measures and spelling. */
export interface Wording {
  readonly isMetric: boolean;
  /** The unit that weights are shown in. First edition's `gp wt` is a gold piece's weight, 10 to the pound. */
  readonly weightUnit: 'lb' | 'kg' | 'gp wt';
  /** Formats a weight: `55 lb`, `27.5 kg` or `550 gp wt`. */
  weight(pounds: number): string;
  /** Formats a length: `30 ft` or `9 m`. */
  length(feet: number): string;
  /** An amount in a system's unit, without the unit: `55`, or `27.5` where pounds are drawn as kilograms. */
  figure(amount: number, unit: Unit): string;
  /** Formats an amount with its unit: `3 slots`, `55 lb` or `27.5 kg`. */
  amount(amount: number, unit: Unit): string;
  /** Formats a value in one coin: `1,450 gp`, or `239 pence` in a document's own money. */
  worth(value: number): string;
  /** The coins that pay a price: `8 gp 5 sp`, `2 shillings 6 pence`. */
  price(value: number): string;
  /** Converts our British spelling to the block's spelling. Never pass it an author's text. */
  spell(ours: string): string;
}
