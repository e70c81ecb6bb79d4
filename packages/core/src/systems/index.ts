import type { System } from '../model/system.js';
import { fifthEdition } from './5e/index.js';
import { adnd } from './adnd/index.js';
import { slots } from './slots/index.js';
import { units } from './units/index.js';

export const builtInSystems: readonly System[] = [units, adnd, slots, fifthEdition];
