import * as v from 'valibot';
import type { WeaponProperty } from '../index.js';
import { amount, flag, hint, id, label, purse } from './fields.js';
import { effects } from './foundry-effects.js';
import type { Placed } from './nest.js';

/** Foundry's own conversions. Its kilogram is 2.5 lb and ours is 2 lb, so an imported block always states pounds. */
export const FOUNDRY_POUNDS = { lb: 1, tn: 2000, kg: 2.5, Mg: 2500 } as const;

const PROPERTIES: Readonly<Record<string, WeaponProperty>> = {
  lgt: 'light',
  hvy: 'heavy',
  thr: 'thrown',
  two: 'two-handed',
};

/** A catalogue item that is typical of each `system.type.value`. */
const SORTS = new Map([
  ['light', 'leather armour'],
  ['medium', 'scale mail'],
  ['heavy', 'chain mail'],
  ['ammo', 'arrow'],
  ...['shield', 'potion', 'scroll', 'gem', 'ring', 'rod', 'wand'].map((sort) => [sort, sort] as const),
]);

const GEAR = new Set(['weapon', 'equipment', 'consumable', 'tool', 'loot', 'container', 'backpack']);

/** A weight in the item's own units. An enchantment's change to it uses the same units. */
export const weightField = v.pipe(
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
    weight: v.optional(weightField),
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

/** Whether it is a physical item, and not a spell, a feature or a natural weapon. */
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

/** Whether it is a siege weapon or a part of a vehicle, which Foundry leaves out of that vehicle's cargo. */
export function isMounted({ type, system }: FoundryItem): boolean {
  return system.type?.value === (type === 'weapon' ? 'siege' : type === 'equipment' && 'vehicle');
}

/**
 * Foundry models an efficient quiver's compartments as containers. Remove them, and put their contents directly in the
 * quiver.
 */
export function withoutCompartments(items: readonly FoundryItem[]): FoundryItem[] {
  const isQuiver = ({ name, system }: FoundryItem): boolean =>
    /efficient.quiver|quiver.of.ehlonna/i.test(`${name} ${system.identifier}`);
  const quivers = new Set(items.filter(isQuiver).flatMap(({ _id }) => _id ?? []));
  const isCompartment = ({ type, system }: FoundryItem): boolean =>
    type === 'container' &&
    quivers.has(system.container ?? '') &&
    !system.weight?.value &&
    !Object.values(system.currency ?? {}).some(Boolean);
  const quiverOf = new Map(items.filter(isCompartment).map(({ _id, system }) => [_id ?? '', system.container]));
  return items
    .filter((item) => !isCompartment(item))
    .map((item) => {
      const container = quiverOf.get(item.system.container ?? '');
      return container ? { ...item, system: { ...item.system, container } } : item;
    });
}

/** Loot such as a gem has a rarity without being magic. */
function isMagic({ type, system: { properties, rarity } }: FoundryItem): boolean {
  return properties?.includes('mgc') === true || (Boolean(rarity) && rarity !== 'common' && type !== 'loot');
}

/** Returns Foundry's name for the plain item that this is a kind of. */
function baseOf({ type, system }: FoundryItem): string | undefined {
  if (system.type?.value === 'ammo') return system.type.subtype;
  return type === 'tool' ? undefined : system.type?.baseItem;
}

export function placed(item: FoundryItem): Placed {
  const { system, type } = item;
  // A player must not learn from the block what an unidentified item is.
  const isKnown = system.identified !== false;
  const name = isKnown ? (item.name ?? '') : system.unidentified?.name || 'Unidentified item';
  const properties = system.properties ?? [];
  return {
    id: item._id,
    within: system.container,
    thing: {
      name,
      quantity: system.quantity ?? 1,
      poundsEach: (system.weight?.value ?? 0) * FOUNDRY_POUNDS[system.weight?.units || 'lb'],
      equipped: system.equipped,
      magic: isKnown && isMagic(item),
      attunement: isKnown ? attunementOf(item) : undefined,
      base: baseOf(item),
      sort: SORTS.get(system.type?.value ?? ''),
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
