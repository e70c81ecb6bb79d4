import type { LayoutName } from '../../model/display.js';
import { itemised } from './itemised.js';
import type { Layout } from './layout.js';
import { line } from './line.js';
import { playtest } from './playtest.js';
import { rules } from './rules.js';
import { sheet } from './sheet.js';
import { shop } from './shop.js';
import { summary } from './summary.js';
import { treasure } from './treasure.js';

/** To add a layout, put a file in this folder, list it below, and add its name to `layoutNames`. */
export const layouts: Readonly<Record<Exclude<LayoutName, 'none'>, Layout>> = {
  summary,
  itemised,
  line,
  shop,
  treasure,
  sheet,
  rules,
  playtest,
};
