import { type Context, formatNumber, isBeast, pulledIn, type Status, wordingIn } from '../kit/index.js';
import { adndRules as RULES } from './rules.js';

export const NO_SPELLS = 'no spells with somatic components';

export function adndStatuses(capacity: number, context: Context): Status[] {
  const { character, rules } = context;
  const tooHeavy = `Too heavy to ${pulledIn(context).length > 0 ? 'pull' : 'carry'}`;
  const over: Status = { id: 'over', label: 'Over capacity', effects: [tooHeavy], slows: true, speed: 0 };
  if (isBeast(character)) return [{ id: 'unencumbered', label: 'Unencumbered', limit: capacity }, over];

  const { bands, movement, feetPerInch } = RULES;
  const { isMetric, length } = wordingIn(context);
  const own = character.speed ?? RULES.usualMovement * feetPerInch;
  // At low Strength the lightest bands disappear, but a character who carries nothing is always unencumbered.
  const top = (band: number): number => Math.max(0, capacity - bands.severe + band);
  const exclusive = rules.has('example-bands');
  const free = ['No limit on movement'];
  /** A status's movement is a maximum, so a slower character keeps their own speed. */
  const limited = (
    id: string,
    label: string,
    limit: number,
    exclusive: boolean,
    inches: number,
    more: string[],
  ): Status => {
    const feet = Math.min(own, inches * feetPerInch);
    const effects = context.quiet
      ? more
      : [`Movement ${formatNumber(feet / feetPerInch)}″${isMetric ? ` (${length(feet)})` : ''}`, ...more];
    return {
      id,
      label,
      limit,
      exclusive,
      effects,
      slows: feet < own,
      speed: feet,
    };
  };
  return [
    {
      id: 'unencumbered',
      label: 'Unencumbered',
      limit: top(exclusive ? 0 : bands.unencumbered),
      effects: free,
      slows: false,
      speed: own,
    },
    {
      id: 'light',
      label: 'Lightly encumbered',
      limit: top(bands.light),
      exclusive: true,
      effects: free,
      slows: false,
      speed: own,
    },
    limited('moderate', 'Moderately encumbered', top(bands.moderate), true, movement.moderate, []),
    limited('heavy', 'Heavily encumbered', top(bands.heavy), exclusive, movement.heavy, [NO_SPELLS]),
    limited('severe', 'Severely encumbered', capacity, exclusive, movement.severe, [
      NO_SPELLS,
      'no Dexterity bonus, even for reaction and surprise',
      'AC 2 worse',
      'cannot charge',
      'a thief-acrobat cannot function',
    ]),
    over,
  ];
}
