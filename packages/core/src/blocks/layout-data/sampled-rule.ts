// Tables that are worked out by scoring samples, for a system that does not describe itself.
import { abilities } from '../../model/character.js';
import type { RuleSection } from '../../model/rule.js';
import { statusTable } from '../../systems/kit/index.js';
import type { InventoryInput } from '../from-object.js';
import type { Sampler } from './sampler.js';

const SCORES = [8, 10, 12, 14, 16, 18, 20];
const USUAL_SCORE = 10;
const ITEMS = `Leather armour, Scale mail, Chain mail, Plate armour, Shield, Dagger, Longsword, Greatsword, Longbow,
  20 arrows, Backpack, Bedroll, Hempen rope, Torch, 10 torches, 5 rations, Waterskin, Potion of healing, Explorer's pack,
  100 gp, 1000 gp`.split(/,\s+/);
const BEASTS = ['Mule', 'Donkey', 'Pony', 'Mastiff', 'Riding horse', 'Draft horse', 'Warhorse', 'Camel', 'Elephant'];

/** Returns a first-level character with the same score in every ability. */
export function characterOf(score: number, items: readonly string[] = []): InventoryInput {
  return { ...Object.fromEntries(abilities.map((ability) => [ability, score])), level: 1, items };
}

function amountOf(amount: number | null, { wording, system }: Sampler): string {
  return amount === null ? '–' : wording.amount(amount, system.unit);
}

function scoreName({ system: { needs = ['str'] } }: Sampler): string {
  return needs.every((score) => score === 'str') ? 'Strength' : 'Every ability';
}

export const sampledParts: Readonly<Record<RuleSection['part'], (sampler: Sampler) => RuleSection>> = {
  capacity: (sampler) => ({
    part: 'capacity',
    title: 'Capacity',
    sentences: [
      `This is what a Medium character${sampler.system.needs?.includes('level') ? ' of first level' : ''} can carry.`,
    ],
    table: [
      [scoreName(sampler), 'Capacity'],
      ...SCORES.map((score) => [`${score}`, amountOf(sampler.score(characterOf(score)).capacity, sampler)]),
    ],
  }),
  costs: (sampler) => ({
    part: 'costs',
    title: 'Common gear',
    table: [
      ['Gear', 'Counts as'],
      ...ITEMS.map((item) => ({
        text: [sampler.wording.spell(item), amountOf(sampler.score(characterOf(USUAL_SCORE, [item])).total, sampler)],
        samples: [item],
      })),
    ],
  }),
  statuses: (sampler) => ({
    part: 'statuses',
    title: 'Carrying too much',
    sentences: [
      `These limits are for ${scoreName(sampler).replace('Every ability', 'every ability at')} ${USUAL_SCORE}.`,
    ],
    table: statusTable(
      sampler.score(characterOf(USUAL_SCORE)).thresholds,
      (limit) => amountOf(limit, sampler),
      sampler.system.counts,
    ),
  }),
};

export function sampledBeasts(sampler: Sampler): RuleSection {
  const rows = BEASTS.map((race) => {
    const { speed, capacity } = sampler.score({ race, items: [] });
    return [race, speed ? sampler.wording.length(speed) : '–', amountOf(capacity, sampler)];
  });
  return { part: 'capacity', id: 'beasts', table: [['Beast', 'Speed', 'Capacity'], ...rows] };
}
