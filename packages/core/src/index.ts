export { counted, exact, formatNumber, sum } from './basics/numbers.js';
export { capitalise, groupBy } from './basics/text.js';
export { type AnnotatedBlock, type Annotation, annotate } from './blocks/annotate.js';
export type { AppliedHaul, HaulEdit } from './blocks/apply/haul.js';
export * from './blocks/calculate.js';
export type { BlockEditor } from './blocks/editable.js';
export { type Figure, type FigureReader, figuresFrom } from './blocks/figures/index.js';
export { findItems } from './blocks/find-items.js';
export type { InventoryInput } from './blocks/from-object.js';
export type { ItemInput } from './blocks/item-fields.js';
export { type InventoryReading, readInventory, scoreInventory } from './blocks/read-and-score.js';
export { catalogueItems } from './catalogue/catalogue.js';
export { type Material, materials } from './catalogue/data/vocabulary.js';
export type {
  ArmourCategory,
  BodyPart,
  Edition,
  Item,
  ItemKind,
  PackedItem,
  WeaponProperty,
} from './catalogue/item.js';
export { wordsOf } from './catalogue/words.js';
export type { ItemDefinition } from './define/definition.js';
export { checkOptions, type OptionsInput } from './define/options.js';
export type { SystemDefinition } from './define/systems/objects.js';
export { type Character, type Size, sizes, type Trait } from './model/character.js';
export { type Display, type LayoutName, layoutNames, type Wording } from './model/display.js';
export type { Bulk, Entry, Place } from './model/entry.js';
export { houseRulesOf } from './model/house-rules.js';
export type { Inventory } from './model/inventory.js';
export { limits, overLimit } from './model/limits.js';
export {
  byPlace,
  type Fix,
  type Message,
  type Position,
  type Range,
  type RuleId,
  ruleIds,
  type Severity,
  withLazyFixes,
} from './model/messages.js';
export type { Note, PropertyPath, PropertyPlace } from './model/note.js';
export type { Block, ListItem, Result, Row, RowItem, Span, Trial } from './model/result.js';
export type { RuleContext, RuleDescription, RuleLine, RuleSection } from './model/rule.js';
export type {
  Context,
  CountLimit,
  RowInput,
  Score,
  Share,
  SheetPlace,
  Standing,
  Status,
  System,
  Verdict,
} from './model/system.js';
export type { BlockSource } from './read/lines/lines.js';
export { nameKey } from './settings/block-names.js';
export { type Settings, settingKeys } from './settings/settings.js';
export { adndRules } from './systems/adnd/rules.js';
export { defineSystem } from './systems/define-system.js';
export { builtInSystems } from './systems/index.js';
export { fifthEditionRules } from './systems/kit/carrying.js';
export { thingsIn, wornArmour } from './systems/kit/counting.js';
export { roomNotes } from './systems/kit/room.js';
export { wordingIn } from './systems/kit/sentences.js';
export { slotsRules } from './systems/slots/rules.js';
export { unitsRules } from './systems/units/rules.js';
export * from './view/index.js';
export type { Blank, Overrule } from './write/question.js';
export type { Tidied } from './write/tidy.js';
