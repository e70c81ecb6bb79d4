// The helpers for writing a rule system, published as `@encumbrance/core/kit`. The built-in systems import nothing else.

export { counted, exact, formatNumber, sum } from '../../basics/numbers.js';
export { capitalise, groupBy, quote } from '../../basics/text.js';
export type { Material } from '../../catalogue/data/vocabulary.js';
export type { Item, PackedItem } from '../../catalogue/item.js';
export { type ItemKind, idOf } from '../../catalogue/item.js';
export { keyOf } from '../../catalogue/words.js';
export { type Character, carryingSize, isBeast } from '../../model/character.js';
export type { Wording } from '../../model/display.js';
export type { Bulk, Entry } from '../../model/entry.js';
export { houseRulesOf } from '../../model/house-rules.js';
export { byPlace } from '../../model/messages.js';
export type { RuleContext, RuleDescription, RuleLine, RuleSection } from '../../model/rule.js';
export type { Context, RowInput, Share, SheetPlace, Standing, Status, System, Verdict } from '../../model/system.js';
export { defineSystem } from '../define-system.js';
export { fifthEditionRules, isPulled, poundsCarried, pulledIn } from './carrying.js';
export { isWearable, piecesIn, speedLess, thingsIn, wornArmour } from './counting.js';
export { armourNames, blankContext, coinRate, sizeTable, statusTable } from './describing.js';
export { roomNotes } from './room.js';
export { quoteNames, realWeight, slowed, wordingIn } from './sentences.js';
