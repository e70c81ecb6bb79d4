import type { Wording } from '../model/display.js';
import type { Resolved } from '../settings/resolve.js';
import { wordingOf } from './wording.js';

const NONE = 'none';

const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
const listed = (words: Iterable<string>): string => [...words].join(', ') || NONE;

/** Describes how a setting was understood. Returns undefined for one that is used as typed, such as a name. */
export function valueTaken(key: string, settings: Resolved): string | undefined {
  const { character, display, systems } = settings;
  const wording = wordingOf(display);
  switch (key) {
    case 'system':
      return listed(systems.map(({ name }) => name));
    case 'strength': {
      const { strength = modifierOf(character.modifiers?.str), percentile } = character;
      return percentile === undefined ? `${strength}` : `${strength}/${String(percentile % 100).padStart(2, '0')}`;
    }
    case 'dex':
    case 'con':
    case 'int':
    case 'wis':
    case 'cha':
      return `${character.scores?.[key] ?? modifierOf(character.modifiers?.[key])}`;
    case 'level':
      return `${character.scores?.level ?? NONE}`;
    case 'size':
      return character.size;
    case 'race':
      return listed([character.race ?? [], character.size, ...character.traits].flat());
    case 'speed':
      return character.speed === undefined ? NONE : wording.length(character.speed);
    case 'traits':
      return listed(character.traits);
    case 'rules':
      return listed(settings.rules);
    case 'capacity':
      return listed(capacitiesTaken(settings, wording));
    case 'edition':
      return settings.edition;
    case 'swimming':
      return yesOrNo(character.swimming);
    case 'advice':
      return yesOrNo(settings.advice);
    case 'list':
      return yesOrNo(display.list);
    case 'layout':
    case 'heading':
    case 'footnotes':
    case 'spelling':
    case 'measures':
      return display[key]?.toString();
    default:
      return undefined;
  }
}

function capacitiesTaken(
  { systems, capacities, capacityBonuses, capacityFactor }: Resolved,
  { amount }: Wording,
): string[] {
  const figures = systems.flatMap((system) => {
    const [whole, bonus] = [capacities.get(system), capacityBonuses.get(system)];
    return [
      ...(whole === undefined ? [] : [amount(whole, system.unit)]),
      ...(bonus === undefined ? [] : [`${amount(Math.abs(bonus), system.unit)} ${bonus < 0 ? 'less' : 'more'}`]),
    ];
  });
  return capacityFactor === 1 ? figures : [`×${capacityFactor}`, ...figures];
}

function modifierOf(modifier: number | undefined): string {
  return modifier === undefined ? NONE : `a modifier of ${modifier < 0 ? '−' : '+'}${Math.abs(modifier)}`;
}
