import type { LayoutName } from '../../model/display.js';
import { itemised } from './itemised.js';
import type { Layout } from './layout.js';
import { playtest } from './playtest.js';
import { summary } from './summary.js';

/** A new layout is a file here, a line below, and a name in `layoutNames`. */
export const layouts: Readonly<Record<Exclude<LayoutName, 'none'>, Layout>> = {
  summary,
  itemised,
  playtest,
};
