// Foundry's 2024 content makes a magic item by putting an enchantment on a plain one.
import { quote } from '../basics/text.js';
import { cleanName } from './fields.js';
import { afterChanges, changesOf, type EffectChange } from './foundry-effects.js';
import type { FoundryItem } from './foundry-items.js';

/** An item as its sheet shows it, with the enchantments that are on it. */
export function enchanted(item: FoundryItem, notes: string[]): FoundryItem {
  const { effects, system } = item;
  // Skip an enchantment that one of the item's activities offers, since that is meant for other items.
  const offered = Object.values(system.activities ?? {}).flatMap(
    (activity) => activity.effects?.map(({ _id }) => _id) ?? [],
  );
  const changes = changesOf(
    effects.filter(({ _id, type }) => type === 'enchantment' && !(_id && offered.includes(_id))),
  );
  if (changes.length === 0) return item;
  const changesTo = (key: string): EffectChange[] => changes.filter((change) => change.key === key);
  const name = cleanName(changesTo('name').reduce(changedText, item.name ?? ''));
  const shown = system.identified === false ? 'an unidentified item' : quote(name);
  const value = afterChanges(
    system.weight?.value ?? 0,
    changesTo('system.weight.value'),
    `The weight of ${shown}`,
    notes,
  );
  return {
    ...item,
    name,
    system: {
      ...system,
      rarity: changesTo('system.rarity').reduce(changedText, system.rarity ?? ''),
      attunement: changesTo('system.attunement').reduce(changedText, system.attunement ?? ''),
      properties: changesTo('system.properties').reduce(changedSet, system.properties ?? []),
      weight: system.weight || value > 0 ? { ...system.weight, value: Math.max(0, value) } : undefined,
    },
  };
}

/** In an override, `{}` stands for the text so far, as in `Mithral {}`. */
function changedText(text: string, { mode, value, untrimmed }: EffectChange): string {
  if (mode === 'add') return text + untrimmed;
  return mode === 'override' ? value.replace('{}', () => text) : text;
}

/** Adding `-name` removes that member. */
function changedSet(members: string[], { mode, value }: EffectChange): string[] {
  const named = value.match(/-?\s*\w+/g)?.map((name) => name.replace(/\s/g, '')) ?? [];
  if (mode === 'override') return named;
  if (mode === 'subtract') return members.filter((member) => !named.includes(member));
  if (mode !== 'add') return members;
  return [...members, ...named].filter((member) => !member.startsWith('-') && !named.includes(`-${member}`));
}
