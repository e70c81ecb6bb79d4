import * as v from 'valibot';
import { quote } from '../basics/text.js';
import type { WeaponProperty } from '../index.js';
import { amount, flag, hint, id, label, purse } from './fields.js';
import { afterChanges, changesOf, effects } from './foundry-effects.js';
import type { Placed } from './nest.js';

/** As Foundry converts them. Its kilogram is not the 2 lb of a block, so a block is always given pounds. */
export const POUNDS_IN = { lb: 1, tn: 2000, kg: 2.5, Mg: 2500 } as const;

const PROPERTIES: Readonly<Record<string, WeaponProperty>> = {
  lgt: 'light',
  hvy: 'heavy',
  thr: 'thrown',
  two: 'two-handed',
};

/** By `system.type.value`. */
const SORTS = new Map([
  ['light', 'leather armour'],
  ['medium', 'scale mail'],
  ['heavy', 'chain mail'],
  ['ammo', 'arrow'],
  ...['shield', 'potion', 'scroll', 'gem', 'ring', 'rod', 'wand'].map((sort) => [sort, sort] as const),
]);

const GEAR = new Set(['weapon', 'equipment', 'consumable', 'tool', 'loot', 'container', 'backpack']);

/** In its own units, which an enchantment's figure is in too. */
export const weight = v.pipe(
  v.unknown(),
  // Before dnd5e 3.2 a weight is a bare number of pounds.
  v.transform((value) => (typeof value === 'object' && value !== null ? value : { value })),
  v.object({
    value: v.nullish(amount, 0),
    units: v.nullish(v.picklist(['lb', 'tn', 'kg', 'Mg', ''], 'lb, tn, kg or Mg')),
  }),
);

export const movement = hint(v.object({ walk: id, bonus: id, units: label }));

export const foundryItem = v.object({
  _id: id,
  name: label,
  type: label,
  effects,
  system: v.object({
    quantity: v.nullish(amount),
    weight: v.optional(weight),
    container: id,
    currency: purse,
    equipped: flag,
    attunement: id,
    attuned: flag,
    rarity: label,
    identified: flag,
    unidentified: hint(v.object({ name: label })),
    activities: hint(v.record(v.string(), v.object({ effects: hint(v.array(v.object({ _id: id }))) }))),
    movement,
    identifier: label,
    levels: hint(v.number()),
    properties: hint(v.array(v.string())),
    capacity: hint(v.object({ weightless: flag })),
    type: hint(v.object({ value: label, subtype: label, baseItem: label })),
  }),
});

export type FoundryItem = v.InferOutput<typeof foundryItem>;

/** Whether it is a thing, and not a spell, a feature or a fist. */
export function isGear({ name, type = '', system }: FoundryItem): boolean {
  if (system.weight?.value) return true;
  const isBodyPart = system.type?.value === 'natural' || /^unarmed.strike/i.test(system.identifier || (name ?? ''));
  // A module may add its own types of thing.
  return !isBodyPart && (GEAR.has(type) || (system.weight !== undefined && system.quantity !== undefined));
}

/** Before dnd5e 3.2, 1 means that attunement is required and 2 that the item is attuned. */
export function attunementOf({
  system: { attunement = '', attuned },
}: FoundryItem): 'attuned' | 'unattuned' | undefined {
  if (attunement === '2' || (attuned && attunement !== '')) return 'attuned';
  return attunement === '1' || attunement === 'required' ? 'unattuned' : undefined;
}

/** With the enchantments that are on it. Those that its activities offer are for other items. */
function poundsOf({ effects: own, system }: FoundryItem, name: string, notes: string[]): number {
  const offered = Object.values(system.activities ?? {}).flatMap(
    (activity) => activity.effects?.map(({ _id }) => _id) ?? [],
  );
  const applied = own.filter(({ _id, type }) => type === 'enchantment' && !(_id && offered.includes(_id)));
  const changes = changesOf(applied).filter(({ key }) => key === 'system.weight.value');
  const value = afterChanges(system.weight?.value ?? 0, changes, `The weight of ${quote(name)}`, notes);
  return Math.max(0, value) * POUNDS_IN[system.weight?.units || 'lb'];
}

export function placed(item: FoundryItem, notes: string[]): Placed {
  const { system, type } = item;
  // A player must not learn from the block what an unidentified item is.
  const isKnown = system.identified !== false;
  const name = isKnown ? (item.name ?? '') : system.unidentified?.name || 'Unidentified item';
  const { value: sort = '', subtype, baseItem } = system.type ?? {};
  const properties = system.properties ?? [];
  return {
    id: item._id,
    within: system.container,
    thing: {
      name,
      quantity: system.quantity ?? 1,
      poundsEach: poundsOf(item, name, notes),
      equipped: system.equipped,
      magic:
        isKnown &&
        (properties.includes('mgc') || (system.rarity !== 'common' && Boolean(system.rarity) && type !== 'loot')),
      attunement: isKnown ? attunementOf(item) : undefined,
      base: sort === 'ammo' ? subtype : type === 'tool' ? undefined : baseItem,
      sort: SORTS.get(sort),
      properties:
        type === 'weapon'
          ? Object.entries(PROPERTIES).flatMap(([key, property]) => (properties.includes(key) ? [property] : []))
          : undefined,
      isContainer: type === 'container' || type === 'backpack',
      weightless: properties.includes('weightlessContents') || system.capacity?.weightless,
      coins: system.currency ?? undefined,
      contents: [],
    },
  };
}
