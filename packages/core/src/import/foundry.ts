import * as v from 'valibot';
import { sum } from '../basics/numbers.js';
import { capitalise, firstFew, quote } from '../basics/text.js';
import { sizes } from '../index.js';
import { amount, checked, hint, label, purse } from './fields.js';
import { attributes, foundryCapacity, foundrySpeed } from './foundry-build.js';
import { afterChanges, changesOf, type EffectChange, effects } from './foundry-effects.js';
import { enchanted } from './foundry-enchantments.js';
import {
  attunementOf,
  type FoundryItem,
  foundryItem,
  isGear,
  isMounted,
  placed,
  withoutCompartments,
} from './foundry-items.js';
import { nestRows, type Placed } from './nest.js';
import { ABILITY_NAMES, type ImportedCharacter } from './sheet.js';

const SIZES = ['tiny', 'sm', 'med', 'lg', 'huge', 'grg'];

/** One of our beasts at the end of a name, perhaps before a token's number: `Draft Horse`, `Bessie the Mule (2)`. */
const BEAST =
  /\b(mule|donkey|pony|mastiff|camel|elephant|(?:(?:riding|draft|draught|war) ?)?(?<!sea )horse)\W*\d*\W*$/i;

const ability = hint(v.object({ value: amount }));

const foundryActor = v.object({
  name: label,
  type: label,
  system: v.object({
    attributes,
    details: hint(v.object({ type: hint(v.object({ value: label })) })),
    abilities: v.objectWithRest({ str: v.object({ value: amount }) }, ability),
    traits: v.nullish(v.object({ size: v.nullish(v.picklist(SIZES, 'tiny, sm, med, lg, huge or grg')) })),
    currency: purse,
  }),
  items: v.array(foundryItem, 'a list'),
  effects,
  flags: hint(v.object({ dnd5e: hint(v.object({ powerfulBuild: v.optional(v.unknown()) })) })),
});

/** Actors of other games have abilities too, but not a Strength with a `value`. */
export const foundryShape = v.object({
  system: v.object({ abilities: v.object({ str: v.object({ value: v.unknown() }) }) }),
});

/**
 * Reads an actor of Foundry's dnd5e system. It checks which fields are present, because a file's version number can be
 * newer than its format.
 */
export function readFoundry(data: unknown): ImportedCharacter {
  const actor = checked(foundryActor, data);
  const { system } = actor;
  const notes: string[] = [];
  const items = actor.items.map((item) => enchanted(item, notes));
  const passedOn = items.filter(isActive).flatMap((item) => item.effects.filter(({ transfer }) => transfer !== false));
  const changes = changesOf([...actor.effects, ...passedOn]);
  const changesTo = (key: string): EffectChange[] => changes.filter((change) => change.key === key);
  const isVehicle = actor.type === 'vehicle';
  const race = items.find(({ type }) => type === 'race');
  const isAnimal = actor.type === 'npc' && (system.details?.type?.value || 'beast') === 'beast';
  const beast = isAnimal ? BEAST.exec(actor.name ?? '')?.[1] : undefined;

  const scores = ABILITY_NAMES.map((name) => {
    const key = name.slice(0, 3);
    const score = system.abilities[key]?.value;
    // A vehicle's Strength says nothing of what it carries.
    if (score === undefined || isVehicle) return undefined;
    return Math.round(afterChanges(score, changesTo(`system.abilities.${key}.value`), capitalise(name), notes));
  });
  const size = changesTo('system.traits.size').findLast(({ value }) => SIZES.includes(value))?.value;
  const build = changesTo('flags.dnd5e.powerfulBuild').at(-1)?.value ?? actor.flags?.dnd5e?.powerfulBuild ?? false;

  return {
    name: actor.name,
    race: beast ?? race?.name,
    isBeast: beast !== undefined,
    size: sizes[SIZES.indexOf(size ?? system.traits?.size ?? 'med')] ?? 'medium',
    level: sum(items, (item) => (item.type === 'class' ? (item.system.levels ?? 0) : 0)) || undefined,
    scores,
    powerfulBuild: !/^(?:false|0)$/i.test(String(build)),
    coins: system.currency ?? undefined,
    speed: foundrySpeed(system.attributes, race, changesTo, notes),
    capacity: foundryCapacity(system.attributes, changesTo, isVehicle, notes),
    ...nestRows(rowsOf(items, isVehicle, notes), notes),
    notes,
  };
}

function rowsOf(items: readonly FoundryItem[], isVehicle: boolean, notes: string[]): Placed[] {
  const rows = withoutCompartments(items.filter(isGear)).map((item) => ({
    ...placed(item),
    isAway: isVehicle && isMounted(item),
  }));
  const mounted = new Set(rows.flatMap(({ isAway, thing }) => (isAway ? quote(thing.name) : [])));
  if (mounted.size > 0)
    notes.push(
      `Under “Not carried”, since a vehicle's weapons and fittings are not cargo: ${firstFew([...mounted], 6)}.`,
    );
  return rows;
}

/** Whether an item's effects apply to its owner. */
function isActive(item: FoundryItem): boolean {
  return item.system.equipped !== false && attunementOf(item) !== 'unattuned';
}
