export { catalogueItems } from './catalogue/catalogue.js';
export { type Material, materials } from './catalogue/data/vocabulary.js';
export type { ArmourCategory, BodyPart, Item, ItemKind, PackedItem, WeaponProperty } from './catalogue/item.js';
export type { ItemDefinition } from './definitions/definition.js';
export { calculate, calculateBlocks } from './evaluate/evaluate.js';
export { checkOptions, type Options } from './evaluate/options.js';
export type { Block, ListItem, Result, Row, RowItem, Span } from './evaluate/result.js';
export type { Bulk, Entry, Place } from './inventory/entry.js';
export type { InventoryInput, ItemInput } from './inventory/typed.js';
export { limits, overLimit } from './limits.js';
export { type Message, type Position, type RuleId, ruleIds, type Severity } from './messages.js';
export type { BlockSource } from './reader/lines.js';
export { type Character, type Size, sizes, type Trait } from './settings/character.js';
export type { Display } from './settings/resolve.js';
export { type Settings, settingKeys } from './settings/settings.js';
export { fifthEditionRules } from './systems/5e/index.js';
export { adndRules } from './systems/adnd/rules.js';
export { builtInSystems } from './systems/index.js';
export { slotsRules } from './systems/slots/rules.js';
export {
  type Context,
  defineSystem,
  type RowInput,
  type Share,
  type Standing,
  type Status,
  type System,
  type Verdict,
} from './systems/system.js';
export { unitsRules } from './systems/units/rules.js';
export { escapeHtml, toHtml } from './view/html.js';
export { escapeMarkdown, toMarkdown } from './view/markdown.js';
export type { HeadingPart, ListPart, ParagraphPart, Part, SourcePart, TablePart, TableRow } from './view/parts.js';
export { type PresentOptions, present, presentProblems } from './view/present.js';
