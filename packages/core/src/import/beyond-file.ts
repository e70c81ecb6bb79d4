import * as v from 'valibot';
import { amount, flag, hint, id, label, listField, purse } from './fields.js';

const number = hint(v.number());
const stats = listField(v.object({ id, value: v.nullish(v.number('a number')) }));
const modifiers = listField(
  v.object({ type: label, subType: label, value: number, restriction: label, componentId: id, statId: id }),
);

const row = v.object({
  id,
  entityTypeId: id,
  containerEntityId: id,
  quantity: v.nullish(amount, 1),
  equipped: flag,
  isAttuned: flag,
  currency: purse,
  definition: v.object({
    id,
    name: label,
    weight: v.nullish(amount),
    bundleSize: v.nullish(amount),
    weightMultiplier: number,
    type: label,
    filterType: label,
    baseArmorName: label,
    armorTypeId: number,
    properties: hint(v.array(v.object({ name: label }))),
    magic: flag,
    canAttune: flag,
    canEquip: flag,
    isConsumable: flag,
    isContainer: flag,
    isCustomItem: flag,
    grantedModifiers: modifiers,
  }),
});

const feature = v.object({ definition: hint(v.object({ id, name: label, requiredLevel: number })) });

/** The fields of a D&D Beyond character that the importer uses. */
export const beyondCharacter = v.object({
  id,
  name: label,
  stats,
  bonusStats: stats,
  overrideStats: stats,
  modifiers: v.nullish(v.record(v.string(), modifiers), {}),
  race: v.nullish(
    v.object({
      fullName: label,
      size: label,
      sizeId: number,
      racialTraits: listField(feature),
      weightSpeeds: hint(v.object({ normal: v.object({ walk: number }) })),
    }),
  ),
  customSpeeds: hint(v.array(v.object({ movementId: number, distance: number }))),
  classes: listField(v.object({ level: number, classFeatures: listField(feature) })),
  background: hint(v.object({ definition: hint(v.object({ grantedFeats: listField(v.object({ name: label })) })) })),
  inventory: v.array(row, 'a list'),
  customItems: listField(v.object({ id, name: label, weight: v.nullish(amount), quantity: v.nullish(amount, 1) })),
  characterValues: listField(v.object({ typeId: id, value: v.optional(v.unknown()), valueId: id, valueTypeId: id })),
  currencies: purse,
  preferences: hint(v.object({ ignoreCoinWeight: flag })),
  notes: hint(v.object({ personalPossessions: hint(v.string()) })),
});

export const beyondShape = v.object({ stats: v.pipe(v.array(v.object({ id: v.number() })), v.nonEmpty()) });

export type BeyondCharacter = v.InferOutput<typeof beyondCharacter>;
export type BeyondRow = v.InferOutput<typeof row>;
export type Modifier = v.InferOutput<typeof modifiers>[number];
