// Catalogue items that the reader treats specially, by their ids.
import { wordSet } from '../../basics/text.js';

import { terms } from './terms.js';

/** A note on one of these names what it is for, which is listed elsewhere: `Scabbard (longsword)`. */
export const ACCESSORIES = wordSet('scabbard whetstone oil holster strap');
/** Items whose names are also the names of spells. */
export const ALSO_SPELLS = wordSet('shield');
/** Items that hold spells, besides scrolls and focuses. */
export const SPELLBOOKS = wordSet('spellbook book booklet');
/** Items whose names are also places on the body, as in a form's `Chest | Scale mail`. */
export const ALSO_BODY_PARTS = wordSet('chest');
/** Their names have an everyday sense too, but in an inventory they nearly always mean the item. */
export const RARELY_OTHER = wordSet('net pole chain');
/** Often made of a coin's metal, so that `Mirror, silver` is one thing. */
export const METALWARE = wordSet(`steel-mirror bell cup goblet bowl flask-or-tankard lamp candlestick censer comb key
  signal-whistle flute horn figurine statuette cross ewer platter cutlery`);
/**
 * Items that are usually carried singly, so a bare number beside one is more likely its contents or uses than a
 * quantity.
 */
export const CARRIED_SINGLY = wordSet('pouch healers-kit');
/** Drinks, which come by the bottle, as the items in `POURED` do. */
export const DRINKS = wordSet('liquor milk juice tonic');
export const TOOLS = /-(?:kit|tools|supplies|utensils)$|^(?:crowbar|hammer|sledgehammer|shovel|miners-pick)$/;
/** Things that are not containers in the catalogue, but in which coins are often found. */
export const HIDING_PLACES = wordSet(
  'urn vase bowl jar jug pot iron-pot cauldron coffer casket desk altar sarcophagus coffin corpse',
);

/** In a shop, these are paid for but never carried. */
export const SERVICES = terms('room lodging accommodation stabling passage toll hire haircut');
