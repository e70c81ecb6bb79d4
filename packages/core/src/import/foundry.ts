import * as v from 'valibot';
import { sum } from '../basics/numbers.js';
import { capitalise, quote } from '../basics/text.js';
import { sizes } from '../index.js';
import { amount, checked, hint, label, purse } from './fields.js';
import { type Change, changed, changesOf, effects } from './foundry-effects.js';
import { attunementOf, type FoundryItem, foundryItem, isGear, placed } from './foundry-items.js';
import { nest } from './nest.js';
import { ABILITIES, type Sheet } from './sheet.js';

const SIZES = ['tiny', 'sm', 'med', 'lg', 'huge', 'grg'];

const ability = hint(v.object({ value: amount }));

const foundryActor = v.object({
  name: label,
  system: v.object({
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

/** Reads an actor of Foundry's dnd5e system. It goes by shape, because a file's version stamp can be newer than its fields. */
export function readFoundry(data: unknown): Sheet {
  const actor = checked(foundryActor, data);
  const { system, items } = actor;
  const notes: string[] = [];
  const passedOn = items.filter(isActive).flatMap((item) => item.effects.filter(({ transfer }) => transfer !== false));
  const changes = changesOf([...actor.effects, ...passedOn]);
  const changesTo = (key: string): Change[] => changes.filter((change) => change.key === key);

  const scores = ABILITIES.map((name) => {
    const key = name.slice(0, 3);
    let score = system.abilities[key]?.value;
    if (score === undefined) return undefined;
    for (const change of changesTo(`system.abilities.${key}.value`)) {
      const next = changed(score, change);
      if (next === undefined) notes.push(`${capitalise(name)} leaves out an effect of ${quote(change.value)}.`);
      score = next ?? score;
    }
    return score;
  });
  const size = changesTo('system.traits.size').findLast(({ value }) => SIZES.includes(value))?.value;
  const build = changesTo('flags.dnd5e.powerfulBuild').at(-1)?.value ?? actor.flags?.dnd5e?.powerfulBuild ?? false;

  return {
    name: actor.name,
    race: items.find(({ type }) => type === 'race')?.name,
    size: sizes[SIZES.indexOf(size ?? system.traits?.size ?? 'med')] ?? 'medium',
    level: sum(items, (item) => (item.type === 'class' ? (item.system.levels ?? 0) : 0)) || undefined,
    scores,
    powerfulBuild: !/^(?:false|0)$/i.test(String(build)),
    coins: system.currency ?? undefined,
    contents: nest(items.filter(isGear).map(placed), notes),
    notes,
  };
}

/** Whether an item's effects reach its owner. */
function isActive(item: FoundryItem): boolean {
  return item.system.equipped !== false && attunementOf(item) !== 'unattuned';
}
