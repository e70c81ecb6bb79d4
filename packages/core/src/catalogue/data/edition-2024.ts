import type { Item } from '../item.js';

export interface Revision extends Partial<Pick<Item, 'holds' | 'kind' | 'pounds' | 'price' | 'properties'>> {
  /** A pack's contents, as `10 torch; tinderbox`. */
  packed?: string;
}

/** Where SRD 5.2.1 differs from SRD 5.1, by item id. What it leaves out keeps its 2014 figures. */
export const EDITION_2024: Readonly<Record<string, Revision>> = {
  'bag-of-holding': { pounds: 5 },
  'handy-haversack': { holds: 900 },
  'hempen-rope': { pounds: 5 },
  lance: { properties: ['heavy', 'two-handed'] },
  net: { kind: 'gear', properties: undefined },
  string: { price: 0.1 },
  warhammer: { pounds: 5 },
  'burglars-pack': {
    packed: `backpack; 1000 ball-bearings; bell; 10 candle; crowbar; hooded-lantern; 7 oil; 5 rations; hempen-rope;
      tinderbox; waterskin`,
  },
  'diplomats-pack': {
    packed: `chest; fine-clothes; ink; 5 ink-pen; lamp; 2 map-or-scroll-case; 4 oil; 5 paper; 5 parchment; perfume;
      tinderbox`,
  },
  'dungeoneers-pack': {
    packed: 'backpack; 20 caltrops; crowbar; 2 oil; 10 rations; hempen-rope; tinderbox; 10 torch; waterskin',
  },
  'entertainers-pack': {
    packed: `backpack; bedroll; bell; bullseye-lantern; 3 costume-clothes; steel-mirror; 8 oil; 9 rations; tinderbox;
      waterskin`,
  },
  'explorers-pack': { packed: 'backpack; bedroll; 2 oil; 10 rations; hempen-rope; tinderbox; 10 torch; waterskin' },
  'priests-pack': { price: 33, packed: 'backpack; blanket; holy-water; lamp; 7 rations; robes; tinderbox' },
  'scholars-pack': { packed: 'backpack; book; ink; ink-pen; lamp; 10 oil; 10 parchment; tinderbox' },
};
